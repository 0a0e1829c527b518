"""The stand-in minds the seat of someone who is away, and leaves them a position that they would know."""

from app.bots.karobar.levels.normal import Normal


class StandIn(Normal):
    trades = False
    raises_money = raises_for_lot = False
    concedes = False

    def bid(self, space: int) -> float:
        return min(super().bid(space), 1.5 * self.price(space), self.cash - super().reserve())

    def reserve(self) -> float:
        return 150 + super().reserve()
