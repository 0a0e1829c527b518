"""Estimates, in rungs, what a life's points and unseen cards come to. Unseen cards are as in a whole pack."""

from functools import cache, lru_cache
from math import prod

from app.engine.karmaka.cards import CARDS, COLOURS, TOP_RUNG, WHOLE_PACK, score_needed

RING = 0.2
WIN = 1.6
"""The last climb counts for more than the others."""

# The three colours are near enough alike for one to stand for all.
_POINTS = [CARDS[card].points * (CARDS[card].colour in (COLOURS[0], "mosaic")) for card in WHOLE_PACK]
_SHARES = {points: _POINTS.count(points) / len(_POINTS) for points in sorted(set(_POINTS))}


@cache
def reach(short: int, unseen: int) -> float:
    """Returns the chance that so many cards make up the points in one given colour."""
    if short <= 0 or not unseen:
        return float(short <= 0)
    return sum(share * reach(short - points, unseen - 1) for points, share in _SHARES.items())


@lru_cache(maxsize=8192)
def ending(rung: int, rings: int, scores: tuple[int, ...], unseen: int) -> tuple[float, float]:
    """Returns the chance of climbing, and the worth of the rung or ring gained, given each colour's score."""
    prize = WIN if rung + 1 == TOP_RUNG else 1
    chance = worth = 0.0
    for spent in range(min(rings, score_needed(rung)) + 1):
        within = 1 - prod(1 - reach(score_needed(rung) - spent - score, unseen) for score in scores)
        # Rings are no use after the last climb.
        worth += (within - chance) * (prize if rung + 1 == TOP_RUNG else max(prize - RING * spent, RING))
        chance = within
    return chance, worth + (1 - chance) * RING
