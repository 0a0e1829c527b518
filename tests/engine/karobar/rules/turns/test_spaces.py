"""Tests the Lounge, the two charges, the Audit and the Exchange."""

import pytest

from tests.engine.karobar.table import (
    AUDIT,
    BANK,
    DUTY,
    EXCHANGE,
    FESTIVAL,
    HOLD,
    KOCHI,
    LEVY,
    LOUNGE,
    NEW_YORK,
    PARIS,
    PORTO,
    SEOUL,
    TECH,
    TOKYO,
    A,
    B,
    Table,
)


def test_kb22_the_lounge_gives_a_nudge():
    table = Table()
    table.land_on(LOUNGE)
    assert table.player(A)["nudges"] == 1


def test_kb22_customs_duty_costs_150():
    table = Table()
    table.land_on(DUTY)
    assert table.payments == [(A, BANK, 150, "duty")]


@pytest.mark.parametrize(("shops", "levy"), [(0, 50), (1, 50), (2, 50), (3, 75)])
def test_kb22_port_levy_costs_25_a_building_and_50_at_least(shops, levy):
    table = Table()
    table.give(A, *FESTIVAL)
    table.give(A, *FESTIVAL[:shops], buildings=1)
    table.give(B, *TECH, buildings=3)
    table.land_on(LEVY)
    assert table.payments == [(A, BANK, levy, "levy")]


def test_kb22_reaching_the_hold_by_dice_does_nothing():
    table = Table()
    table.land_on(HOLD)
    assert (table.player(A)["held"], table.payments, table.question) == (False, [], None)


def test_kb23_the_audit_fine_is_100():
    table = Table()
    table.set(A, cash=100)
    table.land_on(AUDIT)
    assert "pay_fine" in table.may(A)
    table.act(A, "pay_fine")
    assert table.payments == [(A, BANK, 100, "fine")]
    assert (table.player(A)["position"], table.player(A)["held"]) == (AUDIT, False)


def test_kb23_the_other_choice_and_the_passive_one_is_the_hold():
    table = Table()
    table.land_on(AUDIT)
    assert table.legal(A)[0]["type"] == "go_to_hold"
    table.act(A, "go_to_hold")
    assert (table.player(A)["position"], table.player(A)["held"], table.cash(A)) == (HOLD, True, 1000)


def test_kb23_the_fine_is_paid_only_from_cash_in_hand():
    table = Table()
    table.give(A, TOKYO)
    table.set(A, cash=99)
    table.land_on(AUDIT)
    assert table.may(A) == {"go_to_hold"}
    assert table.refusal(A, "pay_fine") == "not_enough_cash"


def test_kb24_the_exchange_sells_any_of_the_banks_deeds_at_list_price():
    table = Table()
    table.land_on(EXCHANGE)
    assert len(table.legal(A, "buy_deed")) == 28
    table.act(A, "buy_deed", space=PARIS)
    assert (table.payments, table.owner(PARIS)) == ([(A, BANK, 260, "purchase")], A)


@pytest.mark.parametrize(
    ("space", "code"), [(PARIS, "not_for_sale"), (LOUNGE, "not_for_sale"), (TOKYO, "not_enough_cash")]
)
def test_kb24_it_sells_nothing_else_and_only_for_cash(space, code):
    table = Table()
    table.give(B, PARIS)
    table.set(A, cash=399)
    table.land_on(EXCHANGE)
    assert table.refusal(A, "buy_deed", space=space) == code


def test_kb24_it_buys_a_deed_for_70_percent():
    table = Table()
    table.give(A, PARIS)
    table.land_on(EXCHANGE)
    table.act(A, "sell_deed", space=PARIS)
    assert (table.payments, table.owner(PARIS)) == ([(BANK, A, 182, "sale")], BANK)


@pytest.mark.parametrize(
    ("space", "code"), [(PARIS, "mortgaged"), (TOKYO, "circuit_built"), (SEOUL, "not_your_deed")]
)
def test_kb24_only_ones_own_unmortgaged_deed_in_an_unbuilt_circuit(space, code):
    table = Table()
    table.give(A, PARIS, mortgaged=True)
    table.give(A, TOKYO)
    table.give(A, NEW_YORK, buildings=1)
    table.give(B, SEOUL)
    table.land_on(EXCHANGE)
    assert table.refusal(A, "sell_deed", space=space) == code


def test_kb24_one_may_do_nothing():
    table = Table()
    table.land_on(EXCHANGE)
    table.act(A, "leave_exchange")
    assert (table.payments, table.question) == ([], None)


@pytest.mark.parametrize(("kind", "space"), [("buy_deed", PORTO), ("sell_deed", KOCHI)])
def test_kb24_one_deal_a_visit(kind, space):
    table = Table()
    table.give(A, KOCHI, PARIS)
    table.land_on(EXCHANGE)
    table.act(A, kind, space=space)
    assert table.refusal(A, "buy_deed", space=SEOUL) == "not_now"
    assert table.refusal(A, "sell_deed", space=PARIS) == "not_now"
