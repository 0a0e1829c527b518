"""Tests the limbo turn: the score, the climb, rings, winning and rebirth."""

import pytest

from tests.engine.karmaka.table import APE, BEETLE, SNAKE, TRANSCENDENCE, WOLF, A, B, C, Table

RED = {
    0: "",
    3: "spite",
    4: "spite panic",
    5: "spite crisis",
    6: "spite vengeance",
    7: "spite vengeance panic",
    12: "spite spite vengeance vengeance",
}


def dying(score=0, seats=2, **fields):
    table = Table(seats)
    table.set(A, **{"deeds": RED[score]} | fields)
    table.begin(A)
    return table


def standing(table):
    return table.player(A)["rung"], table.player(A)["rings"]


@pytest.mark.parametrize(
    ("deeds", "score"),
    [
        ("", 0),
        ("embody mimic embody", 3),
        ("swindle voyage spite", 3),
        ("swindle salvage sowing spite", 4),
        ("swindle embody voyage mimic", 5),
    ],
)
def test_km25_the_best_colour_and_the_mosaics(deeds, score):
    assert dying(deeds=deeds).told("died")[0]["score"] == score


@pytest.mark.parametrize(("rung", "needed"), [(BEETLE, 4), (SNAKE, 5), (WOLF, 6), (APE, 7)])
def test_km2_km26_km28_the_number_climbs_and_one_less_gains_a_ring(rung, needed):
    assert standing(dying(needed, rung=rung)) == (rung + 1, 0)
    assert standing(dying(needed - 1, rung=rung)) == (rung, 1)


def test_km26_one_rung_only_with_no_choice_no_ring_and_no_points_kept():
    table = dying(12, rings=2)
    assert (standing(table), table.player(A)["score"], table.asked) == ((SNAKE, 2), 0, (B, "play"))


@pytest.mark.parametrize(
    ("rings", "choice", "after"),
    [(2, "spend_rings", (WOLF, 0)), (5, "spend_rings", (WOLF, 3)), (2, "keep_rings", (SNAKE, 3))],
)
def test_km27_km28_exactly_the_shortfall_is_spent_or_none(rings, choice, after):
    table = dying(3, rung=SNAKE, rings=rings)
    assert (table.question["short"], [each["type"] for each in table.legal(A)]) == (
        2,
        ["spend_rings", "keep_rings"],
    )
    table.act(A, choice)
    assert standing(table) == after


def test_km27_km28_too_few_rings_give_no_choice_and_the_new_one_comes_too_late():
    table = dying(3, rung=SNAKE, rings=1)
    assert (standing(table), table.asked) == ((SNAKE, 2), (B, "play"))


def test_km27_km29_rings_alone_can_lift_an_ape():
    table = dying(0, rung=APE, rings=7)
    table.act(A, "spend_rings")
    assert (standing(table), table.result.winners) == ((TRANSCENDENCE, 0), [A])


def test_km28_the_supply_of_rings_is_endless():
    table = dying(0, rings=12)
    table.act(A, "keep_rings")
    assert table.told("ring") == [{"type": "ring", "seat": A, "rings": 13}]


def test_km29_the_game_stops_at_once_without_rebirth():
    table = Table(3)
    table.set(A, rung=APE, deeds=RED[7], future="peek")
    table.set(B, rung=APE, deeds="voyage jubilee recycle", deck="")
    table.begin(A)
    assert [event.body["type"] for event in table.events] == ["turn", "died", "climbed", "ended"]
    assert (table.result.winners, table.result.reason, table.waiting_on) == ([A], "transcendence", [])
    assert (table.cards(A, "deeds"), table.cards(A, "future")) == (RED[7], "peek")


def test_the_others_rank_by_rung_and_a_score_is_the_rungs_climbed():
    table = Table(4)
    table.set(A, rung=APE, deeds=RED[7])
    table.set(B, rings=3)
    table.set(C, rung=WOLF)
    table.begin(A)
    assert (table.result.places, table.result.scores) == ([1, 3, 2, 3], [4, 0, 2, 0])


@pytest.mark.parametrize("deeds", ["peek spite voyage", "spite peek vengeance"], ids=["staying", "climbing"])
def test_km30_the_deeds_are_ruined_oldest_first(deeds):
    table = dying(deeds=deeds)
    assert (table.ruins, table.cards(A, "deeds")) == (deeds, "")


@pytest.mark.parametrize(("saved", "deck"), [(0, 6), (1, 5), (5, 1), (6, 0), (9, 0)])
def test_km30_the_future_life_becomes_the_hand_and_the_deck_makes_it_up_to_six(saved, deck):
    player = dying(future=saved).player(A)
    assert (player["hand"], player["deck"], player["future"]) == (saved, deck, 0)


def test_km30_only_its_owner_sees_the_new_hand_and_nobody_the_new_deck():
    table = Table()
    table.set(A, future="peek peek peek crisis crisis")
    table.stack("spite")
    table.begin(A)
    assert (table.cards(A, "hand"), table.cards(A, "deck")) == ("crisis crisis peek peek peek", "spite")
    assert (table.witnesses("peek"), table.witnesses("spite")) == ([A], [])


def test_km31_limbo_has_no_draw_or_play_and_the_next_turn_supplies_a_card():
    table = dying()
    assert (table.player(A)["hand"], table.asked) == (0, (B, "play"))
    table.play("longevity", "deed")
    assert (table.player(A)["hand"], table.player(A)["deck"], table.asked) == (1, 5, (A, "play"))
