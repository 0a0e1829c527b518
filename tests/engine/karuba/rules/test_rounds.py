"""Tests a round's choices, placing, and taking a choice back."""

from itertools import permutations

import pytest

from tests.engine.karuba.table import CELLS, GAME, SPECTATOR, A, B, C, Table, as_action


def kinds(table):
    return [event.body["type"] for event in table.events]


def test_ku13_everyone_chooses_at_once_what_to_do_with_the_one_tile():
    table = Table(3, tiles=[5, 17])
    table.lay(B, A2=1)
    assert (table.view()["tile"], table.waiting_on) == (5, [A, B, C])
    assert table.may(B) == {"place", "move", "pass"}
    table.play({A: "D3", B: ("blue", "A2")})
    assert table.told("round") == [{"type": "round", "round": 2, "tile": 17}]
    table.play({C: "D3"})
    assert [table.island(seat)["tiles"] for seat in (A, B, C)] == [{"D3": 5}, {"A2": 1}, {"D3": 17}]


def test_ku14_a_choice_is_checked_against_the_island_as_the_round_opened():
    table = Table(tiles=[1])
    table.choose(A, "A2")
    assert table.refused(A, ("blue", "A2")) == "no_route"
    table.choose(A, "A2")
    assert table.private(A)["choice"] == {"type": "place", "round": 1, "cell": "A2"}


@pytest.mark.parametrize(
    ("action", "code"),
    [
        (as_action("A2", 5), "cell_taken"),
        (as_action("G1", 5), "no_such_cell"),
        (as_action("temple", 5), "no_such_cell"),
        (as_action(("blue", "B2"), 5), "no_route"),
        (as_action(("blue", "temple"), 5), "no_route"),
        (as_action(("blue", "A6"), 5), "no_such_cell"),
        (as_action(("brown", "A2"), 5), "in_temple"),
        (as_action(("green", "A2"), 5), "invalid_action"),
        (as_action("B2", 4), "stale"),
        (as_action(None, 6), "stale"),
        ({"type": "withdraw", "round": 4}, "stale"),
        ({"type": "pick", "colour": "blue", "beach": 50, "jungle": 50}, "stale"),
    ],
)
def test_ku14_a_refused_choice_leaves_the_earlier_one_standing(action, code):
    table = Table(round=5, tiles=[2])
    table.lay(A, A2=1)
    table.stand(A, brown="temple")
    table.choose(A, "D4")
    assert table.refusal_of(A, action) == code
    table.choose(B, None)
    assert table.island(A)["tiles"] == {"A2": 1, "D4": 2}


def test_ku15_the_last_choice_resolves_choices_then_artifacts_then_the_next_round():
    table = Table(3)
    table.at_the_gate(A, "blue")
    table.choose(C, None)
    table.choose(A, ("blue", "temple"))
    assert (kinds(table), table.round, table.waiting_on) == (["chose"], 1, [B])
    table.choose(B, "A1")
    assert kinds(table) == ["chose", "moved", "placed", "passed", "artifact", "round"]
    assert (table.round, table.view()["chosen"], table.private(A)["choice"]) == (2, [], None)


def test_ku15_who_chose_first_never_matters():
    outcomes = set()
    for seats in permutations((A, B, C)):
        table = Table(3)
        for seat in seats:
            table.at_the_gate(seat, "blue")
        for seat in seats:
            table.choose(seat, "D4" if seat == B else ("blue", "temple"))
        outcomes.add((GAME.save(table.state), repr(table.events[1:])))
    assert len(outcomes) == 1


def test_ku16_a_tile_goes_on_any_empty_cell_even_to_cut_an_explorer_off():
    table = Table(tiles=[17, 1])
    table.lay(A, B2=2)
    assert {action["cell"] for action in table.legal(A, "place")} == set(CELLS) - {"B2"}
    table.play({A: "A2"})
    assert (table.island(A)["tiles"], table.island(A)["cut_off"]) == ({"B2": 2, "A2": 17}, ["blue"])
    assert table.refused(A, "A2") == "cell_taken"


def test_ku16_a_tile_is_never_rotated():
    assert Table().refusal(A, "place", round=1, cell="A1", rotation=90) == "invalid_action"


def test_ku16_a_full_island_leaves_moving_and_passing():
    table = Table(tiles=[7])
    for cell in ["A2", *(cell for cell in CELLS if cell != "A2")]:
        table.play({A: cell})
    assert (table.round, table.may(A)) == (31, {"move", "pass"})


@pytest.mark.parametrize(("tile", "lying"), [(3, {"C3": "crystal"}), (14, {"C3": "nugget"}), (1, {})])
def test_ku17_treasure_comes_with_a_placed_tile_and_not_with_a_discarded_one(tile, lying):
    table = Table(3, tiles=[tile])
    table.lay(B, A2=2)
    table.play({A: "C3", B: ("blue", "A2")})
    assert [table.island(seat)["treasure"] for seat in (A, B, C)] == [lying, {}, {}]
    assert table.scores == [0, 0, 0]


def test_ku24_passing_is_always_legal_and_changes_nothing():
    table = Table()
    table.lay(A, A2=13)
    before = table.island(A)
    assert GAME.passive(table.state, A) == {"type": "pass", "round": 1}
    table.play()
    assert (table.island(A), table.round) == (before, 2)


def test_ku33_everything_resolved_is_public():
    table = Table(tiles=[5, 17, 9])
    table.lay(B, A2=14)
    table.play({A: "D3", B: ("blue", "A2")})
    assert all(event.is_for(SPECTATOR) for event in table.events)
    assert table.told("placed") == [{"type": "placed", "seat": A, "cell": "D3", "tile": 5}]
    table.choose(B, None)
    view = table.view(SPECTATOR)
    assert [view[key] for key in ("round", "tile", "revealed", "chosen")] == [2, 17, [5, 17], [B]]
    assert view["islands"][B] == {
        "tiles": {"A2": 14},
        "treasure": {},
        "explorers": {"blue": "A2", "brown": "beach", "purple": "beach", "yellow": "beach"},
        "artifacts": {},
        "collected": {"crystal": 0, "nugget": 1},
        "score": 2,
        "cut_off": [],
        "resigned": False,
    }
    assert table.view(A) | {"private": None} == view


def test_ku36_a_choice_can_be_replaced_and_withdrawn_again_and_again():
    table = Table(tiles=[1])
    for cell in ("A1", "B1", "C1"):
        table.choose(A, None)
        table.choose(A, cell)
        assert (table.waiting_on, table.legal(A)[-1]) == ([B], {"type": "withdraw", "round": 1})
        table.act(A, "withdraw", round=1)
        assert (table.waiting_on, table.private(A)["choice"], kinds(table)) == ([A, B], None, ["withdrew"])
    assert table.refusal(A, "withdraw", round=1) == "no_choice"
    table.choose(A, "D1")
    table.choose(A, "E1")
    table.choose(B, None)
    assert table.island(A)["tiles"] == {"E1": 1}


@pytest.mark.parametrize("named", [0, 1, 3])
@pytest.mark.parametrize("kind", ["pass", "withdraw"])
def test_ku36_only_the_open_round_may_be_named(kind, named):
    table = Table()
    table.play()
    table.choose(A, "A1")
    assert table.refusal(A, kind, round=named) == "stale"
