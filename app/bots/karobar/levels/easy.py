"""The `easy` bot is a beginner who buys what it lands on, builds slowly and bids low."""

from random import Random

from app.bots.karobar.levels.normal import Normal
from app.bots.karobar.trading.bargains import Bargains, swaps


class Easy(Normal):
    raises_money = raises_for_lot = False
    share_asked = 0.1

    def bid(self, space: int) -> float:
        """Bids boldly only for a Lot that completes its Circuit."""
        boldness = (
            0.8 if self.view["question"].get("lot") and self.missing(self.seat, space) == [space] else 0
        )
        return min(
            self.cash - 100, self.price(space) * (boldness + Random(self.observation.whim).uniform(0.4, 1.1))
        )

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
