"""The `normal` bot looks one answer ahead, and takes the answer that leaves it best placed."""

from app.bots.contract import Observation
from app.bots.karmaka.outlook import Outlook
from app.bots.karmaka.plan import worth
from app.engine.contract import Json


def choose(observation: Observation) -> Json | None:
    if not observation.waited_on:
        return None
    outlook = Outlook(observation)
    return max(observation.legal, key=lambda action: _rating(outlook, observation.view, action))


def _rating(outlook: Outlook, view: Json, action: Json) -> float:
    own, question = outlook.own, view["question"]
    match action:
        case {"type": "play", "card": card, "way": "ability"}:
            return outlook.after(card, own.minus("hand", card)) - outlook.gift(card)
        case {"type": "play", "card": card, "way": way}:
            return worth(own.minus("hand", card).plus("deeds" if way == "deed" else "future", card))
        case {"type": "pick_player", "seat": seat}:
            return outlook.aimed(view["abilities"][-1], own, seat)
        case {"type": "pick_card", "card": card}:
            if question["to"]:
                own = own.minus(question["source"], card).plus(question["to"], card)
            return outlook.after(card, own, copying=True) if question["copies"] else worth(own)
        case {"type": "pick_number", "number": number}:
            return worth(own.drawing(number))
        case {"type": "accept"}:
            return worth(own.plus("future", view["centre"]))
        case {"type": "spend_rings"}:
            return float("inf")
    return worth(own)
