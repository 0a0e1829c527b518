"""Gathers what the `normal` bot goes by: its island, the tiles to come, and which temples to go for."""

from app.bots.contract import Observation
from app.bots.karuba import reading
from app.bots.karuba.terrain import prices, shape_of
from app.engine.contract import Json
from app.engine.karuba.content.components import TILES
from app.engine.karuba.content.grid import BEACH, TEMPLE

OPTIMISM = 1.3
"""A plan is kept while its work is within this many times the rounds left."""


class Outlook:
    def __init__(self, observation: Observation) -> None:
        self.view = observation.view
        self.island: Json = self.view["islands"][observation.seat]
        self.rivals = reading.rivals(observation)
        self.tile = TILES[self.view["tile"]]
        self.shape = shape_of(self.tile.exits)
        shapes = [shape_of(tile.exits) for tile in (*reading.to_come(observation), self.tile)]
        self.rounds_left = len(shapes)
        self.plan = reading.blank_plan(observation, self.island, prices(shapes))
        # Each is routed twice, since the first ways were chosen without knowing the later ones.
        self.plan.reroute([*self.plan.trips, *self.plan.trips])
        while len(self.plan.ways) > 1 and self.plan.work() > OPTIMISM * self.rounds_left + 1:
            self.plan = self.plan.with_one_given_up(self.prize)
        self.homeward = {colour: self.plan.from_temple(colour) for colour in self.plan.ways}

    def prize(self, colour: str) -> int:
        return int(self.view["stacks"][colour][0])

    def at_stake(self, colour: str) -> int:
        """Returns what is lost if the rivals who have set out get there first."""
        stack = self.view["stacks"][colour]
        under_way = sum(rival["explorers"][colour] not in (BEACH, TEMPLE) for rival in self.rivals)
        return int(stack[0] - stack[min(under_way, len(stack) - 1)])
