"""Estimates the rounds that it takes to bring any group of explorers home, given the tiles to come."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations

from app.bots.karuba.plan import Plan
from app.bots.karuba.reading import points
from app.bots.karuba.terrain import NO_TILE_FITS, ONWARD, SHAPES, shape_of
from app.engine.karuba.content.components import Tile
from app.engine.karuba.content.grid import CELLS

SCARCITY = 4.5
"""This is added to the price of a cell that only one of the tiles to come would fit."""
RICHES = 1.3
"""This is taken off a cell's price for each point of treasure that the fitting tiles have on average."""

# The weights below are in rounds.
EVERY_TILE = -0.44
FOR_ITS_PRICE = 0.89
CROWDING = 1.0
"""This is added for each other cell that waits for the same tiles."""
WAITING = 0.16
"""This is added for each round until the rarest tile is due, most of which are put to other use."""
EVERY_MOVE = 0.36
EVERY_STEP = 0.2
IN_THE_WAY = 0.9
JAM = 1.1
BACKING_OUT = 1.0
"""This is added for each step that it takes to clear a jam."""
NO_WAY_OUT = 6

_BITS = {cell: 4 * place for place, cell in enumerate(CELLS)}


class Pace:
    def __init__(self, to_come: list[Tile]) -> None:
        self.rounds_left = len(to_come)
        shapes = [(shape_of(tile.exits), points(tile.treasure)) for tile in to_come]
        fitting = [[worth for shape, worth in shapes if not wanted & ~shape] for wanted in SHAPES]
        self._supply = [len(tiles) + 1 for tiles in fitting]
        self.prices = [0.0]
        for wanted in SHAPES[1:]:
            tiles = fitting[wanted]
            price = 1 + (SCARCITY - RICHES * sum(tiles)) / len(tiles) if tiles else NO_TILE_FITS
            # Asking more of a cell must never make it cheaper, or a way could gain by looping.
            self.prices.append(
                max(price, *(self.prices[less] for less in range(wanted) if not less & ~wanted))
            )
        self._strides = tuple(sorted(Counter(tile.steps for tile in to_come).items()))
        self._laying: dict[int, float] = {}

    def rounds(self, plan: Plan) -> list[float]:
        """Returns the rounds that each group takes.

        In a group's number, bit n stands for the plan's nth way.
        """
        needs, walking = [0], [0.0]
        for colour, way in plan.ways.items():
            # Each cell has four bits, so that `|` joins the needs of ways that share one.
            need = sum(shape << _BITS[cell] for cell, shape in way.items() if cell not in plan.laid)
            steps = plan.steps(colour)
            walk = EVERY_MOVE * _moves(steps, self._strides) + EVERY_STEP * steps
            needs += [each | need for each in needs]
            walking += [each + walk for each in walking]
        rounds = [self._lay(need) + walk for need, walk in zip(needs, walking, strict=True)]
        for delay, members, among in _delays(plan):
            for group in range(len(rounds)):
                if group & among == members:
                    rounds[group] += delay
        return rounds

    def _lay(self, needs: int) -> float:
        if needs not in self._laying:
            digits = f"{needs:x}"
            rounds = longest_wait = 0.0
            for digit in sorted(set(digits) - {"0"}):
                shape, cells = int(digit, 16), digits.count(digit)
                crowding = CROWDING * (cells - 1) / self._supply[shape]
                rounds += cells * (EVERY_TILE + FOR_ITS_PRICE * self.prices[shape] + crowding)
                longest_wait = max(longest_wait, self.rounds_left / self._supply[shape])
            self._laying[needs] = rounds + WAITING * longest_wait
        return self._laying[needs]


@lru_cache(maxsize=4096)
def _moves(steps: int, strides: tuple[tuple[int, int], ...]) -> float:
    """Returns the mean number of moves that so many steps take. `strides` counts the tiles by their steps."""
    if steps <= 0:
        return 0
    tiles = sum(count for _, count in strides)
    return 1 + sum(count / tiles * _moves(steps - stride, strides) for stride, count in strides)


def _delays(plan: Plan) -> Iterable[tuple[float, int, int]]:
    """Yields the delays from explorers in each other's way.

    Each falls on groups with `members` of those `among`.
    """
    bits = {colour: 1 << place for place, colour in enumerate(plan.ways)}
    occupied = {colour: trip.cell for colour, trip in plan.trips.items() if not trip.side}
    for one, other in permutations(plan.trips, 2):
        if other in bits and occupied.get(one) in plan.ways[other]:
            both = bits.get(one, 0) | bits[other]
            yield IN_THE_WAY, bits[other], both
            if one < other and occupied.get(other) in plan.ways.get(one, ()):
                steps = min(_steps_aside(plan, occupied, *pair) for pair in ((one, other), (other, one)))
                yield JAM + BACKING_OUT * steps, both, both


def _steps_aside(plan: Plan, occupied: dict[str, str], colour: str, other: str) -> int:
    """Counts the steps to the nearest tile that is off the other's way."""
    reached, frontier = set(occupied.values()), [(occupied[colour], 0)]
    for cell, steps in frontier:
        if cell not in plan.ways[other]:
            return steps
        for side, (beyond, facing) in ONWARD[cell].items():
            if side & plan.laid[cell] and facing & plan.laid.get(beyond, 0) and beyond not in reached:
                reached.add(beyond)
                frontier.append((beyond, steps + 1))
    return NO_WAY_OUT
