"""Decides who may act when (KB-8, KB-9, KB-38)."""

from typing import TypeVar

from app.engine.karobar.actions import Answer
from app.engine.karobar.agenda import Auction, Debt, SeatQuestion
from app.engine.karobar.rules.core.refusals import refusal
from app.engine.karobar.state import State

Q = TypeVar("Q", bound=SeatQuestion)


def waiting_on(state: State) -> list[int]:
    question = state.question
    if state.ended:
        return []
    if isinstance(question, Auction):
        return sorted(seat for seat in state.in_game() if seat not in question.envelopes)
    return [question.seat if isinstance(question, SeatQuestion) else state.current]


def is_debtor(state: State, seat: int) -> bool:
    return bool(state.agenda) and isinstance(top := state.agenda[-1], Debt) and top.seat == seat


def why_not_spend(state: State, seat: int) -> str | None:
    """Says why the seat may not build or lift a mortgage now, if it may not."""
    if is_debtor(state, seat):
        return "in_debt"
    return "settling" if state.agenda else None


def why_not_raise(state: State, seat: int) -> str | None:
    """Says why the seat may not sell a building, mortgage, borrow or resign now. A debtor may do all four."""
    return "settling" if state.agenda and not is_debtor(state, seat) else None


def why_not_trade(state: State, one: int, other: int) -> str | None:
    if not state.agenda:
        return None
    debt = state.debt
    return None if debt and {debt.seat, debt.sole_creditor} == {one, other} else "settling"


def trading_partners(state: State, seat: int) -> list[int]:
    if state.agenda and not state.debt:
        return []
    return [rival for rival in state.rivals(seat) if not why_not_trade(state, seat, rival)]


def _not_expected(state: State, seat: int) -> Exception:
    return refusal("not_now" if seat in waiting_on(state) else "not_your_turn")


def require_turn(state: State, seat: int, *stages: str) -> None:
    if state.agenda or seat != state.current or state.stage not in stages:
        raise _not_expected(state, seat)


def open_question(state: State, seat: int, answer: Answer, kind: type[Q]) -> Q:
    """Returns the question that `answer` answers, if it is open and put to this seat."""
    question = state.question
    if answer.question is not None and (question is None or question.id != answer.question):
        raise refusal("stale")
    if not isinstance(question, kind) or question.seat != seat:
        raise _not_expected(state, seat)
    return question
