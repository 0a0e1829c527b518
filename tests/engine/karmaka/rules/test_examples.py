"""Tests the rulebook's worked examples."""

import pytest

from tests.engine.karmaka.table import SNAKE, WOLF, A, B, C, Table, holding


def test_km55_example_1_best_colour_only():
    table = holding("peek", deeds="vengeance crisis salvage roulette")
    assert table.player(A)["totals"] == {"blue": 0, "green": 2, "red": 7, "mosaic": 0}
    assert table.player(A)["score"] == 7


def test_km56_example_2_mosaics():
    table = holding("spite", deeds="thievery peek embody")
    assert table.player(A)["totals"] == {"blue": 4, "green": 0, "red": 0, "mosaic": 1}
    assert table.player(A)["score"] == 5


@pytest.mark.parametrize(("choice", "rung", "rings"), [("spend_rings", WOLF, 1), ("keep_rings", SNAKE, 3)])
def test_km57_example_3_rings_and_rebirth(choice, rung, rings):
    table = Table()
    table.set(A, rung=SNAKE, rings=2, deeds="voyage recycle spite", future=3)
    table.begin(A)
    assert (table.told("died")[0]["score"], table.told("died")[0]["needed"]) == (4, 5)
    table.act(A, choice)
    after = [table.player(A)[key] for key in ("rung", "rings", "hand", "deck", "deeds", "future")]
    assert (after, table.ruins, table.asked) == (
        [rung, rings, 3, 3, [], 0],
        "voyage recycle spite",
        (B, "play"),
    )


def test_km58_example_4_who_is_asked():
    table = holding("vengeance")
    table.set(C, deeds="jubilee peek")
    table.set(B, deck="longevity")
    table.use("vengeance", C)
    assert (table.cards(C, "deeds"), table.refuse_all(), table.ruins) == ("jubilee", [C], "peek vengeance")
    table.use("longevity", B)
    assert table.asked == (C, "offer")
    table.refuse()
    assert table.asked == (A, "offer")
    table.accept()
    assert table.cards(A, "future") == "longevity"


def test_km59_example_5_refill_and_extra_play():
    table = Table()
    table.set(A, hand="voyage")
    table.set_ruins("peek spite denial sowing panic")
    table.drain("crisis")
    table.use("voyage")
    assert (table.refuse_all(), table.view()["well"], table.ruins) == ([B], 0, "denial sowing panic voyage")
    assert {action.get("card") for action in table.legal(A)} == {"crisis", "peek", "spite", None}


def test_km60_example_6_a_copy():
    table = holding("embody", deeds="hells-heart sowing")
    table.set(C, future="peek voyage spite")
    table.use("embody", "hells-heart", C)
    assert (table.ruins, table.asked, table.view()["centre"]) == ("spite voyage", (C, "offer"), "embody")
    table.accept()
    assert (table.cards(C, "future"), table.cards(A, "deeds")) == ("peek embody", "hells-heart sowing")
    assert table.asked == (B, "play")
