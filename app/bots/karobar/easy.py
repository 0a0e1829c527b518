"""The `easy` bot, a cheerful beginner: it buys what it lands on, and is slow to build and shy at auctions."""

from random import Random

from app.bots.karobar.bargains import Bargains, swaps
from app.bots.karobar.normal import Normal


class Easy(Normal):
    raises_money = False
    share_asked = 0.1

    def bid(self, space: int) -> float:
        return min(self.cash - 100, self.price(space) * Random(self.sight.whim).uniform(0.4, 1.1))

    def buys(self, space: int) -> bool:
        return True

    def reserve(self) -> float:
        return 300

    def nudge_value(self) -> float:
        return 30

    def place_value(self, space: int) -> float:
        return 0

    def bargains(self, rival: int) -> Bargains:
        return swaps(self, rival)
