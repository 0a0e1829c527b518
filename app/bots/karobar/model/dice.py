"""Estimates where the dice are likely to take a piece."""

from functools import cache
from itertools import product

from app.bots.karobar.model.situation import Situation

NEAR = 3
"""A piece's position counts for this many turns. After them, long-run traffic is as good a guess."""
_ROLLS = list(product(range(1, 7), repeat=2))


@cache
def landings_ahead(turns: int, size: int) -> list[float]:
    """Returns how many landings to expect within so many turns, by distance from the piece."""
    landings, starts = [0.0] * size, {0: 1.0}
    for _ in range(turns):
        ends = dict.fromkeys(range(size), 0.0)
        for (start, odds), (one, other) in product(starts.items(), _ROLLS):
            stop = (start + one + other) % size
            landings[stop] += odds / 36
            if one != other:
                ends[stop] += odds / 36
                continue
            for bonus in map(sum, _ROLLS):
                landings[(stop + bonus) % size] += odds / 36**2
                ends[(stop + bonus) % size] += odds / 36**2
        starts = ends
    return landings


def visits(situation: Situation, position: int, turns: int) -> list[float]:
    """Returns, by space, the landings to expect within so many turns of a piece that stands there."""
    size, later = len(situation.board), max(0, turns - NEAR)
    soon = landings_ahead(turns - later, size)
    return [
        soon[space - position] + later * printed["landings_per_turn"]
        for space, printed in enumerate(situation.board)
    ]
