"""Defines everything that a player can send."""

from typing import Literal

from app.engine.contract import Action
from app.engine.karobar.state import Count, Side, SpaceNumber


class Roll(Action, tag="roll"):
    pass


class PayBond(Action, tag="pay_bond"):
    pass


class UsePass(Action, tag="use_pass"):
    pass


class EndTurn(Action, tag="end_turn"):
    pass


class Answer(Action, kw_only=True):
    """An answer settles a question put to one player. Without `question` it answers whichever is open."""

    question: Count | None = None


class Keep(Answer, tag="keep"):
    pass


class Nudge(Answer, tag="nudge"):
    by: Literal[-1, 1]


class Buy(Answer, tag="buy"):
    pass


class Decline(Answer, tag="decline"):
    pass


class Stay(Answer, tag="stay"):
    pass


class Fly(Answer, tag="fly"):
    space: SpaceNumber


class PayFine(Answer, tag="pay_fine"):
    pass


class GoToHold(Answer, tag="go_to_hold"):
    pass


class LeaveExchange(Answer, tag="leave_exchange"):
    pass


class BuyDeed(Answer, tag="buy_deed"):
    space: SpaceNumber


class SellDeed(Answer, tag="sell_deed"):
    space: SpaceNumber


class RaiseMoney(Answer, tag="raise_money"):
    pass


class DeclareBankruptcy(Answer, tag="declare_bankruptcy"):
    pass


class PickHeadline(Answer, tag="pick_headline"):
    headline: str


class Bid(Action, tag="bid"):
    auction: Count
    amount: Count


class Pass(Action, tag="pass"):
    auction: Count


class Build(Action, tag="build"):
    """A Headline can change the cost while this is on its way, so `at_most` may say what was agreed to."""

    space: SpaceNumber
    at_most: Count | None = None


class SellBuilding(Action, tag="sell_building"):
    space: SpaceNumber


class Mortgage(Action, tag="mortgage"):
    space: SpaceNumber


class LiftMortgage(Action, tag="lift_mortgage"):
    space: SpaceNumber


class Borrow(Action, tag="borrow"):
    amount: Count


class Repay(Action, tag="repay"):
    amount: Count


class MakeOffer(Action, tag="offer"):
    to: Count
    give: Side = Side()
    take: Side = Side()


class Counter(Action, tag="counter"):
    """`give` is what the player who counters hands over."""

    offer: Count
    give: Side = Side()
    take: Side = Side()


class AcceptOffer(Action, tag="accept_offer"):
    offer: Count


class DeclineOffer(Action, tag="decline_offer"):
    offer: Count


class WithdrawOffer(Action, tag="withdraw_offer"):
    offer: Count


class Resign(Action, tag="resign"):
    pass
