"""Rent (KB-17, KB-18), and the Free Passage that waives it (KB-43)."""

from functools import cache

from app.engine.karobar import amounts, headlines
from app.engine.karobar.amounts import percent, scaled
from app.engine.karobar.board import BOARD
from app.engine.karobar.play import Play
from app.engine.karobar.state import State


@cache
def city_ladder(space: int) -> tuple[int, ...]:
    """Rent for the deed alone, with the whole Circuit, and with a Shop, a Block and a Tower."""
    base = percent(BOARD[space].price, amounts.BASE_RENT_PERCENT)
    return tuple(base * multiple for multiple in (1, amounts.CIRCUIT_MULTIPLE, *amounts.BUILDING_MULTIPLES))


def rung(state: State, space: int) -> int:
    """Which line of its rent ladder an owned deed is on."""
    deed = state.deeds[space]
    if BOARD[space].kind != "city":
        return state.held_in_set(deed.owner, space) - 1
    return 1 + len(deed.buildings) if state.holds_set(deed.owner, space) else 0


def plain_rent(state: State, space: int, dice_total: int) -> int:
    """Before the Headline."""
    deed = state.deeds.get(space)
    if deed is None or deed.mortgaged:
        return 0
    match BOARD[space].kind:
        case "airport":
            return amounts.AIRPORT_RENTS[rung(state, space)]
        case "utility":
            return amounts.UTILITY_MULTIPLES[rung(state, space)] * dice_total
        case _:
            return city_ladder(space)[rung(state, space)]


def rent(state: State, space: int, dice_total: int) -> int:
    subject = "utilities" if BOARD[space].kind == "utility" else BOARD[space].circuit
    return scaled(plain_rent(state, space, dice_total), headlines.factor(state, subject))


def rent_due(state: State, seat: int, space: int) -> int:
    """What this seat would owe there with the dice as they lie, before any Free Passage."""
    return 0 if state.owner(space) == seat else rent(state, space, sum(state.dice or ()))


def collect_rent(play: Play, space: int) -> None:
    seat, deed = play.state.current, play.state.deeds[space]
    due = rent_due(play.state, seat, space)
    if due and seat in deed.passages:
        deed.passages[seat] -= 1
        play.tell("passage_used", seat=seat, space=space, saved=due, left=deed.passages[seat])
        if not deed.passages[seat]:
            del deed.passages[seat]
    elif due:
        play.charge(due, "rent", [deed.owner], space)
