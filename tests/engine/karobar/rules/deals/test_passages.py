"""Tests Free Passages (KB-43)."""

import pytest

from tests.engine.karobar.table import (
    EASTWIND,
    EXCHANGE,
    GLOBAL,
    LOUNGE,
    PARIS,
    SEOUL,
    TOKYO,
    WESTWIND,
    A,
    B,
    C,
    Table,
)


def passage(space, landings):
    return {"passages": [{"space": space, "landings": landings}]}


def passages(table, space):
    return {int(seat): landings for seat, landings in table.deed(space)["passages"].items()}


@pytest.mark.parametrize("landings", [1, 5])
def test_kb43_a_free_passage_is_one_to_five_landings(landings):
    table = Table()
    table.give(B, PARIS)
    table.deal(B, A, passage(PARIS, landings))
    assert passages(table, PARIS) == {A: landings}


@pytest.mark.parametrize(
    "side",
    [
        passage(PARIS, 0),
        passage(PARIS, 6),
        passage(SEOUL, 1),
        passage(LOUNGE, 1),
        passage(PARIS, 1) | {"deeds": [PARIS]},
        {"passages": passage(PARIS, 3)["passages"] * 2},
    ],
)
def test_kb43_on_a_deed_that_its_giver_owns_after_the_deal(side):
    table = Table()
    table.give(B, PARIS)
    assert table.refusal(B, "offer", to=A, give=side) == "invalid_passage"


def test_kb43_which_may_be_one_that_the_deal_brings_them():
    table = Table()
    table.give(A, PARIS)
    table.deal(A, B, {"deeds": [PARIS]}, passage(PARIS, 2))
    assert (table.owner(PARIS), passages(table, PARIS)) == (B, {A: 2})


def test_kb43_but_not_one_that_the_other_side_cannot_bring():
    refused = Table().refusal(A, "offer", to=B, give=passage(PARIS, 2), take={"deeds": [PARIS]})
    assert refused == "cannot_deliver"


def test_kb43_each_landing_uses_one_up_until_rent_is_due_again():
    table = Table()
    table.give(B, PARIS, passages={A: 2})
    for left in ({A: 1}, {}):
        table.land_on(PARIS)
        assert (table.payments, passages(table, PARIS)) == ([], left)
        table.next_quarter()
    table.land_on(PARIS)
    assert table.payments == [(A, B, 26, "rent")]


def test_kb43_none_is_used_when_no_rent_is_due():
    table = Table()
    table.give(B, PARIS, mortgaged=True, passages={A: 2})
    table.land_on(PARIS)
    assert passages(table, PARIS) == {A: 2}


def test_kb43_it_serves_only_its_holder():
    table = Table()
    table.give(B, PARIS, passages={C: 2})
    table.land_on(PARIS)
    assert (table.payments, passages(table, PARIS)) == ([(A, B, 26, "rent")], {C: 2})


def test_kb18_kb43_it_waives_an_airports_fee_but_not_the_fare():
    table = Table()
    table.give(B, EASTWIND, WESTWIND, passages={A: 1})
    table.land_on(EASTWIND)
    table.act(A, "fly", space=WESTWIND)
    assert table.cash(A) == 950


def test_kb43_a_player_holds_at_most_five_on_one_deed():
    table = Table()
    table.give(B, PARIS, passages={A: 3, C: 5})
    assert table.refusal(B, "offer", to=A, give=passage(PARIS, 3)) == "too_many_landings"
    table.deal(B, A, passage(PARIS, 2))
    assert passages(table, PARIS) == {A: 5, C: 5}


def test_kb43_it_cannot_be_passed_on():
    table = Table()
    table.give(B, PARIS, passages={A: 3})
    assert table.refusal(A, "offer", to=C, give=passage(PARIS, 1)) == "invalid_passage"


def test_kb43_it_follows_the_deed_but_lapses_for_a_holder_who_gets_it():
    table = Table()
    table.give(A, PARIS, passages={B: 3, C: 2})
    table.deal(A, B, {"deeds": [PARIS]})
    assert passages(table, PARIS) == {C: 2}


def test_kb43_it_follows_a_bankrupts_deed_to_the_player_owed():
    table = Table()
    table.give(A, PARIS, passages={B: 3, C: 2})
    table.give(B, *GLOBAL, buildings=3)
    table.land_on(TOKYO)
    table.act(A, "declare_bankruptcy")
    assert passages(table, PARIS) == {C: 2}


def test_kb43_it_lapses_when_the_bank_gets_the_deed():
    table = Table()
    table.give(A, PARIS, passages={C: 2})
    table.land_on(EXCHANGE)
    table.act(A, "sell_deed", space=PARIS)
    table.idle_turn()
    table.land_on(PARIS)
    table.act(B, "buy")
    assert passages(table, PARIS) == {}


def test_kb43_it_lapses_when_the_deed_goes_to_a_bankruptcy_auction():
    table = Table()
    table.give(A, PARIS, passages={C: 2})
    table.act(A, "resign")
    table.seal({B: 10})
    assert passages(table, PARIS) == {}
