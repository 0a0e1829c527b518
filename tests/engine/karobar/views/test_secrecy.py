"""Tests what KB-48 leaves public or undrawn. What it hides is in hidden.py."""

from tests.engine.karobar.table import SPECTATOR, B, Table


def test_kb48_dice_are_not_drawn_until_they_are_rolled():
    table = Table()
    table.roll(5, 5)
    assert [draw.value + 1 for draw in table.chance.draws if draw.purpose == "die"] == [5, 5]


def test_kb48_all_else_is_public_cash_and_loans_included():
    table = Table()
    table.act(B, "borrow", amount=100)
    assert all(event.is_for(SPECTATOR) for event in table.events)
    assert [table.view(SPECTATOR)["players"][B][key] for key in ("cash", "balance", "due")] == [1100, 105, 7]
    assert table.view(B) | {"private": None} == table.view(SPECTATOR)
