"""Puts a finished game's events in one list, and adds up what the deeds took in."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from app.engine.contract import Json, Step


class Entry(NamedTuple):
    number: int
    """This is the event's place among all the game's events."""
    step: int
    quarter: int
    event: Json

    @property
    def when(self) -> Json:
        return {"step": self.step, "quarter": self.quarter}


class Taking(NamedTuple):
    """A taking is cash that a deed brought its owner."""

    entry: Entry
    space: int
    owner: int
    amount: int


def _entries(steps: Sequence[Step]) -> Iterator[Entry]:
    quarter = steps[0].view["quarter"]
    events = ((at, event) for at, step in enumerate(steps) for event in step.events)
    for number, (at, event) in enumerate(events):
        if event["type"] == "quarter":
            quarter = event["quarter"]
        yield Entry(number, at, quarter, event)


class Ledger:
    def __init__(self, steps: Sequence[Step]) -> None:
        self.steps = steps
        self.seats = range(len(steps[0].view["players"]))
        self.entries = list(_entries(steps))
        self._handovers = self.of("deed")
        self.takings = [
            Taking(entry, space, entry.event["payee"], entry.event["amount"])
            for entry in self.of("payment")
            if entry.event["payee"] is not None and (space := self._earner(entry)) is not None
        ]

    def of(self, kind: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.event["type"] == kind]

    def before(self, entry: Entry) -> Json:
        """Returns the view on which the entry's action was taken."""
        return self.steps[max(0, entry.step - 1)].view

    def unpaid_rent(self, entry: Entry, seat: int) -> Json | None:
        """Returns the rent that this seat was trying to raise just before."""
        debt = self.before(entry)["question"]
        owing = debt and debt["kind"] == "debt" and (debt["seat"], debt["reason"]) == (seat, "rent")
        return debt if owing else None

    def _earner(self, payment: Entry) -> int | None:
        """Returns the deed that earned a rent, a fare, or the last cash of someone ruined by a rent."""
        event = payment.event
        if event["reason"] == "bankruptcy" and (debt := self.unpaid_rent(payment, event["payer"])):
            return int(debt["space"])
        return event["space"] if event["reason"] in ("rent", "fare") else None

    def earned(self, seat: int, spaces: Iterable[int], since: Entry) -> int:
        """Returns what these deeds took in for the seat from then until it parted with each."""
        until = dict.fromkeys(spaces, len(self.entries))
        for number, _, _, event in reversed(self._handovers):
            if number > since.number and event["giver"] == seat and event["space"] in until:
                until[event["space"]] = number
        return sum(
            taking.amount
            for taking in self.takings
            if taking.owner == seat and since.number < taking.entry.number < until.get(taking.space, 0)
        )
