"""Judges deals in a Classic game, which has no Bell and so ends only by rent."""

from app.bots.karobar.model.estate import INCOME
from app.bots.karobar.model.holdings import Holdings
from app.bots.karobar.model.situation import Situation
from app.engine.contract import Json

RESTLESS = 15
"""From this Quarter an even deal will do, if it brings a Circuit nearer."""
STALEMATE = 100
"""By this Quarter the bank is paying in faster than rent can ruin anyone."""


def is_restless(situation: Situation) -> bool:
    return situation.view["quarters"] is None and situation.view["quarter"] >= RESTLESS


def breaks_deadlock(situation: Situation, offer: Json) -> bool:
    """Says whether the deal gathers Circuits evenly.

    Each city must join others of its Circuit and leave none behind, and both players get a Circuit or
    neither.
    """
    completes = []
    for giver, taker, side in (("sender", "receiver", "give"), ("receiver", "sender", "take")):
        moved, completed = offer[side]["deeds"], False
        for space in moved:
            rest = [situation.owner(other) for other in situation.board[space]["set"] if other not in moved]
            exchanged = set(offer["give"]["deeds"] + offer["take"]["deeds"]) - set(moved)
            if (
                exchanged & set(situation.board[space]["set"])
                or offer[giver] in rest
                or offer[taker] not in rest
            ):
                return False
            completed |= set(rest) == {offer[taker]}
        completes.append(completed)
    return bool(offer["give"]["deeds"] or offer["take"]["deeds"]) and completes[0] == completes[1]


def is_outgunned(situation: Situation, after: Holdings, seat: int, rival: int) -> bool:
    """Says whether the rival's lead in Circuits grows past what an income can bear, at any price."""
    if situation.view["quarters"]:
        return False
    was, now = (
        each.toll(situation, rival) - each.toll(situation, seat) for each in (Holdings.at(situation), after)
    )
    return now > max(was, INCOME * len(situation.rivals))


def should_concede(situation: Situation) -> bool:
    """In a stalemate the poorest resigns, so that every game between bots ends."""
    is_last = all(situation.me["worth"] <= situation.players[rival]["worth"] for rival in situation.rivals)
    return situation.view["quarter"] >= STALEMATE and is_last
