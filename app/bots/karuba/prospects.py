"""Estimates what a plan is likely to score from here on."""

from collections.abc import Mapping
from itertools import takewhile

from app.bots.contract import Observation
from app.bots.karuba import reading
from app.bots.karuba.pace import Pace
from app.bots.karuba.plan import Plan
from app.bots.karuba.race import Race

HASTE = 0.11
"""Each round of work saved is worth this many points, over and above the race."""
HOPELESS = 8
"""Saving a round gains nothing once a plan runs this many rounds past the end."""
TREASURE_AHEAD = {"crystal": 0.6, "nugget": 1.55}
"""Treasure that lies on a way is worth this much, since an explorer must still stop for it."""
LAST_ROUNDS = 6
OPEN_ROAD = 1.0
"""This is the worth of having somewhere to walk when a tile fits nowhere."""
ENOUGH_ROAD = 3
MANY_GAPS = 6


class Prospects:
    def __init__(self, observation: Observation) -> None:
        self.pace = Pace(reading.to_come(observation))
        self.race = Race(observation, self.pace)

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
        """Values the temples in their best order, by trying each member of a group as its last."""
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
