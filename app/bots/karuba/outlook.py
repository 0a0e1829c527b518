"""What the bot makes of its sight: its island, the tiles to come, and which temples to go for."""

from app.bots.contract import Sight
from app.bots.karuba.plan import Plan, Trip
from app.bots.karuba.terrain import SIDES, prices, shape_of
from app.engine.contract import Json
from app.engine.karuba.grid import BEACH, TEMPLE

OPTIMISM = 1.3
"""A plan is kept while its work is within this many times the rounds left."""


class Outlook:
    def __init__(self, sight: Sight) -> None:
        self.view, self.data = sight.view, sight.data
        self.island: Json = self.view["islands"][sight.seat]
        self.rivals = [
            island
            for seat, island in enumerate(self.view["islands"])
            if seat != sight.seat and not island["resigned"]
        ]
        self.tile: Json = self.data["tiles"][str(self.view["tile"])]
        self.shape = shape_of(self.tile["exits"])
        to_come = [self._shape(tile) for tile in self.data["tiles"] if int(tile) not in self.view["revealed"]]
        self.rounds_left = len(to_come) + 1
        self.plan = Plan(
            laid={cell: self._shape(tile) for cell, tile in self.island["tiles"].items()},
            prices=prices([*to_come, self.shape]),
            trips={
                colour: self._trip(colour, place)
                for colour in self._colours(sight.seat)
                if (place := self.island["explorers"][colour]) != TEMPLE
            },
        )
        # Twice, since the first ways were chosen without knowing the later ones.
        self.plan.reroute([*self.plan.trips, *self.plan.trips])
        self._give_up_on_what_is_too_far()
        self.homeward = {colour: self.plan.from_temple(colour) for colour in self.plan.ways}

    def _colours(self, seat: int) -> list[str]:
        """Each seat plans in an order of its own, or all the bots at a table would build the same island."""
        colours: list[str] = self.data["colours"][:: 1 if seat < len(self.data["colours"]) else -1]
        first = seat % len(colours)
        return colours[first:] + colours[:first]

    def _shape(self, tile: int | str) -> int:
        return shape_of(self.data["tiles"][str(tile)]["exits"])

    def _trip(self, colour: str, place: str) -> Trip:
        pair = self.view["layout"][colour]
        beach, jungle = self.data["beach"][str(pair["beach"])], self.data["jungle"][str(pair["jungle"])]
        cell, side = (beach["cell"], SIDES[beach["side"]]) if place == BEACH else (place, 0)
        return Trip(cell, side, (jungle["cell"], SIDES[jungle["side"]]))

    def _give_up_on_what_is_too_far(self) -> None:
        plan = self.plan
        while len(plan.ways) > 1 and (work := plan.work()) > OPTIMISM * self.rounds_left + 1:
            del plan.ways[max(plan.ways, key=lambda colour: (work - plan.work(colour)) / self.prize(colour))]
            plan.reroute(list(plan.ways))

    def prize(self, colour: str) -> int:
        return int(self.view["stacks"][colour][0])

    def at_stake(self, colour: str) -> int:
        """What is lost if the rivals who have set out get there first."""
        stack = self.view["stacks"][colour]
        under_way = sum(rival["explorers"][colour] not in (BEACH, TEMPLE) for rival in self.rivals)
        return int(stack[0] - stack[min(under_way, len(stack) - 1)])

    def points(self, treasure: str | None) -> int:
        return int(self.data["points"].get(treasure, 0))
