"""What each space is worth to land on, in rupees of lead, for a bot that plans its route."""

from math import exp

from app.bots.karobar.forecast import FORCED_SALE, Forecast
from app.bots.karobar.normal import Normal

STILL_FOR_SALE = 0.5
"""Of what a deed gains its buyer, what a landing there is worth: it may be gone, or too dear."""
UNBUILT_RENT = 700
UNBUILT_RATE = 0.12
"""A roll: landings on Circuits that nobody has yet, while none is built."""


class Hazards:
    def __init__(self, table: Normal, forecast: Forecast) -> None:
        self._weights = {rival: forecast.weight(rival) for rival in table.rivals}
        self._ready = max(0.0, forecast.estate(forecast.now, table.seat).ready)
        self.lasting = self._once_built(table, forecast)
        self.today = list(self.lasting)
        for space in table.for_sale:
            self.today[space] = STILL_FOR_SALE * (table.deed_value(space) - table.price(space))
        self.today[table.space_of("exchange")] = max((self.today[each] for each in table.for_sale), default=0)
        built = sum(
            printed["landings_per_turn"] * min(1, -value / UNBUILT_RENT)
            for printed, value in zip(table.board, self.lasting, strict=True)
            if printed["kind"] == "city"
        )
        self.unbuilt_rate = UNBUILT_RATE * exp(-built / UNBUILT_RATE)

    def rent_cost(self, owner: int, rent: float) -> float:
        """The money, the owner's gain, and the loss on any buildings sold to find it."""
        return rent * (1 + self._weights[owner]) + FORCED_SALE * max(0.0, rent - self._ready)

    def _once_built(self, table: Normal, forecast: Forecast) -> list[float]:
        values, amounts = [0.0] * len(table.board), table.amounts
        for rival in table.rivals:
            for space, rent in forecast.estate(forecast.now, rival).rents.items():
                if table.seat not in dict(table.deeds[space].passages):
                    values[space] = -self.rent_cost(rival, rent)
        buildings = sum(table.deeds[space].buildings for space in table.deeds_of(table.seat))
        values[table.space_of("levy")] = -max(
            amounts["levy_at_least"], buildings * amounts["levy_per_building"]
        )
        values[table.space_of("duty")] = -amounts["customs_duty"]
        return values
