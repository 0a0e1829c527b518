"""Tests each red card."""

from collections import Counter

import pytest

from tests.engine.karmaka.table import SPECTATOR, A, B, C, holding

ALL = [A, B, C, SPECTATOR]


@pytest.mark.parametrize("seat", [A, C])
def test_km46_panic_ruins_the_top_of_any_deck_and_plays_again(seat):
    table = holding("panic crisis")
    table.set(seat, deck="peek spite")
    table.use("panic", seat)
    assert (table.ruins, table.cards(seat, "deck")) == ("spite", "peek")
    assert (table.witnesses("spite"), table.witnesses("peek")) == (ALL, [])
    table.refuse_all()
    assert table.asked == (A, "play")


def test_km46_panic_at_an_empty_deck_still_plays_again():
    table = holding("panic crisis")
    table.use("panic", A)
    table.refuse_all()
    assert (table.ruins, table.asked) == ("panic", (A, "play"))


def test_km47_dwindle_has_its_target_pick_from_a_hand_that_is_not_shown():
    table = holding("dwindle")
    table.set(C, hand="peek spite")
    table.use("dwindle", C)
    assert (table.asked, table.legal(A), table.witnesses("peek")) == ((C, "card"), [], [])
    table.answer("spite")
    assert (table.ruins, table.cards(C, "hand"), table.witnesses("peek")) == ("spite", "peek", [])


def test_km47_dwindle_on_oneself():
    table = holding("dwindle peek spite")
    table.use("dwindle", A, "peek")
    assert (table.ruins, table.cards(A, "hand")) == ("peek", "spite")


@pytest.mark.parametrize("hand", ["spite", ""])
def test_km47_dwindle_ruins_a_lone_card_and_nothing_of_none(hand):
    table = holding("dwindle")
    table.set(C, hand=hand)
    table.use("dwindle", C)
    assert (table.ruins, table.asked) == (hand, (C, "offer"))


@pytest.mark.parametrize(
    ("pick", "left"),
    [
        (("peek", 0), "spite peek voyage"),
        (("peek", 2), "peek spite voyage"),
        (("voyage", 3), "peek spite peek"),
    ],
)
def test_km48_crisis_has_the_rival_pick_any_deed_and_the_rest_keep_their_order(pick, left):
    table = holding("crisis")
    table.set(C, deeds="peek spite peek voyage")
    table.use("crisis", C)
    assert table.asked == (C, "card")
    table.answer(pick)
    assert (table.ruins, table.cards(C, "deeds")) == (pick[0], left)


@pytest.mark.parametrize(
    ("answers", "ruins", "numbers"),
    [
        ([None], "", [0, 1]),
        (["spite", None], "spite", [0, 1, 2]),
        (["spite", "peek"], "spite peek", [0, 1, 2, 3]),
    ],
)
def test_km49_roulette_ruins_up_to_two_and_offers_up_to_one_more(answers, ruins, numbers):
    table = holding("roulette peek spite crisis")
    table.use("roulette", *answers)
    assert (table.ruins, [action["number"] for action in table.legal(A)]) == (ruins, numbers)


@pytest.mark.parametrize(("number", "hand"), [(0, ""), (1, "crisis"), (2, "crisis voyage")])
def test_km49_the_number_is_fixed_before_any_new_card_is_seen(number, hand):
    table = holding("roulette peek")
    table.stack("voyage crisis")
    table.use("roulette", "peek")
    assert (table.cards(A, "hand"), table.witnesses("crisis")) == ("", [])
    table.number(number)
    assert (table.cards(A, "hand"), table.asked) == (hand, (B, "offer"))
    assert table.witnesses("crisis") == ([A] if number else [])


def test_km49_roulette_with_an_empty_hand_may_still_take_one():
    table = holding("roulette")
    table.use("roulette")
    assert [action["number"] for action in table.legal(A)] == [0, 1]


@pytest.mark.parametrize(
    ("future", "ruins", "left"), [("peek voyage spite", "spite voyage", "peek"), ("spite", "spite", "")]
)
def test_km50_hells_heart_ruins_the_top_card_and_then_the_next(future, ruins, left):
    table = holding("hells-heart")
    table.set(C, future=future)
    table.use("hells-heart", C)
    assert (table.ruins, table.cards(C, "future")) == (ruins, left)
    assert (table.witnesses("spite"), table.witnesses("peek")) == (ALL, [])


def test_km51_vengeance_ruins_the_exposed_deed():
    table = holding("vengeance")
    table.set(C, deeds="spite peek")
    table.use("vengeance", C)
    assert (table.ruins, table.cards(C, "deeds")) == ("peek", "spite")


def spited(hand, seed=0):
    table = holding("spite", seed=seed)
    table.set(C, hand=hand)
    table.use("spite", C)
    return table


def test_km52_spite_ruins_two_and_shows_no_more_of_the_hand():
    table = spited("crisis peek voyage")
    kept = table.cards(C, "hand")
    assert sorted([*table.ruins.split(), kept]) == ["crisis", "peek", "voyage"]
    assert table.witnesses(kept) == []


def test_km52_any_two_in_either_order_are_as_likely_as_any_other():
    ruined = Counter(spited("crisis peek voyage", seed).ruins for seed in range(240))
    assert len(ruined) == 6
    assert min(ruined.values()) > 20


def test_km52_spite_ruins_a_lone_card():
    assert spited("peek").ruins == "peek"


@pytest.mark.parametrize("card", ["crisis", "hells-heart", "vengeance", "spite"])
def test_km48_km50_km51_km52_with_nothing_to_ruin_nothing_happens(card):
    table = holding(card)
    table.use(card, C)
    assert (table.told("moved"), table.asked) == ([], (C, "offer"))
