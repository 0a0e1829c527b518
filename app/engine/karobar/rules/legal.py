"""Lists everything that a seat may send now, with the passive action first."""

from collections.abc import Iterator

from app.engine.contract import Json, varying
from app.engine.karobar import agenda
from app.engine.karobar.content import amounts
from app.engine.karobar.content.board import DEEDS
from app.engine.karobar.rules.core import timing
from app.engine.karobar.rules.deals import offers
from app.engine.karobar.rules.finance import credit, loans
from app.engine.karobar.rules.property import auction, buying, works
from app.engine.karobar.rules.turns import flights, hold, quarters
from app.engine.karobar.rules.turns.outcomes import outcome
from app.engine.karobar.state import State


def legal(state: State, seat: int) -> list[Json]:
    return besides_works(state, seat) + works.allowed_now(state, seat, works.possible(state, seat))


def besides_works(state: State, seat: int) -> list[Json]:
    """Lists the seat's open decision, its answers to offers, and its business with the bank."""
    listed = list(decision(state, seat)) if seat in timing.waiting_on(state) else []
    if state.is_playing(seat):
        listed += _offers(state, seat)
        listed += _bank(state, seat)
    return listed


def decision(state: State, seat: int) -> Iterator[Json]:
    """Yields the answers of a seat that is waited on."""
    question = state.question
    if isinstance(question, agenda.Auction):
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


def _answers(state: State, seat: int, question: agenda.Question) -> Iterator[Json]:
    match question:
        case agenda.NudgeQuestion():
            yield {"type": "keep"}
            yield from ({"type": "nudge", "by": by} for by in (-1, 1))
        case agenda.Purchase():
            yield {"type": "decline"}
            if not buying.why_not_buy(state, seat, question.space):
                yield {"type": "buy"}
        case agenda.FlightQuestion():
            if not question.free:
                yield {"type": "stay"}
            airports = sorted(
                flights.affordable(state, question.free), key=lambda space: _rent_at(state, space)
            )
            yield from ({"type": "fly", "space": airport} for airport in airports)
        case agenda.AuditQuestion():
            yield {"type": "go_to_hold"}
            if state.players[seat].cash >= amounts.AUDIT_FINE:
                yield {"type": "pay_fine"}
        case agenda.ExchangeQuestion():
            yield {"type": "leave_exchange"}
            for kind, why_not in (("buy_deed", buying.why_not_buy), ("sell_deed", buying.why_not_sell)):
                yield from (
                    {"type": kind, "space": space} for space in DEEDS if not why_not(state, seat, space)
                )
        case agenda.Debt():
            yield {"type": "raise_money" if credit.can_cover(state, question) else "declare_bankruptcy"}
        case agenda.Newsroom():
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
            if not offers.why_not_accept(state, offer):
                yield {"type": "accept_offer", "offer": offer.id}


def _bank(state: State, seat: int) -> Iterator[Json]:
    if not loans.why_not_repay(state, seat):
        yield varying({"type": "repay"}, "amount", 1, loans.largest_repayment(state, seat), 1)
    if not (timing.why_not_raise(state, seat) or loans.why_not_borrow(state, seat)):
        step = amounts.LOAN_STEP
        yield varying({"type": "borrow"}, "amount", step, credit.largest_draw(state, seat), step)
