"""Carrying out an action, and then all that it sets off, until a player must decide again (KB-8)."""

from collections.abc import Callable
from typing import Any

from app.engine.contract import Action, ActionReader
from app.engine.karobar import (
    actions,
    auction,
    building,
    buying,
    collection,
    deals,
    debt,
    flights,
    hold,
    landing,
    loans,
    mortgages,
    quarters,
    steps,
    turn,
)
from app.engine.karobar.play import Play
from app.engine.karobar.refusals import refusal
from app.engine.karobar.state import State

_HANDLERS: dict[type[Action], Callable[[Play, int, Any], None]] = {
    actions.Roll: turn.roll,
    actions.Keep: turn.keep,
    actions.Nudge: turn.nudge,
    actions.EndTurn: turn.end_turn,
    actions.Buy: buying.buy,
    actions.Decline: buying.decline,
    actions.BuyDeed: buying.buy_deed,
    actions.SellDeed: buying.sell_deed,
    actions.LeaveExchange: buying.leave_exchange,
    actions.Bid: auction.bid,
    actions.Pass: auction.pass_up,
    actions.Stay: flights.stay,
    actions.Fly: flights.fly,
    actions.PayFine: hold.pay_fine,
    actions.GoToHold: hold.go_to_hold,
    actions.PayBond: hold.pay_bond,
    actions.UsePass: hold.use_pass,
    actions.Build: building.build,
    actions.SellBuilding: building.sell_building,
    actions.Mortgage: mortgages.mortgage,
    actions.LiftMortgage: mortgages.lift_mortgage,
    actions.Borrow: loans.borrow,
    actions.Repay: loans.repay,
    actions.RaiseMoney: debt.raise_money,
    actions.DeclareBankruptcy: debt.declare_bankruptcy,
    actions.Resign: debt.resign,
    actions.PickHeadline: quarters.pick_headline,
    actions.MakeOffer: deals.send,
    actions.Counter: deals.send,
    actions.AcceptOffer: deals.accept_offer,
    actions.DeclineOffer: deals.decline_offer,
    actions.WithdrawOffer: deals.withdraw_offer,
}

read_action = ActionReader(*_HANDLERS).read


def require_in_play(state: State, seat: int, action: Action) -> None:
    if state.ended:
        raise refusal("game_over")
    if seat in state.out and not isinstance(action, actions.PickHeadline):
        raise refusal("out_of_game")


def act(play: Play, seat: int, action: Action) -> None:
    """The action alone; `settle` does what follows from it."""
    require_in_play(play.state, seat, action)
    _HANDLERS[type(action)](play, seat, action)


def settle(play: Play) -> None:
    while play.state.agenda:
        step = play.state.agenda[-1]
        if not isinstance(step, steps.Question):
            _carry_out(play, play.state.agenda.pop())
        elif not _closes_by_itself(play, step):
            return


def _closes_by_itself(play: Play, question: steps.Question) -> bool:
    match question:
        case steps.Debt():
            return debt.pay_if_covered(play, question)
        case steps.Auction():
            return auction.open_if_all_sealed(play, question)
    return False


def _carry_out(play: Play, step: steps.Step) -> None:
    match step:
        case steps.Move():
            turn.offer_nudge_or_move(play)
        case steps.Land(by_roll):
            landing.settle_space(play, by_roll)
        case steps.OfferFlight():
            flights.offer_flight(play)
        case steps.OpenAuction(space, decliner):
            auction.open_auction(play, space, decliner)
        case steps.EndTurn():
            turn.pass_turn_on(play)
        case steps.ChargeInterest():
            quarters.charge_interest_and_collect(play)
        case steps.CollectLoan(seat):
            collection.collect_loan(play, seat)
        case steps.GrantUnderdog():
            quarters.grant_underdog(play)
        case steps.BeginQuarter():
            turn.begin_turn(play, play.state.in_game()[0])
