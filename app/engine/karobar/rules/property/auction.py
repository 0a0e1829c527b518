"""Runs the sealed second-price auctions (KB-11 to KB-16)."""

from app.engine.karobar import actions
from app.engine.karobar.agenda import PASS, Auction
from app.engine.karobar.content import amounts
from app.engine.karobar.content.amounts import percent, rupees
from app.engine.karobar.content.board import BOARD
from app.engine.karobar.rules.core import headlines, timing, worth
from app.engine.karobar.rules.core.play import BANK, Play
from app.engine.karobar.rules.core.refusals import refusal
from app.engine.karobar.rules.property import deeds
from app.engine.karobar.state import State
from app.phrases import t


def opening_bid(state: State, space: int) -> int:
    headline = headlines.in_force(state)
    floated = headline.list_price_auctions and headline.touches == BOARD[space].circuit
    return BOARD[space].price if state.final_quarter or floated else amounts.OPENING_BID


def highest_bid(state: State, seat: int) -> int:
    return state.players[seat].cash // amounts.BID_STEP * amounts.BID_STEP


def open_auction(play: Play, space: int, decliner: int | None, lot: bool = False) -> None:
    auction = Auction(play.new_id(), space, decliner, opening_bid(play.state, space), lot=lot)
    play.then(auction)
    play.tell(
        "auction",
        auction=auction.id,
        space=space,
        decliner=decliner,
        opening=auction.opening,
        **_mark(auction),
    )


def _open_to(state: State, seat: int, auction_id: int) -> Auction:
    auction = state.question
    if not isinstance(auction, Auction) or auction.id != auction_id:
        raise refusal("stale", t("That auction is not open."))
    if seat in auction.envelopes:
        raise refusal("already_sealed")
    return auction


def _seal(play: Play, auction: Auction, seat: int, amount: int) -> None:
    auction.envelopes[seat] = amount
    play.tell("sealed", auction=auction.id, seat=seat)


def bid(play: Play, seat: int, action: actions.Bid) -> None:
    auction = _open_to(play.state, seat, action.auction)
    most = highest_bid(play.state, seat)
    if not auction.opening <= action.amount <= most or action.amount % amounts.BID_STEP:
        step, least = rupees(amounts.BID_STEP), rupees(auction.opening)
        raise refusal(
            "invalid_amount",
            t("Bid a multiple of {step}, from {least} to {most}.", step=step, least=least, most=rupees(most)),
        )
    _seal(play, auction, seat, action.amount)


def pass_up(play: Play, seat: int, action: actions.Pass) -> None:
    _seal(play, _open_to(play.state, seat, action.auction), seat, PASS)


def open_if_all_sealed(play: Play, auction: Auction) -> bool:
    # This runs after every action, since repaying a loan can leave a bidder short of the opening bid.
    for seat in timing.waiting_on(play.state):
        if play.state.players[seat].cash < auction.opening:
            _seal(play, auction, seat, PASS)
    if timing.waiting_on(play.state):
        return False
    play.answered()
    _open_envelopes(play, auction)
    return True


def _order_for_ties(state: State, auction: Auction) -> list[int]:
    """Orders tied bidders (KB-15, KB-53).

    A Lot is on nobody's turn, and counting from one seat would favour that seat every Quarter.
    """
    if auction.lot:
        latest_first, worths = state.in_game()[::-1], worth.everyones_worth(state)
        return sorted(latest_first, key=lambda seat: worths[seat])
    return state.seats_from(state.current + 1)


def _mark(auction: Auction) -> dict[str, bool]:
    """Only a Lot's events have the key `lot`, so that those of a game by the book stay the same."""
    return {"lot": True} if auction.lot else {}


def _open_envelopes(play: Play, auction: Auction) -> None:
    bids, space = auction.envelopes, auction.space
    # The sort is stable, so equal bids stay in the order for ties.
    bidders = [seat for seat in _order_for_ties(play.state, auction) if bids[seat] != PASS]
    bidders.sort(key=lambda seat: -bids[seat])
    winner = bidders[0] if bidders else None
    second = bids[bidders[1]] if len(bidders) > 1 else None
    price = commission = 0
    if winner is not None:
        price = auction.opening if second is None else min(second + amounts.BID_STEP, bids[winner])
        if auction.decliner not in (None, winner):
            commission = percent(price, amounts.COMMISSION_PERCENT)
    play.tell(
        "envelopes_opened",
        auction=auction.id,
        space=space,
        bids=[{"seat": seat, "amount": bids[seat] or None} for seat in sorted(bids)],
        winner=winner,
        second=second,
        price=price,
        decliner=auction.decliner,
        commission=commission,
        **_mark(auction),
    )
    if winner is not None:
        play.pay(winner, BANK, price, "auction", space)
        deeds.hand_over(play, space, winner, "auction")
        play.pay(BANK, auction.decliner, commission, "commission", space)
