"""Works out how often each space is landed on in the long run, by treating the rules as a Markov chain.

The player modelled makes no use of choice: no Nudges, no paid flights, a Free Flight to any airport alike,
the Hold in place of the Audit fine, and rolling to leave it. Each Dispatch is equally likely.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import product

from app.engine.karobar.content.amounts import MAX_MISSES
from app.engine.karobar.content.board import AIRPORTS, BOARD, HOLD, SIZE
from app.engine.karobar.content.cards import DISPATCHES

# A piece stands on a space, or in the Hold with so many misses: HELD + misses.
HELD = SIZE
_PLACES = range(HELD + MAX_MISSES + 1)
_ROLLS = list(product(range(1, 7), repeat=2))

_Odds = defaultdict[int, float]


def _arrivals(space: int) -> Iterator[tuple[float, int]]:
    """Yields where a piece that comes to `space` ends up, and how likely each place is."""
    if BOARD[space].kind != "dispatch":
        yield 1, HELD if BOARD[space].kind == "audit" else space
        return
    for card in DISPATCHES.values():
        moves = {
            "fly": AIRPORTS,
            "hold": [HELD],
            "advance": [card.number],
            "go_back": [(space - card.number) % SIZE],
        }
        ends = moves.get(card.effect, [space])
        yield from ((1 / len(DISPATCHES) / len(ends), end) for end in ends)


@cache
def _turn(start: int, bonus_allowed: bool = True) -> tuple[_Odds, _Odds]:
    """Returns where a turn from `start` ends, and the landings on each space on the way."""
    ends: _Odds = defaultdict(float)
    landings: _Odds = defaultdict(float)
    for one, other in _ROLLS:
        if HELD <= start < HELD + MAX_MISSES and one != other:
            ends[start + 1] += 1 / len(_ROLLS)
            continue
        space = ((HOLD if start >= HELD else start) + one + other) % SIZE
        landings[space] += 1 / len(_ROLLS)
        for odds, place in _arrivals(space):
            odds /= len(_ROLLS)
            if place not in (space, HELD):
                landings[place] += odds
            if one == other and bonus_allowed and start < HELD and place != HELD:
                for total, more in zip((ends, landings), _turn(place, False), strict=True):
                    _add(total, more, odds)
            else:
                ends[place] += odds
    return ends, landings


def _add(total: _Odds, more: _Odds, weight: float) -> None:
    for place, odds in more.items():
        total[place] += weight * odds


def _after_a_turn(starts: _Odds) -> tuple[_Odds, _Odds]:
    ends: _Odds = defaultdict(float)
    landings: _Odds = defaultdict(float)
    for start, weight in starts.items():
        for total, more in zip((ends, landings), _turn(start), strict=True):
            _add(total, more, weight)
    return ends, landings


@cache
def landings_per_turn() -> list[float]:
    starts: _Odds = defaultdict(float, dict.fromkeys(_PLACES, 1 / len(_PLACES)))
    for _ in range(100):
        starts, landings = _after_a_turn(starts)
    return [landings[space] for space in range(SIZE)]


@cache
def landings_soon(position: int, misses: int | None) -> list[float]:
    """Returns a piece's landings on each space in its next turn, and half of those in the turn after.

    `misses` is None unless the piece is in the Hold.
    """
    ends, first = _turn(position if misses is None else HELD + misses)
    _, second = _after_a_turn(ends)
    return [first.get(space, 0) + second[space] / 2 for space in range(SIZE)]
