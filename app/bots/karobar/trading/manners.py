"""Decides when a bot may make an offer. It goes by the game's history, so a restart loses nothing."""

from collections.abc import Iterator

from app.bots.karobar.model.situation import Situation
from app.engine.contract import Json

LONGEST_SILENCE = 8
"""A bot waits at most this many Quarters before it tries a rival again."""
_MANAGING = ("built", "building_sold", "mortgage", "borrowed")


def since(situation: Situation, *kinds: str) -> list[Json] | None:
    """Returns the events after the latest of those types, newest first; None if there has been none."""
    events: list[Json] = []
    for event in reversed(situation.observation.history):
        if event["type"] in kinds:
            return events
        events.append(event)
    return None


def _own_offers(situation: Situation, events: list[Json]) -> Iterator[Json]:
    return (each for each in events if each["type"] == "offer" and each["offer"]["sender"] == situation.seat)


def may_propose(situation: Situation) -> bool:
    """Allows one offer a turn, before the bot spends, and none if the turn's start is not on record."""
    events = since(situation, "turn")
    if events is None or any(_own_offers(situation, events)):
        return False
    return not any(
        (each["type"] in _MANAGING and each["seat"] == situation.seat)
        or (each.get("reason") == "repayment" and each["payer"] == situation.seat)
        for each in events
    )


def has_just_dealt(situation: Situation) -> bool:
    deals = (each["offer"] for each in since(situation, "turn", "rolled") or () if each["type"] == "deal")
    return any(situation.seat in (deal["sender"], deal["receiver"]) for deal in deals)


def may_counter(situation: Situation, rival: int) -> bool:
    """Allows one counter a Quarter, and none after an offer to that rival, so that haggling ends."""
    events = since(situation, "quarter")
    return events is not None and all(
        each["offer"]["receiver"] != rival for each in _own_offers(situation, events)
    )


def listeners(situation: Situation) -> list[int]:
    """Lists the rivals who may be sent an offer.

    Each offer in a row that comes to nothing doubles the wait.
    """
    snubs, counting, quarters = dict.fromkeys(situation.rivals, 0), set(situation.rivals), 0
    quiet: dict[int, int] = {}
    for event in reversed(situation.observation.history):
        if event["type"] == "quarter":
            quarters += 1
            if quarters > 2 * LONGEST_SILENCE:
                break
        elif event["type"] in ("offer", "deal"):
            sender, receiver = event["offer"]["sender"], event["offer"]["receiver"]
            if event["type"] == "deal" and situation.seat in (sender, receiver):
                quiet.setdefault(sender + receiver - situation.seat, quarters)
                counting -= {sender, receiver}
            elif sender == situation.seat and receiver in counting:
                snubs[receiver] += 1
                quiet.setdefault(receiver, quarters)
    return [
        rival
        for rival in situation.view["private"]["may_trade"]
        if quiet.get(rival, LONGEST_SILENCE) >= min(2 ** snubs[rival], LONGEST_SILENCE)
    ]
