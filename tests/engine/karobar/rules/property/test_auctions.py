"""Tests buying, and sealed bids."""

import pytest

from tests.engine.karobar.table import BANK, FIBRE, JAIPUR, SEOUL, SPECTATOR, TOKYO, A, B, C, D, Table


def test_kb10_who_lands_on_the_banks_deed_may_buy_it_at_list_price():
    table = Table()
    table.set(A, cash=180)
    table.land_on(JAIPUR)
    table.act(A, "buy")
    assert table.payments == [(A, BANK, 180, "purchase")]
    assert table.owner(JAIPUR) == A


def test_kb10_nobody_else_may_buy_it():
    table = Table()
    table.land_on(JAIPUR)
    assert table.refusal(B, "buy") == "not_your_turn"


def test_kb10_declining_opens_an_auction_at_once():
    table = Table()
    table.auction(JAIPUR)
    assert (table.question["kind"], table.question["space"]) == ("auction", JAIPUR)


def test_kb10_a_player_who_cannot_pay_from_cash_can_only_decline():
    table = Table()
    table.give(A, TOKYO)
    table.set(A, cash=179)
    table.land_on(JAIPUR)
    assert table.may(A) == {"decline"}
    assert table.refusal(A, "buy") == "not_enough_cash"


def test_kb11_everyone_still_in_seals_an_envelope_the_decliner_too():
    table = Table(4)
    table.act(C, "resign")
    table.auction(JAIPUR)
    assert table.waiting_on == [A, B, D]
    assert table.refusal(C, "pass", auction=table.question["id"]) == "out_of_game"


def test_kb11_a_bid_runs_in_tens_from_the_opening_bid_to_the_bidders_cash():
    table = Table()
    table.set(B, cash=645)
    table.auction(JAIPUR)
    passing, bidding = table.legal(B)
    assert passing["type"] == "pass"
    assert bidding["vary"] == {"amount": {"min": 10, "max": 640, "step": 10}}


@pytest.mark.parametrize("amount", [0, 5, 15, 1010])
def test_kb11_any_other_bid_is_refused(amount):
    table = Table()
    table.auction(JAIPUR)
    assert table.refusal(B, "bid", auction=table.question["id"], amount=amount) == "invalid_amount"


@pytest.mark.parametrize("first", [50, None])
def test_kb11_a_sealed_envelope_cannot_be_changed(first):
    table = Table()
    table.auction(JAIPUR)
    table.bid(B, first)
    assert table.refusal(B, "bid", auction=table.question["id"], amount=60) == "already_sealed"
    assert table.refusal(B, "pass", auction=table.question["id"]) == "already_sealed"


def test_kb11_a_player_below_the_opening_bid_passes_automatically():
    table = Table()
    table.set(B, cash=9)
    table.set(C, cash=10)
    table.auction(JAIPUR)
    assert table.waiting_on == [A, C]


def test_kb11_so_does_one_who_repays_a_loan_to_below_it():
    table = Table()
    table.set(B, cash=100, balance=105, due=7)
    table.auction(JAIPUR)
    table.act(B, "repay", amount=95)
    assert table.waiting_on == [A, C]


def test_kb11_an_auction_that_nobody_can_afford_closes_by_itself():
    table = Table(2)
    table.set(A, cash=0)
    table.set(B, cash=0)
    table.auction(JAIPUR)
    assert table.told("envelopes_opened")[0]["winner"] is None
    assert table.legal(A)[0] == {"type": "end_turn"}


@pytest.mark.parametrize(
    ("quarter", "headline", "space", "opening"),
    [
        (11, "all-quiet", SEOUL, 10),
        (12, "all-quiet", JAIPUR, 180),
        (12, "all-quiet", FIBRE, 160),
        (1, "tech-ipo", SEOUL, 220),
        (1, "tech-ipo", JAIPUR, 10),
        (1, "tech-ipo", FIBRE, 10),
        (1, "festival-season", JAIPUR, 10),
        (12, "tech-ipo", SEOUL, 220),
    ],
)
def test_kb12_the_opening_bid(quarter, headline, space, opening):
    table = Table(quarter=quarter, headline=headline)
    table.auction(space)
    assert table.question["opening"] == opening
    assert table.refusal(B, "bid", auction=table.question["id"], amount=opening - 10) == "invalid_amount"


