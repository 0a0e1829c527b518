"""Tests loans that fall due (KB-35)."""

import pytest

from tests.engine.karobar.table import (
    BANK,
    FESTIVAL,
    FIBRE,
    GLOBAL,
    HARBOUR,
    JAIPUR,
    KOCHI,
    NEW_YORK,
    NORTHWIND,
    PORTO,
    RIO,
    TOKYO,
    A,
    B,
    C,
    D,
    Table,
)


def test_kb35_a_loan_is_collected_six_quarters_on_after_that_quarters_interest():
    table = Table(2, quarter=3)
    table.set(A, cash=5000)
    table.act(A, "borrow", amount=100)
    assert table.player(A)["due"] == 9
    for balance in (113, 122, 132, 143, 154):
        table.next_quarter()
        assert table.player(A)["balance"] == balance
    table.next_quarter()
    assert table.payments[0] == (A, BANK, 166, "collection")
    assert (table.player(A)["balance"], table.player(A)["due"]) == (0, None)


def test_kb35_further_draws_and_part_repayments_do_not_move_the_date():
    table = Table()
    table.act(A, "borrow", amount=100)
    table.next_quarter()
    table.act(A, "repay", amount=106)
    table.act(A, "borrow", amount=100)
    assert table.player(A)["due"] == 7


def test_kb35_repaying_in_full_clears_it():
    table = Table()
    table.act(A, "borrow", amount=100)
    table.act(A, "repay", amount=105)
    assert table.player(A)["due"] is None
    table.next_quarter()
    table.act(A, "borrow", amount=100)
    assert table.player(A)["due"] == 8


def test_kb35_the_lowest_net_worth_is_collected_first_ties_in_turn_order():
    table = Table(4, first=C)
    for seat, cash in {A: 900, B: 500, C: 1000, D: 900}.items():
        table.set(seat, cash=cash, balance=10, due=2)
    table.next_quarter()
    assert [due["seat"] for due in table.told("loan_due")] == [B, D, A, C]


def test_kb35_that_order_goes_by_worth_after_interest():
    table = Table()
    table.set(A, cash=1100, balance=100, due=2)
    table.set(B, cash=2001, balance=1000, due=2)
    table.set(C, cash=5000)
    table.next_quarter()
    assert [due["seat"] for due in table.told("loan_due")] == [B, A]


def test_kb35_collecting_stops_when_one_player_remains():
    table = Table(2)
    table.set(A, cash=10, balance=100, due=2)
    table.set(B, cash=0, balance=100, due=2)
    table.next_quarter()
    assert (table.result.winners, table.result.reason, table.cash(A)) == ([A], "last_player", 10)


def collect(table, balance, cash=0):
    """Returns what A is credited with, as (space, amount), when that balance falls due with 2% on top."""
    table.set(A, cash=cash, balance=balance, due=2)
    table.set(B, cash=100_000)
    table.next_quarter()
    return [(p["space"], p["amount"]) for p in table.told("payment") if p["payee"] == A and "space" in p]


def test_kb35_cash_is_taken_first():
    table = Table()
    table.give(A, PORTO)
    assert collect(table, 100, cash=102) == []
    assert table.owner(PORTO) == A


def test_kb35_then_deeds_cheapest_first_ties_in_board_order_at_70_percent_until_paid():
    table = Table()
    table.give(A, TOKYO, RIO, NORTHWIND, FIBRE)
    assert collect(table, 200) == [(FIBRE, 112), (NORTHWIND, 140)]
    assert (table.owner(NORTHWIND), table.owner(RIO)) == (BANK, A)


def test_kb35_the_change_goes_to_the_player():
    table = Table()
    table.give(A, TOKYO)
    collect(table, 100, cash=30)
    assert table.cash(A) == 30 + 280 - 102 + 50  # and the Grant


def test_kb35_a_mortgaged_deed_goes_by_list_price_at_20_percent():
    table = Table()
    table.give(A, RIO, mortgaged=True)
    table.give(A, JAIPUR, TOKYO)
    assert collect(table, 150) == [(JAIPUR, 126), (RIO, 40)]


def test_kb35_a_taken_deed_returns_to_the_bank_unmortgaged():
    table = Table()
    table.give(A, RIO, mortgaged=True)
    collect(table, 10)
    table.idle_turn()
    table.land_on(RIO)
    table.act(B, "buy")
    assert table.deed(RIO)["mortgaged"] is False


def test_kb35_then_all_the_first_built_circuits_buildings_at_half():
    table = Table()
    table.give(A, TOKYO)
    table.give(A, *HARBOUR, *FESTIVAL, buildings=1)
    assert collect(table, 280) == [(TOKYO, 280), (PORTO, 25), (KOCHI, 25)]
    assert (table.owner(PORTO), table.deed(JAIPUR)["buildings"]) == (A, 1)


def test_kb35_then_that_circuits_deeds_and_so_on():
    table = Table()
    table.give(A, *HARBOUR, *GLOBAL, buildings=1)
    assert collect(table, 400) == [
        (PORTO, 25), (KOCHI, 25), (PORTO, 42), (KOCHI, 56), (NEW_YORK, 100), (TOKYO, 100), (NEW_YORK, 252),
    ]  # fmt: skip


@pytest.mark.parametrize(("cash", "out"), [(60, None), (59, "bankrupt")])
def test_kb35_a_player_who_still_owes_is_bankrupt(cash, out):
    table = Table()
    table.give(A, PORTO)
    collect(table, 100, cash)
    assert table.player(A)["out"] == out


@pytest.mark.parametrize(("ruined", "order"), [([A], [B, C, D]), ([D], [A, B, C]), ([A, D], [B, C])])
def test_kb35_after_a_bankruptcy_the_quarter_opens_for_the_rest(ruined, order):
    table = Table(4)
    for seat in ruined:
        table.set(seat, cash=0, balance=100, due=2)
    table.next_quarter()
    for seat in order:
        assert (table.view()["quarter"], table.waiting_on) == (2, [seat])
        table.idle_turn()
    assert table.view()["quarter"] == 3


def test_kb35_a_loan_due_after_the_bell_only_counts_against_net_worth():
    table = Table(quarter=12)
    table.set(A, cash=0, balance=100, due=13)
    table.next_quarter()
    assert (table.result.scores[A], table.player(A)["out"]) == (-100, None)
