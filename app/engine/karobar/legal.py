"""Everything that a seat may send now, the passive action first."""

from collections.abc import Iterator

from app.engine.contract import Json, varying
from app.engine.karobar import (
    amounts,
    auction,
    buying,
    credit,
    deals,
    flights,
    hold,
    loans,
    quarters,
    steps,
    timing,
)
from app.engine.karobar.board import DEEDS
from app.engine.karobar.estate import WORKS, Estate
from app.engine.karobar.outcomes import outcome
from app.engine.karobar.state import State


def legal(state: State, seat: int, estate: Estate, is_waited_on: bool) -> list[Json]:
    listed = list(_decision(state, seat)) if is_waited_on else []
    if state.ended or seat in state.out:
        return listed
    if state.offers:
        listed += _offers(state, seat)
    listed += _bank(state, seat, estate.standing)
    for kind, actions in estate.actions.items():
        if actions and not WORKS[kind].why_not_now(state, seat):
            listed += actions
    return listed


def _decision(state: State, seat: int) -> Iterator[Json]:
    question = state.question
    if isinstance(question, steps.Auction):
        yield {"type": "pass", "auction": question.id}
        bid = {"type": "bid", "auction": question.id}
        yield varying(bid, "amount", question.opening, auction.highest_bid(state, seat), amounts.BID_STEP)
    elif question:
        yield from ({**answer, "question": question.id} for answer in _answers(state, seat, question))
    elif state.stage == "done":
        yield {"type": "end_turn"}
    else:
        yield {"type": "roll"}
        if not hold.why_not_pay_bond(state.players[seat]):
            yield {"type": "pay_bond"}
        if not hold.why_not_use_pass(state.players[seat]):
            yield {"type": "use_pass"}


def _answers(state: State, seat: int, question: steps.Question) -> Iterator[Json]:
    match question:
        case steps.NudgeChoice():
            yield {"type": "keep"}
            yield from ({"type": "nudge", "by": by} for by in (-1, 1))
        case steps.Purchase():
            yield {"type": "decline"}
            if not buying.why_not_buy(state, seat, question.space):
                yield {"type": "buy"}
        case steps.FlightChoice():
            if not question.free:
                yield {"type": "stay"}
            airports = sorted(
                flights.affordable(state, question.free), key=lambda space: _rent_at(state, space)
            )
            yield from ({"type": "fly", "space": airport} for airport in airports)
        case steps.AuditChoice():
            yield {"type": "go_to_hold"}
            if state.players[seat].cash >= amounts.AUDIT_FINE:
                yield {"type": "pay_fine"}
        case steps.ExchangeChoice():
            yield {"type": "leave_exchange"}
            for kind, why_not in (("buy_deed", buying.why_not_buy), ("sell_deed", buying.why_not_sell)):
                yield from (
                    {"type": kind, "space": space} for space in DEEDS if not why_not(state, seat, space)
                )
        case steps.Debt():
            yield {"type": "raise_money" if credit.can_cover(state, question) else "declare_bankruptcy"}
        case steps.Newsroom():
            yield from ({"type": "pick_headline", "headline": page} for page in quarters.front_pages(state))


def _rent_at(state: State, airport: int) -> int:
    """A Free Flight cannot be refused, so its passive action is the landing that costs least."""
    landing = outcome(state, airport)
    return int(landing["amount"]) if landing["kind"] == "rent" else 0


def _offers(state: State, seat: int) -> Iterator[Json]:
    for offer in state.offers:
        if offer.terms.sender == seat:
            yield {"type": "withdraw_offer", "offer": offer.id}
        elif offer.terms.receiver == seat:
            yield {"type": "decline_offer", "offer": offer.id}
            if not deals.why_not_accept(state, offer):
                yield {"type": "accept_offer", "offer": offer.id}


def _bank(state: State, seat: int, standing: credit.Standing) -> Iterator[Json]:
    if not loans.why_not_repay(state, seat):
        yield varying({"type": "repay"}, "amount", 1, loans.largest_repayment(state, seat), 1)
    if not (timing.why_not_raise(state, seat) or loans.why_not_borrow(state, seat, standing)):
        step = amounts.LOAN_STEP
        yield varying({"type": "borrow"}, "amount", step, standing.largest_draw, step)
