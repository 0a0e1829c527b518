"""Tests artifacts, the two endings and the places."""

import pytest

from tests.engine.karuba.table import A, B, C, D, Table


def arrive(table, *seats, colour="blue"):
    """Returns what each of them got, as (seat, artifact, crystals)."""
    for seat in seats:
        table.at_the_gate(seat, colour)
    table.play(dict.fromkeys(seats, (colour, "temple")))
    return [(won["seat"], won["value"], won["crystals"]) for won in table.told("artifact")]


def test_ku27_each_arrival_takes_the_top_of_its_own_colours_stack():
    table = Table(4)
    assert arrive(table, C) + arrive(table, A) + arrive(table, A, colour="brown") == [
        (C, 5, 0),
        (A, 4, 0),
        (A, 5, 0),
    ]
    assert table.island(A)["artifacts"] == {"blue": 4, "brown": 5}
    assert list(table.view()["stacks"].values()) == [[3, 2], [4, 3, 2], [5, 4, 3, 2], [5, 4, 3, 2]]


def test_ku28_those_who_arrive_together_all_gain_the_top_value():
    table = Table(4)
    arrive(table, C)
    assert arrive(table, D, A, B) == [(A, 4, 0), (B, 3, 1), (D, 2, 2)]
    assert (table.scores, table.island(D)["collected"]) == ([4, 4, 5, 4], {"crystal": 2, "nugget": 0})


def test_ku28_different_temples_in_one_round_are_no_tie():
    table = Table()
    table.at_the_gate(A, "blue")
    table.at_the_gate(B, "brown")
    table.play({A: ("blue", "temple"), B: ("brown", "temple")})
    assert [table.island(seat)["artifacts"] for seat in (A, B)] == [{"blue": 5}, {"brown": 5}]


@pytest.mark.parametrize("seats", range(1, 9))
def test_ku29_a_stack_lasts_exactly_until_everyone_has_arrived(seats):
    table = Table(seats)
    assert [len(arrive(table, seat)) for seat in range(seats)] == [1] * seats
    assert table.view()["stacks"]["blue"] == []


def test_ku30_the_game_ends_after_round_36_which_counts_in_full():
    table = Table(round=35)
    table.play()
    assert table.result is None
    arrive(table, B)
    assert (table.result.reason, table.result.scores, table.round) == ("last_tile", [0, 5], 36)
    assert (table.waiting_on, table.legal(A), table.refused(A, None)) == ([], [], "game_over")


@pytest.mark.parametrize("last_round", [20, 36])
def test_ku30_a_fourth_arrival_ends_it_and_the_others_choices_still_count(last_round):
    table = Table(3, round=last_round)
    table.stand(A, brown="temple", purple="temple", yellow="temple")
    table.at_the_gate(A, "blue")
    table.lay(B, A2=14)
    table.choose(A, ("blue", "temple"))
    assert table.result is None
    table.play({B: ("blue", "A2"), C: "D4"})
    assert (table.told("ended"), table.told("round")) == ([{"type": "ended", "reason": "all_temples"}], [])
    assert (table.result.scores, list(table.island(C)["tiles"])) == ([20, 2, 0], ["D4"])


def test_ku30_play_goes_on_when_nobody_can_score():
    table = Table()
    for seat in (A, B):
        table.lay(seat, A2=17, A4=18, B5=1, E5=2)
    table.play()
    assert (len(table.island(A)["cut_off"]), table.result, table.waiting_on) == (4, None, [A, B])


def test_ku31_artifacts_two_a_nugget_and_one_a_crystal():
    table = Table(round=36)
    table.stand(B, blue="temple")
    table.stand(A, blue="temple", brown="temple")
    table.give(A, nugget=3, crystal=2)
    table.lay(A, A1=14, B1=13)
    table.play()
    assert table.result.scores == table.scores == [16, 5]


@pytest.mark.parametrize(
    ("crystals", "tiles", "places", "winners"),
    [
        ([3, 4, 1, 2], [3, 0, 2, 1], [2, 1, 4, 3], [B]),
        ([4, 4, 1, 1], [1, 2, 3, 0], [2, 1, 3, 4], [B]),
        ([4, 1, 4, 1], [2, 3, 2, 3], [1, 3, 1, 3], [A, C]),
    ],
    ids=["by score", "by tiles", "shell"],
)
def test_ku32_the_places(crystals, tiles, places, winners):
    table = Table(4, round=36)
    for seat in range(4):
        table.give(seat, crystal=crystals[seat])
        table.lay(seat, **dict([("A1", 1), ("B1", 2), ("C1", 19)][: tiles[seat]]))
    table.play()
    assert (table.result.places, table.result.winners) == (places, winners)
