"""Tests debtors, and "Raise it for me"."""

import pytest

from tests.engine.karobar.table import (
    BANK,
    EDINBURGH,
    FESTIVAL,
    FIBRE,
    GLOBAL,
    GRAND,
    HARBOUR,
    JAIPUR,
    KOCHI,
    KYOTO,
    LEVY,
    NEW_ORLEANS,
    NORTHWIND,
    PARIS,
    PORTO,
    RIO,
    TOKYO,
    A,
    B,
    C,
    D,
    Table,
)


def owing(table, cash, buildings=1, dice=(1, 2)):
    """A owes B the rent on Tokyo: 240 with a Shop, 720 with a Block."""
    table.give(B, *GLOBAL, buildings=buildings)
    table.set(A, cash=cash)
    table.land_on(TOKYO, dice)


def test_kb38_a_player_with_just_enough_is_no_debtor():
    table = Table()
    owing(table, cash=240)
    assert (table.cash(A), table.question, table.told("debt")) == (0, None, [])


def test_kb38_a_debt_is_paid_whole_so_play_waits():
    table = Table()
    owing(table, cash=239)
    assert (table.payments, table.waiting_on) == ([], [A])
    assert (table.question["amount"], table.question["creditors"]) == (240, [B])
    assert table.refusal(A, "end_turn") == "not_now"


def test_kb38_the_sum_is_fixed_when_it_arises():
    table = Table()
    table.give(A, *FESTIVAL, buildings=1)
    table.set(A, cash=0)
    table.land_on(LEVY)
    table.act(A, "sell_building", space=RIO)
    table.act(A, "sell_building", space=JAIPUR)
    assert table.payments[-1] == (A, BANK, 75, "levy")


@pytest.mark.parametrize(
    ("kind", "fields"),
    [("sell_building", {"space": JAIPUR}), ("mortgage", {"space": PARIS}), ("borrow", {"amount": 100})],
)
def test_kb38_a_debtor_sells_mortgages_or_borrows_and_pays_as_soon_as_cash_covers(kind, fields):
    table = Table()
    table.give(A, *FESTIVAL, buildings=1)
    table.give(A, PARIS)
    owing(table, cash=190)
    table.act(A, kind, **fields)
    assert (table.payments[-1], table.question) == ((A, B, 240, "rent"), None)


def test_kb38_a_debtor_does_not_build_or_lift():
    table = Table()
    table.give(A, *HARBOUR)
    table.give(A, KYOTO, mortgaged=True)
    owing(table, cash=200)
    assert table.refusal(A, "build", space=PORTO) == "in_debt"
    assert table.refusal(A, "lift_mortgage", space=KYOTO) == "in_debt"


def test_kb38_the_roll_then_goes_on():
    table = Table()
    owing(table, cash=200, dice=(2, 2))
    table.act(A, "raise_money")
    assert table.legal(A)[0] == {"type": "roll"}


@pytest.mark.parametrize("sender", [A, B])
def test_kb38_the_debtor_and_the_one_player_owed_may_trade(sender):
    table = Table()
    table.give(A, PARIS)
    owing(table, cash=0)
    sides = [{"deeds": [PARIS]}, {"cash": 250}]
    table.deal(*((A, B, *sides) if sender == A else (B, A, *reversed(sides))))
    assert table.payments == [(B, A, 250, "deal"), (A, B, 240, "rent")]


def test_kb38_other_offers_wait():
    table = Table()
    gift = table.offer(C, A, {"cash": 500})
    owing(table, cash=200)
    assert table.refusal(A, "accept_offer", offer=gift) == "settling"
    assert table.refusal(A, "offer", to=C, take={"cash": 40}) == "settling"
    assert table.refusal(B, "offer", to=C, take={"cash": 40}) == "settling"
    table.act(A, "raise_money")
    assert "accept_offer" in table.may(A)


@pytest.mark.parametrize("card", ["legal-fees", "diwali-sweets"])
def test_kb38_nobody_trades_when_the_bank_or_several_are_owed(card):
    table = Table()
    table.set(A, cash=0)
    table.draw(card)
    assert table.refusal(A, "offer", to=B, take={"cash": 100}) == "settling"


