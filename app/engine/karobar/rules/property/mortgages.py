"""Mortgages a deed, and lifts the mortgage (KB-36)."""

from app.engine.karobar import actions
from app.engine.karobar.rules.core import timing, worth
from app.engine.karobar.rules.core.play import BANK, Play
from app.engine.karobar.rules.core.refusals import refuse_if
from app.engine.karobar.rules.property import deeds
from app.engine.karobar.state import State


def why_not_mortgage(state: State, seat: int, space: int) -> str | None:
    if state.owner(space) != seat:
        return "not_your_deed"
    if state.deeds[space].mortgaged:
        return "mortgaged"
    return "circuit_built" if state.circuit_is_built(space) else None


def why_not_lift(state: State, seat: int, space: int) -> str | None:
    if state.owner(space) != seat:
        return "not_your_deed"
    if not state.deeds[space].mortgaged:
        return "not_mortgaged"
    return "not_enough_cash" if state.players[seat].cash < worth.lift_cost(space) else None


def _mark(play: Play, space: int, mortgaged: bool) -> None:
    deed = play.state.deeds[space]
    deed.mortgaged = mortgaged
    play.tell("mortgage", seat=deed.owner, space=space, mortgaged=mortgaged)
    deeds.deed_changed(play, space)


def mortgage(play: Play, seat: int, action: actions.Mortgage) -> None:
    space = action.space
    refuse_if(timing.why_not_raise(play.state, seat) or why_not_mortgage(play.state, seat, space))
    play.pay(BANK, seat, worth.mortgage_value(space), "mortgage", space)
    _mark(play, space, True)


def lift_mortgage(play: Play, seat: int, action: actions.LiftMortgage) -> None:
    space = action.space
    refuse_if(timing.why_not_spend(play.state, seat) or why_not_lift(play.state, seat, space))
    play.pay(seat, BANK, worth.lift_cost(space), "lift", space)
    _mark(play, space, False)
