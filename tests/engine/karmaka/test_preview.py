"""Tests what a player is told of a card before playing it."""

import pytest

from app.engine.contract import Refusal
from app.engine.karmaka.cards import CARDS
from tests.engine.karmaka.table import GAME, A, B, C, D, Table


def foreseen(table, card, way="ability"):
    return GAME.preview(table.state, A, {"type": "play", "card": card, "way": way})


def outcomes(table, card):
    return foreseen(table, card)["ability"]["outcomes"]


def zone(end):
    if end is None:
        return "stays"
    return f"their {end['zone']}" if end["seat"] == B else end["zone"]


def way(step):
    named = f" ({' '.join(step['cards'])})" if step["cards"] else ""
    return f"{step['count']} {zone(step['source'])} > {zone(step['to'])}{named}"


def in_short(outcome):
    parts = [
        *(f"copy {card}" for card in outcome["copied"]),
        *map(way, outcome["moves"]),
        outcome["shown"] and f"see {outcome['shown']}",
        outcome["pick"] and f"pick {way(outcome['pick'])}",
        outcome["redraw"] and f"redraw {outcome['redraw']}",
        outcome["scores"] != [3, 5] and "scores {} {}".format(*outcome["scores"]),
        outcome["again"] and "again",
    ]
    return ", ".join(filter(None, parts))


def mid_game(card):
    """A scores 3 and B scores 5."""
    table = Table()
    table.set(A, hand=[card, "another-day", "sowing"], deeds="recycle salvage", future="peek denial")
    table.set(B, deeds="crisis vengeance")
    table.set_ruins("panic destiny roulette dwindle")
    table.set(A, deck=1)
    table.set(B, hand=4, future=3)
    return table


IN_MID_GAME = {
    "transmigrate": "pick 1 future > hand (denial peek)",
    "peek": "see 4, again",
    "destiny": "3 well > lifted, pick 2 lifted > future",
    "stolen-dreams": "1 their future > future",
    "denial": "pick 1 hand > ruins (sowing another-day)",
    "swindle": "see 3, pick 1 their hand > hand",
    "thievery": "1 their deeds > hand (vengeance), scores 3 2",
    "another-day": "1 well > hand, again",
    "recycle": "pick 1 ruins > future (dwindle roulette destiny)",
    "salvage": "pick 1 ruins > hand (dwindle roulette destiny)",
    "longevity": "2 well > their deck | 2 well > deck",
    "sowing": "2 well > hand, pick 2 hand > future",
    "voyage": "3 well > hand, again",
    "jubilee": "pick 2 hand > deeds (sowing another-day), scores 6 5",
    "panic": "1 their deck > ruins, again | 1 deck > ruins, again",
    "dwindle": "pick 1 their hand > ruins | pick 1 hand > ruins (sowing another-day)",
    "crisis": "pick 1 their deeds > ruins (vengeance crisis), scores 3 3",
    "roulette": "pick 2 hand > ruins (sowing another-day), redraw 3",
    "hells-heart": "2 their future > ruins",
    "vengeance": "1 their deeds > ruins (vengeance), scores 3 2",
    "spite": "2 their hand > ruins",
    "embody": "pick 1 deeds > stays (salvage recycle)",
    "mimic": "copy vengeance, 1 their deeds > ruins (vengeance), scores 3 2",
}
FROM_THE_WELL = {"destiny", "another-day", "longevity", "sowing", "voyage", "roulette"}


@pytest.mark.parametrize("card", CARDS)
def test_each_ability_is_foreseen(card):
    ability = foreseen(mid_game(card), card)["ability"]
    assert " | ".join(map(in_short, ability["outcomes"])) == IN_MID_GAME[card]
    assert ability["verdict"] == "works"


@pytest.mark.parametrize("card", CARDS)
def test_on_a_bare_table_only_what_draws_from_the_well_does_anything(card):
    table = Table()
    table.set(B, deck="")
    table.set(A, hand=card)
    assert foreseen(table, card)["ability"]["verdict"] == ("works" if card in FROM_THE_WELL else "nothing")


def test_a_deed_and_a_saved_card_are_foreseen():
    table = mid_game("voyage")
    assert foreseen(table, "voyage", "deed") == {"score": 6, "future": 2, "ability": None}
    assert foreseen(table, "voyage", "future") == {"score": 3, "future": 3, "ability": None}


@pytest.mark.parametrize("card", ["dwindle", "panic", "denial"])
def test_an_ability_that_can_only_cost_its_player_cards_harms(card):
    table = Table()
    table.set(B, deck="")
    table.set(A, hand=[card, "vengeance", "spite"], deck="peek")
    assert foreseen(table, card)["ability"]["verdict"] == "harms"


@pytest.mark.parametrize(("deeds", "verdict"), [("embody mimic spite", "nothing"), ("spite voyage", "works")])
def test_a_copy_is_judged_by_what_it_could_copy(deeds, verdict):
    table = Table()
    table.set(A, hand="embody", deeds=deeds)
    assert foreseen(table, "embody")["ability"]["verdict"] == verdict


def test_km62_a_card_used_on_ones_own_side_harms_and_goes_round_the_rivals():
    table = Table(4, teams=True)
    table.set(A, hand="panic")
    assert [(each["target"], each["verdict"], each["offered_to"]) for each in outcomes(table, "panic")] == [
        (B, "works", [B]),
        (C, "harms", [B, D]),
        (D, "works", [D]),
        (A, "nothing", [B, D]),
    ]


@pytest.mark.parametrize(("ruins", "drawn"), [("peek spite denial", []), ("peek spite denial sowing", [1])])
def test_km24_an_empty_well_gives_what_a_refill_would(ruins, drawn):
    table = Table()
    table.set(A, hand="voyage")
    table.set_ruins(ruins)
    table.drain()
    assert [move["count"] for move in outcomes(table, "voyage")[0]["moves"]] == drawn


@pytest.mark.parametrize(
    ("seat", "action", "code"),
    [
        (A, {"type": "pass"}, "no_preview"),
        (A, {"type": "play", "card": "spite", "way": "deed"}, "not_in_hand"),
        (B, {"type": "play", "card": "peek", "way": "ability"}, "not_your_turn"),
    ],
)
def test_only_a_legal_play_has_a_preview(seat, action, code):
    with pytest.raises(Refusal) as refused:
        GAME.preview(mid_game("peek").state, seat, action)
    assert refused.value.code == code
