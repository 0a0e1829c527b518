import pytest

from app.engine.chance import HashChance
from tests.engine.karobar.table import (
    AIRPORTS,
    BANK,
    DISPATCH,
    DUTY,
    EASTWIND,
    GAME,
    HARBOUR,
    HOLD,
    MERIDIAN,
    MUMBAI,
    NORTHWIND,
    SOUTHWIND,
    SPECTATOR,
    TECH,
    WESTWIND,
    A,
    B,
    C,
    D,
    Table,
)


def test_kb27_there_are_sixteen_cards():
    assert [card["title"] for card in GAME.data()["dispatches"].values()] == [
        "Export Order", "Dividend", "Tax Refund", "Wedding Gifts", "Rent Review", "Legal Fees",
        "Excess Baggage", "Monsoon Repairs", "Diwali Sweets", "Free Flight", "Tailwind", "Homeward Bound",
        "Frequent Flyer", "Papers Not in Order", "Missed Connection", "Trade Fair",
    ]  # fmt: skip


def test_kb27_kb29_both_decks_are_shuffled():
    one, other = (GAME.start(2, {"mode": "quick"}, HashChance(key))[0] for key in (b"one", b"other"))
    assert one.dispatches.cards != other.dispatches.cards
    assert one.headlines.cards != other.headlines.cards


@pytest.mark.parametrize("space", [2, 7, 17, 22, 36])
def test_kb27_a_drawn_card_is_shown_to_all_and_discarded(space):
    table = Table()
    table.draw("dividend", at=space)
    assert table.told("dispatch") == [{"type": "dispatch", "seat": A, "card": "dividend"}]
    assert all(event.is_for(SPECTATOR) for event in table.events)
    assert table.state.dispatches.discards == ["dividend"]


def test_kb27_an_empty_deck_is_reshuffled_from_the_discards_without_a_held_pass():
    table = Table()
    table.give_pass(B)
    deck = table.state.dispatches
    deck.cards, deck.discards = [], deck.cards
    table.chance.draws.clear()
    table.land_on(DISPATCH)
    assert [draw.below for draw in table.chance.draws if draw.purpose == "dispatches"] == [*range(15, 1, -1)]
    assert (len(deck.cards), len(deck.discards)) == (14, 1)


@pytest.mark.parametrize(
    ("card", "payment"),
    [
        ("export-order", (BANK, A, 150)),
        ("dividend", (BANK, A, 100)),
        ("tax-refund", (BANK, A, 50)),
        ("legal-fees", (A, BANK, 100)),
        ("excess-baggage", (A, BANK, 40)),
        ("rent-review", (BANK, A, 3 * 10)),
        ("monsoon-repairs", (A, BANK, 6 * 20)),
    ],
)
def test_kb27_the_cards_that_pay_or_charge(card, payment):
    table = Table()
    table.give(A, *HARBOUR, buildings=3)
    table.give(A, EASTWIND, mortgaged=True)
    table.give(B, *TECH, buildings=1)
    table.draw(card)
    assert table.payments == [(*payment, "dispatch")]


@pytest.mark.parametrize("card", ["rent-review", "monsoon-repairs"])
def test_kb27_with_nothing_owned_nothing_is_paid(card):
    table = Table()
    table.draw(card)
    assert (table.payments, table.question) == ([], None)


def test_kb27_wedding_gifts_take_20_from_each_or_all_their_cash():
    table = Table(4)
    table.set(C, cash=7)
    table.set(D, cash=0)
    table.draw("wedding-gifts")
    assert table.payments == [(B, A, 20, "dispatch"), (C, A, 7, "dispatch")]
    assert table.question is None


def test_kb27_diwali_sweets_pay_25_to_each_still_in_the_game():
    table = Table(4)
    table.act(C, "resign")
    table.draw("diwali-sweets")
    assert table.payments == [(A, B, 25, "dispatch"), (A, D, 25, "dispatch")]


def test_kb27_a_free_flight_must_be_taken_to_any_airport():
    table = Table()
    table.set(A, cash=0)
    table.draw("free-flight")
    assert [flight["space"] for flight in table.legal(A)] == list(AIRPORTS)
    assert table.refusal(A, "stay") == "not_now"


def test_kb27_a_free_flight_has_no_fare_is_settled_and_leads_to_no_other():
    table = Table()
    table.give(B, NORTHWIND)
    table.draw("free-flight")
    table.act(A, "fly", space=NORTHWIND)
    assert (table.payments, table.question) == ([(A, B, 30, "rent")], None)


def test_kb27_the_passive_free_flight_is_to_the_least_rent():
    table = Table()
    table.give(B, NORTHWIND, EASTWIND, WESTWIND)
    table.give(C, SOUTHWIND)
    table.draw("free-flight")
    assert table.legal(A)[0]["space"] == SOUTHWIND


def test_kb27_a_free_flight_does_nothing_while_flights_are_grounded():
    table = Table(headline="ash-cloud")
    table.draw("free-flight")
    assert (table.player(A)["position"], table.question) == (DISPATCH, None)


def test_kb27_tailwind_gives_a_nudge():
    table = Table()
    table.draw("tailwind")
    assert table.player(A)["nudges"] == 1


def test_kb27_homeward_bound_goes_to_zero_meridian_for_300():
    table = Table()
    table.draw("homeward-bound")
    assert (table.player(A)["position"], table.cash(A)) == (MERIDIAN, 1300)


def test_kb27_frequent_flyer_stays_out_of_the_deck_until_it_is_handed_in():
    table = Table()
    deck = table.state.dispatches
    table.draw("frequent-flyer")
    assert table.player(A)["passes"] == 1
    assert "frequent-flyer" not in deck.cards + deck.discards
    table.next_quarter()
    table.set(A, held=True, position=HOLD)
    table.act(A, "use_pass")
    assert deck.discards == ["frequent-flyer"]


def test_kb27_papers_not_in_order_goes_to_the_hold():
    table = Table()
    table.draw("papers-not-in-order")
    assert (table.player(A)["position"], table.player(A)["held"]) == (HOLD, True)


def test_kb27_missed_connection_goes_back_three_and_settles():
    table = Table()
    table.draw("missed-connection", at=7)
    assert (table.player(A)["position"], table.payments) == (DUTY, [(A, BANK, 150, "duty")])


def test_kb27_missed_connection_can_reach_the_exchange():
    table = Table()
    table.draw("missed-connection", at=36)
    assert table.question["kind"] == "exchange"


@pytest.mark.parametrize(("at", "cash"), [(17, 1000 - 32), (36, 1000 + 200 - 32)])
def test_kb27_trade_fair_goes_forward_to_mumbai_and_settles(at, cash):
    table = Table()
    table.give(B, MUMBAI)
    table.draw("trade-fair", at=at)
    assert (table.player(A)["position"], table.cash(A)) == (MUMBAI, cash)
