"""Carries out an action, and then all that it sets off, until a player must decide again (KB-8)."""

from collections.abc import Callable
from typing import Any

from app.engine.contract import Action, ActionReader
from app.engine.karobar import actions, agenda
from app.engine.karobar.rules.core.play import Play
from app.engine.karobar.rules.core.refusals import refusal
from app.engine.karobar.rules.deals import offers
from app.engine.karobar.rules.finance import collection, debt, loans
from app.engine.karobar.rules.property import auction, bazaar, building, buying, mortgages
from app.engine.karobar.rules.turns import flights, hold, landing, quarters, turn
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
    actions.MakeOffer: offers.send,
    actions.Counter: offers.send,
    actions.AcceptOffer: offers.accept_offer,
    actions.DeclineOffer: offers.decline_offer,
    actions.WithdrawOffer: offers.withdraw_offer,
}

read_action = ActionReader(*_HANDLERS).read


def require_in_play(state: State, seat: int, action: Action) -> None:
    if state.ended:
        raise refusal("game_over")
    if seat in state.out and not isinstance(action, actions.PickHeadline):
        raise refusal("out_of_game")


def act(play: Play, seat: int, action: Action) -> None:
    """Carries out the action alone. `settle` does what follows from it."""
    require_in_play(play.state, seat, action)
    _HANDLERS[type(action)](play, seat, action)


def settle(play: Play) -> None:
    while play.state.agenda:
        item = play.state.agenda[-1]
        if not isinstance(item, agenda.Question):
            _carry_out(play, play.state.agenda.pop())
        elif not _closes_by_itself(play, item):
            return


def _closes_by_itself(play: Play, question: agenda.Question) -> bool:
    match question:
        case agenda.Debt():
            return debt.pay_if_covered(play, question)
        case agenda.Auction():
            return auction.open_if_all_sealed(play, question)
    return False


def _carry_out(play: Play, item: agenda.AgendaItem) -> None:
    match item:
        case agenda.MoveByDice():
            turn.offer_nudge_or_move(play)
        case agenda.Land(by_roll):
            landing.settle_space(play, by_roll)
        case agenda.OfferFlight():
            flights.offer_flight(play)
        case agenda.OpenAuction(space, decliner):
            auction.open_auction(play, space, decliner)
        case agenda.PassTurnOn():
            turn.pass_turn_on(play)
        case agenda.ChargeInterest():
            quarters.charge_interest_and_collect(play)
        case agenda.CollectLoan(seat):
            collection.collect_loan(play, seat)
        case agenda.GrantUnderdog():
            quarters.grant_underdog(play)
        case agenda.OpenLot():
            bazaar.open_lot(play)
        case agenda.BeginQuarter():
            turn.begin_turn(play, play.state.in_game()[0])
