"""Clocks are the server's, and count only the time in which a player could have moved."""

import pytest

from tests.engine.karobar import table as k
from tests.support.client import Client, ok, refusal
from tests.support.servers import ServerThread, skip_ahead
from tests.support.staging import stage
from tests.support.toy import PICK, SHOUT

SLACK = 8
"""Seconds that a slow machine may really take over a test."""


def left(seat):
    return {clock["seat"]: clock["left"] for clock in ok(seat.get("/presence"))["clocks"]}


def timed(client, clock="brisk"):
    seats = client.table(2, "hunch")
    ok(seats[0].patch("", table={"clock": clock}))
    seats[0].connect()
    return seats


def test_there_is_no_clock_unless_the_host_sets_one(server, client):
    asha, bela = client.table(2, "hunch")
    assert refusal(bela.patch("", table={"clock": "brisk"})) == (403, "not_host")
    assert refusal(asha.patch("", table={"clock": "blitz"})) == (400, "invalid_option")
    assert refusal(asha.patch("", table={"clok": "brisk"})) == (400, "bad_request")
    server.pass_time(200)
    assert (left(asha), asha.snapshot()["waiting_on"]) == ({}, [0, 1])


@pytest.mark.parametrize(("clock", "seconds"), [(" Brisk", 30), ("relaxed", 120)])
def test_a_seat_that_runs_out_takes_its_passive_action(server, client, clock, seconds):
    asha, bela = timed(client, clock)
    seen = ok(asha.act({"type": "pick", "number": 4}))["seq"]
    server.pass_time(seconds - SLACK)
    assert left(asha.spectator()) == {1: pytest.approx(SLACK / 2, abs=SLACK / 2)}
    server.pass_time(SLACK)
    assert [(each["seat"], each["by"]) for each in asha.told("played_for")] == [(1, None)]
    assert [each["number"] for each in bela.told("picked")] == [1]
    assert refusal(bela.act(PICK, seen=seen)) == (409, "stale")
    assert min(left(asha).values()) > seconds - SLACK


def test_everyone_who_runs_out_together_moves_once(server, client):
    asha, _ = timed(client)
    server.pass_time(31)
    assert (len(asha.told("played_for")), asha.snapshot()["view"]["rounds"]) == (2, 1)


def test_chat_a_rivals_move_an_idle_move_and_stepping_away_buy_no_time(server, client):
    asha, bela = timed(client, "relaxed")
    server.pass_time(50)
    ok(asha.post("/chat", text="Thinking"))
    ok(asha.act(SHOUT))
    ok(bela.act(PICK))
    ok(asha.patch("", table={"paused": True}))
    ok(asha.post("/seats/0/stand-in"))
    ok(asha.delete("/seats/0/stand-in"))
    assert left(asha) == {0: pytest.approx(70, abs=SLACK)}


def test_building_buys_no_time_but_each_new_decision_has_its_own(server, client):
    table = k.Table(2)
    table.give(k.A, *k.HARBOUR)
    asha, _ = stage(server, client, table.state, dice=[2, 4])
    ok(asha.patch("", table={"clock": "relaxed"}))
    server.pass_time(50)
    ok(asha.act({"type": "build", "space": k.PORTO}))
    assert left(asha) == {0: pytest.approx(70, abs=SLACK)}
    ok(asha.act({"type": "roll"}))
    assert left(asha) == {0: pytest.approx(120, abs=SLACK)}


def test_a_pause_stops_clocks_and_bots_but_not_people(server, client):
    asha, bela = timed(client, "relaxed")
    server.pass_time(50)
    ok(asha.patch("", table={"paused": True}))
    ok(bela.post("/seats/1/stand-in"))
    server.pass_time(200)
    assert (left(asha)[0], asha.snapshot()["waiting_on"]) == (pytest.approx(70, abs=SLACK), [0, 1])
    assert refusal(bela.post("/seats/0/passive")) == (409, "paused")
    ok(asha.act(SHOUT))
    socket = asha.connect()
    ok(asha.patch("", table={"paused": False}))
    while socket.snapshot["waiting_on"] != [0]:
        socket.receive()
    assert left(asha) == {0: pytest.approx(70, abs=SLACK)}


def test_clocks_do_not_play_on_at_a_table_that_everyone_has_left(server, client):
    asha, _ = client.table(2, "hunch")
    ok(asha.patch("", table={"clock": "relaxed"}))
    for _ in range(3):
        server.pass_time(70)
    assert (asha.told("played_for"), left(asha)[0]) == ([], pytest.approx(120, abs=SLACK))


def test_a_change_of_clock_gives_everyone_the_whole_of_it(server, client):
    asha, _ = timed(client, "relaxed")
    server.pass_time(100)
    ok(asha.patch("", table={"clock": "brisk"}))
    server.pass_time(1)
    assert (left(asha)[1], asha.told("played_for")) == (pytest.approx(29, abs=SLACK), [])


def test_a_socket_is_told_of_the_clocks_after_each_change(client):
    asha, bela = timed(client)
    socket = asha.spectator().connect(presence=True)
    ok(bela.act(PICK))
    socket.catch_up()
    assert [clock["seat"] for clock in socket.presence["clocks"]] == [0]


def test_a_clock_survives_restarts_and_downtime_is_not_counted(tmp_path, server):
    with ServerThread(tmp_path, server.games) as own, Client(own.url) as client:
        client.http.headers["Connection"] = "close"
        asha, _ = timed(client, "relaxed")
        for expected in (80, 40):
            own.pass_time(40)
            own.stop()
            skip_ahead(3600)
            own.start()
            assert left(asha)[0] == pytest.approx(expected, abs=SLACK)
        own.pass_time(41)
        assert len(asha.told("played_for")) == 2
