"""Plans a way for each explorer to its temple, so that the ways share tiles."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from math import inf

from app.bots.karuba.terrain import FACING, LAID, ONWARD, SHAPES, SIDES, STEP, Gate, Survey, Tolls, survey
from app.engine.karuba.content.grid import CELLS, TEMPLE

Way = dict[str, int]
"""A way is the cells from an explorer to its temple, each with the shape that is used there."""


@dataclass(frozen=True)
class Trip:
    """A trip is where one explorer is and where it goes.

    `side` is that of the beach, or 0 once it has left it.
    """

    cell: str
    side: int
    temple: Gate


@dataclass
class Plan:
    laid: dict[str, int]
    prices: list[float]
    trips: dict[str, Trip]
    ways: dict[str, Way] = field(default_factory=dict)
    _widening: dict[int, list[float]] = field(default_factory=dict)

    def needs(self, but: str | None = None) -> dict[str, int]:
        """Returns the shape wanted on each empty cell."""
        needs: dict[str, int] = {}
        for colour, way in self.ways.items():
            if colour != but:
                for cell in way.keys() - self.laid.keys():
                    needs[cell] = needs.get(cell, 0) | way[cell]
        return needs

    def crosses(self, cell: str) -> bool:
        return any(cell in way for way in self.ways.values())

    def steps(self, colour: str) -> int:
        return len(self.ways[colour]) + bool(self.trips[colour].side)

    def work(self, but: str | None = None) -> float:
        """Returns about how many rounds the whole plan takes."""
        steps = sum(self.steps(colour) for colour in self.ways if colour != but)
        return round(STEP * steps + sum(self.prices[shape] for shape in self.needs(but).values()), 6)

    def tolls(self, colour: str) -> Tolls:
        """A cell that another way needs anyhow costs only the difference."""
        needs = self.needs(but=colour)
        return {
            cell: LAID[self.laid[cell]] if cell in self.laid else self._widened(needs.get(cell, 0))
            for cell in CELLS
        }

    def _widened(self, need: int) -> list[float]:
        if need not in self._widening:
            self._widening[need] = [self.prices[need | shape] - self.prices[need] for shape in SHAPES]
        return self._widening[need]

    def from_temple(self, colour: str) -> Survey:
        return survey(self.tolls(colour), [self.trips[colour].temple])

    def from_explorer(self, colour: str) -> Survey:
        trip = self.trips[colour]
        exits = [gate for side, gate in ONWARD[trip.cell].items() if side & self.laid.get(trip.cell, 0)]
        return survey(self.tolls(colour), [(trip.cell, trip.side)] if trip.side else exits)

    def reroute(self, colours: Iterable[str]) -> None:
        """Finds each colour a new way in turn, given the others.

        An explorer that is cut off is left with none.
        """
        for colour in colours:
            trip, tolls = self.trips[colour], self.tolls(colour)
            homeward = survey(tolls, [trip.temple], until=(trip.cell, trip.side))
            least, side = min(
                (homeward.cost[trip.cell, side] + tolls[trip.cell][side | trip.side], side)
                for side in SIDES.values()
            )
            if least == inf:
                self.ways.pop(colour, None)
                continue
            way = {trip.cell: trip.side | side}
            for cell, onward in homeward.back_from((trip.cell, side)):
                way[cell], side = way.get(cell, 0) | FACING[side] | onward, onward
            self.ways[colour] = way

    def with_tile(self, cell: str, shape: int) -> "Plan":
        after = replace(self, laid=self.laid | {cell: shape}, ways=dict(self.ways))
        spoilt = [colour for colour, way in self.ways.items() if way.get(cell, 0) & ~shape]
        for colour in spoilt:
            del after.ways[colour]
        after.reroute([*spoilt, *(colour for colour, way in self.ways.items() if cell not in way)])
        return after

    def with_move(self, colour: str, to: str) -> "Plan":
        after = replace(self, trips=dict(self.trips), ways=dict(self.ways))
        if to == TEMPLE:
            del after.trips[colour]
            after.ways.pop(colour, None)
        else:
            after.trips[colour] = Trip(to, 0, self.trips[colour].temple)
            after.reroute({colour} & self.ways.keys())
        return after

    def with_one_given_up(self, prize: Callable[[str], float]) -> "Plan":
        """Returns the plan without the temple that takes the most work for its prize."""
        after, work = replace(self, ways=dict(self.ways)), self.work()
        del after.ways[max(self.ways, key=lambda colour: (work - self.work(colour)) / prize(colour))]
        after.reroute(list(after.ways))
        return after
