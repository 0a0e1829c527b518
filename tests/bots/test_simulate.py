import json
from collections import Counter

import pytest
from typer.testing import CliRunner

from app.bots.matches import Match
from app.bots.results import bot_result, interval, summary
from app.cli import cli
from app.games import GAMES
from bench import balance
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, Table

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
    assert (found["games"], found["win_share"], found["options"]) == (
        4,
        [0, 1],
        {"rules": "book", "mode": "standard"},
    )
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


@pytest.mark.slow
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
    assert match.seats[0].refused == match.seats[0].decisions > 0
    assert (match.actions, match.seats[1].refused) == (30, 0)


def test_an_unfinished_game_is_won_by_nobody():
    match = Match(KAROBAR.game, [passive] * 2, 0).play(10)
    found = summary([[bot_result(match, 0), bot_result(match, 1)]])
    assert (found["unfinished"], found["win_share"], found["mean_score"]) == (1, [0, 0], [None, None])


def test_a_shared_win_is_split():
    match = Match(KAROBAR.game, [passive] * 2, 0)
    match.state.ended = "closing_bell"
    assert summary([[bot_result(match, 0), bot_result(match, 1)]])["win_share"] == [0.5, 0.5]


def test_a_seats_history_leaves_out_what_was_told_to_others():
    match = Match(GAMES["karmaka"].game, [passive] * 2, 0).play(10)
    assert match.observation(0).history != match.observation(1).history


def test_the_interval_is_wilsons():
    assert (interval(0.5, 100), interval(0, 10)) == ((0.4038, 0.5962), (0, 0.2775))


def test_the_balance_tables_are_drawn_from_played_games():
    column = balance.column("normal", 2, {"rules": "bazaar", "mode": "quick"}, games=2, workers=1)
    printed = simulate("karobar|--bots|normal,normal|--games|2|--workers|1|--option|rules=bazaar").stdout
    assert len(column) == 8
    assert all(f"{label}: {cell}\n" in printed for label, cell in [*column.items()][:-1])


def test_the_first_place_in_the_turn_order_is_the_first_to_roll_though_all_bid_first():
    matches = [Match(KAROBAR.game, [passive] * 4, seed, {"rules": "bazaar"}) for seed in range(8)]
    assert [match.first for match in matches] == [match.state.first for match in matches] != [0] * 8


def test_karobars_figures_count_what_happened():
    table, statistics = Table(2), KAROBAR.bots.statistics()
    send = table.send

    def watched(seat, action):
        view = table.view()
        send(seat, action)
        statistics.watch(view, [event.body for event in table.events])

    table.send = watched
    table.auction(k.KOCHI)
    table.seal({B: 10})
    table.next_quarter()
    table.give(B, k.PORTO)
    table.act(B, "build", space=k.KOCHI)
    table.deal(A, B, {"cash": 10})
    table.land_on(k.KOCHI)
    while table.view()["quarter"] < 4:
        table.next_quarter()
    table.idle_turn()
    table.act(B, "resign")
    figures = statistics.figures([statistics.counts(table.result)])
    assert {key: figure.value for key, figure in figures.items()} == {
        "auctions": 1,
        "rent_on_building": 1,
        "deals": 1,
        "first_building": 2,
        "bankruptcy": 0,
        "early_bankruptcy": 0,
        "halfway_leader_wins": 0,
        "quarters": 4,
        "resignation": 1,
    }
