"""Tests the worked examples of docs/playing/karobar.md."""

import pytest

from tests.engine.karobar.table import (
    BANK,
    EXCHANGE,
    FESTIVAL,
    GAME,
    JAIPUR,
    KOCHI,
    PARIS,
    PORTO,
    SINGAPORE,
    TOKYO,
    A,
    B,
    C,
    Table,
)


@pytest.mark.parametrize(
    ("kind", "fields", "name"),
    [("keep", {}, "Marrakesh"), ("nudge", {"by": -1}, "Dispatch"), ("nudge", {"by": 1}, "Kyoto")],
)
def test_example_1_kb6_a_seven_from_porto(kind, fields, name):
    table = Table(nudges=1)
    table.set(A, position=PORTO)
    table.roll(3, 4)
    table.act(A, kind, **fields)
    assert GAME.data()["board"][table.player(A)["position"]]["name"] == name


def test_example_2_kb14_the_second_bid_sets_the_price():
    table = Table()
    table.auction(JAIPUR)
    table.seal({B: 150, C: 200})
    assert table.payments == [(C, BANK, 160, "auction"), (BANK, A, 16, "commission")]


def test_example_3_kb15_a_tie():
    table = Table()
    table.auction(JAIPUR)
    table.seal({B: 200, C: 200})
    assert table.payments == [(B, BANK, 200, "auction"), (BANK, A, 20, "commission")]


def test_example_4_kb12_a_single_bid_in_the_final_quarter():
    table = Table(quarter=12)
    table.auction(JAIPUR)
    table.seal({B: 250})
    assert table.payments == [(B, BANK, 180, "auction"), (BANK, A, 18, "commission")]


def test_example_5_kb17_jaipurs_rent():
    table = Table()
    table.give(B, JAIPUR)
    rents = [table.deed(JAIPUR)["rent"]]
    for buildings in range(4):
        table.give(B, *FESTIVAL, buildings=buildings)
        rents.append(table.deed(JAIPUR)["rent"])
    assert rents == [18, 36, 108, 324, 810]


def test_example_5_kb29_with_a_tower_in_a_final_festival_season():
    table = Table(quarter=12, headline="festival-season")
    table.give(B, *FESTIVAL, buildings=3)
    table.land_on(JAIPUR)
    assert table.question["amount"] == 3240


def with_the_festival_cities(**setup):
    table = Table(**setup)
    table.give(A, *FESTIVAL, buildings=2)
    table.give(A, KOCHI, mortgaged=True)
    table.set(A, cash=420)
    return table


def test_example_6_kb4_net_worth():
    table = with_the_festival_cities(quarter=12)
    table.set(A, balance=315, due=14)
    table.next_quarter()
    assert table.view()["reckoning"][A] == {"cash": 420, "deeds": 560 + 40, "buildings": 600, "loan": 315}
    assert table.result.scores[A] == 1305


@pytest.mark.parametrize(("rivals_cash", "grown"), [(1000, 567), (5000, 536)])
def test_example_7_kb32_a_loan(rivals_cash, grown):
    table = with_the_festival_cities()
    table.set(B, cash=rivals_cash)
    assert table.private(A)["bank"]["line"] == 700
    table.act(A, "borrow", amount=500)
    assert table.player(A)["balance"] == 525
    table.next_quarter()
    assert table.player(A)["balance"] == grown


def test_example_8_kb36_tokyo_and_the_bank():
    table = Table()
    table.give(A, TOKYO)
    table.act(A, "mortgage", space=TOKYO)
    assert table.payments == [(BANK, A, 200, "mortgage")]
    table.act(A, "lift_mortgage", space=TOKYO)
    assert table.payments == [(A, BANK, 220, "lift")]
    table.land_on(EXCHANGE)
    table.act(A, "sell_deed", space=TOKYO)
    assert table.payments == [(BANK, A, 280, "sale")]


@pytest.mark.parametrize(("landings", "value", "lopsided"), [(2, 102, False), (1, 76, True)])
def test_example_9_kb47_singapore_for_a_nudge_and_a_free_passage(landings, value, lopsided):
    table = Table(nudges=1)
    table.give(A, SINGAPORE)
    table.give(B, PARIS)
    take = {"nudges": 1, "passages": [{"space": PARIS, "landings": landings}]}
    table.offer(A, B, {"deeds": [SINGAPORE]}, take)
    assert (table.offers[0]["values"], table.offers[0]["lopsided"]) == ([300, value], lopsided)
