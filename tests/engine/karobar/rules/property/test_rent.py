import pytest

from tests.engine.karobar.table import (
    AIRPORTS,
    EASTWIND,
    FIBRE,
    GLOBAL,
    ISTANBUL,
    LONDON,
    NEW_YORK,
    NORTHWIND,
    PARIS,
    POWER_GRID,
    TOKYO,
    WESTWIND,
    A,
    B,
    C,
    Table,
)


def rent_at(table, space, dice=(1, 2)):
    table.set(A, cash=10_000)
    table.land_on(space, dice)
    return sum(amount for *between, amount, _ in table.payments if between == [A, B])


def test_kb17_rent_is_paid_without_being_asked_for():
    table = Table()
    table.give(B, TOKYO)
    table.land_on(TOKYO)
    assert table.payments == [(A, B, 40, "rent")]
    assert table.question is None


def test_kb17_ones_own_deed_costs_nothing():
    table = Table()
    table.give(A, TOKYO)
    table.land_on(TOKYO)
    assert (table.payments, table.question) == ([], None)


@pytest.mark.parametrize("space", [TOKYO, EASTWIND, FIBRE])
def test_kb17_a_mortgaged_deed_collects_nothing(space):
    table = Table()
    table.give(B, space, mortgaged=True)
    assert rent_at(table, space) == 0


def test_kb17_a_circuit_in_two_hands_is_not_doubled():
    table = Table()
    table.give(B, LONDON, PARIS)
    table.give(C, ISTANBUL)
    assert rent_at(table, PARIS) == 26


@pytest.mark.parametrize(("buildings", "rent"), [(0, 80), (1, 240), (2, 720), (3, 1800)])
def test_kb17_a_whole_circuit_pays_2_6_18_or_45_times_the_base(buildings, rent):
    table = Table()
    table.give(B, *GLOBAL, buildings=buildings)
    assert table.deed(TOKYO)["rent"] == rent_at(table, TOKYO) == rent


def test_kb17_a_bare_city_beside_a_shop_stays_at_double():
    table = Table()
    table.give(B, TOKYO)
    table.give(B, NEW_YORK, buildings=1)
    assert rent_at(table, TOKYO) == 80


def test_kb17_the_headlines_factor_comes_on_top():
    table = Table(headline="market-jitters")
    table.give(B, *GLOBAL, buildings=2)
    assert rent_at(table, TOKYO) == 360


@pytest.mark.parametrize(("count", "rent"), [(1, 30), (2, 60), (3, 120), (4, 200)])
def test_kb18_an_airports_rent_goes_by_how_many_its_owner_holds(count, rent):
    table = Table()
    table.give(C, *AIRPORTS)
    table.give(B, *AIRPORTS[:count])
    assert rent_at(table, NORTHWIND) == rent


@pytest.mark.parametrize(("second_owner", "rent"), [(C, 54), (B, 108)])
def test_kb18_a_utility_charges_6_or_12_times_the_dice(second_owner, rent):
    table = Table()
    table.give(B, FIBRE)
    table.give(second_owner, POWER_GRID)
    assert rent_at(table, FIBRE, dice=(4, 5)) == rent


@pytest.mark.parametrize(
    ("space", "other", "rent"), [(TOKYO, NEW_YORK, 80), (EASTWIND, WESTWIND, 60), (FIBRE, POWER_GRID, 36)]
)
def test_kb18_a_mortgaged_deed_counts_toward_a_set(space, other, rent):
    table = Table()
    table.give(B, space)
    table.give(B, other, mortgaged=True)
    assert rent_at(table, space) == rent
