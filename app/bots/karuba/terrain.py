"""Models the island as a graph in which a way costs rounds, to lay its missing tiles and to walk it."""

from collections.abc import Iterable, Mapping
from heapq import heapify, heappop, heappush
from math import inf
from typing import NamedTuple

from app.engine.karuba.content.grid import CELLS, NEIGHBOURS, OPPOSITE

STEP = 0.5
"""A step takes this many rounds: a tile gives 2.4 steps, and some go unused."""
SCARCITY = 6.0
"""A cell that only one of the tiles to come would fit takes this many extra rounds."""
NO_TILE_FITS = 15.0

SIDES = {"N": 1, "E": 2, "S": 4, "W": 8}
FACING = {SIDES[side]: SIDES[other] for side, other in OPPOSITE.items()}
SHAPES = range(16)
"""A shape is a set of sides, as the sum of their bits."""

Gate = tuple[str, int]
"""A gate is a cell, and the side by which a way comes into it."""
Tolls = Mapping[str, list[float]]
"""Tolls give, for each cell, what it costs to use each shape there."""

ONWARD: dict[str, dict[int, Gate]] = {
    cell: {SIDES[side]: (beyond, FACING[SIDES[side]]) for side, beyond in NEIGHBOURS[cell].items()}
    for cell in CELLS
}
_TURNS = {
    (cell, side): [(side | out, gate) for out, gate in ONWARD[cell].items() if out != side]
    for cell in CELLS
    for side in SIDES.values()
}
_UNREACHED = dict.fromkeys(_TURNS, inf)

LAID = [[inf if wanted & ~shape else 0.0 for wanted in SHAPES] for shape in SHAPES]
"""These are the tolls of a cell that holds a tile, by the tile's shape."""


def shape_of(exits: str) -> int:
    return sum(SIDES[side] for side in exits)


def sides_of(shape: int) -> list[int]:
    return [side for side in SIDES.values() if side & shape]


def prices(to_come: list[int]) -> list[float]:
    """Returns the rounds that it takes to get each shape laid on an empty cell."""
    fitting = (sum(not wanted & ~shape for shape in to_come) for wanted in SHAPES[1:])
    return [0.0, *(1 + SCARCITY / count if count else NO_TILE_FITS for count in fitting)]


class Survey(NamedTuple):
    """A survey holds the cheapest way to every gate from somewhere."""

    cost: dict[Gate, float]
    previous: dict[Gate, Gate]

    def back_from(self, gate: Gate) -> list[Gate]:
        """Returns the gates passed on the way to this one, the latest first."""
        gates = []
        while gate in self.previous:
            gate = self.previous[gate]
            gates.append(gate)
        return gates


def survey(tolls: Tolls, starts: Iterable[Gate], until: Gate = ("", 0)) -> Survey:
    """Finds the cheapest ways from `starts`, and stops once it has the one that leaves by `until`."""
    cost, enough = _UNREACHED.copy(), inf
    previous: dict[Gate, Gate] = {}
    queue = [(0.0, gate) for gate in starts]
    cost.update((gate, 0.0) for _, gate in queue)
    heapify(queue)
    while queue:
        so_far, gate = heappop(queue)
        if so_far > enough:
            break
        if so_far == cost[gate]:
            toll = tolls[gate[0]]
            if gate[0] == until[0]:
                enough = min(enough, so_far + toll[gate[1] | until[1]])
            for shape, onward in _TURNS[gate]:
                if (total := so_far + STEP + toll[shape]) < cost[onward]:
                    cost[onward], previous[onward] = total, gate
                    heappush(queue, (total, onward))
    return Survey(cost, previous)
