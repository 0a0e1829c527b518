"""Tests what a player is shown of a choice before making it."""

import pytest

from app.engine.contract import Refusal
from tests.engine.karobar.table import (
    AUDIT,
    DISPATCH,
    DUTY,
    EASTWIND,
    EXCHANGE,
    FIBRE,
    GAME,
    GLOBAL,
    HARBOUR,
    HOLD,
    JAIPUR,
    KOCHI,
    LEVY,
    LOUNGE,
    MERIDIAN,
    NEW_YORK,
    NORTHWIND,
    PARIS,
    PORTO,
    RIO,
    SEOUL,
    SOUTHWIND,
    TECH,
    TOKYO,
    WESTWIND,
    A,
    B,
    C,
    Table,
)


def test_a_nudge_shows_all_three_landings_with_zero_meridians_pay():
    table = Table(nudges=1)
    table.give(B, TOKYO)
    table.land_on(MERIDIAN)
    assert table.question["outcomes"] == [
        {"by": -1, "space": TOKYO, "kind": "rent", "amount": 40, "meridian": 0},
        {"by": 0, "space": MERIDIAN, "kind": "meridian", "amount": 0, "meridian": 300},
        {"by": 1, "space": PORTO, "kind": "for_sale", "amount": 60, "meridian": 200},
    ]


@pytest.mark.parametrize(
    ("space", "kind", "amount"),
    [
        (PORTO, "own", 0),
        (PARIS, "mortgaged", 0),
        (SEOUL, "passage", 0),
        (FIBRE, "rent", 2 * 6 * 3),
        (DUTY, "duty", 150),
        (LEVY, "levy", 100),
        (AUDIT, "audit", 100),
        (DISPATCH, "dispatch", 0),
        (EXCHANGE, "exchange", 0),
        (LOUNGE, "lounge", 0),
        (HOLD, "hold", 0),
    ],
)
def test_a_nudged_landing_says_what_it_would_cost(space, kind, amount):
    table = Table(nudges=1, headline="heatwave")
    table.give(A, *HARBOUR, buildings=2)
    table.give(B, PARIS, mortgaged=True)
    table.give(B, SEOUL, passages={A: 1})
    table.give(B, FIBRE)
    table.land_on(space - 1)
    ahead = table.question["outcomes"][2]
    assert (ahead["space"], ahead["kind"], ahead["amount"]) == (space, kind, amount)


def test_a_flight_shows_each_fare_and_landing():
    table = Table()
    table.give(A, NORTHWIND)
    table.give(B, EASTWIND, WESTWIND)
    table.land_on(EASTWIND)
    assert table.question["outcomes"] == [
        {"space": NORTHWIND, "kind": "own", "amount": 0, "fare": 0},
        {"space": SOUTHWIND, "kind": "for_sale", "amount": 200, "fare": 50},
        {"space": WESTWIND, "kind": "rent", "amount": 60, "fare": 50},
    ]


def test_an_owner_sees_each_deeds_prices_and_why_not():
    table = Table()
    table.give(A, PORTO)
    table.give(A, KOCHI, buildings=1)
    table.give(A, EASTWIND, mortgaged=True)
    assert table.private(A)["deeds"] == {
        "1": {
            "build": {"amount": 50, "rent": 36, "why_not": None},
            "mortgage": {"amount": 30, "rent": 0, "why_not": "circuit_built"},
        },
        "3": {
            "build": {"amount": 50, "rent": 144, "why_not": "build_evenly"},
            "sell_building": {"amount": 25, "rent": 16, "paid": 50, "why_not": None},
        },
        "15": {"lift_mortgage": {"amount": 110, "rent": 30, "why_not": None}},
    }


@pytest.mark.parametrize("mode", ["quick", "classic"])
def test_a_draw_shows_its_fee_date_and_what_will_be_owed(mode):
    table = Table(mode=mode)
    table.set(A, cash=5000)
    shown = table.preview(A, "borrow", amount=100)
    assert shown == {"fee": 5, "balance": 105, "due": 7, "owed": 166, "at_bell": False, "ruinous": False}


def test_a_draws_forecast_stops_at_the_bell():
    table = Table(quarter=10)
    table.set(A, cash=5000)
    shown = table.preview(A, "borrow", amount=100)
    assert (shown["due"], shown["owed"], shown["at_bell"]) == (16, 122, True)


def test_a_draws_forecast_allows_for_the_fee_taking_the_borrower_below_the_mean():
    table = Table()
    owed = table.preview(A, "borrow", amount=100)["owed"]
    table.act(A, "borrow", amount=100)
    assert owed == table.private(A)["bank"]["forecast"]["owed"] == 117


def test_the_forecast_counts_the_interest_that_waits_for_the_newsroom():
    table = Table()
    table.set(B, cash=5000, balance=100, due=2)
    table.go_bankrupt()
    table.next_quarter()
    assert table.private(B)["bank"]["forecast"]["owed"] == 108


def test_an_offers_values_less_its_extras_give_the_change_in_net_worth():
    table = Table(nudges=1)
    table.give(A, PORTO)
    table.give(B, KOCHI, TOKYO)
    take = {"deeds": [KOCHI], "nudges": 1, "cash": 30, "passages": [{"space": TOKYO, "landings": 2}]}
    shown = table.preview(A, "offer", to=B, give={"deeds": [PORTO], "cash": 100}, take=take)
    assert (shown["values"], shown["extras"], shown["cost"]["gain"]) == ([130, 210], [0, 130], -50)


