"""Holds what every game's staging table shares: playing and looking through the contract."""

import pytest

from app.engine.chance import HashChance
from app.engine.contract import Refusal
from app.phrases import Phrase
from tests.support.staging import seat_count


class ContractTable:
    """A subclass sets `game`, `state`, `chance` and `events`."""

    @classmethod
    def started(cls, seats=2, seed=0, **options):
        """Starts a game as a room does, with nothing staged."""
        table = cls(seats)
        table.chance = HashChance(str(seed).encode())
        table.state, table.events = table.game.start(seats, table.game.settle_options(options), table.chance)
        return table

    def send(self, seat, action):
        """What it set off is then in `events` and `told`."""
        self.events = self.game.apply(self.state, seat, action, self.chance)

    def act(self, seat, kind, **fields):
        self.send(seat, {"type": kind, **fields})

    def refusal(self, seat, kind, **fields):
        return self.refusal_of(seat, {"type": kind, **fields})

    def refusal_of(self, seat, action):
        """Returns the code that the action is refused with, having left no trace."""
        before = self.game.save(self.state), len(self.chance.draws)
        with pytest.raises(Refusal) as refused:
            self.send(seat, action)
        assert (self.game.save(self.state), len(self.chance.draws)) == before
        assert refused.value.message.endswith(".")
        assert isinstance(refused.value.phrase, Phrase)
        return refused.value.code

    def view(self, seat=None):
        return self.game.view(self.state, seat)

    def private(self, seat):
        return self.view(seat)["private"]

    def legal(self, seat, kind=None):
        return [action for action in self.game.legal(self.state, seat) if kind in (None, action["type"])]

    def may(self, seat):
        """Returns the types of the seat's legal actions."""
        return {action["type"] for action in self.legal(seat)}

    def told(self, kind):
        """Returns the last action's events of one type."""
        return [event.body for event in self.events if event.body["type"] == kind]

    @property
    def seats(self):
        return seat_count(self.state)

    @property
    def waiting_on(self):
        return self.game.waiting_on(self.state)

    @property
    def result(self):
        return self.game.result(self.state)
