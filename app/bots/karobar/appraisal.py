"""Rules of thumb for what things are worth, from what a seat can see."""

from collections.abc import Mapping

from app.bots.contract import Sight
from app.engine.contract import Json

CLASSIC_HORIZON = 15
"""With no Bell, the Quarters that a bot plans for."""
CHANCE_OF_BUILDING = {0: 0.7, 1: 0.12, 2: 0.03}
"""That a Circuit comes to earn a Block's rent, by the cities still missing from it."""
BLOCK = 3

Owners = Mapping[int, int]


class Appraisal:
    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.seat = sight.seat
        self.view = view = sight.view
        self.board: list[Json] = sight.data["board"]
        self.amounts: Json = sight.data["amounts"]
        self.me: Json = view["players"][sight.seat]
        self.deeds: dict[int, Json] = {int(space): deed for space, deed in view["deeds"].items()}
        self.owners = {space: deed["owner"] for space, deed in self.deeds.items()}
        self.rivals = [
            seat for seat, player in enumerate(view["players"]) if seat != self.seat and not player["out"]
        ]
        self.quarters_left: float = (
            view["quarters"] - view["quarter"] + 0.5 if view["quarters"] else CLASSIC_HORIZON
        )

    def legal(self, kind: str) -> list[Json]:
        return [action for action in self.sight.legal if action["type"] == kind]

    def visits(self, space: int) -> float:
        """By one player, over the rest of the game."""
        return float(self.board[space]["landings_per_turn"]) * self.quarters_left

    def rent(self, space: int) -> int:
        """As it stands, on an average roll."""
        pips = self.amounts["average_roll"] if self.board[space]["kind"] == "utility" else 1
        return int(self.deeds[space]["rent"] * pips)

    def _likely_rent(self, space: int, seat: int, owners: Owners) -> float:
        printed = self.board[space]
        rents: list[int] = printed["rents"]
        held = sum(owners.get(other) == seat for other in printed["set"])
        if printed["kind"] != "city":
            return rents[held - 1] * float(
                self.amounts["average_roll"] if printed["kind"] == "utility" else 1
            )
        missing = len(printed["set"]) - held
        blocked = any(owners.get(other) not in (None, seat) for other in printed["set"])
        hope = CHANCE_OF_BUILDING[missing] * (0.4 if blocked else 1)
        standing = self.deeds[space]["buildings"] if space in self.deeds else 0
        now = rents[0 if missing else 1 + standing]
        return now + hope * max(0, rents[BLOCK] - now)

    def _prospects(self, seat: int, owners: Owners) -> float:
        """What a seat's deeds count at the Bell, and the rent that they should bring before it."""
        return sum(
            float(self.deeds[space]["worth"] if space in self.deeds else self.board[space]["price"])
            + self._likely_rent(space, seat, owners) * self.visits(space) * len(self.rivals)
            for space, owner in owners.items()
            if owner == seat
        )

    def gain(self, seat: int, new_owners: Owners) -> float:
        """To `seat`, if those deeds went to those owners."""
        return self._prospects(seat, {**self.owners, **new_owners}) - self._prospects(seat, self.owners)

    def deed_value(self, space: int) -> float:
        """Of a deed that the bank holds, with something for keeping it from the rival who wants it most."""
        keenest = max(self.gain(rival, {space: rival}) for rival in self.rivals)
        spite = max(0.0, keenest - self.board[space]["price"]) / (2 * len(self.rivals))
        return float(self.gain(self.seat, {space: self.seat}) + spite)

    def reserve(self) -> int:
        """Cash to keep in hand against the worst rent on the board."""
        worst = max(
            (self.rent(space) for space, owner in self.owners.items() if owner != self.seat), default=0
        )
        return min(400, 60 + worst // 2)

    def spare_cash(self) -> int:
        return int(self.me["cash"]) - self.reserve()

    def nudge_value(self) -> float:
        return min(45.0, 8 * self.quarters_left)
