"""Tests refilling the Well."""

import pytest

from tests.engine.karmaka.table import SPECTATOR, A, B, Table

RUINS = "peek spite crisis denial sowing panic"


def short_of_cards(card, well="", ruins=RUINS, seed=0):
    table = Table(seed=seed)
    table.set(A, hand=card)
    table.set_ruins(ruins)
    table.drain(well)
    return table


def test_km24_the_top_three_stay_in_order_and_the_rest_are_shuffled():
    orders = set()
    for seed in range(40):
        table = short_of_cards("another-day", seed=seed)
        table.use("another-day")
        assert table.ruins == "denial sowing panic"
        orders.add((*table.state.well, table.cards(A, "hand")))
    assert (len(orders), {*map(frozenset, orders)}) == (6, {frozenset({"peek", "spite", "crisis"})})


def test_km24_taking_the_last_card_refills_nothing():
    table = short_of_cards("another-day", well="mimic")
    table.use("another-day")
    assert (table.view()["well"], table.ruins, table.told("refilled")) == (0, RUINS, [])


def test_km24_a_refill_in_mid_draw_is_told_where_it_happens():
    table = short_of_cards("voyage", well="mimic")
    table.use("voyage")
    told = [(event["type"], event["count"]) for event in table.heard(SPECTATOR)[1:]]
    assert told == [("moved", 1), ("refilled", 3), ("moved", 2)]
    assert (table.player(A)["hand"], table.view()["well"]) == (3, 1)
    assert "mimic" in table.private(A)["hand"]


@pytest.mark.parametrize(
    ("ruins", "hand"),
    [("", "mimic"), ("denial sowing panic", "mimic"), ("peek denial sowing panic", "mimic peek")],
)
def test_km24_km44_cards_that_the_ruins_cannot_give_are_never_received(ruins, hand):
    table = short_of_cards("voyage", well="mimic", ruins=ruins)
    table.use("voyage")
    table.refuse()
    assert table.cards(A, "hand") == hand


def test_km24_km39_another_day_with_nothing_to_take():
    table = short_of_cards("another-day spite", ruins="peek")
    table.use("another-day")
    table.refuse()
    assert (table.cards(A, "hand"), table.asked) == ("spite", (A, "play"))


def test_km24_km34_destiny_refills_while_lifting_and_returns_cards_to_the_new_well():
    table = short_of_cards("destiny", well="mimic", ruins="peek peek peek denial sowing panic")
    table.use("destiny")
    assert table.private(A)["lifted"] == ["mimic", "peek", "peek"]
    table.answer("peek", "peek")
    assert table.state.well == ["peek", "mimic"]


def test_km24_km42_longevity_refills_between_its_two_cards():
    table = short_of_cards("longevity", well="mimic", ruins="peek denial sowing panic")
    table.use("longevity", A)
    assert table.cards(A, "deck") == "mimic peek"


def test_km24_km43_sowing_refills_between_its_two_cards():
    table = short_of_cards("sowing", well="mimic", ruins="peek denial sowing panic")
    table.use("sowing", "peek")
    assert table.cards(A, "future") == "peek mimic"


def test_km24_km49_the_cards_that_roulette_ruins_push_others_into_the_refill():
    table = short_of_cards("roulette peek spite", ruins="denial sowing panic")
    table.use("roulette", "peek", "spite")
    table.number(3)
    assert (table.cards(A, "hand"), table.ruins) == ("denial sowing", "panic peek spite")


def test_km24_km30_the_deeds_of_the_life_just_ended_can_come_back_in_the_new_deck():
    table = Table()
    table.set(A, deeds="mimic peek spite voyage")
    table.drain()
    table.begin(A)
    assert (table.cards(A, "deck"), table.ruins) == ("mimic", "peek spite voyage")


def test_km24_km31_a_life_begun_with_no_cards_at_all_ends_on_the_next_turn():
    table = short_of_cards("", ruins="")
    table.begin(A)
    table.answer(None)
    assert (table.player(A)["life"], table.player(A)["rings"], table.asked) == (3, 2, (B, "play"))
