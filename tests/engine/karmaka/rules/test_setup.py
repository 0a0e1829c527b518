"""Tests the pack, the Ladder, the zones and the deal."""

from collections import Counter

import pytest

from tests.engine.karmaka.invariants import everywhere
from tests.engine.karmaka.table import GAME, SPECTATOR, WOLF, A, B, C, D, Table

CARDS = GAME.data()["cards"]
PACK = [
    ("Transmigrate", "blue", 1, 3),
    ("Peek", "blue", 1, 3),
    ("Destiny", "blue", 2, 3),
    ("Stolen Dreams", "blue", 2, 3),
    ("Denial", "blue", 2, 3),
    ("Swindle", "blue", 3, 2),
    ("Thievery", "blue", 3, 2),
    ("Another Day", "green", 1, 3),
    ("Recycle", "green", 1, 3),
    ("Salvage", "green", 2, 3),
    ("Longevity", "green", 2, 3),
    ("Sowing", "green", 2, 3),
    ("Voyage", "green", 3, 2),
    ("Jubilee", "green", 3, 2),
    ("Panic", "red", 1, 3),
    ("Dwindle", "red", 1, 3),
    ("Crisis", "red", 2, 3),
    ("Roulette", "red", 2, 3),
    ("Hell's Heart", "red", 2, 3),
    ("Vengeance", "red", 3, 2),
    ("Spite", "red", 3, 2),
    ("Embody", "mosaic", 1, 5),
    ("Mimic", "mosaic", 1, 2),
]


def test_km1_each_kind_has_its_colour_points_and_copies():
    assert [(card["name"], card["colour"], card["points"], card["copies"]) for card in CARDS.values()] == PACK


def test_km1_the_cards_of_a_game_add_up():
    cards = [CARDS[kind] for kind in everywhere(Table.started().state)]
    assert Counter(card["colour"] for card in cards) == {"blue": 19, "green": 19, "red": 19, "mosaic": 7}
    points = Counter(card["colour"] for card in cards for _ in range(card["points"]))
    assert points == {"blue": 36, "green": 36, "red": 36, "mosaic": 7}


def test_km2_the_ladder():
    rungs = [(rung["name"], rung["needed"]) for rung in GAME.data()["ladder"]]
    assert rungs == [("Dung Beetle", 4), ("Snake", 5), ("Wolf", 6), ("Ape", 7), ("Transcendence", None)]


def test_km2_an_empty_life_moves_nobody_down():
    table = Table()
    table.set(A, rung=WOLF)
    table.begin(A)
    assert table.player(A)["rung"] == WOLF


def test_km3_the_deed_beneath_becomes_exposed_and_a_ruined_card_goes_on_top():
    table = Table()
    table.set(A, hand="panic vengeance", deeds="thievery")
    table.set(B, hand="embody", deeds="spite voyage peek")
    table.set_ruins("crisis")
    table.use("vengeance")
    assert (table.ruins, table.cards(B, "deeds")) == ("crisis peek", "spite voyage")
    table.accept()
    table.play("embody", "future")
    table.set(A, hand="vengeance")
    table.use("vengeance")
    assert table.ruins == "crisis peek voyage"


def test_km4_km6_what_each_zone_shows_and_to_whom():
    table = Table()
    table.set(A, hand="spite peek", deck="crisis", deeds="voyage embody", future="sowing denial", rings=2)
    table.set_ruins("panic salvage mimic jubilee")
    own, public = table.private(A), table.view(SPECTATOR)
    assert (own["hand"], own["future"]) == (["peek", "spite"], ["sowing", "denial"])
    assert (public["well"], public["ruins"]) == (52, ["panic", "salvage", "mimic", "jubilee"])
    assert public["private"] is None
    assert public["players"][A] == {
        "team": 0,
        "rung": 0,
        "rings": 2,
        "life": 1,
        "hand": 2,
        "deck": 1,
        "future": 2,
        "deeds": ["voyage", "embody"],
        "totals": {"blue": 0, "green": 3, "red": 0, "mosaic": 1},
        "score": 4,
        "needed": 4,
        "resigned": False,
    }
    assert "crisis" not in str(table.view(A))


def test_km4_no_zone_has_a_limit():
    table = Table()
    table.set(A, hand="voyage", future=20, deeds=20)
    table.state.players[A].hand += [table.state.well.pop() for _ in range(15)]
    table.use("voyage")
    assert table.player(A)["hand"] == 18


@pytest.mark.parametrize(("way", "zone"), [("deed", "deeds"), ("future", "future")])
def test_km5_a_card_goes_on_top(way, zone):
    table = Table()
    table.set(A, hand="peek", **{zone: "spite crisis"})
    table.play("peek", way)
    assert table.cards(A, zone) == "spite crisis peek"


def test_km5_of_several_cards_the_last_moved_ends_on_top():
    table = Table()
    table.set(A, hand="longevity")
    table.stack("peek spite")
    table.use("longevity", A)
    assert table.cards(A, "deck") == "spite peek"


def test_km6_everyone_hears_how_many_cards_moved_and_only_the_owner_which():
    table = Table()
    table.set(A, hand="peek")
    table.play("peek", "future")
    assert table.told("moved")[0] == {
        "type": "moved",
        "source": {"zone": "hand", "seat": A},
        "to": {"zone": "future", "seat": A},
        "count": 1,
        "cards": None,
    }
    assert table.witnesses("peek") == [A]


def test_km6_everyone_hears_a_target_and_each_answer_to_an_offer():
    table = Table(3)
    table.set(A, hand="longevity")
    table.use("longevity", A)
    assert {"type": "targeted", "seat": A, "target": A} in table.heard(SPECTATOR)
    table.refuse()
    assert table.heard(SPECTATOR) == [{"type": "refused", "seat": B, "card": "longevity"}]
    table.accept()
    accepted = table.heard(SPECTATOR)[0]
    assert (accepted["to"], accepted["cards"]) == ({"zone": "future", "seat": C}, ["longevity"])


@pytest.mark.parametrize(("seats", "well"), [(2, 52), (3, 46), (4, 40)])
def test_km7_km8_the_deal_is_the_same_for_every_seat(seats, well):
    table = Table.started(seats)
    view = table.view()
    assert (view["well"], view["ruins"]) == (well, [])
    for seat, player in enumerate(view["players"]):
        has_drawn = seat == view["actor"]
        assert (player["hand"], player["deck"]) == ((5, 1) if has_drawn else (4, 2))
        assert (player["deeds"], player["future"], player["rung"], player["rings"]) == ([], 0, 0, 0)


def test_km7_each_game_is_shuffled_afresh():
    assert len({Table.started(seed=seed).top_of_well(10) for seed in range(10)}) == 10


def test_km8_anyone_may_be_first():
    assert {Table.started(4, seed).view()["actor"] for seed in range(30)} == {A, B, C, D}


def test_km8_turns_go_clockwise():
    table, order = Table.started(4), []
    for _ in range(4):
        order.append(table.view()["actor"])
        table.answer(None)
    assert order[order.index(A) :] + order[: order.index(A)] == [A, B, C, D]
