"""The `normal` bot follows these rules of thumb. The other levels change some of them."""

from functools import cached_property
from itertools import chain

from app.bots.karobar.model.estate import UNDODGED
from app.bots.karobar.model.forecast import Forecast
from app.bots.karobar.model.situation import TOWER, Situation
from app.bots.karobar.trading.bargains import Bargains, purchases, swaps
from app.engine.contract import Json

SHARE_OF_PRIZE = {0: 0.27, 1: 0.04, 2: 0.012}
"""A city is worth this share of a built Circuit's rent, by how many cities would still be missing."""
BLOCKING = 0.5
"""Keeping a deed from the keenest rival is worth this share of what it would earn them."""
NUDGE = {3: 250, 2: 420, 1: 650}
"""A Nudge is spent only to save or gain this much, by how many are in hand."""
PURSE = 150
LOT_PREMIUM = 2
"""Rivals are expected to bid at most this multiple of list price just to keep a Lot from the bot."""
LEAST_RESERVE = 30


class Normal(Situation):
    trades = True
    raises_money = True
    """This says whether it mortgages and borrows by choice, and not just to pay a debt."""
    raises_for_lot = True
    """This says whether it raises money to bid for a Lot that would complete its Circuit."""
    concedes = True
    haggles = False
    """This says whether it asks for more when an offer is already good enough."""
    share_asked = 0.5
    """It asks for this share of what a deal gains both sides."""

    @cached_property
    def forecast(self) -> Forecast:
        return Forecast(self)

    def takings(self, space: int, rent: float) -> float:
        """Returns what that rent would bring in over the rest of the game."""
        return float(rent * self.board[space]["landings_per_turn"] * self.turns_left * len(self.rivals))

    def deed_value(self, space: int) -> float:
        """Values an unsold deed by its price at the Bell, its rent, and keeping it from a rival."""
        keenest = max(self._earnings(rival, space) for rival in self.rivals)
        return self.price(space) + self._earnings(self.seat, space) + BLOCKING * keenest / len(self.rivals)

    def _earnings(self, seat: int, space: int) -> float:
        whole, missing = self.board[space]["set"], self.missing(seat, space)
        held = len(whole) - len(missing)
        if not self.is_city(space):
            before = held * self.rung_rent(space, held - 1)
            return self.takings(space, (held + 1) * self.rung_rent(space, held) - before)
        blocked = any(other in self.deeds for other in missing)
        built = sum(self.takings(city, self.rung_rent(city, TOWER)) for city in whole)
        share = SHARE_OF_PRIZE[len(missing) - 1] / (2 if blocked else 1)
        return self.takings(space, self.rung_rent(space, 0)) + share * built

    def bid(self, space: int) -> float:
        """The winner pays the second price, so the best bid is what the deed is worth."""
        return min(self.deed_value(space), self.cash - self.kept_for_lot(space))

    @cached_property
    def lot_budget(self) -> float:
        """Returns the cash that it wants for the announced Lot, if that would complete its Circuit."""
        lot = self.view["lot"]
        if lot is None or self.missing(self.seat, lot) != [lot]:
            return 0
        richest = max(self.players[rival]["cash"] for rival in self.rivals)
        outbidding = min(richest + self.amounts["bid_step"], LOT_PREMIUM * self.price(lot))
        return float(min(outbidding, Normal.deed_value(self, lot)))

    def kept_for_lot(self, space: int) -> float:
        """Returns what it will not spend on that deed. A Circuit today comes before one next Quarter."""
        return 0 if self.is_city(space) and self.missing(self.seat, space) == [space] else self.lot_budget

    def surplus(self, space: int) -> float:
        """Returns the gain from buying at list price, or nothing if it cannot afford to."""
        return self.deed_value(space) - self.price(space) if self.affords(space) else 0.0

    def affords(self, space: int) -> bool:
        return self.price(space) <= self.cash - self.kept_for_lot(space)

    def buys(self, space: int) -> bool:
        """Buys a deed that is worth its price, unless rivals are so poor that an auction is cheaper."""
        richest = max(self.players[rival]["cash"] for rival in self.rivals)
        return self.surplus(space) > 0 and richest + self.amounts["bid_step"] >= self.price(space)

    @cached_property
    def worst_rent(self) -> int:
        return max(
            (self.rent(space) for space, deed in self.deeds.items() if deed.owner != self.seat), default=0
        )

    @cached_property
    def for_sale(self) -> list[int]:
        taken = {*self.deeds, self.view["lot"]}
        return [space for space, printed in enumerate(self.board) if printed["price"] and space not in taken]

    def reserve(self) -> float:
        """Returns the cash that it will not build with."""
        return min(300, LEAST_RESERVE + self.worst_rent / 10)

    def purse(self) -> float:
        """Returns the cash that it likes to have for purchases and auctions."""
        return PURSE if len(self.for_sale) > 2 and self.turns_left > 1 else 0

    def nudge_value(self) -> float:
        return NUDGE[max(1, self.me["nudges"])] * min(1, self.turns_left / 8)

    def landing_value(self, outcome: Json) -> float:
        kind, space = outcome["kind"], outcome["space"]
        if kind == "for_sale":
            return max(0.0, self.surplus(space))
        if kind == "exchange":
            return max([0.0, *map(self.surplus, self.for_sale)])
        if kind == "audit":
            return -self.amounts["bond"] if self.wants_to_travel() else 0.0
        if kind == "rent":
            return float(-outcome["amount"] * (1 + 1 / len(self.rivals)))
        return float(-outcome["amount"])

    def best_move(self, outcomes: list[Json]) -> Json:
        return max(outcomes, key=lambda outcome: (self.move_value(outcome), not outcome["by"]))

    def move_value(self, outcome: Json) -> float:
        """Values one of the three spaces that a roll can reach."""
        # With turns to come, a Nudge only puts off the pay for passing Zero Meridian.
        put_off = self.amounts["passing_meridian"] if self.turns_left else 0
        nudges = self.me["nudges"] - abs(outcome["by"]) + (outcome["kind"] == "lounge")
        gained = min(nudges, self.amounts["max_nudges"]) - self.me["nudges"]
        return float(
            self.landing_value(outcome) + max(0, outcome["meridian"] - put_off) + gained * self.nudge_value()
        )

    def pays_fine(self) -> bool:
        """The Hold costs the bond and half a lap, which is more than the fine."""
        return self.wants_to_travel()

    def place_value(self, space: int) -> float:
        """Values ending the turn on that space. The nearer it is to Zero Meridian, the better."""
        return float(space / len(self.board) * self.amounts["passing_meridian"] * min(1, self.turns_left / 3))

    def leaves_hold(self) -> bool:
        return self.wants_to_travel()

    def paid_landings(self, city: int) -> tuple[float, float]:
        """Returns a built city's paid landings before this seat's next turn, and then in each Quarter."""
        landings = UNDODGED * self.board[city]["landings_per_turn"] * len(self.rivals)
        return landings, landings

    def least_return(self) -> float:
        """Returns what each rupee of a building must bring before the next turn, for it to be built now."""
        return 0

    def wants_to_travel(self) -> bool:
        """Says whether rents are still too low to make the Hold the safer place."""
        return self.turns_left > 10 and self.worst_rent < 200

    def bargains(self, rival: int) -> Bargains:
        return chain(swaps(self, rival), purchases(self, rival))
