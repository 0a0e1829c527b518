"""Tells a finished game's fortunes, and where they turned. See docs/reference/story-figures.md."""

from collections.abc import Iterator, Sequence

from app.engine import races
from app.engine.contract import Json, Result, Step
from app.engine.karobar.content.board import CIRCUITS
from app.engine.karobar.story import luck, returns
from app.engine.karobar.story.ledger import Entry, Ledger

GREAT_RENTS = 2


def story_figures(steps: Sequence[Step], result: Result) -> Json:
    ledger = Ledger(steps)
    worths = [worths_in(steps[at].view) for at in quarter_ends(ledger)]
    return {
        "worths": worths,
        "lead_changes": races.lead_changes(worths),
        "turning_points": _turning_points(ledger, result),
        "dealt": returns.dealt(ledger),
        "deeds": returns.deeds(ledger),
        "auctions": returns.auctions(ledger),
        "deals": returns.deals(ledger),
        "luck": luck.luck(ledger),
    }


def worths_in(view: Json) -> list[int]:
    return [player["worth"] for player in view["players"]]


def quarter_ends(ledger: Ledger) -> Iterator[int]:
    """Yields the step at the start, and then after each Quarter."""
    yield 0
    for entry in ledger.of("quarter"):
        step = ledger.steps[entry.step]
        if entry.step:
            # A turn's plain end changes no fortune, unlike a bankruptcy or an auction that ends it.
            yield entry.step - 1 if step.events[0] is entry.event else entry.step
    yield len(ledger.steps) - 1


def _turning_points(ledger: Ledger, result: Result) -> list[Json]:
    rents = list(_great_rents(ledger))
    great = rents[-1]["event"]["amount"] if rents else 0
    found = [*_best_circuit(ledger), *_great_deal(ledger, great), *rents, *_exits(ledger)]
    decisive = races.ahead_for_good([worths_in(step.view) for step in ledger.steps], result.winners)
    if decisive is not None and all(point["step"] != decisive for point in found):
        cause = _greatest_sum(ledger, decisive)
        found.append({"kind": "lead", **cause.when, "seat": result.winners[0], "event": cause.event})
    found.sort(key=lambda point: point["step"])
    last = {point["step"]: point for point in found}
    return [{**point, "decisive": point is last.get(decisive)} for point in found]


def _greatest_sum(ledger: Ledger, step: int) -> Entry:
    """Returns the event of one action that did most to the fortunes: a deal, or else the largest sum."""
    entries = [entry for entry in ledger.entries if entry.step == step]
    return max(entries, key=lambda entry: (entry.event["type"] == "deal", entry.event.get("amount", 0)))


def _great_rents(ledger: Ledger) -> Iterator[Json]:
    rents = [taking for taking in ledger.takings if taking.entry.event["reason"] == "rent"]
    rents.sort(key=lambda taking: -taking.amount)
    for rank, (entry, _, owner, _) in enumerate(rents[:GREAT_RENTS]):
        yield {"kind": "rent", **entry.when, "seat": owner, "event": entry.event, "rank": rank}


def deal_gains(ledger: Ledger) -> list[tuple[int, int, Entry]]:
    """Lists what each deal added to each net worth, with the seat and the deal."""
    return [
        (after - before, seat, entry)
        for entry in ledger.of("deal")
        for seat, before, after in zip(
            ledger.seats,
            worths_in(ledger.before(entry)),
            worths_in(ledger.steps[entry.step].view),
            strict=True,
        )
    ]


def _great_deal(ledger: Ledger, great: int) -> Iterator[Json]:
    """Yields the deal that moved the most net worth, if that is more than a great rent."""
    gains = deal_gains(ledger)
    if gains and (best := max(gains, key=lambda gain: gain[0]))[0] > great:
        yield {"kind": "deal", **best[2].when, "seat": best[1], "event": best[2].event}


def _exits(ledger: Ledger) -> Iterator[Json]:
    for entry in ledger.of("bankrupt"):
        seat = entry.event["seat"]
        debt = ledger.unpaid_rent(entry, seat) if entry.event["creditors"] else None
        rent = debt and {"space": debt["space"], "amount": debt["amount"]}
        yield {"kind": "out", **entry.when, "seat": seat, "event": entry.event, "rent": rent}


def _best_circuit(ledger: Ledger) -> list[Json]:
    """Returns the moment at which the Circuit that went on to earn the most was completed."""
    owners: dict[int, int | None] = {}
    completed = []
    for entry in ledger.of("deed"):
        space, seat = entry.event["space"], entry.event["taker"]
        owners[space] = seat
        for key, circuit in CIRCUITS.items():
            if space in circuit.cities and all(owners.get(city) == seat for city in circuit.cities):
                earned = ledger.earned(seat, circuit.cities, entry)
                completed.append(
                    {"kind": "circuit", **entry.when, "seat": seat, "circuit": key, "earned": earned}
                )
    return sorted((each for each in completed if each["earned"]), key=lambda each: -each["earned"])[:1]
