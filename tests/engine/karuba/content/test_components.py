"""Tests the box and the island, against the rulebook's own tables."""

from collections import Counter

import pytest

from tests.engine.karuba.table import CELLS, GAME, A, Table

DATA = GAME.data()
COLOURS = ["blue", "brown", "purple", "yellow"]
TILES = """
1 EW 2, 2 EW 2, 3 ES 2 crystal, 4 SW 2 crystal, 5 ESW 3, 6 ESW 3, 7 NESW 4, 8 NESW 4, 9 NE 2 crystal,
10 NW 2 crystal, 11 NEW 3 crystal, 12 NEW 3, 13 EW 2 crystal, 14 EW 2 nugget, 15 EW 2 crystal,
16 EW 2 nugget, 17 NS 2, 18 NS 2, 19 EW 2, 20 EW 2, 21 ES 2, 22 SW 2, 23 NES 3, 24 NSW 3, 25 NESW 4,
26 NESW 4, 27 NE 2 crystal, 28 NW 2, 29 NES 3, 30 NSW 3, 31 NS 2 crystal, 32 NS 2 nugget, 33 NS 2 crystal,
34 NS 2 nugget, 35 NS 2, 36 NS 2
"""


def test_ku1_every_player_has_an_explorer_and_a_temple_of_each_colour():
    view = Table.started(3).view()
    assert DATA["colours"] == list(view["layout"]) == COLOURS
    assert [island["explorers"] for island in view["islands"]] == [dict.fromkeys(COLOURS, "beach")] * 3


@pytest.mark.parametrize(("seats", "stack"), [(2, [5, 3]), (3, [5, 3, 2]), (4, [5, 4, 3, 2])])
def test_ku2_the_stacks(seats, stack):
    assert Table.started(seats).view()["stacks"] == dict.fromkeys(COLOURS, stack)
    assert DATA["stacks"][str(seats)] == stack


def test_ku3_four_players_can_need_all_64_crystals_and_16_nuggets():
    table = Table(4)
    for colour in COLOURS:
        for seat in range(4):
            table.at_the_gate(seat, colour)
        table.play(dict.fromkeys(range(4), (colour, "temple")))
    made_up = sum(table.island(seat)["collected"]["crystal"] for seat in range(4))
    on_tiles = Counter(tile["treasure"] for tile in DATA["tiles"].values())
    assert (made_up, 4 * on_tiles["crystal"], 4 * on_tiles["nugget"]) == (24, 40, 16)


def test_ku4_all_36_tiles():
    listed = {
        number: {"exits": exits, "steps": int(steps), "treasure": treasure[0] if treasure else None}
        for number, exits, steps, *treasure in map(str.split, TILES.split(","))
    }
    assert DATA["tiles"] == listed


def test_ku4_the_check_sums():
    shapes = Counter(tile["exits"] for tile in DATA["tiles"].values())
    twice = ["NE", "NW", "ES", "SW", "NES", "NEW", "NSW", "ESW"]
    assert shapes == {"EW": 8, "NS": 8, "NESW": 4, **dict.fromkeys(twice, 2)}
    assert sum(tile["steps"] for tile in DATA["tiles"].values()) == 88


def test_ku5_an_island_starts_as_thirty_empty_cells():
    table = Table.started()
    assert DATA["cells"] == [action["cell"] for action in table.legal(A, "place")] == CELLS
    assert (len(CELLS), table.island(A)["tiles"]) == (30, {})


@pytest.mark.parametrize(
    ("rim", "spots"),
    [
        ("beach", "A1W A2W A3W A4W A5W A5S B5S C5S D5S E5S F5S"),
        ("jungle", "A1N B1N C1N D1N E1N F1N F1E F2E F3E F4E F5E"),
    ],
)
def test_ku6_the_spots(rim, spots):
    assert list(DATA[rim]) == ["10", "20", "30", "40", "50", "60", "70", "80", "90", "100", "110"]
    assert [spot["cell"] + spot["side"] for spot in DATA[rim].values()] == spots.split()
