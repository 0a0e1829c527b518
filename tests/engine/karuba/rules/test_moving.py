"""Blue starts west of A2, and its temple is north of C1."""

import pytest

from tests.engine.karuba.table import A, B, Table


def walking(tile, blue="beach", **tiles):
    table = Table(tiles=[tile])
    table.lay(A, **tiles)
    table.stand(A, blue=blue)
    return table


def reach(table, colour="blue"):
    return " ".join(sorted(table.destinations(A, colour)))


@pytest.mark.parametrize(
    ("tile", "cells", "too_far"), [(17, "A2 B2", "C2"), (5, "A2 B2 C2", "D2"), (7, "A2 B2 C2 D2", "E2")]
)
def test_ku18_from_one_step_up_to_the_tiles_exits(tile, cells, too_far):
    table = walking(tile, A2=1, B2=2, C2=19, D2=20, E2=13)
    assert (reach(table), table.refused(A, ("blue", too_far))) == (cells, "no_route")


def test_ku18_the_tile_and_its_leftover_steps_are_lost():
    table = Table(tiles=[7, 17])
    table.lay(A, A2=1, B2=2, C2=19, D2=20, A4=13)
    table.play({A: ("blue", "A2")})
    assert (table.round, 7 in table.island(A)["tiles"].values()) == (2, False)
    assert (reach(table), table.island(A)["explorers"]["purple"]) == ("B2 C2", "beach")


@pytest.mark.parametrize(
    ("tiles", "cells"),
    [
        ({"C3": 7, "C2": 17, "D3": 1, "C4": 18, "B3": 2}, "B3 C2 C4 D3"),
        ({"C3": 7, "C2": 1, "D3": 17, "C4": 2, "B3": 18}, ""),
        ({"C3": 1, "C2": 7, "C4": 8}, ""),
        ({"C3": 7, "D2": 8, "E3": 25}, ""),
    ],
    ids=["every branch", "no exit beyond", "no exit here", "no diagonal or gap"],
)
def test_ku19_a_step_needs_an_exit_on_both_sides(tiles, cells):
    assert reach(walking(26, "C3", **tiles)) == cells


def test_ku19_the_island_does_not_wrap_round():
    assert reach(walking(7, "F3", F3=1, A3=2, A4=19)) == ""


def test_ku19_an_explorer_may_go_back():
    table = walking(17, A2=1, B2=2)
    table.play({A: ("blue", "B2")})
    table.play({A: ("blue", "A2")})
    assert table.island(A)["explorers"]["blue"] == "A2"


def test_ku20_another_explorer_can_be_neither_joined_nor_crossed():
    table = walking(7, A2=1, B2=2, C2=19)
    table.stand(A, brown="B2")
    assert reach(table) == "A2"
    assert [table.refused(A, ("blue", cell)) for cell in ("B2", "C2")] == ["no_route"] * 2


def test_ku20_explorers_on_the_beach_in_temples_and_on_other_islands_block_nothing():
    table = walking(7, "C1", C1=8, B1=1, A1=25, A2=17)
    table.stand(A, yellow="temple")
    table.lay(B, B1=1)
    table.stand(B, brown="B1")
    assert reach(table) == "A1 A2 B1 temple"
    table.stand(A, blue="beach", purple="C1")
    assert reach(table, "purple") == "A1 A2 B1"


@pytest.mark.parametrize(
    ("colour", "tiles", "cells"),
    [
        ("blue", {"A2": 1, "B2": 2, "C2": 19}, "A2 B2"),
        ("blue", {"A2": 23, "A1": 7, "A3": 8}, ""),
        ("brown", {"B5": 18}, "B5"),
        ("brown", {"B5": 12, "A5": 7, "C5": 8}, ""),
    ],
)
def test_ku21_the_first_step_leads_into_the_spots_own_cell_by_an_exit(colour, tiles, cells):
    assert reach(walking(17, **tiles), colour) == cells


def test_ku21_there_is_no_way_back_to_the_beach_or_along_it():
    table = walking(7, "A2", A2=1, A3=2)
    assert (reach(table), table.refused(A, ("blue", "beach"))) == ("", "no_such_cell")


@pytest.mark.parametrize(("tile", "cells"), [(1, "C1 C2"), (5, "C1 C2 temple"), (7, "C1 C2 temple")])
def test_ku22_entering_the_temple_costs_a_step_and_needs_no_exact_count(tile, cells):
    assert reach(walking(tile, "C3", C3=17, C2=18, C1=35)) == cells


def test_ku22_the_tile_needs_an_exit_towards_the_temple():
    assert reach(walking(7, "C1", C1=5)) == ""


@pytest.mark.parametrize("cell", ["A1", "B1"], ids=["yellow's temple", "an empty spot"])
def test_ku22_no_other_jungle_spot_can_be_entered(cell):
    assert reach(walking(7, cell, **{cell: 8})) == ""


@pytest.mark.parametrize(("tile", "cells"), [(17, "temple"), (1, "")])
def test_ku22_a_corners_two_spots_are_told_apart(tile, cells):
    table = walking(7, F1=tile)
    table.stand(A, purple="F1")
    assert reach(table, "purple") == cells


def test_ku22_an_explorer_stays_in_its_temple():
    table = walking(1, "C1", C1=17)
    table.play({A: ("blue", "temple")})
    assert (reach(table), table.refused(A, ("blue", "C1"))) == ("", "in_temple")


def test_ku23_any_free_route_will_do_but_not_one_back_to_the_start():
    table = walking(7, "B2", B2=21, C2=5, D2=22, B3=27, C3=12, D3=28)
    assert reach(table) == "B3 C2 C3 D2 D3"
    table.stand(A, brown="C2")
    assert (reach(table), table.refused(A, ("blue", "B2"))) == ("B3 C3 D2 D3", "no_route")
    table.play({A: ("blue", "D2")})
    assert table.told("moved")[0]["route"] == ["B3", "C3", "D3", "D2"]


def test_ku25_treasure_is_collected_where_a_move_ends_and_only_once():
    table = walking(17, A2=14, B2=13)
    table.play({A: ("blue", "B2")})
    assert table.told("moved")[0]["treasure"] == "crystal"
    assert (table.island(A)["treasure"], table.scores[A]) == ({"A2": "nugget"}, 1)
    for cell in ("A2", "B2", "A2"):
        table.play({A: ("blue", cell)})
    assert (table.island(A)["treasure"], table.island(A)["collected"]) == ({}, {"crystal": 1, "nugget": 1})


def test_ku25_any_colour_collects():
    table = walking(1, B5=32)
    table.play({A: ("brown", "B5")})
    assert table.scores[A] == 2


def test_ku26_a_rivals_treasure_is_untouched():
    table = Table(tiles=[14])
    table.play({A: "A2", B: "A2"})
    table.play({A: ("blue", "A2")})
    assert (table.island(B)["treasure"], table.scores) == ({"A2": "nugget"}, [2, 0])
    table.play({B: ("blue", "A2")})
    assert table.scores == [2, 2]
