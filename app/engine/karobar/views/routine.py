"""Decides which decisions are mere routine, so that a device may take them for its player."""

from collections.abc import Iterator

from app.engine.contract import Json
from app.engine.karobar.agenda import NudgeQuestion
from app.engine.karobar.content import amounts
from app.engine.karobar.content.board import BOARD, CIRCUITS, DEEDS, SETS
from app.engine.karobar.rules.finance import collection
from app.engine.karobar.rules.turns import outcomes, turn
from app.engine.karobar.state import State
from app.engine.karobar.views.portfolio import Portfolio

AMPLE_BID = 2
"""Cash of this many times a Lot's list price is enough for it, even if it completes a Circuit."""


def to_do(state: State, seat: int, portfolio: Portfolio) -> list[str]:
    """Lists what is worth a thought before this seat ends its turn. The list is empty at any other time."""
    return list(_reasons_to_stay(state, seat, portfolio)) if _is_ending_turn(state, seat) else []


def routine(state: State, seat: int, reasons: list[str]) -> Json | None:
    """Returns the passive action, if nothing else that the seat could do now matters."""
    question = state.question
    if isinstance(question, NudgeQuestion) and question.seat == seat and not _nudge_matters(state):
        return {"type": "keep", "question": question.id}
    return {"type": "end_turn"} if _is_ending_turn(state, seat) and not reasons else None


def _is_ending_turn(state: State, seat: int) -> bool:
    return seat == state.current and state.stage == "done" and not (state.agenda or state.ended)


def _reasons_to_stay(state: State, seat: int, portfolio: Portfolio) -> Iterator[str]:
    """Yields the most pressing reason first."""
    player = state.players[seat]
    if collection.is_next(state, seat):
        yield "collection"
    if any(offer.terms.receiver == seat for offer in state.offers):
        yield "offer"
    if turn.rings_bell(state):
        yield "bell"
        return
    if portfolio.possible_works["build"]:
        yield "build"
    elif any(_is_bare(state, seat, circuit.cities[0]) for circuit in CIRCUITS.values()):
        yield "circuit"
    can_raise = portfolio.credit_line.largest_draw or portfolio.possible_works["mortgage"]
    if can_raise and _is_short_for_the_lot(state, seat):
        yield "lot"
    # Neither lifting nor repaying pays for itself in the last Quarter.
    if not state.final_quarter:
        if portfolio.possible_works["lift_mortgage"]:
            yield "lift"
        if 0 < player.balance <= player.cash:
            yield "repay"


def _is_bare(state: State, seat: int, city: int) -> bool:
    return state.holds_set(seat, city) and not state.circuit_is_built(city)


def _is_short_for_the_lot(state: State, seat: int) -> bool:
    """Says whether the seat has little cash for a Lot that would complete a Circuit, and could be outbid.

    It is too late to raise money once the Quarter opens.
    """
    if state.lot is None:
        return False
    cash, price = state.players[seat].cash, BOARD[state.lot].price
    richer = [rival for rival in state.rivals(seat) if state.players[rival].cash >= cash]
    if state.lacks_only(seat, state.lot):
        return bool(richer) and cash < AMPLE_BID * price
    return cash < price and any(state.lacks_only(rival, state.lot) for rival in richer)


def _nudge_matters(state: State) -> bool:
    """Says whether a Nudge gains more than it is worth, or reaches a deed that counts, or avoids a debt."""
    fewer, kept, more = outcomes.nudge_outcomes(state)
    is_last_roll = state.final_quarter and state.stage == "done"
    stays = _cash_from(kept, is_last_roll)
    is_pressed = _cost(kept) > state.players[state.current].cash or collection.is_next(state, state.current)
    for nudged in (fewer, more):
        # The Lounge gives the Nudge back, and one that is left at the Bell counts for nothing.
        is_free = is_last_roll or nudged["kind"] == "lounge"
        least = 1 if is_free or is_pressed else amounts.TOKEN_VALUE
        if _cash_from(nudged, is_last_roll) - stays >= least or _offers_a_key_deed(state, nudged):
            return True
    return False


def _cost(outcome: Json) -> int:
    return 0 if outcome["kind"] == "for_sale" else int(outcome["amount"])


def _cash_from(outcome: Json, is_last_roll: bool) -> int:
    """With rolls to come, the pay for passing Zero Meridian is only put off."""
    put_off = 0 if is_last_roll else amounts.PASSING_MERIDIAN
    return max(0, int(outcome["meridian"]) - put_off) - _cost(outcome)


def _offers_a_key_deed(state: State, outcome: Json) -> bool:
    on_sale = DEEDS if outcome["kind"] == "exchange" else [outcome["space"]]
    return any(state.is_for_sale(space) and _is_key(state, space) for space in on_sale)


def _is_key(state: State, space: int) -> bool:
    """Says whether the deed adds to a set that the player could gather, or is the last that a rival needs."""
    seat = state.current
    if BOARD[space].kind != "city":
        return state.held_in_set(seat, space) > 0
    owners = {state.owner(city) for city in SETS[space]} - {None}
    return owners == {seat} or any(state.lacks_only(rival, space) for rival in state.rivals(seat))
