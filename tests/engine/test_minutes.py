"""The estimate for a game in one sitting, against fresh games and as the lobby gets it."""

from itertools import product
from statistics import median

import pytest

from app.engine.length import Timing
from app.games import GAMES
from bench.minutes import SECONDS, TimedMatch, simulate
from tests.support.client import ok

UNSEEN_SEEDS = range(100, 103)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game_id", "seats", "options"),
    [
        ("karobar", 3, {"rules": "bazaar", "mode": "quick"}),
        ("karuba", 2, {"setup": "random"}),
        ("karmaka", 2, {"sides": "single"}),
    ],
)
def test_the_estimate_is_near_games_that_it_was_not_made_from(game_id, seats, options):
    games = simulate(game_id, seats, options, UNSEEN_SEEDS)
    for people in range(1, seats + 1):
        measured = median(game.minutes(people) for game in games)
        assert GAMES[game_id].game.estimate(seats, people, options).minutes == pytest.approx(
            measured, rel=0.3
        )


def test_decisions_that_are_made_at_the_same_time_count_once():
    game = TimedMatch("karuba", 2, {}, 0)
    assert [len(wait) for wait in game.waits] == [2] * game.state.round
    assert game.minutes(2) * 60 <= game.showing + game.state.round * SECONDS["tile"] + 1e-6


@pytest.mark.parametrize("game_id", GAMES)
def test_every_table_has_an_estimate_that_never_falls_with_more_people(game_id):
    game = GAMES[game_id].game
    for chosen in product(*([each.value for each in option.choices] for option in game.options.values())):
        options = dict(zip(game.options, chosen, strict=True))
        for seats in range(game.min_seats, game.max_seats + 1):
            minutes = [game.estimate(seats, people, options).minutes for people in range(1, seats + 1)]
            assert minutes == sorted(minutes)
            assert minutes[0] > 0


def test_a_room_without_some_option_has_an_estimate():
    karobar, karuba = GAMES["karobar"].game, GAMES["karuba"].game
    assert karobar.estimate(3, 3, {"mode": "quick"}) == karobar.estimate(
        3, 3, {"rules": "book", "mode": "quick"}
    )
    assert karuba.estimate(2, 2, {"challenge": "any"}) == karuba.estimate(2, 2, {"setup": "random"})


def test_a_longer_estimate_is_rounded_more():
    assert [Timing(minutes, minutes).minutes(1, 1) for minutes in (8, 23, 100)] == [8, 25, 105]


def test_the_lobby_is_told_the_minutes_and_the_quarters(client):
    karobar = GAMES["karobar"].game
    quick = ok(client.open_room(game="karobar", mode="quick").get("/estimate"))
    assert quick["minutes"] == karobar.estimate(2, 2, {"mode": "quick"}).minutes
    assert quick["rounds"] == {"low": 12, "high": 12, "text": "12 Quarters"}
    classic = ok(client.open_room(game="karobar", mode="classic").get("/estimate"))
    assert classic["rounds"]["text"] == "Often {low} to {high} Quarters".format(**classic["rounds"])


def test_a_games_card_has_its_facts_and_a_game_may_have_none(client):
    games = {game["id"]: game for game in ok(client.http.get("/api/games"))}
    assert [games[game_id]["min_age"] for game_id in GAMES] == [10, 8, 13]
    assert all(games[each]["feel"] and games[each]["minutes"]["min"] > 0 for each in GAMES)
    assert [games["hunch"][key] for key in ("minutes", "min_age", "feel")] == [None, None, []]
