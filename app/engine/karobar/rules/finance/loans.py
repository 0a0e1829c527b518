"""Lends money, takes repayments and charges interest (KB-33, KB-34)."""

from app.engine.contract import Json
from app.engine.karobar import actions
from app.engine.karobar.agenda import Auction
from app.engine.karobar.content import amounts
from app.engine.karobar.content.amounts import percent, rupees
from app.engine.karobar.rules.core import timing, worth
from app.engine.karobar.rules.core.play import BANK, Play
from app.engine.karobar.rules.core.refusals import refusal, refuse_if
from app.engine.karobar.rules.finance import credit
from app.engine.karobar.state import State
from app.phrases import t


def why_not_borrow(state: State, seat: int) -> str | None:
    debt = state.debt
    if debt and debt.seat == seat and not credit.can_cover(state, debt):
        return "cannot_cover"
    return None if credit.largest_draw(state, seat) else "no_credit"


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
    """Returns the fee, and the balance and its due Quarter after such a draw."""
    refuse_if(why_not_borrow(state, seat))
    most = credit.largest_draw(state, seat)
    if not 0 < amount <= most or amount % amounts.LOAN_STEP:
        raise refusal(
            "invalid_amount",
            t(
                "Borrow a multiple of {step}, up to {most}.",
                step=rupees(amounts.LOAN_STEP),
                most=rupees(most),
            ),
        )
    player, fee = state.players[seat], percent(amount, amounts.LOAN_FEE_PERCENT)
    due = player.due or state.quarter + amounts.LOAN_QUARTERS
    return {"fee": fee, "balance": player.balance + amount + fee, "due": due}


def usual_rate(worths: dict[int, int], seat: int) -> int:
    """Returns the seat's rate in per cent, at these net worths and with no Rate Hike."""
    low = credit.below_mean(worths, seat)
    return amounts.LOW_INTEREST_PERCENT if low else amounts.INTEREST_PERCENT


def forecast(state: State, seat: int, due: int, rate: int) -> Json:
    """Returns the balance at its due Quarter or the Bell, if the rate stays the same."""
    balance = state.players[seat].balance
    last = min(due, state.quarters or due)
    # While the Newsroom holds an opening up, this Quarter's interest is still to come.
    charged_up_to = state.quarter - 1 if state.headline is None else state.quarter
    for _ in range(charged_up_to, last):
        balance += percent(balance, rate)
    return {"owed": balance, "at_bell": last < due}


def borrow(play: Play, seat: int, action: actions.Borrow) -> None:
    refuse_if(timing.why_not_raise(play.state, seat))
    draw(play, seat, action.amount)


def draw(play: Play, seat: int, amount: int) -> Json:
    """Lends the amount without checking the timing, and returns the terms."""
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
        raise refusal(
            "invalid_amount", t("Repay from {least} to {most}.", least=rupees(1), most=rupees(most))
        )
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
