import pytest

from tests.engine.karobar.table import (
    AIRPORTS,
    BANK,
    EASTWIND,
    JAIPUR,
    NORTHWIND,
    SOUTHWIND,
    WESTWIND,
    A,
    B,
    C,
    Table,
)


def at_eastwind(table):
    """A has landed on C's mortgaged airport, so that only the flight is left to settle."""
    table.give(C, EASTWIND, mortgaged=True)
    table.land_on(EASTWIND)


def destinations(table):
    return {flight["space"] for flight in table.legal(A, "fly")}


def test_kb21_after_the_rent_one_may_fly_to_another_airport_or_stay():
    table = Table()
    table.give(B, EASTWIND)
    table.land_on(EASTWIND)
    assert table.payments == [(A, B, 30, "rent")]
    assert destinations(table) == {NORTHWIND, SOUTHWIND, WESTWIND}
    table.act(A, "stay")
    assert (table.player(A)["position"], table.question) == (EASTWIND, None)


@pytest.mark.parametrize("space", [EASTWIND, JAIPUR])
def test_kb21_no_flight_goes_anywhere_else(space):
    table = Table()
    at_eastwind(table)
    assert table.refusal(A, "fly", space=space) == "no_such_flight"


def test_kb21_the_flight_waits_for_the_auction():
    table = Table()
    table.auction(EASTWIND)
    assert "fly" not in table.may(A)
    table.seal()
    assert "fly" in table.may(A)


def test_kb21_the_flight_waits_for_a_debt():
    table = Table()
    table.give(B, EASTWIND)
    table.set(A, cash=0)
    table.land_on(EASTWIND)
    table.act(A, "raise_money")
    assert "fly" in table.may(A)


def test_kb21_an_airport_reached_by_a_nudge_counts():
    table = Table(nudges=1)
    table.give(A, NORTHWIND)
    table.roll(1, 3)
    table.act(A, "nudge", by=1)
    assert "fly" in table.may(A)


def test_kb21_the_fare_goes_to_the_bank_for_its_airport_which_is_then_for_sale():
    table = Table()
    table.set(A, cash=50)
    at_eastwind(table)
    table.act(A, "fly", space=WESTWIND)
    assert table.payments == [(A, BANK, 50, "fare")]
    assert table.question["kind"] == "purchase"


def test_kb21_the_fare_goes_to_the_destinations_owner_and_rent_is_due_besides():
    table = Table()
    table.give(B, WESTWIND)
    at_eastwind(table)
    table.act(A, "fly", space=WESTWIND)
    assert table.payments == [(A, B, 50, "fare"), (A, B, 30, "rent")]


def test_kb21_leaving_an_airport_just_bought_is_free():
    table = Table()
    table.land_on(EASTWIND)
    table.act(A, "buy")
    table.act(A, "fly", space=WESTWIND)
    assert table.payments == []


def test_kb21_the_fare_must_be_in_hand_but_ones_own_airport_needs_none():
    table = Table()
    table.give(A, WESTWIND)
    table.set(A, cash=49)
    at_eastwind(table)
    assert destinations(table) == {WESTWIND}
    assert table.refusal(A, "fly", space=NORTHWIND) == "not_enough_cash"
    table.act(A, "fly", space=WESTWIND)
    assert table.payments == []


def test_kb21_no_flight_is_offered_if_none_can_be_paid_for():
    table = Table()
    table.set(A, cash=49)
    at_eastwind(table)
    assert table.question is None


def test_kb21_a_mortgaged_destination_still_takes_the_fare():
    table = Table()
    table.give(B, WESTWIND, mortgaged=True)
    at_eastwind(table)
    table.act(A, "fly", space=WESTWIND)
    assert table.payments == [(A, B, 50, "fare")]


def test_kb21_ones_own_mortgaged_airport_still_waives_it():
    table = Table()
    table.give(A, EASTWIND, mortgaged=True)
    table.land_on(EASTWIND)
    table.act(A, "fly", space=WESTWIND)
    assert table.payments == []


def test_kb21_there_is_no_further_flight():
    table = Table()
    table.give(A, *AIRPORTS)
    table.land_on(EASTWIND)
    table.act(A, "fly", space=WESTWIND)
    assert table.refusal(A, "fly", space=NORTHWIND) == "not_now"


def test_kb21_a_flight_keeps_the_bonus_roll():
    table = Table()
    table.give(A, *AIRPORTS)
    table.land_on(EASTWIND, dice=(2, 2))
    table.act(A, "fly", space=WESTWIND)
    assert table.legal(A)[0] == {"type": "roll"}
