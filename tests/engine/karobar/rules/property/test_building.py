"""Tests buildings and mortgages."""

import pytest

from tests.engine.karobar.table import (
    AIRPORTS,
    BANK,
    EASTWIND,
    FESTIVAL,
    GLOBAL,
    HARBOUR,
    JAIPUR,
    LEVY,
    LONDON,
    LOUNGE,
    NEW_ORLEANS,
    NEW_YORK,
    PARIS,
    RIO,
    SEOUL,
    TECH,
    TOKYO,
    A,
    B,
    Table,
)


def test_kb19_building_needs_the_whole_circuit():
    table = Table()
    table.give(A, JAIPUR, RIO)
    table.give(B, NEW_ORLEANS)
    assert table.refusal(A, "build", space=JAIPUR) == "circuit_incomplete"


def test_kb19_building_needs_a_circuit_with_no_mortgage():
    table = Table()
    table.give(A, JAIPUR, RIO)
    table.give(A, NEW_ORLEANS, mortgaged=True)
    assert table.refusal(A, "build", space=JAIPUR) == "circuit_mortgaged"


def test_kb19_only_ones_own_cities_are_built_on():
    table = Table()
    table.give(A, *AIRPORTS)
    table.give(B, *FESTIVAL)
    assert table.refusal(A, "build", space=EASTWIND) == "not_a_city"
    assert table.refusal(A, "build", space=JAIPUR) == "not_your_deed"
    assert table.refusal(A, "build", space=LOUNGE) == "not_your_deed"


@pytest.mark.parametrize("standing", [0, 1, 2])
def test_kb19_each_step_costs_the_circuits_building_cost(standing):
    table = Table()
    table.give(A, *TECH, buildings=standing)
    table.act(A, "build", space=SEOUL)
    assert table.payments == [(A, BANK, 120, "building")]
    assert table.deed(SEOUL)["buildings"] == standing + 1


def test_kb19_a_building_is_paid_for_in_cash():
    table = Table()
    table.give(A, *TECH)
    table.set(A, cash=119)
    assert table.refusal(A, "build", space=SEOUL) == "not_enough_cash"
    table.set(A, cash=120)
    assert "build" in table.may(A)


def test_kb19_nothing_goes_above_a_tower():
    table = Table()
    table.give(A, *TECH, buildings=3)
    assert table.refusal(A, "build", space=SEOUL) == "fully_built"


def test_kb19_a_tower_counts_as_three_buildings():
    table = Table()
    table.give(A, *HARBOUR, buildings=3)
    table.land_on(LEVY)
    assert table.payments == [(A, BANK, 6 * 25, "levy")]


def test_kb19_building_up_is_even():
    table = Table()
    table.give(A, *FESTIVAL)
    table.act(A, "build", space=JAIPUR)
    table.act(A, "build", space=RIO)
    assert table.refusal(A, "build", space=JAIPUR) == "build_evenly"
    assert table.legal(A, "build") == [{"type": "build", "space": NEW_ORLEANS}]


def test_kb19_selling_down_is_even():
    table = Table()
    table.give(A, *FESTIVAL, buildings=2)
    table.act(A, "sell_building", space=JAIPUR)
    assert table.refusal(A, "sell_building", space=JAIPUR) == "sell_evenly"


def test_kb20_only_ones_own_standing_building_can_be_sold():
    table = Table()
    table.give(A, *FESTIVAL)
    table.give(B, *TECH, buildings=1)
    assert table.refusal(A, "sell_building", space=JAIPUR) == "no_building"
    assert table.refusal(A, "sell_building", space=SEOUL) == "not_your_deed"


def test_kb20_the_top_building_returns_half_of_what_was_paid_for_it():
    table = Table(headline="cement-glut")
    table.give(A, *GLOBAL, buildings=1)
    table.act(A, "build", space=TOKYO)
    table.next_quarter()
    table.act(A, "sell_building", space=TOKYO)
    assert table.payments == [(BANK, A, 50, "building_sale")]
    table.act(A, "sell_building", space=TOKYO)
    assert table.payments == [(BANK, A, 100, "building_sale")]


def test_kb20_each_price_and_refund_is_rounded_by_itself():
    table = Table(quarter=12, headline="cement-glut")
    table.give(A, *HARBOUR)
    for city in HARBOUR:
        table.act(A, "build", space=city)
    assert table.cash(A) == 1000 - 13 - 13
    for city in HARBOUR:
        table.act(A, "sell_building", space=city)
    assert table.cash(A) == 974 + 7 + 7


def test_kb20_the_recorded_price_goes_with_the_building_in_a_trade():
    table = Table(headline="cement-glut")
    table.give(A, *GLOBAL)
    table.act(A, "build", space=TOKYO)
    table.next_quarter()
    table.deal(A, B, {"deeds": GLOBAL})
    table.act(B, "sell_building", space=TOKYO)
    assert table.payments == [(BANK, B, 50, "building_sale")]


def test_kb36_mortgaging_pays_half_the_list_price_once():
    table = Table()
    table.give(A, PARIS)
    table.act(A, "mortgage", space=PARIS)
    assert table.payments == [(BANK, A, 130, "mortgage")]
    assert table.refusal(A, "mortgage", space=PARIS) == "mortgaged"


def test_kb36_a_building_anywhere_in_the_circuit_bars_a_mortgage():
    table = Table()
    table.give(A, TOKYO)
    table.give(A, NEW_YORK, buildings=1)
    assert table.refusal(A, "mortgage", space=TOKYO) == "circuit_built"


def test_kb36_lifting_costs_the_mortgage_and_a_tenth_once():
    table = Table()
    table.give(A, PARIS, mortgaged=True)
    table.act(A, "lift_mortgage", space=PARIS)
    assert table.payments == [(A, BANK, 143, "lift")]
    assert table.refusal(A, "lift_mortgage", space=PARIS) == "not_mortgaged"


def test_kb36_lifting_needs_the_cash():
    table = Table()
    table.give(A, PARIS, mortgaged=True)
    table.set(A, cash=142)
    assert table.refusal(A, "lift_mortgage", space=PARIS) == "not_enough_cash"
    table.set(A, cash=143)
    assert "lift_mortgage" in table.may(A)


def test_kb36_only_the_owner_mortgages_or_lifts():
    table = Table()
    table.give(B, LONDON)
    table.give(B, PARIS, mortgaged=True)
    assert table.refusal(A, "mortgage", space=LONDON) == "not_your_deed"
    assert table.refusal(A, "lift_mortgage", space=PARIS) == "not_your_deed"
