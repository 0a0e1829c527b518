"""Tests the death check, the draw, the three ways to play, and passing."""

import pytest

from tests.engine.karmaka.table import SPECTATOR, A, B, Table


@pytest.mark.parametrize(
    ("cards", "dies"), [({}, True), ({"future": 3}, True), ({"hand": 1}, False), ({"deck": 1}, False)]
)
def test_km9_death_comes_with_no_hand_and_no_deck(cards, dies):
    table = Table()
    table.set(A, **cards)
    table.begin(A)
    assert bool(table.told("died")) == dies


def test_km9_a_player_without_cards_keeps_their_deeds_and_can_be_targeted_until_their_turn():
    table = Table()
    table.set(A, hand="peek", deeds="spite voyage")
    table.set(B, hand="vengeance")
    table.play("peek", "future")
    assert (table.told("died"), table.cards(A, "deeds")) == ([], "spite voyage")
    table.use("vengeance")
    table.refuse()
    assert table.told("died") == [{"type": "died", "seat": A, "life": 1, "score": 3, "needed": 4}]


def test_km9_a_card_gained_puts_death_off():
    table = Table()
    table.set(A, hand="longevity")
    table.set(B, deck="")
    table.use("longevity", B)
    table.refuse()
    assert (table.told("died"), table.asked) == ([], (B, "play"))


def test_km10_the_top_of_the_deck_is_drawn_and_only_its_owner_sees_it():
    table = Table()
    table.set(A, hand="peek", deck="crisis spite")
    table.begin(A)
    assert (table.cards(A, "hand"), table.cards(A, "deck")) == ("peek spite", "crisis")
    assert table.witnesses("spite") == [A]


def test_km10_the_well_does_not_stand_in_for_an_empty_deck():
    table = Table()
    table.set(A, hand="peek")
    table.begin(A)
    assert (table.cards(A, "hand"), table.told("moved")) == ("peek", [])


def test_km11_each_card_has_three_ways():
    table = Table()
    table.set(A, hand="spite peek")
    ways = [(action["card"], action["way"]) for action in table.legal(A)]
    assert ways == [(card, way) for card in ("spite", "peek") for way in ("deed", "future", "ability")]


def test_km11_km15_a_deed_of_any_colour_has_no_ability_and_no_offer():
    table = Table()
    table.set(A, hand="voyage", deeds="spite")
    table.play("voyage", "deed")
    assert (table.cards(A, "deeds"), table.cards(A, "hand"), table.asked) == ("spite voyage", "", (B, "play"))
    assert table.witnesses("voyage") == [A, B, SPECTATOR]


def test_km11_km15_a_card_saved_is_shown_to_nobody_and_not_offered():
    table = Table()
    table.set(A, hand="voyage")
    table.play("voyage", "future")
    assert (table.cards(A, "future"), table.witnesses("voyage"), table.asked) == ("voyage", [A], (B, "play"))


def test_km11_a_card_played_for_its_ability_is_shown_and_scores_nothing():
    table = Table()
    table.set(A, hand="voyage")
    table.use("voyage")
    assert (table.view()["centre"], table.player(A)["score"]) == ("voyage", 0)


def test_km12_a_pass_comes_after_the_draw_and_ends_the_turn():
    table = Table()
    table.set(A, deck="peek spite")
    table.begin(A)
    table.answer(None)
    assert table.told("passed") == [{"type": "passed", "seat": A}]
    assert (table.cards(A, "hand"), table.asked) == ("spite", (B, "play"))


@pytest.mark.parametrize("deck", ["", "spite"], ids=["no deck", "its last card just drawn"])
def test_km12_with_an_empty_deck_one_must_play(deck):
    table = Table()
    table.set(A, hand="peek", deck=deck)
    table.begin(A)
    assert (table.may(A), table.refusal(A, "pass")) == ({"play"}, "must_play")


def test_km13_one_players_life_ends_while_anothers_goes_on():
    table = Table()
    table.set(B, hand="peek", deeds="spite")
    table.begin(A)
    assert [(player["life"], player["deeds"]) for player in table.view()["players"]] == [
        (2, []),
        (1, ["spite"]),
    ]


def test_km13_nobody_plays_on_anothers_turn_even_while_they_are_asked():
    table = Table()
    table.set(A, hand="vengeance")
    table.set(B, hand="peek")
    assert (table.legal(B), table.refusal(B, "play", card="peek", way="deed")) == ([], "not_your_turn")
    table.use("vengeance")
    assert table.refusal(B, "play", card="peek", way="deed") == "not_now"


def test_the_passive_action_is_to_pass_or_else_the_deed_that_scores_most():
    table = Table()
    table.set(A, hand="crisis spite salvage", deeds="voyage", deck=1)
    assert table.legal(A)[0]["type"] == "pass"
    table.set(A, deck="")
    assert (table.legal(A)[0]["card"], table.legal(A)[0]["way"]) == ("salvage", "deed")
    assert table.private(A)["score_with"] == {"crisis": 3, "salvage": 5, "spite": 3}
