"""Tests what Karuba answers for a player."""

from app.engine.karuba.content.grid import CELLS
from tests.engine.karuba.table import GAME, A, Table

DAYS = GAME.over_days


def test_a_player_passes_only_when_they_can_neither_place_nor_move():
    table = Table(2, round=31)
    island, last = table.state.islands[A], CELLS[-1]
    island.tiles = dict(zip(CELLS, table.state.order, strict=False))
    assert "move" in table.may(A)
    assert DAYS.only_answer(table.state, A) is None
    table.stand(A, blue="temple", brown="temple", purple="temple", yellow="temple")
    assert DAYS.only_answer(table.state, A) == {"type": "pass", "round": 31}
    del island.tiles[last]
    assert DAYS.only_answer(table.state, A) is None
