"""A pick in a chosen setup. Every island gets it, so none gives an edge, and all levels pick alike."""

from collections.abc import Callable
from functools import wraps

from app.bots.contract import Bot, Sight
from app.engine.contract import Json

MIDDLING_TRIP = 5


def as_bot(play_round: Callable[[Sight], Json]) -> Bot:
    """A whole bot, from a level's way of playing a round in which it is waited on."""

    @wraps(play_round)
    def choose(sight: Sight) -> Json | None:
        if not sight.waited_on:
            return None
        return play_round(sight) if sight.view["round"] else pick(sight)

    return choose


def pick(sight: Sight) -> Json:
    """A middling trip, away from the other pieces."""
    return min(sight.legal, key=lambda each: _awkwardness(sight, each))


def _awkwardness(sight: Sight, pick: Json) -> tuple[int, int]:
    start, end = (sight.data[rim][str(pick[rim])]["cell"] for rim in ("beach", "jungle"))
    distance = sum(abs(ord(one) - ord(other)) for one, other in zip(start, end, strict=True))
    gaps = [abs(pick[rim] - pair[rim]) for pair in sight.view["layout"].values() for rim in pair]
    return abs(distance - MIDDLING_TRIP), -min(gaps, default=0)
