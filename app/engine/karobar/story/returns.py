"""Works out how each deed, auction and deal turned out."""

from collections import Counter, defaultdict

from app.engine.contract import Json
from app.engine.karobar.content.board import CIRCUITS
from app.engine.karobar.story.ledger import Entry, Ledger


def deeds(ledger: Ledger) -> list[Json]:
    """Returns every deed that a player ever held, the best earner first."""
    owners: defaultdict[int, list[int]] = defaultdict(list)
    for entry in ledger.of("deed"):
        if entry.event["taker"] is not None:
            owners[entry.event["space"]].append(entry.event["taker"])
    cost: Counter[int] = Counter()
    for entry in ledger.of("payment"):
        if entry.event["reason"] in ("purchase", "auction", "dealt", "building"):
            cost[entry.event["space"]] += entry.event["amount"]
    earned: Counter[int] = Counter()
    for taking in ledger.takings:
        earned[taking.space] += taking.amount
    return [
        {
            "space": space,
            "owners": owners[space],
            "cost": cost[space],
            "earned": earned[space],
            "landings": ledger.steps[-1].view["landings"][space],
        }
        for space in sorted(owners, key=lambda space: (-earned[space], cost[space], space))
    ]


def dealt(ledger: Ledger) -> list[Json]:
    """Returns the cities with which each player started, and what each earned them."""
    return [
        {"seat": seat, "space": space, "earned": ledger.earned(seat, [space], entry)}
        for entry in ledger.of("dealt")
        for seat, space in [(entry.event["seat"], entry.event["space"])]
    ]


def auctions(ledger: Ledger) -> list[Json]:
    return [
        {
            **entry.when,
            **{key: entry.event[key] for key in ("space", "bids", "winner", "price")},
            "lot": entry.event.get("lot", False),
            "earned": ledger.earned(entry.event["winner"], [entry.event["space"]], entry),
        }
        for entry in ledger.of("envelopes_opened")
    ]


def deals(ledger: Ledger) -> list[Json]:
    saved = _saved_by_passages(ledger)
    return [
        {**entry.when, "sides": [_outcome(ledger, entry, *side, saved) for side in _sides(entry)]}
        for entry in ledger.of("deal")
    ]


def _sides(deal: Entry) -> list[tuple[int, Json]]:
    """Returns each party with what they got, the sender first."""
    offer = deal.event["offer"]
    return [(offer["sender"], offer["take"]), (offer["receiver"], offer["give"])]


def _outcome(ledger: Ledger, deal: Entry, seat: int, got: Json, saved: Counter[tuple[int, int]]) -> Json:
    view = ledger.before(deal)
    [offer] = (offer for offer in view["offers"] if offer["id"] == deal.event["offer"]["id"])
    completed = [each["circuit"] for each in offer["completes"] if each["seat"] == seat]
    spaces = {*got["deeds"], *(city for circuit in completed for city in CIRCUITS[circuit].cities)}
    sums = {
        "worth": got["cash"] + sum(view["deeds"][str(space)]["worth"] for space in got["deeds"]),
        "earned": ledger.earned(seat, spaces, deal),
        "saved": saved[deal.number, seat],
    }
    return {"seat": seat, "got": got, "completed": completed, **sums, "total": sum(sums.values())}


def _saved_by_passages(ledger: Ledger) -> Counter[tuple[int, int]]:
    """Adds up the rent saved, by deal and holder.

    Free landings on a deed are used in the order of their granting.
    """
    saved: Counter[tuple[int, int]] = Counter()
    granted_by: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
    for entry in ledger.entries:
        event = entry.event
        if event["type"] == "deal":
            for seat, got in _sides(entry):
                for passage in got["passages"]:
                    granted_by[seat, passage["space"]] += [entry.number] * passage["landings"]
        elif event["type"] == "passage_used":
            saved[granted_by[event["seat"], event["space"]].pop(0), event["seat"]] += event["saved"]
        elif event["type"] == "passage_lapsed":
            granted_by[event["seat"], event["space"]].clear()
    return saved
