"""With no Bell only rent ends the game, which changes what a deal is worth."""

from app.bots.karobar.estate import INCOME
from app.bots.karobar.position import Position
from app.bots.karobar.table import Table
from app.engine.contract import Json

RESTLESS = 15
"""The Quarter from which an even deal will do, if it brings a Circuit nearer."""
STALEMATE = 100
"""By this Quarter the bank is paying in faster than rent can ruin anyone."""


def is_restless(table: Table) -> bool:
    return table.view["quarters"] is None and table.view["quarter"] >= RESTLESS


def breaks_deadlock(table: Table, offer: Json) -> bool:
    """Each city joins others of its Circuit and leaves none behind, and both get a Circuit or neither."""
    completes = []
    for giver, taker, side in (("sender", "receiver", "give"), ("receiver", "sender", "take")):
        moved, completed = offer[side]["deeds"], False
        for space in moved:
            rest = [table.owner(other) for other in table.board[space]["set"] if other not in moved]
            exchanged = set(offer["give"]["deeds"] + offer["take"]["deeds"]) - set(moved)
            if exchanged & set(table.board[space]["set"]) or offer[giver] in rest or offer[taker] not in rest:
                return False
            completed |= set(rest) == {offer[taker]}
        completes.append(completed)
    return bool(offer["give"]["deeds"] or offer["take"]["deeds"]) and completes[0] == completes[1]


def is_outgunned(table: Table, after: Position, seat: int, rival: int) -> bool:
    """Whether the rival's lead in Circuits grows past what an income can bear, which no cash pays for."""
    if table.view["quarters"]:
        return False
    was, now = (each.toll(table, rival) - each.toll(table, seat) for each in (Position.at(table), after))
    return now > max(was, INCOME * len(table.rivals))


def should_concede(table: Table) -> bool:
    """In a stalemate the poorest resigns, so that every game between bots ends."""
    is_last = all(table.me["worth"] <= table.players[rival]["worth"] for rival in table.rivals)
    return table.view["quarter"] >= STALEMATE and is_last
