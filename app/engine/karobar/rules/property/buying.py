"""Buys deeds at list price on landing (KB-10) or at the Exchange, and sells them there (KB-24)."""

from app.engine.karobar import actions
from app.engine.karobar.agenda import ExchangeQuestion, OpenAuction, Purchase
from app.engine.karobar.content.board import BOARD
from app.engine.karobar.rules.core import timing, worth
from app.engine.karobar.rules.core.play import BANK, Play
from app.engine.karobar.rules.core.refusals import refuse_if
from app.engine.karobar.rules.property import deeds, mortgages
from app.engine.karobar.state import State


def why_not_buy(state: State, seat: int, space: int) -> str | None:
    if not state.is_for_sale(space):
        return "kept_for_auction" if space == state.lot else "not_for_sale"
    return "not_enough_cash" if state.players[seat].cash < BOARD[space].price else None


why_not_sell = mortgages.why_not_mortgage
"""The bank takes a deed on the same terms as it lends on one: unmortgaged, in an unbuilt Circuit."""


def _buy(play: Play, seat: int, space: int) -> None:
    refuse_if(why_not_buy(play.state, seat, space))
    play.answered()
    play.pay(seat, BANK, BOARD[space].price, "purchase", space)
    deeds.hand_over(play, space, seat, "purchase")


def buy(play: Play, seat: int, action: actions.Buy) -> None:
    _buy(play, seat, timing.open_question(play.state, seat, action, Purchase).space)


def decline(play: Play, seat: int, action: actions.Decline) -> None:
    space = timing.open_question(play.state, seat, action, Purchase).space
    play.answered()
    play.then(OpenAuction(space, decliner=seat))


def buy_deed(play: Play, seat: int, action: actions.BuyDeed) -> None:
    timing.open_question(play.state, seat, action, ExchangeQuestion)
    _buy(play, seat, action.space)


def sell_deed(play: Play, seat: int, action: actions.SellDeed) -> None:
    timing.open_question(play.state, seat, action, ExchangeQuestion)
    refuse_if(why_not_sell(play.state, seat, action.space))
    play.answered()
    play.pay(BANK, seat, worth.bank_pays(action.space), "sale", action.space)
    deeds.hand_over(play, action.space, BANK, "sale")


def leave_exchange(play: Play, seat: int, action: actions.LeaveExchange) -> None:
    timing.open_question(play.state, seat, action, ExchangeQuestion)
    play.answered()
