"""Tests what a deal may contain, and what its sides are worth."""

import pytest

from tests.engine.karobar.table import (
    FESTIVAL,
    FIBRE,
    GLOBAL,
    GRAND,
    JAIPUR,
    LONDON,
    LOUNGE,
    NEW_ORLEANS,
    NEW_YORK,
    PARIS,
    RIO,
    SEOUL,
    SINGAPORE,
    SPECTATOR,
    TOKYO,
    A,
    B,
    C,
    Table,
)


@pytest.mark.parametrize("spaces", [[JAIPUR], [NEW_ORLEANS, RIO]])
def test_kb44_a_built_circuit_cannot_be_split(spaces):
    table = Table()
    table.give(A, *FESTIVAL)
    table.act(A, "build", space=JAIPUR)
    assert table.refusal(A, "offer", to=B, give={"deeds": spaces}) == "splits_circuit"


def test_kb44_it_moves_whole_with_its_buildings():
    table = Table()
    table.give(A, *FESTIVAL, buildings=2)
    table.deal(A, B, {"deeds": FESTIVAL})
    assert [(table.owner(city), table.deed(city)["buildings"]) for city in FESTIVAL] == [(B, 2)] * 3


def test_kb44_a_mortgaged_deed_moves_as_it_is_with_no_fee():
    table = Table()
    table.give(A, PARIS, mortgaged=True)
    table.deal(A, B, {"deeds": [PARIS]})
    assert (table.owner(PARIS), table.deed(PARIS)["mortgaged"], table.payments) == (B, True, [])


@pytest.mark.parametrize("side", ["give", "take"])
@pytest.mark.parametrize(
    "what",
    [{"cash": 1001}, {"nudges": 1}, {"passes": 1}, *({"deeds": [space]} for space in (PARIS, SEOUL, LOUNGE))],
)
def test_kb46_both_must_hold_what_they_give(side, what):
    table = Table()
    table.give(C, PARIS)
    assert table.refusal(A, "offer", to=B, **{side: what}) == "cannot_deliver"


def test_kb46_and_again_when_it_is_accepted_whole_or_not_at_all():
    table = Table()
    table.give(A, PARIS)
    offer = table.offer(A, B, {"deeds": [PARIS]}, {"cash": 900})
    table.deal(B, C, {"cash": 101})
    assert table.refusal(B, "accept_offer", offer=offer) == table.offers[0]["why_not"] == "cannot_deliver"
    assert "accept_offer" not in table.may(B)
    table.deal(C, B, {"cash": 1})
    assert "accept_offer" in table.may(B)


def test_kb46_a_building_next_door_bars_acceptance():
    table = Table()
    table.give(A, *GRAND)
    offer = table.offer(A, B, {"deeds": [PARIS]})
    table.act(A, "build", space=LONDON)
    assert table.refusal(B, "accept_offer", offer=offer) == "splits_circuit"


def test_kb46_nobody_ends_above_three_nudges():
    table = Table(nudges=2)
    assert table.refusal(A, "offer", to=B, give={"nudges": 2}) == "too_many_nudges"
    offer = table.offer(A, B, {"nudges": 1})
    table.deal(C, B, {"nudges": 1})
    assert table.refusal(B, "accept_offer", offer=offer) == "too_many_nudges"


def test_kb46_a_deal_may_lower_a_net_worth_to_zero_but_not_below():
    table = Table()
    table.act(A, "borrow", amount=200)
    assert table.refusal(A, "offer", to=B, give={"cash": 991}) == "below_zero"
    assert table.refusal(B, "offer", to=A, take={"cash": 991}) == "below_zero"
    table.deal(A, B, {"cash": 990})
    assert table.player(A)["worth"] == 0


def test_kb46_a_player_already_below_zero_may_deal_but_not_at_a_loss():
    table = Table()
    table.give(A, PARIS)
    table.set(A, cash=0, balance=500, due=7)
    assert table.refusal(A, "offer", to=B, give={"deeds": [PARIS]}, take={"cash": 259}) == "below_zero"
    table.deal(B, A, {"cash": 260}, {"deeds": [PARIS]})
    assert table.player(A)["worth"] == -240


@pytest.mark.parametrize(
    ("cash", "lopsided"), [(0, True), (99, True), (100, False), (900, False), (901, True)]
)
def test_kb47_more_than_three_times_the_other_side_is_lopsided(cash, lopsided):
    table = Table()
    table.give(A, SINGAPORE)
    table.offer(A, B, {"deeds": [SINGAPORE]}, {"cash": cash})
    assert table.view(SPECTATOR)["offers"][0]["lopsided"] is lopsided


def test_kb47_a_lopsided_offer_can_still_be_accepted():
    table = Table()
    table.deal(A, B, {"cash": 500})
    assert (table.told("deal")[0]["offer"]["lopsided"], table.cash(B)) == (True, 1500)


@pytest.mark.parametrize(
    ("side", "value"),
    [
        ({"cash": 123}, 123),
        ({"deeds": [SEOUL]}, 220),
        ({"deeds": [PARIS]}, 130),
        ({"deeds": GLOBAL}, 760 + 400),
        ({"nudges": 2}, 100),
        ({"passes": 1}, 50),
        ({"passages": [{"space": TOKYO, "landings": 3}]}, 3 * 240),
        ({"passages": [{"space": FIBRE, "landings": 2}]}, 2 * 6 * 7),
        ({"passages": [{"space": PARIS, "landings": 2}]}, 0),
    ],
)
@pytest.mark.parametrize("headline", ["market-jitters", "heatwave"])
def test_kb47_values_whatever_the_headline(side, value, headline):
    table = Table(headline=headline)
    table.give(A, SEOUL, FIBRE)
    table.give(A, PARIS, mortgaged=True)
    table.give(A, *GLOBAL, buildings=1)
    table.give_pass(A)
    table.set(A, nudges=2)
    table.offer(A, B, side)
    assert table.offers[0]["values"] == [value, 0]


def test_kb47_the_stamp_is_made_as_the_offer_is_sent():
    table = Table()
    table.give(A, TOKYO)
    table.offer(A, B, {"passages": [{"space": TOKYO, "landings": 1}]}, {"cash": 200})
    table.give(A, NEW_YORK)
    assert (table.offers[0]["values"], table.offers[0]["lopsided"]) == ([40, 200], True)
