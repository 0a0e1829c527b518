"""The rule for points, by examples that were worked out on paper, and how games add up."""

import random

import pytest

from app.clubs import points
from app.clubs.standings import Tally
from app.clubs.state import ClubGame, SeatResult, Strike


def game_of(written, teams=None, number=1, records=None):
    """Each word is a seat's place. After it, b marks a bot, f a forfeit, and g a guest."""
    seats = [
        SeatResult(
            "bot" if "b" in word else "person",
            int(word[0]),
            0,
            teams[seat] if teams else seat,
            member=None if {"b", "g"} & set(word) else seat + 1,
            name="Zoya" if "g" in word else None,
            is_forfeit="f" in word,
        )
        for seat, word in enumerate(written.split())
    ]
    return ClubGame(number, 1, None, "karuba", number, seats, None, records, str(number))


@pytest.mark.parametrize(
    ("places", "teams", "expected"),
    [
        ("1 2", None, [10, 0]),
        ("2 1 3", None, [5, 10, 0]),
        ("1 2 3 4", None, [10, 6.7, 3.3, 0]),
        ("1 2 3 4 5 6", None, [10, 8, 6, 4, 2, 0]),
        ("1 1", None, [5, 5]),
        ("1 1 3", None, [7.5, 7.5, 0]),
        ("1 2 2 4", None, [10, 5, 5, 0]),
        ("1 2 2 2", None, [10, 3.3, 3.3, 3.3]),
        ("1 1 3 4 5", None, [8.8, 8.8, 5, 2.5, 0]),
        ("1 3 1 3", [0, 1, 0, 1], [10, 0, 10, 0]),
        ("1 3 1b 3", [0, 1, 0, 1], [10, 0, None, 0]),
        ("1 3b 1 3b", [0, 1, 0, 1], [None] * 4),
        ("1f 3 1 3", [0, 1, 0, 1], [0, 5, 10, 5]),
        ("1b 2 3b 4", None, [None, 10, None, 0]),
        ("1 2b 3b", None, [None] * 3),
        ("1g 2 3", None, [10, 5, 0]),
        ("1f 2 3", None, [0, 10, 5]),
        ("1f 2f 3", None, [0, 0, 10]),
    ],
)
def test_examples(places, teams, expected):
    game = game_of(places, teams)
    assert [points.points(seat, game) for seat in game.seats] == expected


@pytest.mark.parametrize("size", range(2, 9))
def test_the_average_is_five_at_every_size_but_for_rounding(size):
    chance = random.Random(size)
    for _ in range(200):
        scores = chance.choices(range(size), k=size)
        game = game_of(" ".join(str(1 + sum(other > own for other in scores)) for own in scores))
        earned = [points.points(seat, game) for seat in game.seats]
        assert sum(earned) / size == pytest.approx(5, abs=0.05)
        assert sorted(earned) == [each for _, each in sorted(zip(scores, earned, strict=True))]


def summary_of(*games):
    tally = Tally()
    for game in games:
        tally.add(game)
    return tally.summary()


def test_a_season_adds_up():
    struck = game_of("3 2 1", number=3)
    struck.strike = Strike(1, 0, None)
    summary = summary_of(game_of("1 2 3"), game_of("3 1 1", number=2), struck, game_of("1 3 2 4g", number=4))
    assert [tuple(row.values()) for row in summary["overall"]] == [
        (1, 1, 20, 3, 2),
        (2, 2, 15.8, 3, 1),
        (3, 3, 14.2, 3, 1),
    ]
    assert [(each["members"], each["ahead"], each["ties"]) for each in summary["head_to_head"]] == [
        ([1, 2], [2, 1], 0),
        ([1, 3], [2, 1], 0),
        ([2, 3], [1, 1], 1),
    ]
    assert [step["number"] for step in summary["chart"]["after"]] == [1, 2, 4]
    assert summary["chart"]["lines"][1] == {"member": 2, "points": [5, 12.5, 15.8]}
    assert (summary["games"], summary["guests"]) == (3, [{"name": "Zoya", "games": 1}])


def test_wins_part_those_who_are_level_and_otherwise_they_share_a_rank():
    summary = summary_of(game_of("1 2 3"), game_of("3 2 1", number=2))
    assert [(row["member"], row["rank"], row["points"]) for row in summary["overall"]] == [
        (1, 1, 10),
        (3, 1, 10),
        (2, 3, 10),
    ]


def test_a_record_is_the_first_members_to_set_it_in_whatever_order_they_are_read():
    first, second = (game_of("1g 2f 3 4", number=n, records={"score": [30, 29, 20, 9]}) for n in (1, 2))
    summary = summary_of(game_of("1g 2f 3 4"), second, first, second)
    [record] = summary["records"]
    assert (summary["games"], record["number"], record["member"], record["value"]) == (2, 1, 3, 20)
