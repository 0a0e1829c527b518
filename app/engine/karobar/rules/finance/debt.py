"""Gives a debtor three ways out: raising the money, bankruptcy and resigning (KB-38, KB-39, KB-41)."""

from app.engine.karobar import actions
from app.engine.karobar.agenda import Debt
from app.engine.karobar.content import amounts
from app.engine.karobar.content.board import cheapest_first
from app.engine.karobar.rules.core import timing
from app.engine.karobar.rules.core.play import Play
from app.engine.karobar.rules.core.refusals import refusal, refuse_if
from app.engine.karobar.rules.finance import bankruptcy, credit, loans
from app.engine.karobar.rules.property import building, mortgages


def pay_if_covered(play: Play, debt: Debt) -> bool:
    if play.state.players[debt.seat].cash < debt.amount:
        return False
    play.answered()
    play.pay_shares(debt.seat, debt.creditors, debt.amount, debt.reason, debt.space)
    return True


def bring_together(play: Play, debt: Debt) -> None:
    """Carries out "Raise it for me" for a debtor who can cover (KB-39)."""
    state, seat = play.state, debt.seat
    player = state.players[seat]
    covering_draw = -((player.cash - debt.amount) // amounts.LOAN_STEP) * amounts.LOAN_STEP
    if draw := min(covering_draw, credit.largest_draw(state, seat)):
        loans.borrow(play, seat, actions.Borrow(amount=draw))
    while player.cash < debt.amount:
        if free := [
            space for space in state.deeds_of(seat) if not mortgages.why_not_mortgage(state, seat, space)
        ]:
            mortgages.mortgage(play, seat, actions.Mortgage(space=cheapest_first(free)[0]))
        else:
            built = building.next_to_sell(state, seat)
            assert built is not None, "a debtor who can cover has something left"
            building.sell_top(play, built)


def raise_money(play: Play, seat: int, action: actions.RaiseMoney) -> None:
    debt = timing.open_question(play.state, seat, action, Debt)
    if not credit.can_cover(play.state, debt):
        raise refusal("cannot_cover")
    bring_together(play, debt)


def declare_bankruptcy(play: Play, seat: int, action: actions.DeclareBankruptcy) -> None:
    debt = timing.open_question(play.state, seat, action, Debt)
    if credit.can_cover(play.state, debt):
        raise refusal("can_cover")
    bankruptcy.go_out(play, seat, debt.creditors)


def resign(play: Play, seat: int, action: actions.Resign) -> None:
    refuse_if(timing.why_not_raise(play.state, seat))
    debt = play.state.debt
    if debt and credit.can_cover(play.state, debt):
        bring_together(play, debt)
        pay_if_covered(play, debt)
        debt = None
    bankruptcy.go_out(play, seat, debt.creditors if debt else [], resigned=True)
