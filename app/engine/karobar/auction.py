"""Sealed second-price auctions (KB-11 to KB-16)."""

from app.engine.karobar import actions, amounts, deeds, headlines, timing
from app.engine.karobar.amounts import percent, rupees
from app.engine.karobar.board import BOARD
from app.engine.karobar.play import BANK, Play
from app.engine.karobar.refusals import refusal
from app.engine.karobar.state import State
from app.engine.karobar.steps import PASS, Auction


def opening_bid(state: State, space: int) -> int:
    headline = headlines.in_force(state)
    floated = headline.list_price_auctions and headline.touches == BOARD[space].circuit
    return BOARD[space].price if state.final_quarter or floated else amounts.OPENING_BID


def highest_bid(state: State, seat: int) -> int:
    return state.players[seat].cash // amounts.BID_STEP * amounts.BID_STEP


def open_auction(play: Play, space: int, decliner: int | None) -> None:
    auction = Auction(play.new_id(), space, decliner, opening_bid(play.state, space))
    play.then(auction)
    play.tell("auction", auction=auction.id, space=space, decliner=decliner, opening=auction.opening)


def _open_to(state: State, seat: int, auction_id: int) -> Auction:
    auction = state.question
    if not isinstance(auction, Auction) or auction.id != auction_id:
        raise refusal("stale", "That auction is not open.")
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
        limits = f"from {rupees(auction.opening)} to {rupees(most)}"
        raise refusal("invalid_amount", f"Bid a multiple of {rupees(amounts.BID_STEP)}, {limits}.")
    _seal(play, auction, seat, action.amount)


def pass_up(play: Play, seat: int, action: actions.Pass) -> None:
    _seal(play, _open_to(play.state, seat, action.auction), seat, PASS)


def open_if_all_sealed(play: Play, auction: Auction) -> bool:
    # Checked after every action, since repaying a loan can leave a bidder short of the opening bid.
    for seat in timing.waiting_on(play.state):
        if play.state.players[seat].cash < auction.opening:
            _seal(play, auction, seat, PASS)
    if timing.waiting_on(play.state):
        return False
    play.answered()
    _open_envelopes(play, auction)
    return True


def _open_envelopes(play: Play, auction: Auction) -> None:
    bids, space = auction.envelopes, auction.space
    # KB-15: the sort is stable, so equal bids stay in seat order after the current player.
    bidders = [seat for seat in play.state.seats_from(play.state.current + 1) if bids[seat] != PASS]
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
    )
    if winner is not None:
        play.pay(winner, BANK, price, "auction", space)
        deeds.hand_over(play, space, winner, "auction")
        play.pay(BANK, auction.decliner, commission, "commission", space)
