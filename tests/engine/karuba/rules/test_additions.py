"""Tests what goes beyond the box: 5 to 8 players, solo and challenges."""

import pytest

from app.engine.contract import Malformed
from tests.engine.karuba.table import CODE, GAME, LAYOUT, A, Table


@pytest.mark.parametrize(
    ("seats", "stack"),
    [
        (5, [5, 5, 4, 4, 3]),
        (6, [5, 5, 4, 4, 3, 3]),
        (7, [5, 5, 4, 4, 3, 3, 2]),
        (8, [5, 5, 4, 4, 3, 3, 2, 2]),
    ],
)
def test_a_large_table_has_the_stacks_of_two_boxes_and_its_first_four_seats_pick(seats, stack):
    table = Table.started(seats, setup="chosen")
    assert list(table.view()["stacks"].values()) == [stack] * 4
    for seat, (colour, pair) in enumerate(LAYOUT.items()):
        assert table.waiting_on == [seat]
        table.pick(seat, colour, *pair)
    assert table.waiting_on == list(range(seats))


def test_eight_who_arrive_together_all_gain_five():
    table = Table(8)
    for seat in range(8):
        table.at_the_gate(seat, "blue")
    table.play(dict.fromkeys(range(8), ("blue", "temple")))
    assert [won["crystals"] for won in table.told("artifact")] == [0, 0, 1, 1, 2, 2, 3, 3]
    assert table.scores == [5] * 8


def test_a_solo_player_makes_all_four_picks_and_each_temple_is_worth_five():
    table = Table.started(1, setup="chosen")
    for colour, pair in LAYOUT.items():
        table.pick(A, colour, *pair)
    for number, colour in enumerate(LAYOUT, start=1):
        table.at_the_gate(A, colour)
        table.choose(A, (colour, "temple"))
        assert table.scores == [5 * number]
    assert (table.result.reason, table.result.winners) == ("all_temples", [A])


def test_a_finished_game_gives_its_code_with_the_best_score():
    table = Table(round=36)
    table.give(1, crystal=17)
    assert table.view()["challenge"] is None
    table.play()
    assert table.view()["challenge"] == CODE


@pytest.mark.parametrize("seats", [1, 3, 8])
def test_a_challenge_has_the_same_layout_and_tile_order_and_draws_nothing(seats):
    first = Table.started(2, seed="first")
    first.give(A, nugget=4)
    first.play_out()
    again = Table.started(seats, seed="again", challenge=first.view()["challenge"], setup="chosen")
    assert (again.round, again.view()["to_beat"], first.view()["to_beat"]) == (1, 8, None)
    again.play_out()
    for key in ("layout", "revealed"):
        assert again.view()[key] == first.view()[key]
    assert again.chance.draws == []


def test_a_game_that_ended_early_still_hands_on_all_its_tiles():
    table = Table(1, round=20)
    table.stand(A, brown="temple", purple="temple", yellow="temple")
    table.at_the_gate(A, "blue")
    table.choose(A, ("blue", "temple"))
    assert table.view()["challenge"] == "20" + CODE[2:]


def test_a_code_is_read_in_any_letter_case_and_with_spaces_around_it():
    assert GAME.settle_options({"challenge": f" {CODE.upper()}\n"}) == {"challenge": CODE}


def test_null_calls_a_challenge_off():
    assert GAME.settle_options({"challenge": None}) == {"setup": "random"}


BROKEN = {
    "empty": "",
    "cut short": CODE[:-1],
    "too long": CODE + "0",
    "no score": CODE[3:],
    "a negative score": "-" + CODE,
    "other digits": "१७" + CODE[2:],
    "a tile twice": CODE[:-1] + "0",
    "no such spot": CODE.replace("-1", "-z"),
    "a spot twice": CODE.replace("-126", "-121"),
    "too close": CODE.replace("-12", "-11"),
    "a number": 17,
    "a list": [CODE],
}


@pytest.mark.parametrize("code", BROKEN.values(), ids=BROKEN)
def test_a_broken_code_is_refused(code):
    with pytest.raises(Malformed, match="cut short or mistyped") as refused:
        GAME.settle_options({"challenge": code})
    assert refused.value.code == "invalid_option"
