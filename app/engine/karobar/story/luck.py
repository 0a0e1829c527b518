"""Measures each player's luck: the rent that the dice pointed at, against the average roll's."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from app.engine.contract import Json
from app.engine.karobar.content import amounts
from app.engine.karobar.content.board import SIZE, UTILITIES
from app.engine.karobar.story.ledger import Ledger

_THROWS = list(product(range(1, 7), repeat=2))


def _rent_for(view: Json, seat: int, dice: Sequence[int]) -> tuple[int, int] | None:
    """Returns the owner and the rent where these dice would send the piece (KB-17, KB-25, KB-43)."""
    player = view["players"][seat]
    if player["held"] and dice[0] != dice[1] and player["misses"] < amounts.MAX_MISSES:
        return None
    space = (player["position"] + sum(dice)) % SIZE
    deed = view["deeds"].get(str(space))
    if deed is None or deed["owner"] == seat or str(seat) in deed["passages"]:
        return None
    return deed["owner"], deed["rent"] * (sum(dice) if space in UTILITIES else 1)


def _rents_for(view: Json, seat: int, throws: Sequence[Sequence[int]]) -> Counter[tuple[int, str]]:
    rents: Counter[tuple[int, str]] = Counter()
    for dice in throws:
        if rent := _rent_for(view, seat, dice):
            rents.update({(seat, "paid"): rent[1], (rent[0], "received"): rent[1]})
    return rents


def luck(ledger: Ledger) -> list[Json]:
    """Nudges, flights and cards are kept out of `rolled`, so that fair dice favour nobody on average."""
    rolled: Counter[tuple[int, str]] = Counter()
    every_throw: Counter[tuple[int, str]] = Counter()
    actual: Counter[tuple[int, str]] = Counter()
    for entry in ledger.of("rolled"):
        view, seat = ledger.before(entry), entry.event["seat"]
        rolled.update(_rents_for(view, seat, [entry.event["dice"]]))
        every_throw.update(_rents_for(view, seat, _THROWS))
    for entry, _, owner, amount in ledger.takings:
        if entry.event["reason"] != "fare":
            actual.update({(entry.event["payer"], "paid"): amount, (owner, "received"): amount})

    def fortune(seat: int) -> Json:
        paid, received = (
            {"rolled": rolled[key], "average": round(every_throw[key] / len(_THROWS)), "actual": actual[key]}
            for key in ((seat, "paid"), (seat, "received"))
        )
        gain = received["rolled"] - received["average"] + paid["average"] - paid["rolled"]
        return {"paid": paid, "received": received, "luck": gain}

    return [fortune(seat) for seat in ledger.seats]