def test_an_offer_shows_its_values_and_the_circuits_it_completes():
    table = Table()
    table.give(A, PORTO, NEW_YORK, *TECH)
    table.give(B, KOCHI, TOKYO)
    assert table.preview(A, "offer", to=B, give={"deeds": [PORTO]}, take={"deeds": [TOKYO]}) == {
        "values": [60, 400],
        "extras": [0, 0],
        "lopsided": True,
        "completes": [{"seat": B, "circuit": "harbour-towns"}, {"seat": A, "circuit": "global-capitals"}],
        "breaks": [],
        "cost": {"gain": 340, "steep": False},
        "why_not": None,
    }


def test_a_counter_is_previewed_from_the_side_of_who_counters():
    table = Table()
    table.offer(B, A, {"cash": 5})
    shown = table.preview(B, "counter", offer=table.offer(A, B, {"cash": 10}), give={"cash": 20})
    assert (shown["values"], shown["why_not"]) == ([20, 0], None)


@pytest.mark.parametrize(
    ("give", "why_not"),
    [
        ({}, "empty_offer"),
        ({"deeds": [LOUNGE, PARIS]}, "cannot_deliver"),
        ({"passages": [{"space": LOUNGE, "landings": 99}]}, "invalid_passage"),
    ],
)
def test_an_impossible_draft_says_why(give, why_not):
    assert Table().preview(A, "offer", to=B, give=give)["why_not"] == why_not


def test_drafting_goes_on_mid_roll_and_changes_nothing():
    table = Table()
    table.auction(JAIPUR)
    before = GAME.save(table.state)
    assert table.preview(B, "offer", to=C, give={"cash": 10})["why_not"] is None
    assert table.preview(B, "borrow", amount=100)["balance"] == 105
    assert GAME.save(table.state) == before


@pytest.mark.parametrize(
    ("seat", "kind", "fields", "code"),
    [
        (A, "roll", {}, "no_preview"),
        (A, "borrow", {"amount": 300}, "invalid_amount"),
        (A, "offer", {"to": A}, "no_such_rival"),
        (A, "counter", {"offer": 9}, "stale"),
        (C, "borrow", {"amount": 100}, "out_of_game"),
    ],
)
def test_what_has_no_preview_is_refused(seat, kind, fields, code):
    table = Table()
    table.act(C, "resign")
    with pytest.raises(Refusal) as refused:
        table.preview(seat, kind, **fields)
    assert refused.value.code == code


def owing_720(cash):
    """A can draw 400, and mortgage Porto for 30 and Rio and Northwind for 100 each."""
    table = Table()
    table.give(A, PORTO, RIO, NORTHWIND)
    table.give(B, *GLOBAL, buildings=2)
    table.set(A, cash=cash)
    table.land_on(TOKYO)
    return table


def test_a_debtor_is_shown_the_plan_that_raising_then_follows():
    table = owing_720(cash=200)
    plan = [tuple(step.values()) for step in table.private(A)["plan"]]
    assert plan == [("loan", 400, None), ("mortgage", 30, PORTO), ("mortgage", 100, NORTHWIND)]
    table.act(A, "raise_money")
    assert [(reason, amount) for *_, amount, reason in table.payments[:-1]] == [step[:2] for step in plan]


def test_there_is_no_plan_for_others_or_for_one_who_cannot_cover():
    assert owing_720(cash=200).private(B)["plan"] is None
    assert owing_720(cash=89).private(A)["plan"] is None


@pytest.mark.parametrize(("space", "ruinous"), [(PORTO, False), (RIO, True)])
def test_a_mortgage_is_ruinous_if_it_costs_the_debtor_the_credit_to_cover(space, ruinous):
    table = owing_720(cash=90)
    assert table.private(A)["deeds"][str(space)]["mortgage"]["ruinous"] is ruinous
    table.act(A, "mortgage", space=space)
    assert table.question["can_cover"] is not ruinous


@pytest.mark.parametrize(("amount", "ruinous"), [(400, False), (100, True)])
def test_too_small_a_draw_is_ruinous(amount, ruinous):
    table = owing_720(cash=90)
    assert table.preview(A, "borrow", amount=amount)["ruinous"] is ruinous
    table.act(A, "borrow", amount=amount)
    assert table.question["can_cover"] is not ruinous


def test_a_rivals_draw_is_never_ruinous():
    assert owing_720(cash=89).preview(B, "borrow", amount=100)["ruinous"] is False


def test_selling_a_building_can_be_ruinous():
    table = Table()
    table.give(A, *HARBOUR, buildings=1)
    table.give(B, *GLOBAL, buildings=2)
    table.set(A, cash=300)
    table.land_on(TOKYO)
    assert table.private(A)["deeds"][str(PORTO)]["sell_building"]["ruinous"] is True
    assert "ruinous" not in table.private(A)["deeds"][str(PORTO)]["build"]


@pytest.mark.parametrize(("cash", "gain", "steep"), [(360, 0, False), (540, -180, False), (1000, -640, True)])
def test_both_sides_of_a_deal_are_told_what_it_does_to_their_net_worth(cash, gain, steep):
    table = Table()
    table.give(B, NEW_YORK)
    offer = {"type": "offer", "to": B, "give": {"cash": cash}, "take": {"deeds": [NEW_YORK]}}
    assert GAME.preview(table.state, A, offer)["cost"] == {"gain": gain, "steep": steep}
    table.offer(B, A, offer["take"], offer["give"])
    accept = {"type": "accept_offer", "offer": table.state.offers[0].id}
    assert GAME.preview(table.state, A, accept) == {"cost": {"gain": gain, "steep": steep}}
    with pytest.raises(Refusal):
        GAME.preview(table.state, C, accept)
