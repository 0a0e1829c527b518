import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from app.bots.matches import Match
from app.bots.standings import interval, showing, standings
from app.cli import cli
from app.games import GAMES
from bench import balance

KAROBAR = GAMES["karobar"]


def simulate(line):
    return CliRunner().invoke(cli, ["simulate", *line.split("|")])


def report(line):
    found = json.loads(simulate(f"{line}|--json").stdout)
    assert all(seconds > 0 for seconds in found.pop("seconds_per_decision"))
    return found


def passive(seen):
    return seen.legal[0] if seen.waited_on else None


def test_shares_come_in_the_order_given_whichever_seat_a_bot_has():
    found = report(" Karobar|--bots|random, NORMAL|--games|4|--workers|1|--option|Mode=Standard")
    assert (found["games"], found["win_share"], found["options"]) == (4, [0, 1], {"mode": "standard"})
    assert found["mean_score"][0] < found["mean_score"][1]
    assert (found["unfinished"], found["refused"], sum(found["win_share_by_turn_order"])) == (0, [0, 0], 1)


def test_every_bot_takes_every_seat_in_turn(monkeypatch):
    seats = Counter()

    def watcher(seen):
        seats[seen.seat] += seen.view["quarter"] == 1 and seen.legal[0]["type"] == "end_turn"
        return passive(seen)

    monkeypatch.setitem(KAROBAR.bots.levels, "easy", watcher)
    report("karobar|--bots|normal,easy,normal|--games|3|--workers|1")
    assert seats == {0: 1, 1: 1, 2: 1}


def test_the_seed_decides_the_games_and_the_number_of_workers_does_not():
    line = "karobar|--bots|easy,random|--games|2|--seed|{}|--workers|{}"
    alone = report(line.format(5, 1))
    assert report(line.format(5, 2)) == alone
    assert report(line.format(6, 1))["mean_score"] != alone["mean_score"]


def test_the_table_gives_each_bots_share_and_its_interval():
    lines = simulate("karobar|--bots|normal,random|--games|2|--workers|1").stdout.splitlines()
    assert lines[2].split()[:5] == ["normal", "100.0%", "34.2%", "to", "100.0%"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("chess|--bots|easy,easy", "no game called 'chess'"),
        ("karobar|--bots|easy,genius", "no level 'genius'"),
        ("karobar|--bots|easy", "seats 2 to 6"),
        ("karobar|--bots|easy,easy|--games|0", "--games must be 1 or more"),
        ("karobar|--bots|easy,easy|--workers|-1", "--workers must be 1 or more"),
        ("karobar|--bots|easy,easy|--option|mode", "name=value"),
        ("karobar|--bots|easy,easy|--option|mode=long", "quick, standard, classic"),
        ("karobar|--bots|easy,easy|--option|colour=red", "no such option"),
    ],
)
def test_bad_input_gets_one_plain_line(line, cause):
    answer = simulate(line)
    assert (answer.exit_code, answer.stdout, answer.stderr.count("\n")) == (1, "", 1)
    assert cause in answer.stderr


def test_a_refused_action_is_counted_and_the_passive_one_taken():
    match = Match(KAROBAR.game, [lambda _: {"type": "fly", "space": 5}, passive], 0).play(30)
    assert match.chairs[0].refused == match.chairs[0].decisions > 0
    assert (match.actions, match.chairs[1].refused) == (30, 0)


def test_an_unfinished_game_is_won_by_nobody():
    match = Match(KAROBAR.game, [passive] * 2, 0).play(10)
    found = standings([[showing(match, 0), showing(match, 1)]])
    assert (found["unfinished"], found["win_share"], found["mean_score"]) == (1, [0, 0], [None, None])


def test_a_shared_win_is_split():
    match = Match(KAROBAR.game, [passive] * 2, 0)
    match.state.ended = "closing_bell"
    assert standings([[showing(match, 0), showing(match, 1)]])["win_share"] == [0.5, 0.5]


def test_a_seats_history_leaves_out_what_was_told_to_others():
    match = Match(GAMES["karmaka"].game, [passive] * 2, 0).play(10)
    assert match.sight(0).history != match.sight(1).history


def test_the_interval_is_wilsons():
    assert (interval(0.5, 100), interval(0, 10)) == ((0.4038, 0.5962), (0, 0.2775))


def test_the_balance_tables_are_drawn_from_played_games():
    games = [balance.play("quick", 2, "test", number) for number in range(2)]
    assert [game.quarters for game in games] == [12, 12]
    assert all(cell(games) for cell in (balance.TIMED | balance.CLASSIC).values())
