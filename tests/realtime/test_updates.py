"""A snapshot with every patch applied, by an independent library, is the same as a fresh one."""

import json
import random

import pytest

from app.bots.contract import Observation
from app.games import GAMES
from tests.support.client import ok
from tests.support.toy import Hunch


def assert_up_to_date(watchers):
    for seat, socket in watchers.items():
        # As text, since Python takes 0 and False for equal.
        assert json.dumps(socket.catch_up(), sort_keys=True) == json.dumps(seat.snapshot(), sort_keys=True)


def watch(seats):
    return {seat: seat.connect() for seat in (*seats, seats[0].spectator())}


def test_through_every_change_in_the_lobby(client):
    host, leaver, last = client.lobby(3)
    watchers = watch([host, last])
    for change in (
        lambda: host.post("/bots"),
        lambda: last.post("/seats", name="Dev", entropy="d0"),
        lambda: last.patch("/seats/2", piece="kettle"),
        lambda: host.patch("", options={"mode": "classic"}),
        lambda: host.patch("", options={}),
        lambda: leaver.delete("/seats/1"),
        lambda: host.delete("/seats/2"),
        lambda: host.post("/start", entropy="a0"),
    ):
        ok(change())
        assert_up_to_date(watchers)


def lively_action(snapshot, rng):
    """Mostly the bot's choice, so that the game gets somewhere, and now and then anything else."""
    entry, you, legal = GAMES[snapshot["game"]], snapshot["you"], snapshot["legal"]
    luck = rng.random()
    if luck < 0.05 and snapshot["game"] == "karobar":
        return {
            "type": "offer",
            "to": rng.randrange(len(snapshot["seats"])),
            "give": {"cash": rng.randrange(99)},
        }
    if luck < 0.3:
        return rng.choice(legal)
    return entry.bots.levels["normal"](Observation(you, True, snapshot["view"], legal, entry.game.data()))


@pytest.mark.parametrize(("game", "count"), [*((game, 2) for game in GAMES), ("karobar", 4)])
@pytest.mark.slow
def test_through_a_whole_game(client, game, count):
    seats, rng = client.lobby(count, game), random.Random(count)
    watchers = watch(seats)
    ok(seats[0].post("/start"))
    while waiting_on := watchers[seats[0]].catch_up()["waiting_on"]:
        assert_up_to_date(watchers)
        socket = watchers[seats[rng.choice(waiting_on)]]
        socket.act(lively_action(socket.snapshot, rng))
    assert_up_to_date(watchers)
    for seat, socket in watchers.items():
        updates = [message for message in map(json.loads, socket.frames) if message["type"] == "update"]
        heard = [event | {"seq": update["seq"]} for update in updates for event in update["events"]]
        assert heard == [event for event in seat.events() if event["seq"] > count]


def test_through_a_whole_game_that_the_server_was_not_written_for(client):
    assert ok(client.http.get("/api/games/hunch"))["data"] == {"faces": 6}
    seats = client.lobby(2, Hunch.id, rounds="5")
    watchers = watch(seats)
    ok(seats[0].post("/bots"))
    ok(seats[0].post("/start"))
    for _ in range(5):
        for seat in seats:
            ok(seat.act(seat.snapshot()["legal"][0]))
        while not any(event["type"] == "rolled" for event in watchers[seats[0]].receive()["events"]):
            pass
    assert_up_to_date(watchers)
    record = ok(seats[0].get("/record"))
    dice = [draw["value"] + 1 for draw in record["draws"]]
    assert (len(record["actions"]), record["result"]["scores"]) == (15, [dice.count(n) for n in (1, 1, 6)])
