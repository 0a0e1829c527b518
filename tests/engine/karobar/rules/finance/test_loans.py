"""Tests the credit line, draws, repayments and interest."""

import pytest

from tests.engine.karobar.table import (
    BANK,
    DUTY,
    EDINBURGH,
    GLOBAL,
    GRAND,
    JAIPUR,
    RIO,
    TECH,
    TOKYO,
    TRADE,
    A,
    B,
    C,
    Table,
)


def line(table):
    return table.private(A)["bank"]["line"]


@pytest.mark.parametrize(
    ("spaces", "expected"),
    [
        ((), 200),
        ((JAIPUR,), 200),
        ((RIO,), 300),
        ((TOKYO, JAIPUR), 400),
        ((*GLOBAL, *TRADE, *GRAND, EDINBURGH), 1400),
        ((*GLOBAL, *TRADE, *GRAND, *TECH), 1500),
    ],
)
def test_kb32_the_line_is_200_and_half_the_deeds_in_hundreds_up_to_1500(spaces, expected):
    table = Table()
    table.give(A, *spaces)
    assert line(table) == expected


def test_kb32_mortgaged_deeds_do_not_count():
    table = Table()
    table.give(A, *GLOBAL, mortgaged=True)
    assert line(table) == 200


def test_kb32_buildings_count_at_what_was_paid():
    table = Table(headline="cement-glut")
    table.give(A, *GLOBAL)
    for city in GLOBAL:
        table.act(A, "build", space=city)
    assert line(table) == 600  # 200 + (760 + 200) / 2


def test_kb33_a_draw_pays_out_in_full_and_adds_5_percent_even_past_the_line():
    table = Table()
    table.act(A, "borrow", amount=200)
    assert table.payments == [(BANK, A, 200, "loan")]
    assert table.player(A)["balance"] == 210


@pytest.mark.parametrize("amount", [0, 50, 150, 300])
def test_kb33_a_draw_is_a_multiple_of_100_within_the_line(amount):
    assert Table().refusal(A, "borrow", amount=amount) == "invalid_amount"


def test_kb33_the_balance_comes_off_the_line():
    table = Table()
    table.give(A, TOKYO)
    table.act(A, "borrow", amount=100)
    assert table.legal(A, "borrow")[0]["vary"] == {"amount": {"min": 100, "max": 200, "step": 100}}
    table.act(A, "borrow", amount=200)
    assert table.refusal(A, "borrow", amount=100) == "no_credit"


def test_kb33_any_whole_amount_may_be_repaid():
    table = Table()
    table.act(B, "borrow", amount=100)
    table.act(B, "repay", amount=37)
    assert (table.payments, table.player(B)["balance"]) == ([(B, BANK, 37, "repayment")], 68)


@pytest.mark.parametrize(("cash", "amount"), [(1000, 0), (1000, 106), (30, 31)])
def test_kb33_but_no_more_than_is_owed_or_in_hand(cash, amount):
    table = Table()
    table.set(A, cash=cash, balance=105, due=7)
    assert table.refusal(A, "repay", amount=amount) == "invalid_amount"


def test_kb33_with_no_loan_there_is_nothing_to_repay():
    assert Table().refusal(A, "repay", amount=1) == "no_loan"


@pytest.mark.parametrize("seat", [A, B])
def test_kb33_repaying_is_allowed_mid_roll(seat):
    table = Table()
    table.act(seat, "borrow", amount=100)
    table.land_on(JAIPUR)
    table.act(seat, "repay", amount=105)
    assert (table.player(seat)["balance"], table.question["kind"]) == (0, "purchase")


def test_kb33_a_debtors_cash_is_needed_for_the_debt():
    table = Table()
    table.set(A, cash=100, balance=50, due=7)
    table.land_on(DUTY)
    assert table.refusal(A, "repay", amount=1) == "in_debt"


@pytest.mark.parametrize("envelope", [50, None])
def test_kb33_nothing_is_repaid_between_sealing_and_the_opening(envelope):
    table = Table()
    table.act(B, "borrow", amount=100)
    table.auction(JAIPUR)
    assert "repay" in table.may(B)
    table.bid(B, envelope)
    assert table.refusal(B, "repay", amount=1) == "envelope_sealed"
    table.seal()
    assert "repay" in table.may(B)


@pytest.mark.parametrize(("cash", "balance"), [(1101, 108), (1100, 108), (1099, 102)])
def test_kb34_interest_is_8_percent_or_2_strictly_below_the_mean(cash, balance):
    table = Table()
    table.set(A, cash=cash, balance=100, due=7)
    table.next_quarter()
    assert table.player(A)["balance"] == balance


def test_kb34_the_mean_is_of_those_still_in_the_game():
    table = Table()
    table.act(C, "resign")
    table.set(A, balance=100, due=7)
    table.next_quarter()
    assert table.player(A)["balance"] == 102


def test_kb34_all_worths_are_taken_before_any_interest():
    table = Table(2)
    table.set(A, cash=2010, balance=1000, due=7)
    table.set(B, cash=1100, balance=100, due=7)
    table.next_quarter()
    # A's 80 of interest, added first, would have lifted B above the mean.
    assert [table.player(seat)["balance"] for seat in (A, B)] == [1080, 102]
