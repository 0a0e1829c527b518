"""Tests each green card. What they do when the Well runs out is in test_well.py."""

import pytest

from tests.engine.karmaka.table import SPECTATOR, A, B, C, holding

FROM_THE_RUINS = pytest.mark.parametrize(("card", "zone"), [("recycle", "future"), ("salvage", "hand")])


@pytest.mark.parametrize(("card", "hand"), [("another-day", "spite"), ("voyage", "crisis peek spite")])
def test_km39_km44_another_day_and_voyage_take_well_cards_unseen_and_play_again(card, hand):
    table = holding(card)
    table.stack("crisis peek spite")
    table.use(card)
    assert (table.cards(A, "hand"), table.witnesses("spite")) == (hand, [A])
    table.refuse_all()
    assert table.asked == (A, "play")


@FROM_THE_RUINS
def test_km40_km41_recycle_and_salvage_pick_among_the_top_three_in_sight_of_all(card, zone):
    table = holding(card)
    table.set_ruins("voyage peek spite crisis")
    table.use(card)
    assert [action["card"] for action in table.legal(A)] == ["crisis", "spite", "peek"]
    assert table.refusal(A, "pick_card", card="voyage") == "wrong_card"
    table.answer("peek")
    assert (table.cards(A, zone), table.ruins) == ("peek", "voyage spite crisis")
    assert table.witnesses("peek") == [A, B, C, SPECTATOR]


@FROM_THE_RUINS
@pytest.mark.parametrize(
    ("ruins", "answers", "taken"), [("peek spite", ["peek"], "peek"), ("spite", [], "spite"), ("", [], "")]
)
def test_km40_km41_recycle_and_salvage_with_few_ruins(card, zone, ruins, answers, taken):
    table = holding(card)
    table.set_ruins(ruins)
    table.use(card, *answers)
    assert (table.cards(A, zone), table.asked) == (taken, (B, "offer"))


def test_km41_of_two_cards_alike_the_one_picked_leaves_the_ruins():
    table = holding("salvage")
    table.set_ruins("peek crisis peek spite peek")
    table.use("salvage")
    assert table.refusal(A, "pick_card", card="peek", index=0) == "wrong_card"
    table.answer(("peek", 2))
    assert table.ruins == "peek crisis spite peek"


@pytest.mark.parametrize("seat", [A, C])
def test_km42_longevity_tops_any_deck_with_two_cards_that_nobody_sees(seat):
    table = holding("longevity")
    table.set(seat, deck="crisis")
    table.stack("peek spite")
    table.use("longevity", seat)
    assert (table.cards(seat, "deck"), table.told("seen")) == ("crisis spite peek", [])
    assert table.told("moved")[0]["cards"] is None


def test_km43_sowing_takes_two_and_saves_exactly_two_old_or_new_unseen():
    table = holding("sowing crisis voyage")
    table.stack("peek spite")
    table.use("sowing")
    assert (table.cards(A, "hand"), table.witnesses("peek")) == ("crisis peek spite voyage", [A])
    table.answer("spite")
    assert table.refusal(A, "pass") == "not_now"
    table.answer("crisis")
    assert (table.cards(A, "future"), table.cards(A, "hand")) == ("spite crisis", "peek voyage")
    assert (table.witnesses("crisis"), table.asked) == ([A], (B, "offer"))


@pytest.mark.parametrize(
    ("hand", "well", "future"), [("", "peek", "peek"), ("spite", "", "spite"), ("", "", "")]
)
def test_km43_sowing_with_under_two_in_hand_saves_them_all(hand, well, future):
    table = holding(f"sowing {hand}")
    table.drain(well)
    table.use("sowing")
    assert (table.cards(A, "future"), table.cards(A, "hand"), table.asked) == (future, "", (B, "offer"))


@pytest.mark.parametrize(
    ("answers", "deeds", "left"),
    [
        ([None], "crisis", 3),
        (["voyage", None], "crisis voyage", 2),
        (["voyage", "peek"], "crisis voyage peek", 1),
    ],
)
def test_km45_jubilee_lays_up_to_two_deeds_in_order_and_their_abilities_do_not_run(answers, deeds, left):
    table = holding("jubilee peek spite voyage", deeds="crisis")
    table.use("jubilee", *answers)
    assert (" ".join(table.player(A)["deeds"]), table.player(A)["hand"]) == (deeds, left)
    assert (table.refuse_all(), table.asked) == ([B, C], (B, "play"))


def test_km45_jubilee_with_one_card_is_still_a_choice():
    table = holding("jubilee peek")
    table.use("jubilee")
    assert table.may(A) == {"pass", "pick_card"}
    table.answer("peek")
    assert (table.cards(A, "deeds"), table.asked) == ("peek", (B, "offer"))