def test_kb38_with_one_rival_left_diwali_sweets_are_owed_to_one_player():
    table = Table(2)
    table.set(A, cash=0)
    table.draw("diwali-sweets")
    assert table.private(A)["may_trade"] == [B]


@pytest.mark.parametrize("gift", [{"deeds": GLOBAL}, {"passages": [{"space": TOKYO, "landings": 1}]}])
def test_kb38_no_deal_forgives_the_debt(gift):
    table = Table()
    owing(table, cash=0)
    table.deal(B, A, gift)
    assert (table.question["amount"], table.question["creditors"]) == (240, [B])


def test_kb38_a_debt_to_several_is_one_sum_paid_to_all_at_once():
    table = Table(4)
    table.set(A, cash=60)
    table.draw("diwali-sweets")
    assert (table.payments, table.question["amount"]) == ([], 75)
    table.act(A, "raise_money")
    assert table.payments[1:] == [(A, seat, 25, "dispatch") for seat in (B, C, D)]


@pytest.mark.parametrize(("cash", "way_out"), [(200, "raise_money"), (199, "declare_bankruptcy")])
def test_kb39_cover_is_cash_draw_refunds_and_mortgages(cash, way_out):
    table = Table()
    table.give(A, *HARBOUR, buildings=2)
    table.give(A, EDINBURGH)
    table.give(A, PARIS, mortgaged=True)
    table.set(A, balance=50, due=7)
    owing(table, cash, buildings=2)
    assert table.question["means"] == {"cash": cash, "draw": 300, "buildings": 100, "mortgages": 120}
    assert table.legal(A)[0]["type"] == way_out


def raised(table):
    table.act(A, "raise_money")
    return [(p["reason"], p["amount"], p.get("space")) for p in table.told("payment") if p["payee"] == A]


@pytest.mark.parametrize(("cash", "draw"), [(239, 100), (140, 100), (139, 200), (0, 300)])
def test_kb39_raising_starts_with_the_smallest_draw_that_covers(cash, draw):
    table = Table()
    table.give(A, *GRAND)
    owing(table, cash)
    assert raised(table) == [("loan", draw, None)]


def test_kb39_else_the_largest_draw_then_mortgages_cheapest_first():
    table = Table()
    table.give(A, RIO, NORTHWIND, FIBRE)
    owing(table, cash=150, buildings=2)
    assert raised(table) == [("loan", 400, None), ("mortgage", 80, FIBRE), ("mortgage", 100, NORTHWIND)]


def test_kb39_then_buildings_one_at_a_time_mortgaging_what_that_frees():
    table = Table()
    table.give(A, PORTO, *FESTIVAL, buildings=1)
    table.give(A, KOCHI, buildings=2)
    table.give(A, PARIS)
    table.set(A, balance=1500, due=7)
    owing(table, cash=400, buildings=2)
    assert raised(table) == [
        ("mortgage", 130, PARIS),
        ("building_sale", 25, KOCHI),
        ("building_sale", 25, PORTO),
        ("building_sale", 25, KOCHI),
        ("mortgage", 30, PORTO),
        ("mortgage", 40, KOCHI),
        ("building_sale", 50, NEW_ORLEANS),
    ]
    assert table.cash(A) == 5


def test_kb39_one_who_can_cover_may_not_declare_bankruptcy():
    table = Table()
    owing(table, cash=40)
    assert table.refusal(A, "declare_bankruptcy") == "can_cover"


def test_kb39_one_who_cannot_may_not_borrow():
    table = Table()
    owing(table, cash=39)
    assert table.may(A) == {"declare_bankruptcy"}
    assert table.refusal(A, "borrow", amount=100) == table.refusal(A, "raise_money") == "cannot_cover"


def test_kb39_one_who_cannot_may_trade_out_of_it():
    table = Table()
    owing(table, cash=39)
    table.deal(B, A, {"cash": 1})
    assert table.legal(A)[0]["type"] == "raise_money"


def test_kb39_nobody_else_may_declare_it():
    table = Table()
    assert table.refusal(A, "declare_bankruptcy") == "not_now"
    owing(table, cash=0)
    assert table.refusal(B, "declare_bankruptcy") == "not_your_turn"
