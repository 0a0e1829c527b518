"""What a plan is likely to score from here on."""

from collections.abc import Mapping
from itertools import takewhile

from app.bots.contract import Sight
from app.bots.karuba import reading
from app.bots.karuba.pace import Pace
from app.bots.karuba.plan import Plan
from app.bots.karuba.race import Race

HASTE = 0.11
"""Points for each round of work saved, over and above the race."""
HOPELESS = 8
"""Rounds past the end, beyond which saving one is no gain."""
TREASURE_AHEAD = {"crystal": 0.6, "nugget": 1.55}
"""On a way, and so still to be stopped for."""
LAST_ROUNDS = 6
OPEN_ROAD = 1.0
"""For having somewhere to walk when a tile fits nowhere."""
ENOUGH_ROAD = 3
MANY_GAPS = 6


class Prospects:
    def __init__(self, sight: Sight) -> None:
        self.pace = Pace(reading.to_come(sight))
        self.race = Race(sight, self.pace)

    def of(self, plan: Plan, treasure: Mapping[str, str | None]) -> float:
        rounds, rounds_left = self.pace.rounds(plan), self.pace.rounds_left
        ahead = sum(TREASURE_AHEAD[kind] for cell, kind in treasure.items() if kind and plan.crosses(cell))
        return (
            self._artifacts(list(plan.ways), rounds)
            + ahead * min(1, rounds_left / LAST_ROUNDS)
            + _open_road(plan)
            - HASTE * min(rounds[-1], rounds_left + HOPELESS)
        )

    def _artifacts(self, colours: list[str], rounds: list[float]) -> float:
        """In the best order: for each group, the best of having each of its members arrive last."""
        best = [0.0]
        for group in range(1, len(rounds)):
            best.append(
                max(
                    best[group ^ 1 << place] + self.race.payout(colour, rounds[group])
                    for place, colour in enumerate(colours)
                    if group >> place & 1
                )
            )
        return best[-1]


def _open_road(plan: Plan) -> float:
    steps = 0
    for colour, way in plan.ways.items():
        if laid := len(list(takewhile(plan.laid.__contains__, way))):
            steps += laid - (not plan.trips[colour].side) + (laid == len(way))
    return OPEN_ROAD * steps / (steps + ENOUGH_ROAD) * min(1, len(plan.needs()) / MANY_GAPS)
