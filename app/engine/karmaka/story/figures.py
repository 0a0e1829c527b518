"""Tells the story of a finished game: each life and its score, and who did what to whom."""

from collections.abc import Iterator, Sequence

from app.engine.contract import Json, Step


def story_figures(steps: Sequence[Step]) -> Json:
    players = steps[-1].view["players"]
    aimed = [[0 for _ in players] for _ in players]
    for event in (event for step in steps for event in step.events if event["type"] == "targeted"):
        aimed[event["seat"]][event["target"]] += 1
    return {"rungs": list(_rungs(steps)), "lives": lives_of(steps), "aimed": aimed}


def best_lives(steps: Sequence[Step]) -> list[int]:
    """Returns each seat's highest score at a death."""
    return [
        max((life["score"] for life in lives if life["end"] != "unfinished"), default=0)
        for lives in lives_of(steps)
    ]


def _rungs(steps: Sequence[Step]) -> Iterator[list[int]]:
    """Yields everyone's rung at the start, and after each time round the table."""
    rungs = [player["rung"] for player in steps[0].view["players"]]
    turns = 0
    for event in (event for step in steps for event in step.events):
        if event["type"] == "turn":
            if turns % len(rungs) == 0:
                yield list(rungs)
            turns += 1
        elif event["type"] == "climbed":
            rungs[event["seat"]] = event["rung"]
    yield rungs


def lives_of(steps: Sequence[Step]) -> list[list[Json]]:
    """Lists each seat's lives.

    One action can play a last card and go on to a death or two, so the Deeds are followed.
    """
    rungs = [player["rung"] for player in steps[0].view["players"]]
    lives: list[list[Json]] = [[] for _ in rungs]
    for at in range(1, len(steps)):
        deeds = [list(player["deeds"]) for player in steps[at - 1].view["players"]]
        for event in steps[at].events:
            match event:
                case {"type": "moved"}:
                    _follow(deeds, event)
                case {"type": "died", "seat": seat}:
                    lives[seat].append(_life(at, {**event, "rung": rungs[seat], "deeds": deeds[seat]}))
                case {"type": "climbed", "seat": seat}:
                    rungs[seat] = event["rung"]
                    lives[seat][-1] |= {"end": "climbed", "spent": event["spent"]}
                case {"type": "ring", "seat": seat}:
                    lives[seat][-1]["end"] = "ring"
    for lived, player in zip(lives, steps[-1].view["players"], strict=True):
        if not lived or lived[-1]["life"] < player["life"]:
            lived.append(_life(len(steps) - 1, player))
    return lives


def _life(step: int, facts: Json) -> Json:
    lived = {key: facts[key] for key in ("life", "rung", "score", "needed")}
    return {"step": step, **lived, "deeds": list(facts["deeds"]), "end": "unfinished", "spent": 0}


def _follow(deeds: list[list[str]], move: Json) -> None:
    if move["source"]["zone"] == "deeds":
        pile = deeds[move["source"]["seat"]]
        for card in move["cards"]:
            del pile[len(pile) - 1 - pile[::-1].index(card)]
    if move["to"]["zone"] == "deeds":
        deeds[move["to"]["seat"]] += move["cards"]
