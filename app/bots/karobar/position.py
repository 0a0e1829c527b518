"""Who has what: the table as it is, or as a move would leave it."""

from dataclasses import dataclass

from app.bots.karobar.table import TOWER, Deed, Table
from app.engine.contract import Json


@dataclass
class Position:
    deeds: dict[int, Deed]
    cash: dict[int, float]
    """For those still in the game. It is below zero for one who has money to raise."""
    nudges: list[int]
    passes: list[int]

    @staticmethod
    def at(table: Table) -> "Position":
        players = table.players
        return Position(
            dict(table.deeds),
            {seat: players[seat]["cash"] for seat in table.playing},
            [player["nudges"] for player in players],
            [player["passes"] for player in players],
        )

    def copy(self) -> "Position":
        return Position(dict(self.deeds), dict(self.cash), list(self.nudges), list(self.passes))

    def paid(self, payer: int | None, payee: int | None, amount: float) -> "Position":
        """None is the bank."""
        after = self.copy()
        for seat, change in ((payer, -amount), (payee, amount)):
            if seat is not None:
                after.cash[seat] += change
        return after

    def bought(self, table: Table, seat: int, space: int, price: float) -> "Position":
        after = self.paid(seat, None, price)
        after.deeds[space] = Deed(seat, table.price(space))
        return after

    def dealt(self, offer: Json) -> "Position":
        after, sender, receiver = self.copy(), offer["sender"], offer["receiver"]
        sides = ((sender, receiver, offer["give"]), (receiver, sender, offer["take"]))
        for giver, taker, side in sides:
            for seat, way in ((giver, -1), (taker, 1)):
                after.cash[seat] += way * side["cash"]
                after.nudges[seat] += way * side["nudges"]
                after.passes[seat] += way * side["passes"]
            for space in side["deeds"]:
                after._hand_over(space, taker)
        for _, taker, side in sides:
            for passage in side["passages"]:
                deed = after.deeds[passage["space"]]
                after.deeds[passage["space"]] = deed._replace(
                    passages=(*deed.passages, (taker, passage["landings"]))
                )
        return after

    def settled(self, table: Table) -> "Position":
        """With any open debt paid, or its debtor bankrupt (KB-38 to KB-40)."""
        debt = table.view["question"]
        if not debt or debt["kind"] != "debt" or len(debt["creditors"]) != 1:
            return self
        debtor, [creditor] = debt["seat"], debt["creditors"]
        if self._means(table, debtor) >= debt["amount"]:
            return self.paid(debtor, creditor, debt["amount"])
        after = self.copy()
        after.cash[creditor] += after.cash.pop(debtor)
        for space, deed in self.deeds.items():
            if deed.owner == debtor:
                after._hand_over(space, creditor)
        return after

    def toll(self, table: Table, seat: int) -> float:
        """What the seat's Circuits would take from a rival in a turn, with a Tower on every city."""
        own = {space for space, deed in self.deeds.items() if deed.owner == seat and table.is_city(space)}
        whole = (city for city in own if own.issuperset(table.board[city]["set"]))
        return sum(
            table.rung_rent(city, 1 + TOWER) * table.board[city]["landings_per_turn"] for city in whole
        )

    def _hand_over(self, space: int, taker: int) -> None:
        deed = self.deeds[space]
        kept = tuple(passage for passage in deed.passages if passage[0] != taker)
        self.deeds[space] = deed._replace(owner=taker, passages=kept)

    def _means(self, table: Table, seat: int) -> float:
        """Deeds and buildings raise half their worth, and secure a loan of half again."""
        half = (
            sum(deed.worth for deed in self.deeds.values() if deed.owner == seat and not deed.mortgaged) / 2
        )
        step = table.amounts["loan_step"]
        line = min(table.amounts["credit_cap"], table.amounts["credit_base"] + half)
        return float(
            self.cash[seat]
            + half
            + max(0, line // step * step - table.players[seat]["balance"]) // step * step
        )
