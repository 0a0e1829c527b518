"""Finds each seat's greatest sums in a finished game, for a club's records."""

from collections.abc import Iterable, Sequence

from app.engine.contract import RecordKind, Result, Step
from app.engine.karobar.story.ledger import Ledger
from app.phrases import t

KINDS = {
    "rent": RecordKind(t("Largest rent"), is_money=True),
    # Translators: A club's record: the most that anyone has paid at an auction.
    "auction": RecordKind(t("Dearest auction"), is_money=True),
    "worth": RecordKind(t("Greatest net worth"), is_money=True),
}


def _greatest(sums: Iterable[tuple[int | None, int]], seats: range) -> list[int]:
    ascending = dict(sorted(sums, key=lambda each: each[1]))
    return [ascending.get(seat, 0) for seat in seats]


def bests(steps: Sequence[Step], result: Result) -> dict[str, list[int]]:
    ledger = Ledger(steps)
    rents = [(each.owner, each.amount) for each in ledger.takings if each.entry.event["reason"] == "rent"]
    prices = [(each.event["winner"], each.event["price"] or 0) for each in ledger.of("envelopes_opened")]
    return {
        "rent": _greatest(rents, ledger.seats),
        "auction": _greatest(prices, ledger.seats),
        "worth": result.scores,
    }
