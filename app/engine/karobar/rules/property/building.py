"""Builds and sells Shops, Blocks and Towers (KB-19, KB-20)."""

from app.engine.karobar import actions
from app.engine.karobar.content import amounts
from app.engine.karobar.content.amounts import rupees, scaled
from app.engine.karobar.content.board import BOARD, CIRCUITS, SETS
from app.engine.karobar.rules.core import headlines, timing, worth
from app.engine.karobar.rules.core.play import BANK, Play
from app.engine.karobar.rules.core.refusals import refusal, refuse_if
from app.engine.karobar.rules.property import deeds
from app.engine.karobar.state import State
from app.phrases import t

TOWER = len(amounts.BUILDING_MULTIPLES)


def building_cost(state: State, space: int) -> int:
    circuit = CIRCUITS[BOARD[space].circuit or ""]
    return scaled(circuit.building_cost, headlines.factor(state, "building"))


def why_not_build(state: State, seat: int, space: int) -> str | None:
    if state.owner(space) != seat:
        return "not_your_deed"
    if BOARD[space].kind != "city":
        return "not_a_city"
    if not state.holds_set(seat, space):
        return "circuit_incomplete"
    if any(state.deeds[city].mortgaged for city in SETS[space]):
        return "circuit_mortgaged"
    if state.height(space) == TOWER:
        return "fully_built"
    if state.height(space) > min(map(state.height, SETS[space])):
        return "build_evenly"
    return "not_enough_cash" if state.players[seat].cash < building_cost(state, space) else None


def why_not_sell(state: State, seat: int, space: int) -> str | None:
    if state.owner(space) != seat:
        return "not_your_deed"
    if not state.height(space):
        return "no_building"
    return "sell_evenly" if state.height(space) < max(map(state.height, SETS[space])) else None


def _changed(play: Play, seat: int, space: int, kind: str) -> None:
    play.tell(kind, seat=seat, space=space, buildings=play.state.height(space))
    deeds.deed_changed(play, space)


def build(play: Play, seat: int, action: actions.Build) -> None:
    state, space = play.state, action.space
    refuse_if(timing.why_not_spend(state, seat) or why_not_build(state, seat, space))
    cost = building_cost(state, space)
    if action.at_most is not None and cost > action.at_most:
        raise refusal("dearer", t("That building now costs {amount}.", amount=rupees(cost)))
    play.pay(seat, BANK, cost, "building", space)
    state.deeds[space].buildings.append(cost)
    _changed(play, seat, space, "built")


def sell_building(play: Play, seat: int, action: actions.SellBuilding) -> None:
    refuse_if(timing.why_not_raise(play.state, seat) or why_not_sell(play.state, seat, action.space))
    sell_top(play, action.space)


def sell_top(play: Play, space: int) -> None:
    deed = play.state.deeds[space]
    play.pay(BANK, deed.owner, worth.refund(deed.buildings.pop()), "building_sale", space)
    _changed(play, deed.owner, space, "building_sold")


def next_to_sell(state: State, seat: int) -> int | None:
    """Picks the tallest city of the first built Circuit, with both in board order (KB-35, KB-39)."""
    first_built = next((space for space in state.deeds_of(seat) if state.height(space)), None)
    return None if first_built is None else max(SETS[first_built], key=state.height)
