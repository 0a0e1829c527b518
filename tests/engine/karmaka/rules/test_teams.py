"""Tests the 2v2 and 2v1 games."""

import pytest

from tests.engine.karmaka.table import APE, SNAKE, A, B, C, D, Table


def sides(table, key):
    return [player[key] for player in table.view()["players"]]


def test_km61_partners_keep_their_own_rungs_and_rings():
    table = Table(4, teams=True)
    table.set(A, deeds="spite")
    table.set(C, deeds="vengeance", rings=3, rung=SNAKE)
    table.begin(A)
    assert (sides(table, "rung"), sides(table, "rings")) == ([0, 0, 1, 0], [1, 0, 3, 0])


@pytest.mark.parametrize(
    ("seats", "climber", "winners"), [(4, A, [A, C]), (4, D, [B, D]), (3, A, [A]), (3, C, [B, C])]
)
def test_km61_a_team_wins_when_one_member_transcends(seats, climber, winners):
    table = Table(seats, teams=True, actor=climber)
    table.set(climber, rung=APE, deeds="spite vengeance panic")
    table.begin(climber)
    assert table.result.winners == winners


@pytest.mark.parametrize(
    ("card", "seats"), [("vengeance", [B, D]), ("mimic", [B, D]), ("panic", [B, C, D, A])]
)
def test_km62_a_partner_is_any_player_but_no_rival(card, seats):
    table = Table(4, teams=True)
    table.set(A, hand=card)
    table.use(card)
    assert [action["seat"] for action in table.legal(A)] == seats


@pytest.mark.parametrize(
    ("card", "answers", "asked"),
    [("longevity", [C], [B, D]), ("voyage", [], [B, D]), ("spite", [D], [D]), ("mimic", [D, C], [D])],
)
def test_km62_a_partner_is_never_offered_a_card_and_never_counts(card, answers, asked):
    table = Table(4, teams=True)
    table.set(A, hand=card)
    table.set(D, deeds="panic")
    table.use(card, *answers)
    assert table.refuse_all() == asked


def test_km63_partners_sit_opposite_and_anyone_may_be_first():
    tables = [Table.started(4, seed, sides="teams") for seed in range(30)]
    assert {(*sides(table, "team"), *sides(table, "rings")) for table in tables} == {(0, 1, 0, 1, 0, 0, 0, 0)}
    assert {table.view()["actor"] for table in tables} == {A, B, C, D}


def test_km64_the_lone_player_is_drawn_by_lot_goes_first_and_has_six_rings():
    lone = set()
    for seed in range(20):
        table = Table.started(3, seed, sides="teams")
        first, teams = table.view()["actor"], sides(table, "team")
        assert (teams.count(teams[first]), len(set(teams)), sides(table, "rung")) == (1, 2, [0, 0, 0])
        assert sides(table, "rings") == [6 if seat == first else 0 for seat in (A, B, C)]
        lone.add(first)
    assert lone == {A, B, C}


def test_km64_each_of_the_three_takes_one_turn_in_rotation():
    table, order = Table.started(3, sides="teams"), []
    for _ in range(6):
        order.append(table.view()["actor"])
        table.answer(table.legal(order[-1])[0])
    assert order == [(order[0] + turn) % 3 for turn in range(6)]


@pytest.mark.parametrize(("actor", "asked"), [(A, [B, C]), (B, [A]), (C, [A])])
def test_km62_km64_offers_cross_the_table(actor, asked):
    table = Table(3, teams=True, actor=actor)
    table.set(actor, hand="voyage")
    table.use("voyage")
    assert table.refuse_all() == asked


def test_with_two_players_the_teams_option_changes_nothing():
    assert Table.started(2, sides="teams").state == Table.started(2, sides="single").state
