"""The `hard` bot looks ahead where `normal` follows a rule of thumb."""

from dataclasses import replace
from functools import cached_property
from itertools import chain
from statistics import fmean

from app.bots.karobar.levels.hazards import Hazards
from app.bots.karobar.levels.normal import Normal
from app.bots.karobar.levels.route import Route
from app.bots.karobar.model import dice
from app.bots.karobar.trading.bargains import Bargains, shrewd
from app.engine.contract import Json

PAYS = (0.85, 0.35, 0.2, 0.12)
"""This is the share of a rival's landings on a built city that are paid for, by the Nudges that they hold."""
TRIFLE = 70
"""With turns to come, no Nudge is spent for less, so the route need not be worked out."""
LEAST_RETURN = 0.02
RUINOUS_RENT = 400


class Hard(Normal):
    share_asked = 0.9
    haggles = True

    @cached_property
    def hazards(self) -> Hazards:
        return Hazards(Normal(self.observation), self.forecast)

    @cached_property
    def route(self) -> Route:
        return Route(self, self.hazards)

    def _gain_if_bought(self, seat: int, space: int, price: float) -> float:
        return self.forecast.gain(self.forecast.now.bought(self, seat, space, price))

    def _rival_bids(self, space: int) -> list[tuple[float, int]]:
        """Returns what a sensible player in each other seat would bid, the highest first."""
        bids = ((Normal(replace(self.observation, seat=rival)).bid(space), rival) for rival in self.rivals)
        return sorted(bids, reverse=True)

    def deed_value(self, space: int) -> float:
        """Returns the price at which it would as soon see the keenest rival have it."""
        rival, price = self._rival_bids(space)[0][1], float(self.price(space))
        for _ in range(2):
            ours = self._gain_if_bought(self.seat, space, price)
            theirs = self._gain_if_bought(rival, space, min(price, self.players[rival]["cash"]))
            price += (ours - theirs) / (1 + 1 / len(self.rivals))
        return price

    def _gain_if_declined(self, space: int) -> float:
        (top, rival), *others = self._rival_bids(space)
        own, step = self.bid(space), self.amounts["bid_step"]
        is_ipo = self.view["headline"] == "tech-ipo" and self.board[space]["circuit"] == "tech-hubs"
        opening = self.price(space) if self.view["final"] or is_ipo else self.amounts["opening_bid"]
        if own > top + step:
            return self._gain_if_bought(self.seat, space, max(opening, top + step))
        if top < opening:
            return 0.0
        price = max(opening, min(top, max([own, *(bid for bid, _ in others)]) + step))
        sold = self.forecast.now.bought(self, rival, space, price)
        return self.forecast.gain(
            sold.paid(None, self.seat, price * self.amounts["commission_percent"] / 100)
        )

    def surplus(self, space: int) -> float:
        return self._gain_if_bought(self.seat, space, self.price(space)) if self.affords(space) else 0.0

    def buys(self, space: int) -> bool:
        return self.affords(space) and self.surplus(space) >= self._gain_if_declined(space)

    def landing_value(self, outcome: Json) -> float:
        if outcome["kind"] == "rent":
            return -self.hazards.rent_cost(self.deeds[outcome["space"]].owner, outcome["amount"])
        return super().landing_value(outcome)

    def best_move(self, outcomes: list[Json]) -> Json:
        thumb = Normal(self.observation)
        values = [thumb.landing_value(each) for each in outcomes]
        is_plain = all(
            self.board[each["space"]]["kind"] in ("city", "utility", "dispatch", "hold") for each in outcomes
        )
        if is_plain and max(values) - values[1] < TRIFLE and self.turns_left > dice.NEAR:
            return outcomes[1]
        return super().best_move(outcomes)

    def move_value(self, outcome: Json) -> float:
        landings = list(self.hazards.today)
        landings[outcome["space"]] = self.landing_value(outcome)
        arrivals = self.route.arrivals(landings, self.me["nudges"] - abs(outcome["by"]))
        return float(arrivals[outcome["space"]] + outcome["meridian"])

    def place_value(self, space: int) -> float:
        return self.route.value_at(space, self.me["nudges"])

    def pays_fine(self) -> bool:
        free = self.place_value(self.me["position"]) - self.amounts["audit_fine"]
        return bool(free > self.route.sent_to_hold(self.me["nudges"]))

    def leaves_hold(self) -> bool:
        nudges, turns = self.me["nudges"], self.amounts["max_misses"] - self.me["misses"]
        free = self.route.held(nudges, 0) + (self.amounts["bond"] if self.me["passes"] else 0)
        return bool(free >= self.route.held(nudges, turns))

    def paid_landings(self, city: int) -> tuple[float, float]:
        """Counts the Circuit's mean, since building is even (KB-19). The payer's loss counts too."""
        soon = later = 0.0
        for rival in self.rivals:
            player, turns = self.players[rival], self.turns_of(rival)
            counts = PAYS[player["nudges"]] * (1 + 1 / len(self.rivals))
            ahead = dice.landings_ahead(min(1, turns), len(self.board))
            soon += (
                counts
                * self.news(rival, city)
                * fmean(ahead[each - player["position"]] for each in self.board[city]["set"])
            )
            later += counts * self.board[city]["landings_per_turn"]
        return soon, later

    def least_return(self) -> float:
        """Asks for more with no Nudge in hand, since the next roll may force a sale at half price."""
        if self.me["nudges"] or not self.turns_left:
            return LEAST_RETURN
        soon = dice.visits(self, self.me["position"], 1)
        dear = (
            space
            for space in self.deeds
            if self.owner(space) != self.seat and self.rent(space) > RUINOUS_RENT
        )
        return LEAST_RETURN + sum(soon[space] for space in dear)

    def bargains(self, rival: int) -> Bargains:
        return chain(super().bargains(rival), shrewd(self, rival))