def test_kb12_an_estate_opens_at_list_price_in_the_final_quarter_too():
    table = Table(quarter=12)
    table.give(C, SEOUL)
    table.act(C, "resign")
    assert table.question["opening"] == 220


def test_kb13_the_table_knows_only_who_has_sealed():
    table = Table()
    table.auction(JAIPUR)
    table.bid(B, 150)
    assert [event.body for event in table.events] == [
        {"type": "sealed", "auction": table.question["id"], "seat": B}
    ]
    assert table.question["sealed"] == [B]


def test_kb13_a_bidder_sees_their_own_envelope():
    table = Table()
    table.auction(JAIPUR)
    table.bid(A, None)
    table.bid(B, 150)
    assert [table.private(seat)["envelope"] for seat in (A, B, C)] == ["pass", 150, None]


def test_kb13_the_last_envelope_opens_them_all_to_everyone():
    table = Table()
    table.auction(JAIPUR)
    table.seal({B: 150, C: 200})
    assert all(event.is_for(SPECTATOR) for event in table.events)
    assert [bid["amount"] for bid in table.told("envelopes_opened")[0]["bids"]] == [None, 150, 200]


@pytest.mark.parametrize(
    ("bids", "price"),
    [({A: 500, B: 20, C: 150}, 160), ({A: 160, C: 150}, 160), ({A: 500}, 10), ({A: 1000, B: 10}, 20)],
)
def test_kb14_the_highest_bid_pays_the_second_plus_ten_or_alone_the_opening_bid(bids, price):
    table = Table()
    table.auction(JAIPUR)
    table.seal(bids)
    assert (table.owner(JAIPUR), table.cash(A)) == (A, 1000 - price)


def test_kb14_the_price_is_capped_at_the_winners_bid():
    table = Table()
    table.auction(JAIPUR)
    table.seal({B: 1000, C: 1000})
    assert table.cash(B) == 0


def test_kb14_with_no_bid_the_bank_keeps_the_deed():
    table = Table()
    table.auction(JAIPUR)
    table.seal()
    assert (table.owner(JAIPUR), table.payments) == (BANK, [])


@pytest.mark.parametrize(("tied", "winner"), [((A, B, C, D), D), ((A, B, C), A), ((B, C), B)])
def test_kb15_a_tie_goes_to_the_first_seat_after_the_current_player_who_comes_last(tied, winner):
    table = Table(4, first=B)
    table.idle_turn()
    table.auction(JAIPUR)
    table.seal(dict.fromkeys(tied, 100))
    assert table.owner(JAIPUR) == winner


def test_kb15_it_counts_from_the_current_player_when_another_resigns():
    table = Table(4)
    table.give(C, SEOUL)
    table.act(C, "resign")
    table.seal({A: 100, B: 100, D: 100})
    assert table.owner(SEOUL) == B


def test_kb16_the_bank_pays_the_decliner_a_tenth_of_the_price():
    table = Table()
    table.auction(JAIPUR)
    table.seal({A: 60, B: 300})
    assert table.payments == [(B, BANK, 70, "auction"), (BANK, A, 7, "commission")]


def test_kb16_a_decliner_who_wins_gets_no_commission():
    table = Table()
    table.auction(JAIPUR)
    table.seal({A: 300, B: 60})
    assert table.payments == [(A, BANK, 70, "auction")]


def test_kb16_a_bankruptcy_auction_pays_no_commission():
    table = Table()
    table.give(C, SEOUL)
    table.act(C, "resign")
    table.seal({B: 300})
    assert table.payments == [(B, BANK, 10, "auction")]
