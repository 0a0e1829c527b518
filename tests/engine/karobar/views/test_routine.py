"""Tests when the engine lets a device keep a roll or end a turn for its player."""

import pytest

from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C, Table


def to_do(table):
    table.land_on(k.HOLD)
    own = table.private(table.current)
    assert own["routine"] == (None if own["to_do"] else {"type": "end_turn"})
    return own["to_do"]


def test_a_turn_with_nothing_left_is_routine_for_its_player_alone():
    table = Table()
    table.give(A, k.PARIS)
    assert table.private(A)["routine"] is None
    assert to_do(table) == []
    assert table.private(B)["routine"] is None


@pytest.mark.parametrize(
    ("stage", "reasons"),
    [
        (lambda table: table.give(A, *k.HARBOUR), ["build"]),
        (lambda table: table.give(A, *k.HARBOUR, buildings=3), []),
        (lambda table: (table.give(A, *k.HARBOUR), table.set(A, cash=0)), ["circuit"]),
        (lambda table: (table.give(A, *k.HARBOUR, buildings=1), table.set(A, cash=0)), []),
        (lambda table: table.give(A, k.PARIS, mortgaged=True), ["lift"]),
        (lambda table: table.offer(B, A, {"cash": 5}), ["offer"]),
        (lambda table: table.offer(A, B, {"cash": 5}), []),
        (lambda table: table.set(A, balance=100, due=2), ["collection", "repay"]),
        (lambda table: table.set(A, balance=100, due=3), ["repay"]),
        (lambda table: table.set(A, balance=100, due=3, cash=99), []),
    ],
)
def test_what_keeps_a_turn_open(stage, reasons):
    table = Table()
    stage(table)
    assert to_do(table) == reasons


@pytest.mark.parametrize(
    ("cash", "rivals_cash", "can_raise", "reasons"),
    [(159, 159, True, ["lot"]), (159, 158, True, []), (160, 1000, True, []), (0, 1000, False, [])],
    ids=["short", "cannot be outbid", "twice the list price", "nothing to raise"],
)
def test_a_turn_stays_open_to_raise_cash_for_a_lot_only_if_that_helps(cash, rivals_cash, can_raise, reasons):
    table = Table(rules="bazaar")
    table.give(A, k.PORTO, mortgaged=not can_raise)
    table.set(A, cash=cash)
    if not can_raise:
        table.set(A, balance=200, due=6)
    for rival in (B, C):
        table.set(rival, cash=rivals_cash)
    table.state.lot = k.KOCHI
    assert to_do(table) == reasons


@pytest.mark.parametrize(
    ("cash", "rivals_cash", "reasons"),
    [(79, 1000, ["lot"]), (80, 1000, []), (79, 78, [])],
    ids=["short", "has the list price", "cannot be outbid"],
)
def test_a_turn_stays_open_if_a_rival_could_complete_a_circuit_below_list(cash, rivals_cash, reasons):
    table = Table(rules="bazaar")
    table.give(A, k.JAIPUR)
    table.give(B, k.PORTO)
    table.set(A, cash=cash)
    table.set(B, cash=rivals_cash)
    table.state.lot = k.KOCHI
    assert to_do(table) == reasons


def test_the_bell_is_rung_by_hand():
    table = Table(quarter=12)
    for seat in (A, B):
        assert (to_do(table), table.view()["last_turn"]) == ([], False)
        table.act(seat, "end_turn")
    assert (to_do(table), table.view()["last_turn"]) == (["bell"], True)
    table.act(C, "end_turn")
    assert (table.result.reason, table.private(C)["routine"]) == ("closing_bell", None)


def is_asked(table, space):
    table.land_on(space, (3, 4))
    routine = table.private(A)["routine"]
    assert routine in (None, table.legal(A)[0])
    assert table.may(A) >= {"keep", "nudge"}
    return routine is None


@pytest.mark.parametrize(
    ("space", "stage", "asked"),
    [
        (k.JAIPUR, lambda table: None, False),
        (k.JAIPUR, lambda table: table.give(B, k.JAIPUR), False),
        (k.JAIPUR, lambda table: table.give(B, *k.FESTIVAL, buildings=1), True),
        (k.JAIPUR, lambda table: (table.give(B, k.JAIPUR), table.set(A, cash=17)), True),
        (k.JAIPUR, lambda table: table.give(A, k.NEW_ORLEANS), True),
        (k.JAIPUR, lambda table: table.give(B, k.NEW_ORLEANS, k.JAIPUR), True),
        (k.DISPATCH, lambda table: table.give(B, *k.FESTIVAL, buildings=3), False),
        (k.DUTY, lambda table: None, True),
        (k.TOKYO, lambda table: None, True),
        (k.RIO, lambda table: table.give(B, k.RIO), True),
        (k.SINGAPORE, lambda table: table.give(A, k.PORTO), True),
    ],
    ids=[
        "all much alike",
        "a small rent",
        "a large rent",
        "a debt",
        "a city of one's own Circuit",
        "the city that a rival needs",
        "only worse landings",
        "the Duty",
        "stopping on the Meridian",
        "the Lounge gives it back",
        "the Exchange sells a city that is needed",
    ],
)
def test_a_nudge_is_asked_about_when_it_matters_and_is_legal_either_way(space, stage, asked):
    table = Table(nudges=1)
    stage(table)
    assert is_asked(table, space) == asked


def test_on_the_last_roll_any_saving_matters():
    table = Table(quarter=12, nudges=1)
    table.give(B, k.JAIPUR)
    assert is_asked(table, k.JAIPUR)
