"""Tests the order of an ability's parts, targets, the karmic offer and extra plays."""

import pytest

from tests.engine.karmaka.table import APE, GAME, A, B, C, D, Table

CARDS = list(GAME.data()["cards"])
RIVAL_CARDS = ["peek", "stolen-dreams", "swindle", "thievery", "crisis", "hells-heart", "vengeance", "spite"]


def test_km14_the_ability_then_the_offer_then_the_extra_play():
    table = Table(3)
    table.set(A, hand="panic peek")
    table.set(C, deck="spite")
    table.use("panic")
    assert (table.view()["centre"], table.cards(A, "hand"), table.asked) == ("panic", "peek", (A, "player"))
    table.answer(C)
    assert (table.ruins, table.asked) == ("spite", (C, "offer"))
    table.accept()
    assert (table.view()["centre"], table.asked, table.question["extra"]) == (None, (A, "play"), True)


def test_km15_an_accepted_card_tops_the_future_life():
    table = Table()
    table.set(A, hand="vengeance")
    table.set(B, future="peek")
    table.use("vengeance")
    table.accept()
    assert (table.cards(B, "future"), table.ruins) == ("peek vengeance", "")


def test_km15_a_card_that_all_refuse_is_ruined_and_the_actor_is_not_asked():
    table = Table(3)
    table.set(A, hand="salvage")
    table.use("salvage")
    assert (table.refuse_all(), table.ruins) == ([B, C], "salvage")


def test_km16_the_opponent_is_asked_about_a_card_used_on_oneself():
    table = Table()
    table.set(A, hand="longevity")
    table.use("longevity", A)
    assert table.refuse_all() == [B]


@pytest.mark.parametrize(
    ("card", "answers", "asked"),
    [
        pytest.param("vengeance", [A], [A], id="one rival, on whom it had no effect"),
        pytest.param("longevity", [B], [B], id="any player, a rival"),
        pytest.param("longevity", [C], [D, A, B], id="oneself"),
        pytest.param("voyage", [], [D, A, B], id="nobody"),
        pytest.param("embody", [B], [B], id="a copy's rival"),
        pytest.param("mimic", [A], [A], id="a rival with no Deed to copy"),
        pytest.param("mimic", [B, B], [B], id="one rival twice"),
        pytest.param("mimic", [B, C], [B], id="a rival and oneself"),
        pytest.param("mimic", [B, A], [D, A, B], id="two rivals"),
    ],
)
def test_km17_who_is_asked(card, answers, asked):
    table = Table(4, actor=C)
    table.set(C, hand=card, deeds="spite")
    table.set(B, deeds="panic")
    table.use(card, *answers)
    assert table.refuse_all() == asked


def test_km17_the_first_to_accept_ends_the_asking():
    table = Table(4)
    table.set(A, hand="salvage")
    table.use("salvage")
    table.refuse()
    table.accept()
    assert (table.cards(C, "future"), table.asked) == ("salvage", (B, "play"))


@pytest.mark.parametrize("card", [*RIVAL_CARDS, "mimic", "longevity", "panic", "dwindle"])
def test_km3_km18_any_rival_may_be_picked_and_oneself_only_as_any_player(card):
    table = Table(4)
    table.set(A, hand=card)
    table.set(C, rung=APE)
    table.use(card)
    anyone = card in ("longevity", "panic", "dwindle")
    assert [action["seat"] for action in table.legal(A)] == ([B, C, D, A] if anyone else [B, C, D])


@pytest.mark.parametrize("card", CARDS)
def test_km15_km19_every_card_can_be_played_on_nothing_and_is_still_offered(card):
    table = Table(3)
    table.set(A, hand=card)
    table.set(B, deck="")
    table.drain(into=C)
    table.use(card)
    while table.asked[0] == A:
        table.answer(table.legal(A)[0])
    assert (table.asked, table.view()["centre"], table.ruins) == ((B, "offer"), card, "")
    assert [table.player(A)[zone] for zone in ("hand", "deck", "deeds", "future")] == [0, 0, [], 0]


def test_km19_a_decision_with_one_answer_is_made_automatically():
    table = Table()
    table.set(A, hand="crisis")
    table.set(B, deeds="voyage")
    table.use("crisis")
    assert (table.ruins, table.asked) == ("voyage", (B, "offer"))


def test_km19_two_hidden_cards_alike_are_still_a_choice():
    table = Table()
    table.set(A, hand="dwindle")
    table.set(B, hand="peek peek")
    table.use("dwindle", B)
    assert (table.asked, len(table.legal(B))) == ((B, "card"), 1)


def test_km19_a_step_without_a_range_is_compulsory():
    table = Table()
    table.set(A, hand="salvage")
    table.set_ruins("peek spite")
    table.use("salvage")
    assert table.refusal(A, "pass") == "not_now"


@pytest.mark.parametrize("way", ["deed", "future", "ability"])
def test_km20_an_extra_play_has_all_three_ways_and_no_draw(way):
    table = Table()
    table.set(A, hand="peek spite", deck="crisis")
    table.use("peek")
    table.refuse()
    table.play("spite", way)
    assert (table.cards(A, "hand"), table.cards(A, "deck")) == ("", "crisis")
    assert table.asked == (B, "offer" if way == "ability" else "play")


def test_km20_an_extra_play_may_be_declined_with_an_empty_deck():
    table = Table()
    table.set(A, hand="peek spite")
    table.use("peek")
    table.refuse()
    table.answer(None)
    assert (table.cards(A, "hand"), table.asked) == ("spite", (B, "play"))


def test_km20_an_extra_play_has_its_own_offer_and_may_grant_another():
    table = Table(3)
    table.set(A, hand="peek peek spite voyage")
    table.use("peek", B)
    assert table.refuse_all() == [B]
    table.use("peek", C)
    assert table.refuse_all() == [C]
    table.use("spite", B)
    assert (table.refuse_all(), table.asked) == ([B], (B, "play"))


def test_km19_km20_with_an_empty_hand_there_is_no_extra_play_to_ask_about():
    table = Table()
    table.set(A, hand="peek")
    table.use("peek")
    table.refuse()
    assert table.asked == (B, "play")


def test_km23_a_turn_holds_thirty_plays_and_the_next_starts_the_count_again():
    table = Table()
    table.set(A, hand="another-day")
    table.set(B, hand="peek spite")
    table.set_ruins("voyage voyage another-day another-day")
    table.drain()
    plays = 0
    while table.asked == (A, "play") and plays < 40:
        table.use(table.private(A)["hand"][0])
        table.refuse()
        plays += 1
    assert (plays, table.player(A)["hand"] > 0) == (30, True)
    table.use("peek")
    table.refuse()
    assert table.asked == (B, "play")
