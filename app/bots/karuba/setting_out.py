"""Makes a pick in a chosen setup. Every island gets it, so none gives an edge, and all levels pick alike."""

from collections.abc import Callable
from functools import wraps

from app.bots.contract import Bot, Observation
from app.engine.contract import Json

MIDDLING_TRIP = 5


def as_bot(play_round: Callable[[Observation], Json]) -> Bot:
    """Makes a whole bot from a level's way of playing a round in which it is waited on."""

    @wraps(play_round)
    def choose(observation: Observation) -> Json | None:
        if not observation.waited_on:
            return None
        return play_round(observation) if observation.view["round"] else pick(observation)

    return choose


def pick(observation: Observation) -> Json:
    """Picks a trip of middling length, away from the other pieces."""
    return min(observation.legal, key=lambda each: _awkwardness(observation, each))


def _awkwardness(observation: Observation, pick: Json) -> tuple[int, int]:
    start, end = (observation.data[rim][str(pick[rim])]["cell"] for rim in ("beach", "jungle"))
    distance = sum(abs(ord(one) - ord(other)) for one, other in zip(start, end, strict=True))
    gaps = [abs(pick[rim] - pair[rim]) for pair in observation.view["layout"].values() for rim in pair]
    return abs(distance - MIDDLING_TRIP), -min(gaps, default=0)
