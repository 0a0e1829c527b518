"""Reads a seat's observation into the shapes that the bots reason with."""

from functools import cached_property
from typing import NamedTuple

from app.bots.contract import Observation
from app.engine.contract import Json

CLASSIC_HORIZON = 24
"""With no Bell, a bot plans for this many turns."""
TOWER = 3


class Deed(NamedTuple):
    owner: int
    worth: int
    mortgaged: bool = False
    buildings: int = 0
    passages: tuple[tuple[int, int], ...] = ()
    """Each pair is a holder and their landings left."""


class Situation:
    def __init__(self, observation: Observation) -> None:
        self.observation = observation
        self.seat = observation.seat
        self.view = observation.view
        self.board: list[Json] = observation.data["board"]
        self.amounts: Json = observation.data["amounts"]
        self.players: list[Json] = observation.view["players"]
        self.me = self.players[observation.seat]
        self.cash: int = self.me["cash"]
        self.is_free = observation.view["question"] is None
        """This is true when nothing is being settled (KB-9)."""
        self.playing = [seat for seat, player in enumerate(self.players) if not player["out"]]
        self.rivals = [seat for seat in self.playing if seat != self.seat]

    @cached_property
    def deeds(self) -> dict[int, Deed]:
        return {
            int(space): Deed(
                deed["owner"],
                deed["worth"],
                deed["mortgaged"],
                deed["buildings"],
                tuple((int(holder), landings) for holder, landings in deed["passages"].items()),
            )
            for space, deed in self.view["deeds"].items()
        }

    @cached_property
    def turns_left(self) -> int:
        return self.turns_of(self.seat)

    def turns_of(self, seat: int) -> int:
        if self.view["quarters"] is None:
            return CLASSIC_HORIZON
        return int(self.view["quarters"] - self.view["quarter"]) + self.is_yet_to_roll(seat)

    def is_yet_to_roll(self, seat: int) -> bool:
        """Says whether the seat has a roll to come in this Quarter."""
        view, seats = self.view, len(self.players)
        if seat == view["current"] or view["stage"] == "opening":
            return bool(view["stage"] != "done")
        return bool((seat - view["first"]) % seats > (view["current"] - view["first"]) % seats)

    def loan_is_called(self, seat: int) -> bool:
        """Says whether the bank collects as the next Quarter opens."""
        return bool(self.players[seat]["due"] == self.view["quarter"] + 1 and not self.view["final"])

    def legal(self, kind: str, **keys: object) -> list[Json]:
        return [
            action
            for action in self.observation.legal
            if action["type"] == kind and keys.items() <= action.items()
        ]

    def may(self, kind: str, **keys: object) -> Json | None:
        return next(iter(self.legal(kind, **keys)), None)

    def price(self, space: int) -> int:
        return int(self.board[space]["price"])

    def space_of(self, kind: str) -> int:
        return next(space for space, printed in enumerate(self.board) if printed["kind"] == kind)

    def news(self, seat: int, space: int) -> float:
        """Returns what the Headline does to the rent there on that seat's next turn."""
        headline = self.observation.data["headlines"].get(self.view["headline"])
        if not headline or space not in headline["spaces"] or not self.is_yet_to_roll(seat):
            return 1
        is_about_rent = self.board[space]["kind"] != "airport"
        return float(headline["factor"] ** (2 if self.view["final"] else 1)) if is_about_rent else 1

    def owner(self, space: int) -> int | None:
        return self.deeds[space].owner if space in self.deeds else None

    def deeds_of(self, seat: int) -> list[int]:
        return [space for space, deed in self.deeds.items() if deed.owner == seat]

    def missing(self, seat: int, space: int) -> list[int]:
        """Returns the deeds of that space's set that the seat does not own."""
        return [other for other in self.board[space]["set"] if self.owner(other) != seat]

    def is_city(self, space: int) -> bool:
        return bool(self.board[space]["kind"] == "city")

    def in_circuit(self, space: int) -> bool:
        """Says whether it is a city whose owner has the whole Circuit."""
        return self.is_city(space) and not self.missing(self.deeds[space].owner, space)

    def building_cost(self, space: int) -> int:
        """Returns the cost before the Headline."""
        return int(self.observation.data["circuits"][self.board[space]["circuit"]]["building_cost"])

    def rung_rent(self, space: int, rung: int) -> int:
        """Returns the rent on that rung before the Headline, and on an average roll."""
        printed = self.board[space]
        return int(
            printed["rents"][rung] * (self.amounts["average_roll"] if printed["kind"] == "utility" else 1)
        )

    def rent(self, space: int) -> int:
        """Returns the rent as it would be with no mortgage or Headline."""
        return self.rung_rent(space, self.view["deeds"][str(space)]["rung"])
