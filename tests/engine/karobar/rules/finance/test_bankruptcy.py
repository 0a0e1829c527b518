"""Tests going out, by bankruptcy or by resigning."""

import pytest

from tests.engine.karobar.table import (
    BANK,
    DUTY,
    EASTWIND,
    GLOBAL,
    HARBOUR,
    HOLD,
    JAIPUR,
    KYOTO,
    NORTHWIND,
    PARIS,
    PORTO,
    SEOUL,
    TOKYO,
    A,
    B,
    C,
    D,
    Table,
)


def owing_b(table, cash=30):
    """A owes B 1,800."""
    table.give(B, *GLOBAL, buildings=3)
    table.set(A, cash=cash)
    table.land_on(TOKYO)


def ruined_by_b(table):
    owing_b(table)
    table.act(A, "declare_bankruptcy")


def ruined_by_the_bank(table):
    table.set(A, cash=30, balance=1500, due=7)
    table.land_on(DUTY)
    table.act(A, "declare_bankruptcy")


def test_kb40_the_one_player_owed_takes_the_cash_and_deeds_mortgages_and_all():
    table = Table()
    table.give(A, SEOUL)
    table.give(A, PARIS, mortgaged=True)
    ruined_by_b(table)
    assert table.payments == [(A, B, 30, "bankruptcy")]
    assert [(table.owner(s), table.deed(s)["mortgaged"]) for s in (SEOUL, PARIS)] == [(B, False), (B, True)]
    assert (table.player(A)["out"], table.waiting_on) == ("bankrupt", [B])


def test_kb40_buildings_are_first_sold_to_the_bank_at_half():
    table = Table()
    table.give(A, *HARBOUR, buildings=2)
    ruined_by_b(table)
    assert table.payments == [(BANK, A, 25, "building_sale")] * 4 + [(A, B, 130, "bankruptcy")]
    assert table.deed(PORTO)["buildings"] == 0


def test_kb40_otherwise_the_bank_takes_the_cash_and_auctions_each_deed_in_board_order():
    table = Table()
    table.give(A, TOKYO, NORTHWIND, KYOTO, mortgaged=True)
    ruined_by_the_bank(table)
    assert table.payments == [(A, BANK, 30, "bankruptcy")]
    for space in (NORTHWIND, KYOTO, TOKYO):
        assert (table.question["space"], table.waiting_on) == (space, [B, C])
        table.seal()
    assert (table.view()["deeds"], table.waiting_on) == ({}, [B])


def test_kb40_an_auctioned_deed_is_free_of_mortgage():
    table = Table()
    table.give(A, TOKYO, mortgaged=True)
    ruined_by_the_bank(table)
    table.seal({C: 10})
    assert (table.owner(TOKYO), table.deed(TOKYO)["mortgaged"]) == (C, False)


def test_kb40_nothing_is_auctioned_when_one_player_remains():
    table = Table(2)
    table.give(A, TOKYO, mortgaged=True)
    ruined_by_the_bank(table)
    assert (table.told("auction"), table.owner(TOKYO), table.result.winners) == ([], BANK, [B])


def test_kb40_several_owed_share_the_cash_and_the_deeds_are_auctioned():
    table = Table(4)
    table.give(A, TOKYO, mortgaged=True)
    table.set(A, cash=50, balance=200, due=7)
    table.draw("diwali-sweets")
    table.act(A, "declare_bankruptcy")
    assert [payment[1:3] for payment in table.payments] == [(B, 16), (C, 16), (D, 16), (BANK, 2)]
    assert table.question["space"] == TOKYO


def test_kb40_the_loan_is_written_off():
    table = Table()
    table.set(A, balance=300, due=2)
    ruined_by_b(table)
    assert [(table.player(seat)["balance"], table.player(seat)["due"]) for seat in (A, B)] == [(0, None)] * 2


def test_kb40_nudges_are_lost_and_a_customs_pass_is_discarded():
    table = Table()
    table.give_pass(A)
    owing_b(table)
    table.set(A, nudges=2)
    table.act(A, "declare_bankruptcy")
    assert [(table.player(seat)["nudges"], table.player(seat)["passes"]) for seat in (A, B)] == [(0, 0)] * 2
    assert table.state.dispatches.discards == ["frequent-flyer"]


def test_kb40_offers_from_and_to_the_bankrupt_lapse():
    table = Table()
    table.offer(A, C, {"cash": 1})
    table.offer(C, A, {"cash": 1})
    unrelated = table.offer(B, C, {"cash": 1})
    ruined_by_b(table)
    assert [offer["id"] for offer in table.offers] == [unrelated]


def test_kb40_the_free_passages_they_hold_lapse():
    table = Table()
    table.give(C, PARIS, passages={A: 2, B: 1})
    ruined_by_b(table)
    assert table.deed(PARIS)["passages"] == {str(B): 1}


def test_kb40_a_player_ruined_at_an_airport_is_offered_no_flight():
    table = Table()
    table.give(B, EASTWIND)
    table.set(A, cash=0, balance=200, due=7)
    table.land_on(EASTWIND)
    table.act(A, "declare_bankruptcy")
    assert (table.question, table.waiting_on) == (None, [B])


def test_kb40_an_estate_is_auctioned_before_the_bell():
    table = Table(quarter=12, first=B)
    table.give(A, TOKYO, mortgaged=True)
    table.idle_turn()
    table.idle_turn()
    ruined_by_the_bank(table)
    table.seal({C: 400})
    assert (table.owner(TOKYO), table.result.reason) == (C, "closing_bell")


@pytest.mark.parametrize("seat", [A, C])
def test_kb41_resigning_on_or_off_turn_is_a_bankruptcy_to_the_bank(seat):
    table = Table()
    table.give(seat, *HARBOUR, buildings=1)
    table.act(seat, "resign")
    assert table.payments[-1] == (seat, BANK, 1050, "bankruptcy")
    assert (table.player(seat)["out"], table.question["space"]) == ("resigned", PORTO)


def test_kb41_resigning_off_turn_can_end_the_game():
    table = Table(2)
    table.act(B, "resign")
    assert table.result.winners == [A]


@pytest.mark.parametrize("seat", [A, B])
def test_kb41_nobody_resigns_while_a_roll_is_being_settled(seat):
    table = Table()
    table.auction(JAIPUR)
    assert table.refusal(seat, "resign") == "settling"
    assert table.private(seat)["may_resign"] is False


def test_kb41_nor_does_a_player_who_is_owed():
    table = Table()
    owing_b(table)
    assert table.refusal(B, "resign") == "settling"


def test_kb41_a_debtor_who_cannot_cover_resigns_to_whoever_is_owed():
    table = Table()
    table.give(A, SEOUL)
    owing_b(table)
    table.act(A, "resign")
    assert (table.payments, table.owner(SEOUL)) == ([(A, B, 30, "bankruptcy")], B)


def test_kb41_a_debtor_who_can_cover_pays_first_then_goes_out_to_the_bank():
    table = Table()
    table.give(A, SEOUL)
    owing_b(table, cash=1750)
    table.act(A, "resign")
    assert table.payments == [(BANK, A, 100, "loan"), (A, B, 1800, "rent"), (A, BANK, 50, "bankruptcy")]
    assert table.question["space"] == SEOUL


def test_kb41_a_debtor_who_resigns_over_the_bond_does_not_move():
    table = Table()
    table.set(A, held=True, position=HOLD, misses=2, cash=0)
    table.roll(1, 2)
    table.act(A, "resign")
    assert (table.told("moved"), table.waiting_on) == ([], [B])
