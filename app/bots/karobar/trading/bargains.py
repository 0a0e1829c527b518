"""Lists the deals that are worth pricing. Each is what a bot would give and take, cash aside."""

from collections.abc import Iterator

from app.bots.karobar.model.situation import Situation
from app.bots.karobar.trading.terms import side
from app.engine.contract import Json

Bargains = Iterator[tuple[Json, Json]]


def _completing(situation: Situation, seat: int, holder: int) -> list[list[int]]:
    """Lists the holder's deeds in each set that the two players have wholly between them."""
    sets = dict.fromkeys(tuple(situation.board[space]["set"]) for space in situation.deeds_of(seat))
    gaps = (situation.missing(seat, spaces[0]) for spaces in sets)
    return [gap for gap in gaps if gap and all(situation.owner(space) == holder for space in gap)]


def swaps(situation: Situation, rival: int) -> Bargains:
    """Yields the swaps in which each player gets a whole set."""
    for wanted in _completing(situation, situation.seat, rival):
        for offered in _completing(situation, rival, situation.seat):
            if offered[0] not in situation.board[wanted[0]]["set"]:
                yield side(offered), side(wanted)


def purchases(situation: Situation, rival: int) -> Bargains:
    """Yields the purchases that would complete a set."""
    return ((side(), side(wanted)) for wanted in _completing(situation, situation.seat, rival))


def with_an_odd_city(situation: Situation, rival: int) -> Bargains:
    """Yields the purchases that would complete a set, paid for partly with a spare city."""
    for wanted in _completing(situation, situation.seat, rival):
        yield from ((payment, side(wanted)) for payment in _odd_city(situation, situation.seat, wanted[0]))


def gatherings(situation: Situation, rival: int) -> Bargains:
    """Yields the purchases of a second city of a Circuit that three players share."""
    for space in situation.deeds_of(rival):
        owners = {situation.owner(city) for city in situation.board[space]["set"]}
        if situation.is_city(space) and situation.seat in owners and len(owners - {None}) == 3:
            yield side(), side([space])


def _both_ways(situation: Situation, seat: int, goods: Json, in_return: Json) -> tuple[Json, Json]:
    return (in_return, goods) if seat == situation.seat else (goods, in_return)


def shrewd(situation: Situation, rival: int) -> Bargains:
    """Yields purchases and sales of an airport, a Nudge, or a Circuit that is paid for partly in kind."""
    for buyer, seller in ((situation.seat, rival), (rival, situation.seat)):
        for gap in _completing(situation, buyer, seller):
            if buyer == rival:
                yield side(gap), side()
            for payment in _in_kind(situation, buyer, gap[0]) if situation.is_city(gap[0]) else ():
                yield _both_ways(situation, buyer, side(gap), payment)
        bought, sold = (_airports(situation, seat) for seat in (buyer, seller))
        if sold and len(bought) >= len(sold):
            yield _both_ways(situation, buyer, side(sold[:1]), side())
        if (
            situation.players[seller]["nudges"]
            and situation.players[buyer]["nudges"] < situation.amounts["max_nudges"]
        ):
            yield _both_ways(situation, buyer, side(nudges=1), side())


def _airports(situation: Situation, seat: int) -> list[int]:
    return [space for space in situation.deeds_of(seat) if situation.board[space]["kind"] == "airport"]


def _in_kind(situation: Situation, buyer: int, city: int) -> Iterator[Json]:
    """Yields payments that leave the buyer cash to build with: Free Passages or a spare city."""
    circuit = situation.board[city]["set"]
    if not any(situation.deeds[each].passages for each in circuit):
        yield side(passages=circuit)
    yield from _odd_city(situation, buyer, city)


def _odd_city(situation: Situation, buyer: int, city: int) -> Iterator[Json]:
    """Yields the buyer's dearest city that is no part of a whole Circuit, nor of the one being bought."""
    circuit = situation.board[city]["set"]
    odd = [
        space
        for space in situation.deeds_of(buyer)
        if situation.is_city(space) and space not in circuit and not situation.in_circuit(space)
    ]
    if odd:
        yield side([max(odd, key=lambda space: situation.deeds[space].worth)])
