"""Estimates what each space is worth to land on, in rupees of lead, for a bot that plans its route."""

from math import exp

from app.bots.karobar.levels.normal import Normal
from app.bots.karobar.model.forecast import FORCED_SALE, Forecast

STILL_FOR_SALE = 0.5
"""A landing on an unsold deed is worth this share of a buyer's gain, since it may be gone or too dear."""
UNBUILT_RENT = 700
UNBUILT_RATE = 0.12
"""This is the rate, for each roll, of landings on Circuits that nobody has yet, while none is built."""


class Hazards:
    def __init__(self, situation: Normal, forecast: Forecast) -> None:
        self._weights = {rival: forecast.weight(rival) for rival in situation.rivals}
        self._ready = max(0.0, forecast.estate(forecast.now, situation.seat).ready)
        self.lasting = self._once_built(situation, forecast)
        self.today = list(self.lasting)
        for space in situation.for_sale:
            self.today[space] = STILL_FOR_SALE * (situation.deed_value(space) - situation.price(space))
        self.today[situation.space_of("exchange")] = max(
            (self.today[each] for each in situation.for_sale), default=0
        )
        built = sum(
            printed["landings_per_turn"] * min(1, -value / UNBUILT_RENT)
            for printed, value in zip(situation.board, self.lasting, strict=True)
            if printed["kind"] == "city"
        )
        self.unbuilt_rate = UNBUILT_RATE * exp(-built / UNBUILT_RATE)

    def rent_cost(self, owner: int, rent: float) -> float:
        """Adds up the money, the owner's gain, and the loss on any buildings sold to find it."""
        return rent * (1 + self._weights[owner]) + FORCED_SALE * max(0.0, rent - self._ready)

    def _once_built(self, situation: Normal, forecast: Forecast) -> list[float]:
        values, amounts = [0.0] * len(situation.board), situation.amounts
        for rival in situation.rivals:
            for space, rent in forecast.estate(forecast.now, rival).rents.items():
                if situation.seat not in dict(situation.deeds[space].passages):
                    values[space] = -self.rent_cost(rival, rent)
        buildings = sum(situation.deeds[space].buildings for space in situation.deeds_of(situation.seat))
        values[situation.space_of("levy")] = -max(
            amounts["levy_at_least"], buildings * amounts["levy_per_building"]
        )
        values[situation.space_of("duty")] = -amounts["customs_duty"]
        return values
