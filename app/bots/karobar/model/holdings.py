"""Records who has what, either now or as a move would leave it."""

from dataclasses import dataclass

from app.bots.karobar.model.situation import TOWER, Deed, Situation
from app.engine.contract import Json


@dataclass
class Holdings:
    deeds: dict[int, Deed]
    cash: dict[int, float]
    """Only those still in the game are listed. Cash is below zero for one who has money to raise."""
    nudges: list[int]
    passes: list[int]

    @staticmethod
    def at(situation: Situation) -> "Holdings":
        players = situation.players
        return Holdings(
            dict(situation.deeds),
            {seat: players[seat]["cash"] for seat in situation.playing},
            [player["nudges"] for player in players],
            [player["passes"] for player in players],
        )

    def copy(self) -> "Holdings":
        return Holdings(dict(self.deeds), dict(self.cash), list(self.nudges), list(self.passes))

    def paid(self, payer: int | None, payee: int | None, amount: float) -> "Holdings":
        """Returns the holdings after a payment. A payer or payee of None is the bank."""
        after = self.copy()
        for seat, change in ((payer, -amount), (payee, amount)):
            if seat is not None:
                after.cash[seat] += change
        return after

    def bought(self, situation: Situation, seat: int, space: int, price: float) -> "Holdings":
        after = self.paid(seat, None, price)
        after.deeds[space] = Deed(seat, situation.price(space))
        return after

    def dealt(self, offer: Json) -> "Holdings":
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

    def settled(self, situation: Situation) -> "Holdings":
        """Returns the holdings with any open debt paid, or its debtor bankrupt (KB-38 to KB-40)."""
        debt = situation.view["question"]
        if not debt or debt["kind"] != "debt" or len(debt["creditors"]) != 1:
            return self
        debtor, [creditor] = debt["seat"], debt["creditors"]
        if self._means(situation, debtor) >= debt["amount"]:
            return self.paid(debtor, creditor, debt["amount"])
        after = self.copy()
        after.cash[creditor] += after.cash.pop(debtor)
        for space, deed in self.deeds.items():
            if deed.owner == debtor:
                after._hand_over(space, creditor)
        return after

    def toll(self, situation: Situation, seat: int) -> float:
        """Returns what the seat's Circuits would take from a rival in a turn, with a Tower on every city."""
        own = {space for space, deed in self.deeds.items() if deed.owner == seat and situation.is_city(space)}
        whole = (city for city in own if own.issuperset(situation.board[city]["set"]))
        return sum(
            situation.rung_rent(city, 1 + TOWER) * situation.board[city]["landings_per_turn"]
            for city in whole
        )

    def _hand_over(self, space: int, taker: int) -> None:
        deed = self.deeds[space]
        kept = tuple(passage for passage in deed.passages if passage[0] != taker)
        self.deeds[space] = deed._replace(owner=taker, passages=kept)

    def _means(self, situation: Situation, seat: int) -> float:
        """Deeds and buildings raise half their worth, and secure a loan of half again."""
        half = (
            sum(deed.worth for deed in self.deeds.values() if deed.owner == seat and not deed.mortgaged) / 2
        )
        step = situation.amounts["loan_step"]
        line = min(situation.amounts["credit_cap"], situation.amounts["credit_base"] + half)
        return float(
            self.cash[seat]
            + half
            + max(0, line // step * step - situation.players[seat]["balance"]) // step * step
        )
