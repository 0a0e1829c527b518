"""Tests each blue card but Denial, which is with the copies."""

from collections import Counter

import pytest

from tests.engine.karmaka.table import SPECTATOR, A, B, C, holding


@pytest.mark.parametrize(
    ("pick", "left"),
    [(("peek", 0), "spite peek crisis"), (("peek", 2), "peek spite crisis"), ("peek", "peek spite crisis")],
)
def test_km32_transmigrate_takes_from_any_depth_unseen_and_the_rest_keep_their_order(pick, left):
    table = holding("transmigrate", future="peek spite peek crisis")
    table.use("transmigrate", pick)
    assert (table.cards(A, "hand"), table.cards(A, "future"), table.witnesses("peek")) == ("peek", left, [A])


def test_km32_transmigrate_with_no_future_life_does_nothing():
    table = holding("transmigrate")
    table.use("transmigrate")
    assert (table.cards(A, "hand"), table.asked) == ("", (B, "offer"))


def test_km33_peek_shows_the_whole_hand_to_the_actor_alone_and_plays_again():
    table = holding("peek panic")
    table.set(C, hand="spite crisis voyage denial", future="mimic")
    table.use("peek", C)
    assert table.private(A)["glimpse"] == {"seat": C, "cards": ["crisis", "denial", "spite", "voyage"]}
    assert (table.private(B)["glimpse"], table.witnesses("spite"), table.witnesses("mimic")) == (
        None,
        [A, C],
        [],
    )
    table.refuse()
    assert (table.player(C)["hand"], table.asked) == (4, (A, "play"))


def test_km33_peek_shows_the_hand_as_it_was_and_only_for_that_turn():
    table = holding("peek dwindle")
    table.set(C, hand="spite crisis")
    table.use("peek", C)
    table.refuse()
    table.use("dwindle", C, "spite")
    assert table.private(A)["glimpse"]["cards"] == ["crisis", "spite"]
    table.refuse()
    assert [table.private(seat)["glimpse"] for seat in (A, B, C)] == [None] * 3


def test_km33_peek_at_an_empty_hand_still_plays_again():
    table = holding("peek panic")
    table.use("peek", C)
    table.refuse()
    assert table.asked == (A, "play")


@pytest.mark.parametrize(
    ("answers", "future", "well"),
    [
        ([None, "spite", "peek"], "", "mimic spite peek crisis"),
        ([None, "crisis", "spite"], "", "mimic crisis spite peek"),
        (["spite", None, "crisis"], "spite", "mimic crisis peek"),
        (["peek", "crisis"], "peek crisis", "mimic spite"),
        (["crisis", "peek"], "crisis peek", "mimic spite"),
    ],
)
def test_km34_destiny_saves_up_to_two_and_returns_the_rest_in_the_order_picked(answers, future, well):
    table = holding("destiny")
    table.stack("mimic peek spite crisis")
    table.use("destiny", *answers)
    assert (table.cards(A, "future"), table.top_of_well(len(well.split()))) == (future, well)
    assert table.asked == (B, "offer")


def test_km34_only_the_actor_sees_the_lifted_cards():
    table = holding("destiny")
    table.stack("peek spite crisis")
    table.use("destiny")
    assert (table.private(A)["lifted"], table.private(B)["lifted"]) == (["crisis", "spite", "peek"], [])
    assert (table.view(SPECTATOR)["lifted"], table.witnesses("peek")) == (3, [A])
    table.answer("peek", "crisis")
    assert (table.witnesses("crisis"), table.witnesses("spite")) == ([A], [A])


@pytest.mark.parametrize(("answer", "future", "well"), [("peek", "peek", 0), (None, "", 1)])
def test_km34_destiny_makes_do_with_the_cards_lifted(answer, future, well):
    table = holding("destiny")
    table.drain("peek")
    table.use("destiny", answer)
    assert (table.cards(A, "future"), table.view()["well"], table.asked) == (future, well, (B, "offer"))


def test_km35_stolen_dreams_takes_the_top_card_and_only_those_two_know_it():
    table = holding("stolen-dreams", future="crisis")
    table.set(C, future="peek spite")
    table.use("stolen-dreams", C)
    assert (table.cards(A, "future"), table.cards(C, "future")) == ("crisis spite", "peek")
    assert (table.witnesses("spite"), table.witnesses("peek")) == ([A, C], [])


def test_km35_stolen_dreams_from_an_empty_future_life_does_nothing():
    table = holding("stolen-dreams")
    table.use("stolen-dreams", C)
    assert (table.told("moved"), table.asked) == ([], (C, "offer"))


def swindling(hand, seed=0):
    table = holding("swindle", seed=seed)
    table.set(C, hand=hand)
    table.use("swindle", C)
    return table


def test_km37_swindle_shows_three_and_takes_one_and_only_those_two_know_which():
    hand = {"crisis", "denial", "peek", "spite", "voyage"}
    table = swindling(hand)
    shown = table.private(A)["glimpse"]["cards"]
    assert ({action["card"] for action in table.legal(A)}, len(shown)) == (set(shown), 3)
    assert {card: table.witnesses(card) for card in hand} == {card: [A, C] * (card in shown) for card in hand}
    assert {table.refusal(A, "pick_card", card=card) for card in hand - set(shown)} == {"wrong_card"}
    assert table.refusal(A, "pass") == "not_now"
    table.answer(shown[1])
    assert (table.cards(A, "hand"), set(table.private(C)["hand"])) == (shown[1], hand - {shown[1]})
    assert table.witnesses(shown[1]) == [A, C]


def test_km37_any_three_are_as_likely_as_any_other():
    shown = Counter(
        str(swindling("crisis peek spite voyage", seed).private(A)["glimpse"]) for seed in range(200)
    )
    assert len(shown) == 4
    assert min(shown.values()) > 30


def test_km37_swindle_shows_both_of_two_cards():
    assert swindling("peek spite").private(A)["glimpse"] == {"seat": C, "cards": ["peek", "spite"]}


@pytest.mark.parametrize("hand", ["spite", ""])
def test_km37_swindle_takes_a_lone_card_and_nothing_from_none(hand):
    table = swindling(hand)
    assert (table.cards(A, "hand"), table.cards(C, "hand"), table.asked) == (hand, "", (C, "offer"))


def test_km38_thievery_takes_the_exposed_deed_into_the_hand_in_sight_of_all():
    table = holding("thievery")
    table.set(C, deeds="spite peek")
    table.use("thievery", C)
    assert (table.cards(A, "hand"), table.cards(A, "deeds"), table.cards(C, "deeds")) == ("peek", "", "spite")
    assert table.witnesses("peek") == [A, B, C, SPECTATOR]


def test_km38_thievery_with_no_deed_to_take_does_nothing():
    table = holding("thievery")
    table.use("thievery", C)
    assert (table.told("moved"), table.asked) == ([], (C, "offer"))
