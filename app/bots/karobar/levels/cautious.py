"""The `cautious` bot, used in tuning the game, never bids list price and rarely deals."""

from random import Random

from app.bots.karobar.levels.normal import Normal
from app.bots.karobar.trading.bargains import Bargains, swaps


class Cautious(Normal):
    raises_for_lot = False

    def bid(self, space: int) -> float:
        return min(super().bid(space), self.price(space) * Random(self.observation.whim).uniform(0.6, 0.95))

    def bargains(self, rival: int) -> Bargains:
        return swaps(self, rival)
