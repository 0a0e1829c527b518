"""Tells the story of a finished game: the score race, and the race to each temple."""

from collections import Counter
from collections.abc import Sequence

from app.engine import races
from app.engine.contract import Json, Result, Step


def ends_round(event: Json) -> bool:
    return bool(event["type"] == "ended" or (event["type"] == "round" and event["round"] > 1))


def story_figures(steps: Sequence[Step], result: Result) -> Json:
    seats = range(len(result.scores))
    scores, resolved_at, arrivals = [[0 for _ in seats]], [0], []
    done: Counter[tuple[int, str]] = Counter()
    for at, step in enumerate(steps):
        for event in step.events:
            kind = event["type"]
            if ends_round(event):
                scores.append([island["score"] for island in step.view["islands"]])
                resolved_at.append(at)
            elif kind == "artifact":
                won = {key: event[key] for key in ("seat", "colour", "value", "crystals")}
                arrivals.append({"step": at, "round": len(scores), **won})
            elif kind in ("placed", "moved", "passed"):
                done.update({(event["seat"], kind): 1, (event["seat"], "steps"): len(event.get("route", ()))})
    decisive = races.ahead_for_good(scores, result.winners)
    return {
        "scores": scores,
        "lead_changes": races.lead_changes(scores),
        "decisive": decisive and {"round": decisive, "step": resolved_at[decisive]},
        "arrivals": arrivals,
        "rounds": [
            {kind: done[seat, kind] for kind in ("placed", "moved", "passed", "steps")} for seat in seats
        ],
    }
