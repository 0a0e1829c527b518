"""When a bot may speak, judged from the table's history, so that a restart loses nothing."""

from collections.abc import Iterator

from app.bots.karobar.table import Table
from app.engine.contract import Json

LONGEST_SILENCE = 8
"""In Quarters."""
_MANAGING = ("built", "building_sold", "mortgage", "borrowed")


def since(table: Table, *kinds: str) -> list[Json] | None:
    """The events after the latest of those types, newest first; None if there has been none."""
    events: list[Json] = []
    for event in reversed(table.sight.history):
        if event["type"] in kinds:
            return events
        events.append(event)
    return None


def _own_offers(table: Table, events: list[Json]) -> Iterator[Json]:
    return (each for each in events if each["type"] == "offer" and each["offer"]["sender"] == table.seat)


def may_propose(table: Table) -> bool:
    """Once a turn, and before it has begun to spend. With no record of the turn, it cannot be sure."""
    events = since(table, "turn")
    if events is None or any(_own_offers(table, events)):
        return False
    return not any(
        (each["type"] in _MANAGING and each["seat"] == table.seat)
        or (each.get("reason") == "repayment" and each["payer"] == table.seat)
        for each in events
    )


def has_just_dealt(table: Table) -> bool:
    deals = (each["offer"] for each in since(table, "turn", "rolled") or () if each["type"] == "deal")
    return any(table.seat in (deal["sender"], deal["receiver"]) for deal in deals)


def may_counter(table: Table, rival: int) -> bool:
    """Once a Quarter, and never with an offer of its own to them already made in it: haggling must end."""
    events = since(table, "quarter")
    return events is not None and all(
        each["offer"]["receiver"] != rival for each in _own_offers(table, events)
    )


def listeners(table: Table) -> list[int]:
    """The rivals who may be sent an offer. Each in a row that comes to nothing doubles the wait."""
    snubs, counting, quarters = dict.fromkeys(table.rivals, 0), set(table.rivals), 0
    quiet: dict[int, int] = {}
    for event in reversed(table.sight.history):
        if event["type"] == "quarter":
            quarters += 1
            if quarters > 2 * LONGEST_SILENCE:
                break
        elif event["type"] in ("offer", "deal"):
            sender, receiver = event["offer"]["sender"], event["offer"]["receiver"]
            if event["type"] == "deal" and table.seat in (sender, receiver):
                quiet.setdefault(sender + receiver - table.seat, quarters)
                counting -= {sender, receiver}
            elif sender == table.seat and receiver in counting:
                snubs[receiver] += 1
                quiet.setdefault(receiver, quarters)
    return [
        rival
        for rival in table.view["private"]["may_trade"]
        if quiet.get(rival, LONGEST_SILENCE) >= min(2 ** snubs[rival], LONGEST_SILENCE)
    ]
