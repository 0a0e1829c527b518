"""Tests the warning that a tile would close an explorer's last way, and the mark once one has."""

import random
from collections import Counter

import pytest

from tests.engine.karuba import brute_force
from tests.engine.karuba.table import CELLS, LAYOUT, A, Table


def test_a_tile_that_turns_its_back_on_a_spot_cuts_that_colour_off():
    table = Table(tiles=[1])
    assert table.private(A)["cuts"] == {
        "C1": ["blue"],
        "B5": ["brown"],
        "F1": ["purple"],
        "A1": ["yellow"],
        "E5": ["yellow"],
    }


def test_a_wall_cuts_off_only_with_its_last_tile_and_warns_only_once():
    table = Table(tiles=[19, 20])
    table.lay(A, A3=1, B3=2, C3=13, D3=14, E3=15)
    assert (table.private(A)["cuts"]["F3"], table.island(A)["cut_off"]) == (["brown", "purple", "yellow"], [])
    table.play({A: "F3"})
    assert table.island(A)["cut_off"] == ["brown", "purple", "yellow"]
    assert table.private(A)["cuts"] == {"C1": ["blue"]}


def test_an_explorer_in_the_way_or_in_its_temple_cuts_nothing():
    table = Table()
    table.lay(A, A2=7, F1=1)
    table.stand(A, brown="A2", purple="temple")
    assert table.island(A)["cut_off"] == []


@pytest.mark.slow
def test_random_islands_agree_with_a_brute_force():
    seen = Counter()
    for seed in range(100):
        rng, table = random.Random(seed), Table.started(1, seed)
        cells = rng.sample(CELLS, rng.randrange(4, 24))
        table.lay(A, **dict(zip(cells, rng.sample(range(1, 37), len(cells)), strict=True)))
        table.stand(
            A, **{colour: cell for colour, cell in zip(LAYOUT, cells, strict=False) if rng.random() < 0.6}
        )
        view = table.view(A)
        island, layout, tile = view["islands"][A], view["layout"], view["tile"]
        assert island["cut_off"] == brute_force.cut_off(island, layout), seed
        assert view["private"]["cuts"] == brute_force.cuts(island, layout, tile), seed
        for colour in LAYOUT:
            steps = brute_force.DATA["tiles"][str(tile)]["steps"]
            assert table.destinations(A, colour) == brute_force.destinations(island, layout, colour, steps)
        seen.update(
            cut=len(island["cut_off"]), open=4 - len(island["cut_off"]), warned=len(view["private"]["cuts"])
        )
    assert min(seen.values()) > 100
