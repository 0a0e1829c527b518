"""Gives Karmaka's race, the moments that can turn it, and the contests for its awards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from app.engine.awards import Contest, Feat, tallied
from app.engine.contract import Json, Result, Step
from app.engine.finale import Finale, Mark, Moment, Race, finale, points_of_leaving, steps_of_event
from app.engine.karmaka.cards import LADDER
from app.engine.karmaka.story import figures
from app.phrases import t, tc, tn

RUNG = 10
"""A rung is this high in the race."""


def finale_of(steps: Sequence[Step], result: Result) -> Finale:
    players, resigned = steps[-1].view["players"], steps_of_event(steps, "resigned")
    turns = [at for at, step in enumerate(steps) for event in step.events if event["type"] == "turn"]
    last = len(steps) - 1
    ends = [*sorted({0, *turns[:: len(players)]} - {last}), last]
    race = Race(
        label=t("The climb up the Ladder"),
        scores=[[_height(player) for player in steps[at].view["players"]] for at in ends],
        steps=ends,
        times=[tc("beginning", "Start"), *(t("Round {round}", round=at) for at in range(1, len(ends)))],
        totals=[LADDER[player["rung"]].name for player in players],
        out=points_of_leaving(resigned, ends, len(players)),
        sides=[player["team"] for player in players],
        marks=[Mark(RUNG * number, rung.name) for number, rung in enumerate(LADDER)],
    )
    return finale(race, result, resigned, _moments(steps), _contests(steps, race.sides))


def _height(player: Json) -> int:
    """Deeds lift a player towards the next rung, but only a death can put them on it."""
    needed = player["needed"]
    return int(RUNG * player["rung"] + (needed and (RUNG - 1) * min(player["score"], needed) // needed))


def _moments(steps: Sequence[Step]) -> Iterator[Moment]:
    for at, step in enumerate(steps[1:], 1):
        for event in step.events:
            if event["type"] == "climbed":
                yield Moment(event["seat"], RUNG, t("A climb to {rung}", rung=LADDER[event["rung"]].name), at)
        for seat, (was, now) in enumerate(
            zip(steps[at - 1].view["players"], step.view["players"], strict=True)
        ):
            if (gain := now["score"] - was["score"]) > 0:
                yield Moment(
                    seat,
                    gain,
                    tn("Deeds worth {count} point", "Deeds worth {count} points", now["score"]),
                    at,
                )


def _counts(steps: Sequence[Step], sides: Sequence[int]) -> Counter[tuple[int, str]]:
    counts: Counter[tuple[int, str]] = Counter()
    for event in (event for step in steps for event in step.events):
        match event:
            case {"type": "targeted", "seat": seat, "target": target} if sides[seat] != sides[target]:
                counts.update([(seat, "mischief"), (target, "targeted")])
            case {"type": "ring", "seat": seat}:
                counts[seat, "rings"] += 1
            case {"type": "moved", "source": {"zone": "centre"}, "to": {"zone": "future", "seat": seat}}:
                counts[seat, "offers"] += 1
            case {"type": "moved", "source": {"zone": "hand", "seat": seat}, "to": {"zone": "centre"}}:
                counts[seat, "abilities"] += 1
            case {"type": "moved", "source": {"zone": "hand", "seat": seat}, "to": to} if to["seat"] == seat:
                counts[seat, to["zone"]] += event["count"]
    return counts


def _contests(steps: Sequence[Step], sides: Sequence[int]) -> list[Contest]:
    counts = _counts(steps, sides)

    def each(kind: str) -> list[int]:
        return [counts[seat, kind] for seat in range(len(sides))]

    lives = [
        Feat(
            seat,
            life["score"],
            tn("A life worth {count} point", "A life worth {count} points", life["score"]),
            life["step"],
        )
        for seat, lived in enumerate(figures.lives_of(steps))
        for life in lived
        if life["end"] != "unfinished"
    ]
    mischief = tallied(
        each("mischief"),
        lambda n: tn("{count} ability aimed at a rival", "{count} abilities aimed at rivals", n),
    )
    targeted = tallied(
        each("targeted"), lambda n: tn("A rival's target {count} time", "A rival's target {count} times", n)
    )
    future = tallied(
        each("future"),
        lambda n: tn("{count} card saved for a Future Life", "{count} cards saved for a Future Life", n),
    )
    rings = tallied(each("rings"), lambda n: tn("{count} ring earned", "{count} rings earned", n))
    offers = tallied(each("offers"), lambda n: tn("{count} offer accepted", "{count} offers accepted", n))
    deeds = tallied(each("deeds"), lambda n: tn("{count} Deed played", "{count} Deeds played", n))
    abilities = tallied(
        each("abilities"), lambda n: tn("{count} ability played", "{count} abilities played", n)
    )
    return [
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("life", t("Best life"), t("A life well lived"), lives),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("mischief", t("Chief mischief maker"), t("A little mischief"), mischief),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("targeted", t("Favourite target"), t("Still smiling"), targeted),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("future", t("Greatest planner"), t("Thinking ahead"), future),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("rings", t("Most rings"), t("Try, try again"), rings),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("deeds", t("Most good Deeds"), t("A good soul"), deeds),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("offers", t("Most karma gathered"), t("What goes around"), offers),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("abilities", t("Most tricks"), t("A trick or two"), abilities),
    ]
