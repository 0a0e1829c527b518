"""Answering offers."""

from app.bots.karobar.appraisal import Appraisal
from app.engine.contract import Json

MARGIN = 10
"""A deal that is only about even is not worth its risks."""


def _gain(table: Appraisal, seat: int, offer: Json) -> float:
    takers = {"give": offer["receiver"], "take": offer["sender"]}
    moved = {space: taker for side, taker in takers.items() for space in offer[side]["deeds"]}
    to_receiver = _loose_value(table, offer["give"]) - _loose_value(table, offer["take"])
    return table.gain(seat, moved) + (to_receiver if seat == offer["receiver"] else -to_receiver)


def _loose_value(table: Appraisal, side: Json) -> float:
    """Of all but the deeds."""
    passages = sum(
        min(passage["landings"], table.visits(passage["space"])) * table.rent(passage["space"])
        for passage in side["passages"]
    )
    return float(side["cash"] + (side["nudges"] + side["passes"]) * table.nudge_value() + passages)


def answer_offer(table: Appraisal) -> Json | None:
    for decline in table.legal("decline_offer"):
        offer = next(offer for offer in table.view["offers"] if offer["id"] == decline["offer"])
        accept = {"type": "accept_offer", "offer": offer["id"]}
        if offer["why_not"] or not _is_good(table, offer):
            return decline
        if accept in table.sight.legal:
            return accept
        # A good offer that must wait for the roll to be settled is left open.
    return None


def _is_good(table: Appraisal, offer: Json) -> bool:
    if offer["take"]["cash"] > max(0, table.spare_cash()):
        return False
    # What the sender gains comes out of every rival's chances, ours among them.
    theirs = max(0.0, _gain(table, offer["sender"], offer)) / len(table.rivals)
    return _gain(table, table.seat, offer) - 0.75 * theirs >= (MARGIN if any(offer["take"].values()) else 0)
