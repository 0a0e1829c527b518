"""The story of a finished game: the fortunes, and where they turned. docs/afterwards.md has the methods."""

from collections.abc import Iterator, Sequence

from app.engine import races
from app.engine.contract import Json, Result, Step
from app.engine.karobar import story_deeds, story_luck
from app.engine.karobar.board import CIRCUITS
from app.engine.karobar.story_books import Books, Entry

GREAT_RENTS = 2


def told(steps: Sequence[Step], result: Result) -> Json:
    books = Books(steps)
    worths = [_worths(view) for view in _quarter_ends(books)]
    return {
        "worths": worths,
        "lead_changes": races.lead_changes(worths),
        "turning_points": _turning_points(books, result),
        "deeds": story_deeds.returns(books),
        "auctions": story_deeds.auctions(books),
        "deals": story_deeds.deals(books),
        "luck": story_luck.luck(books),
    }


def _worths(view: Json) -> list[int]:
    return [player["worth"] for player in view["players"]]


def _quarter_ends(books: Books) -> Iterator[Json]:
    """The start, and then the table after each Quarter."""
    yield books.steps[0].view
    for entry in books.of("quarter"):
        step = books.steps[entry.step]
        if entry.step:
            # A turn's plain end changes no fortune, unlike a bankruptcy or an auction that ends it.
            yield books.before(entry) if step.events[0] is entry.event else step.view
    yield books.steps[-1].view


def _turning_points(books: Books, result: Result) -> list[Json]:
    rents = list(_great_rents(books))
    great = rents[-1]["event"]["amount"] if rents else 0
    found = [*_best_circuit(books), *_great_deal(books, great), *rents, *_exits(books)]
    decisive = races.ahead_for_good([_worths(step.view) for step in books.steps], result.winners)
    if decisive is not None and all(point["step"] != decisive for point in found):
        cause = _greatest_sum(books, decisive)
        found.append({"kind": "lead", **cause.when, "seat": result.winners[0], "event": cause.event})
    found.sort(key=lambda point: point["step"])
    last = {point["step"]: point for point in found}
    return [{**point, "decisive": point is last.get(decisive)} for point in found]


def _greatest_sum(books: Books, step: int) -> Entry:
    """Of one action's events, the one that did most to the fortunes: a deal, or else the largest sum."""
    entries = [entry for entry in books.entries if entry.step == step]
    return max(entries, key=lambda entry: (entry.event["type"] == "deal", entry.event.get("amount", 0)))


def _great_rents(books: Books) -> Iterator[Json]:
    rents = [taking for taking in books.takings if taking.entry.event["reason"] == "rent"]
    rents.sort(key=lambda taking: -taking.amount)
    for rank, (entry, _, owner, _) in enumerate(rents[:GREAT_RENTS]):
        yield {"kind": "rent", **entry.when, "seat": owner, "event": entry.event, "rank": rank}


def _great_deal(books: Books, great: int) -> Iterator[Json]:
    """The deal that moved the most net worth, if that is more than a great rent."""
    gains = [
        (after - before, seat, entry)
        for entry in books.of("deal")
        for seat, before, after in zip(
            books.seats, _worths(books.before(entry)), _worths(books.steps[entry.step].view), strict=True
        )
    ]
    if gains and (best := max(gains, key=lambda gain: gain[0]))[0] > great:
        yield {"kind": "deal", **best[2].when, "seat": best[1], "event": best[2].event}


def _exits(books: Books) -> Iterator[Json]:
    for entry in books.of("bankrupt"):
        seat = entry.event["seat"]
        debt = books.unpaid_rent(entry, seat) if entry.event["creditors"] else None
        rent = debt and {"space": debt["space"], "amount": debt["amount"]}
        yield {"kind": "out", **entry.when, "seat": seat, "event": entry.event, "rent": rent}


def _best_circuit(books: Books) -> list[Json]:
    """The completing of the Circuit that went on to earn the most."""
    owners: dict[int, int | None] = {}
    completed = []
    for entry in books.of("deed"):
        space, seat = entry.event["space"], entry.event["taker"]
        owners[space] = seat
        for key, circuit in CIRCUITS.items():
            if space in circuit.cities and all(owners.get(city) == seat for city in circuit.cities):
                earned = books.earned(seat, circuit.cities, entry)
                completed.append(
                    {"kind": "circuit", **entry.when, "seat": seat, "circuit": key, "earned": earned}
                )
    return sorted((each for each in completed if each["earned"]), key=lambda each: -each["earned"])[:1]
