"""Borrowing, repaying and interest (KB-33, KB-34)."""

from app.engine.contract import Json
from app.engine.karobar import actions, amounts, credit, timing, worth
from app.engine.karobar.amounts import percent, rupees
from app.engine.karobar.play import BANK, Play
from app.engine.karobar.refusals import refusal, refuse_if
from app.engine.karobar.state import State
from app.engine.karobar.steps import Auction


def why_not_borrow(state: State, seat: int, standing: credit.Standing) -> str | None:
    debt = state.debt
    if debt and debt.seat == seat and not credit.can_cover(state, debt):
        return "cannot_cover"
    return None if standing.largest_draw else "no_credit"


def why_not_repay(state: State, seat: int) -> str | None:
    player = state.players[seat]
    if not player.balance:
        return "no_loan"
    if timing.is_debtor(state, seat):
        return "in_debt"
    if isinstance(question := state.question, Auction) and seat in question.envelopes:
        return "envelope_sealed"
    return None if player.cash else "not_enough_cash"


def largest_repayment(state: State, seat: int) -> int:
    return min(state.players[seat].cash, state.players[seat].balance)


def _draw_terms(state: State, seat: int, amount: int) -> Json:
    """The fee, and the balance and its due Quarter after such a draw."""
    standing = credit.standing(state, seat)
    refuse_if(why_not_borrow(state, seat, standing))
    most = standing.largest_draw
    if not 0 < amount <= most or amount % amounts.LOAN_STEP:
        raise refusal(
            "invalid_amount", f"Borrow a multiple of {rupees(amounts.LOAN_STEP)}, up to {rupees(most)}."
        )
    player, fee = state.players[seat], percent(amount, amounts.LOAN_FEE_PERCENT)
    due = player.due or state.quarter + amounts.LOAN_QUARTERS
    return {"fee": fee, "balance": player.balance + amount + fee, "due": due}


def forecast(state: State, seat: int, due: int) -> Json:
    """What the balance grows to by its due Quarter or the Bell, at today's rate and with no Rate Hike."""
    balance, low = state.players[seat].balance, credit.below_mean(worth.net_worths(state), seat)
    last = min(due, state.quarters or due)
    # While the Newsroom holds an opening up, this Quarter's interest is still to come.
    charged_up_to = state.quarter - 1 if state.stage == "opening" else state.quarter
    for _ in range(charged_up_to, last):
        balance += percent(balance, amounts.LOW_INTEREST_PERCENT if low else amounts.INTEREST_PERCENT)
    return {"owed": balance, "at_bell": last < due}


def borrow(play: Play, seat: int, action: actions.Borrow) -> None:
    refuse_if(timing.why_not_raise(play.state, seat))
    draw(play, seat, action.amount)


def draw(play: Play, seat: int, amount: int) -> Json:
    """Lend, whatever is being settled, and give the terms."""
    terms = _draw_terms(play.state, seat, amount)
    player = play.state.players[seat]
    player.balance, player.due = terms["balance"], terms["due"]
    play.pay(BANK, seat, amount, "loan")
    play.tell("borrowed", seat=seat, amount=amount, **terms)
    return terms


def repay(play: Play, seat: int, action: actions.Repay) -> None:
    refuse_if(why_not_repay(play.state, seat))
    most = largest_repayment(play.state, seat)
    if not 0 < action.amount <= most:
        raise refusal("invalid_amount", f"Repay from ₹1 to {rupees(most)}.")
    pay_down(play, seat, action.amount, "repayment")


def pay_down(play: Play, seat: int, amount: int, reason: str) -> None:
    player = play.state.players[seat]
    play.pay(seat, BANK, amount, reason)
    player.balance -= amount
    if not player.balance:
        player.due = None


def charge_interest(play: Play) -> None:
    worths = worth.net_worths(play.state)
    for seat in worths:
        player = play.state.players[seat]
        rate = credit.interest_rate(play.state, credit.below_mean(worths, seat))
        if interest := percent(player.balance, rate):
            player.balance += interest
            play.tell("interest", seat=seat, rate=rate, amount=interest, balance=player.balance)
