"""Tests modes, turn order, the Closing Bell and who wins."""

import pytest

from app.engine.chance import Draw, HashChance
from app.engine.contract import Malformed
from tests.engine.karobar.table import (
    GAME,
    GLOBAL,
    HOLD,
    PARIS,
    SPECTATOR,
    TOKYO,
    A,
    B,
    C,
    D,
    Scripted,
    Table,
)


@pytest.mark.parametrize(
    ("mode", "quarters", "nudges"), [("quick", 12, 2), ("standard", 20, 3), ("classic", None, 3)]
)
def test_kb2_each_mode_has_its_clock_and_nudges(mode, quarters, nudges):
    state, _ = GAME.start(4, {"mode": mode}, Scripted())
    view = GAME.view(state, SPECTATOR)
    assert (view["quarter"], view["quarters"]) == (1, quarters)
    assert [(p["cash"], p["position"], p["nudges"]) for p in view["players"]] == [(1000, 0, nudges)] * 4


def test_kb2_the_mode_is_quick_unless_chosen():
    assert GAME.settle_options({}) == {"rules": "book", "mode": "quick"}
    assert GAME.settle_options({"mode": " Classic"}) == {"rules": "book", "mode": "classic"}


@pytest.mark.parametrize("options", [{"mode": "blitz"}, {"mode": 12}, {"speed": "quick"}])
def test_kb2_there_are_no_other_modes(options):
    with pytest.raises(Malformed, match=r"mode"):
        GAME.settle_options(options)


def test_kb2_the_first_player_is_drawn_from_all_seats():
    chance = HashChance(b"key")
    state, _ = GAME.start(5, {"mode": "quick"}, chance)
    assert chance.draws[0] == Draw("first_player", 5, *GAME.waiting_on(state))


def turns(table, count):
    taken = []
    for _ in range(count):
        taken.append((table.view()["quarter"], table.current))
        table.idle_turn()
    return taken


def test_kb3_a_quarter_is_one_turn_each_from_the_first_players_seat():
    assert turns(Table(first=C), 5) == [(1, C), (1, A), (1, B), (2, C), (2, A)]


def test_kb3_those_who_are_out_are_skipped_even_the_first_player():
    table = Table(4, first=C)
    table.act(A, "resign")
    table.act(C, "resign")
    assert turns(table, 4) == [(1, D), (1, B), (2, D), (2, B)]


@pytest.mark.parametrize(("mode", "quarters"), [("quick", 12), ("standard", 20)])
def test_kb3_the_bell_rings_when_the_last_quarters_last_turn_ends(mode, quarters):
    table = Table(2, mode)
    turns(table, 2 * quarters - 1)
    table.land_on(HOLD)
    assert (table.view()["final"], table.result) == (True, None)
    table.act(B, "end_turn")
    assert table.result.reason == "closing_bell"
    assert table.waiting_on == []


def test_kb2_classic_has_no_clock_and_no_final_quarter():
    table = Table(2, "classic")
    for _ in range(40):
        assert not table.view()["final"]
        turns(table, 2)
    assert (table.view()["quarter"], table.result) == (41, None)


def test_kb3_the_bell_does_not_wait_for_a_last_player_who_resigned():
    table = Table(quarter=12)
    table.act(C, "resign")
    turns(table, 2)
    assert table.result.reason == "closing_bell"


@pytest.mark.parametrize("mode", ["quick", "standard", "classic"])
def test_kb3_any_mode_stops_when_one_player_remains(mode):
    table = Table(2, mode)
    table.go_bankrupt()
    assert (table.result.reason, table.result.winners) == ("last_player", [B])


def test_kb3_nothing_is_played_after_the_end():
    table = Table(quarter=12)
    table.offer(A, B, {"cash": 1})
    table.next_quarter()
    assert table.refusal(A, "borrow", amount=100) == "game_over"
    assert table.legal(B) == table.offers == []


def test_kb4_net_worth_counts_a_mortgaged_deed_at_half_and_takes_off_the_loan():
    table = Table()
    table.give(A, TOKYO)
    table.give(A, PARIS, mortgaged=True)
    table.set(A, balance=105, due=7)
    assert table.player(A)["worth"] == 1000 + 400 + 130 - 105


def test_kb4_a_building_counts_at_what_was_paid_for_it():
    table = Table(headline="cement-glut")
    table.give(A, *GLOBAL)
    table.act(A, "build", space=TOKYO)
    table.next_quarter()
    assert table.player(A)["worth"] == 900 + 760 + 100


def test_kb4_the_highest_net_worth_wins_not_the_most_cash():
    table = Table(quarter=12)
    table.give(B, TOKYO)
    table.set(B, cash=700)
    table.set(C, cash=1050)
    table.next_quarter()
    assert (table.result.winners, table.result.scores) == ([B], [1000, 1100, 1050])
    assert table.result.places == [3, 1, 2]


def test_kb4_more_cash_breaks_a_tie():
    table = Table(2, quarter=12)
    table.give(A, TOKYO)
    table.set(A, cash=600)
    table.next_quarter()
    assert (table.result.winners, table.result.scores) == ([B], [1000, 1000])


def test_kb4_a_tie_on_both_is_shared():
    table = Table(quarter=12)
    table.set(B, cash=999)
    table.next_quarter()
    assert (table.result.winners, table.result.places) == ([A, C], [1, 3, 1])


def test_kb4_bankrupts_rank_below_even_a_negative_worth_the_last_out_highest():
    table = Table(4, quarter=12)
    table.act(D, "resign")
    table.go_bankrupt()
    table.set(B, cash=0, balance=500, due=14)
    table.next_quarter()
    assert table.result.places == [3, 2, 1, 4]
