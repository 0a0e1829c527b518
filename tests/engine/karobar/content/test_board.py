"""Tests the board and the amounts, against the printed tables."""

import pytest

from tests.engine.karobar.table import (
    BANK,
    DUTY,
    EASTWIND,
    FESTIVAL,
    FIBRE,
    GAME,
    GLOBAL,
    GRAND,
    HARBOUR,
    HERITAGE,
    JAIPUR,
    MERIDIAN,
    SUNLIT,
    TECH,
    TOKYO,
    TRADE,
    VALPARAISO,
    A,
    B,
    Table,
)

PRINTED = """
Zero Meridian; Porto 60; Dispatch; Kochi 80; Customs Duty; Northwind Field 200; Edinburgh 100; Dispatch;
Marrakesh 100; Kyoto 120; Customs Hold; Valparaíso 140; Power Grid 160; Cape Town 140; Barcelona 160;
Eastwind Field 200; New Orleans 180; Dispatch; Jaipur 180; Rio de Janeiro 200; Layover Lounge; Bengaluru 220;
Dispatch; Seoul 220; San Francisco 240; Southwind Field 200; London 260; Paris 260; Fibre Network 160;
Istanbul 280; Audit; Dubai 300; Singapore 300; Exchange; Mumbai 320; Westwind Field 200; Dispatch;
New York 360; Port Levy; Tokyo 400
"""


def test_the_forty_spaces_and_their_prices():
    board = [f"{space['name']} {space['price'] or ''}".strip() for space in GAME.data()["board"]]
    assert board == [space.strip() for space in PRINTED.split(";")]


def test_the_circuits_and_their_building_costs():
    assert [tuple(circuit.values()) for circuit in GAME.data()["circuits"].values()] == [
        ("Harbour Towns", 50, [1, 3]),
        ("Heritage Cities", 60, [6, 8, 9]),
        ("Sunlit Coasts", 80, [11, 13, 14]),
        ("Festival Cities", 100, [16, 18, 19]),
        ("Tech Hubs", 120, [21, 23, 24]),
        ("Grand Capitals", 140, [26, 27, 29]),
        ("Trade Capitals", 160, [31, 32, 34]),
        ("Global Capitals", 200, [37, 39]),
    ]


def test_a_citys_base_rent_is_a_tenth_of_its_price():
    cities = [space for space in GAME.data()["board"] if space["kind"] == "city"]
    assert len(cities) == 22
    assert all(city["rents"][0] * 10 == city["price"] for city in cities)


def test_a_deed_is_printed_with_its_ladder_and_the_banks_prices():
    board = GAME.data()["board"]
    assert board[JAIPUR]["rents"] == [18, 36, 108, 324, 810]
    assert board[EASTWIND]["rents"] == [30, 60, 120, 200]
    assert board[FIBRE]["rents"] == [6, 12]
    assert [board[TOKYO][key] for key in ("mortgage", "lift", "bank_pays")] == [200, 220, 280]


@pytest.mark.parametrize(("balance", "grown"), [(24, 24), (25, 26), (74, 75), (75, 77)])
def test_kb1_amounts_round_to_the_nearest_rupee_halves_up(balance, grown):
    table = Table()
    table.set(A, balance=balance, due=7)
    table.next_quarter()
    assert table.player(A)["balance"] == grown


def test_kb1_an_amount_is_rounded_once():
    table = Table(quarter=12, headline="storm-season")
    table.give(B, *SUNLIT, buildings=3)
    table.give(B, VALPARAISO, buildings=2)
    table.land_on(VALPARAISO)
    # 14 × 18 × ¼. Rounding the quartered base first would give 72.
    assert table.payments == [(A, B, 63, "rent")]


def test_kb1_the_bank_never_runs_out_of_buildings_or_money():
    table = Table()
    cities = (*HARBOUR, *HERITAGE, *SUNLIT, *FESTIVAL, *TECH, *GRAND, *TRADE, *GLOBAL)
    table.give(A, *cities)
    table.set(A, cash=1_000_000)
    for city in cities * 3:
        table.act(A, "build", space=city)
    table.land_on(MERIDIAN)
    assert [table.deed(city)["buildings"] for city in cities] == [3] * 22
    assert table.payments == [(BANK, A, 300, "meridian_landing")]


def test_kb37_a_payment_records_payer_payee_amount_and_reason():
    table = Table()
    table.give(B, JAIPUR)
    table.land_on(JAIPUR)
    assert table.told("payment") == [
        {"type": "payment", "payer": A, "payee": B, "amount": 18, "reason": "rent", "space": JAIPUR}
    ]
    assert (table.cash(A), table.cash(B)) == (982, 1018)


def test_kb37_cash_is_never_negative():
    table = Table()
    table.set(A, cash=149)
    table.land_on(DUTY)
    assert table.payments == []
    assert table.cash(A) == 149
