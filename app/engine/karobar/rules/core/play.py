"""Holds the state, the source of chance and the events so far, while one action is carried out."""

from typing import Any

from app.engine.chance import Chance
from app.engine.contract import Event
from app.engine.karobar.agenda import AnyItem, Debt
from app.engine.karobar.content import amounts
from app.engine.karobar.state import Deck, Ending, Player, State

BANK = None


class Play:
    def __init__(self, state: State, chance: Chance) -> None:
        self.state = state
        self.chance = chance
        self.events: list[Event] = []

    @property
    def player(self) -> Player:
        """Returns the player whose turn it is."""
        return self.state.players[self.state.current]

    def tell(self, kind: str, /, **facts: Any) -> None:
        self.events.append(Event({"type": kind, **facts}))

    def whisper(self, listener: int, kind: str, /, **facts: Any) -> None:
        self.events.append(Event({"type": kind, **facts}, (listener,)))

    def then(self, *items: AnyItem) -> None:
        """Puts these next on the agenda, in this order, before whatever was already waiting."""
        self.state.agenda.extend(reversed(items))

    def answered(self) -> None:
        self.state.agenda.pop()

    def new_id(self) -> int:
        self.state.last_id += 1
        return self.state.last_id

    def pay(
        self, payer: int | None, payee: int | None, amount: int, reason: str, space: int | None = None
    ) -> None:
        """Makes a payment, which is the only way that cash moves (KB-37)."""
        if not amount:
            return
        if payer is not BANK:
            assert self.state.players[payer].cash >= amount, "cash is never negative"
            self.state.players[payer].cash -= amount
        if payee is not BANK:
            self.state.players[payee].cash += amount
        about = {} if space is None else {"space": space}
        self.tell("payment", payer=payer, payee=payee, amount=amount, reason=reason, **about)

    def charge(
        self, amount: int, reason: str, creditors: list[int] | None = None, space: int | None = None
    ) -> None:
        """Charges the current player, who pays as soon as their cash covers it (KB-38)."""
        seat, owed = self.state.current, creditors or []
        if amount <= self.player.cash:
            self.pay_shares(seat, owed, amount, reason, space)
        else:
            self.then(Debt(self.new_id(), seat, amount, owed, reason, space))
            self.tell("debt", seat=seat, amount=amount, creditors=list(owed), reason=reason, space=space)

    def pay_shares(
        self, payer: int, payees: list[int], amount: int, reason: str, space: int | None = None
    ) -> None:
        """Pays equal whole shares to the payees, and the rest, or all if there are none, to the bank."""
        share = amount // len(payees) if payees else 0
        for payee in payees:
            self.pay(payer, payee, share, reason, space)
        self.pay(payer, BANK, amount - share * len(payees), reason, space)

    def gain_nudge(self) -> None:
        """KB-6: a gain beyond the limit is lost."""
        kept = self.player.nudges < amounts.MAX_NUDGES
        self.player.nudges += kept
        self.tell("nudge_gained", seat=self.state.current, kept=kept)

    def stock(self, deck: Deck, needed: int, purpose: str) -> None:
        """KB-27, KB-29, KB-30: a deck that is short has its discards shuffled in beneath."""
        if len(deck.cards) < needed:
            deck.cards += self.chance.shuffled(deck.discards, purpose)
            deck.discards = []

    def end(self, reason: Ending) -> None:
        self.state.ended = reason
        self.state.agenda.clear()
        self.state.offers.clear()
        self.tell("ended", reason=reason)
