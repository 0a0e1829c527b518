"""Works out and collects rent (KB-17, KB-18), unless a Free Passage waives it (KB-43)."""

from app.engine.karobar.content import amounts
from app.engine.karobar.content.amounts import percent, scaled
from app.engine.karobar.content.board import BOARD
from app.engine.karobar.rules.core import headlines
from app.engine.karobar.rules.core.play import Play
from app.engine.karobar.state import State


def _city_ladder(space: int) -> tuple[int, ...]:
    """Returns rent for the deed alone, with the whole Circuit, and with a Shop, a Block and a Tower."""
    base = percent(BOARD[space].price, amounts.BASE_RENT_PERCENT)
    return tuple(base * multiple for multiple in (1, amounts.CIRCUIT_MULTIPLE, *amounts.BUILDING_MULTIPLES))


CITY_LADDERS = {space: _city_ladder(space) for space, printed in enumerate(BOARD) if printed.kind == "city"}


def rung(state: State, space: int) -> int:
    """Returns which line of its rent ladder an owned deed is on."""
    deed = state.deeds[space]
    if BOARD[space].kind != "city":
        return state.held_in_set(deed.owner, space) - 1
    return 1 + len(deed.buildings) if state.holds_set(deed.owner, space) else 0


def plain_rent(state: State, space: int, dice_total: int) -> int:
    """Returns the rent before the Headline."""
    deed = state.deeds.get(space)
    return 0 if deed is None or deed.mortgaged else _printed(space, rung(state, space), dice_total)


def _printed(space: int, rung: int, dice_total: int) -> int:
    match BOARD[space].kind:
        case "airport":
            return amounts.AIRPORT_RENTS[rung]
        case "utility":
            return amounts.UTILITY_MULTIPLES[rung] * dice_total
        case _:
            return CITY_LADDERS[space][rung]


def _under_headline(state: State, space: int, plain: int) -> int:
    subject = "utilities" if BOARD[space].kind == "utility" else BOARD[space].circuit
    return scaled(plain, headlines.factor(state, subject))


def rent(state: State, space: int, dice_total: int) -> int:
    return _under_headline(state, space, plain_rent(state, space, dice_total))


def rent_on_rung(state: State, space: int, rung: int) -> int:
    """Returns what the deed would charge today on that line of its ladder.

    For a utility, it is for each pip.
    """
    return _under_headline(state, space, _printed(space, rung, dice_total=1))


def rent_due(state: State, seat: int, space: int) -> int:
    """Returns what this seat would owe there with the dice as they lie, before any Free Passage."""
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
