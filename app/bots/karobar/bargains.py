"""The deals that are worth pricing: each is what a bot would give and take, cash aside."""

from collections.abc import Iterator

from app.bots.karobar.table import Table
from app.bots.karobar.terms import side
from app.engine.contract import Json

Bargains = Iterator[tuple[Json, Json]]


def _completing(table: Table, seat: int, holder: int) -> list[list[int]]:
    """For each set that those two have wholly between them, the holder's deeds."""
    sets = dict.fromkeys(tuple(table.board[space]["set"]) for space in table.deeds_of(seat))
    gaps = (table.missing(seat, spaces[0]) for spaces in sets)
    return [gap for gap in gaps if gap and all(table.owner(space) == holder for space in gap)]


def swaps(table: Table, rival: int) -> Bargains:
    """Each gets a whole set."""
    for wanted in _completing(table, table.seat, rival):
        for offered in _completing(table, rival, table.seat):
            if offered[0] not in table.board[wanted[0]]["set"]:
                yield side(offered), side(wanted)


def purchases(table: Table, rival: int) -> Bargains:
    """The rest of a set."""
    return ((side(), side(wanted)) for wanted in _completing(table, table.seat, rival))


def gatherings(table: Table, rival: int) -> Bargains:
    """A second city of a Circuit that three players share."""
    for space in table.deeds_of(rival):
        owners = {table.owner(city) for city in table.board[space]["set"]}
        if table.is_city(space) and table.seat in owners and len(owners - {None}) == 3:
            yield side(), side([space])


def _both_ways(table: Table, seat: int, goods: Json, in_return: Json) -> tuple[Json, Json]:
    return (in_return, goods) if seat == table.seat else (goods, in_return)


def shrewd(table: Table, rival: int) -> Bargains:
    """To buy or to sell: a Circuit paid for partly in kind, an airport, or a Nudge."""
    for buyer, seller in ((table.seat, rival), (rival, table.seat)):
        for gap in _completing(table, buyer, seller):
            if buyer == rival:
                yield side(gap), side()
            for payment in _in_kind(table, buyer, gap[0]) if table.is_city(gap[0]) else ():
                yield _both_ways(table, buyer, side(gap), payment)
        bought, sold = (_airports(table, seat) for seat in (buyer, seller))
        if sold and len(bought) >= len(sold):
            yield _both_ways(table, buyer, side(sold[:1]), side())
        if table.players[seller]["nudges"] and table.players[buyer]["nudges"] < table.amounts["max_nudges"]:
            yield _both_ways(table, buyer, side(nudges=1), side())


def _airports(table: Table, seat: int) -> list[int]:
    return [space for space in table.deeds_of(seat) if table.board[space]["kind"] == "airport"]


def _in_kind(table: Table, buyer: int, city: int) -> Iterator[Json]:
    """What leaves the buyer cash to build with: Free Passages on the new Circuit, or an odd city."""
    circuit = table.board[city]["set"]
    if not any(table.deeds[each].passages for each in circuit):
        yield side(passages=circuit)
    odd = [
        space
        for space in table.deeds_of(buyer)
        if table.is_city(space) and space not in circuit and not table.in_circuit(space)
    ]
    if odd:
        yield side([max(odd, key=lambda space: table.deeds[space].worth)])
