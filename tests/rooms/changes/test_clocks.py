"""Clocks are the server's, and count only the time in which a player could have moved."""

import pytest

from tests.engine.karobar import table as k
from tests.rooms.changes.test_absence import drop
from tests.support.client import Client, ok, refusal
from tests.support.servers import ServerThread, skip_ahead
from tests.support.staging import stage
from tests.support.toy import PICK, SHOUT

SLACK = 8
"""Seconds that a slow machine may really take over a test."""
GO_ON = {"paused": False}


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
        assert [each["seat"] for each in asha.told("played_for")] == [0], "Bela is not back"


def played_for(seat):
    return [each["name"] for each in seat.spectator().told("played_for")]


def stopped(seat):
    """As a spectator sees it, since a player's asking would bring them back."""
    return ok(seat.spectator().get("/presence"))["stopped"]


def let_pass(server, seconds):
    for _ in range(seconds // 31):
        server.pass_time(31)


def look_in(server, seat, seconds):
    """As a page does, with requests beside its socket."""
    tv, page = seat.spectator().connect(presence=True), seat.connect(presence=True)
    ok(seat.get("/chat"))
    server.pass_time(seconds)
    drop(page, tv)


@pytest.fixture
def left_table(server, client):
    """Asha and Bela have closed their pages on a brisk clock, and the TV is still on."""
    seats = client.table(2, "hunch", rounds="5")
    ok(seats[0].patch("", table={"clock": "brisk"}))
    tv = seats[0].spectator().connect(presence=True, tv=True)
    for page in [seat.connect(presence=True) for seat in seats]:
        drop(page, tv)
    let_pass(server, 124)
    return seats


def test_a_tv_left_on_runs_no_clock_even_in_the_first_minute(left_table):
    assert (played_for(left_table[0]), stopped(left_table[0])) == ([], [0, 1])


def test_a_link_preview_after_a_restart_plays_for_nobody(tmp_path, server, database_url):
    with ServerThread(tmp_path, server.games, database_url=database_url) as own, Client(own.url) as client:
        client.http.headers["Connection"] = "close"
        asha, _ = timed(client)
        seq = asha.snapshot()["seq"]
        own.pass_time(20)
        own.restart()
        assert client.http.get(f"/r/{asha.code}").status_code == 200
        let_pass(own, 93)
        assert (asha.spectator().snapshot()["seq"], stopped(asha)) == (seq, [0, 1])
        assert left(asha)[0] == pytest.approx(30, abs=SLACK)


def test_one_who_looks_in_days_later_costs_nobody_a_move(server, left_table):
    asha, _ = left_table
    server.pass_time(3 * 24 * 3600)
    look_in(server, asha, 5)
    let_pass(server, 124)
    assert (played_for(asha), stopped(asha)) == ([], [0, 1])


def test_each_clock_starts_whole_when_its_own_player_is_back(server, left_table):
    asha, bela = left_table
    asha.connect(presence=True)
    let_pass(server, 124)
    assert (played_for(asha), stopped(asha)) == (["Asha"], [1])
    bela.connect(presence=True)
    now = ok(asha.get("/presence"))
    assert (now["stopped"], now["overdue"], now["idle"]) == ([], [], [])
    assert left(asha) == {1: pytest.approx(30, abs=SLACK)}
    server.pass_time(31)
    assert played_for(asha) == ["Asha", "Bela"]


@pytest.mark.parametrize("choice", [GO_ON, {"clock": "relaxed"}])
def test_someone_who_is_there_can_go_on_without_the_rest_until_they_leave_too(server, left_table, choice):
    asha, _ = left_table
    tv, page = asha.spectator().connect(presence=True), asha.connect(presence=True)
    ok(asha.act(PICK))
    assert refusal(asha.spectator().patch("", table=choice)) == (401, "unauthorized")
    ok(asha.patch("", table=choice))
    server.pass_time(30 - SLACK)
    assert (played_for(asha), stopped(asha)) == ([], [])
    server.pass_time(100)
    assert played_for(asha) == ["Bela"]
    drop(page, tv)
    let_pass(server, 155)
    assert (played_for(asha), stopped(asha)) == (["Bela"], [0, 1])


def test_a_reload_is_not_leaving(server, client):
    asha, _ = client.table(2, "hunch")
    ok(asha.patch("", table={"clock": "brisk"}))
    look_in(server, asha, 10)
    asha.connect(presence=True)
    assert stopped(asha) == []


@pytest.mark.parametrize("back_first", [True, False])
def test_a_pause_takes_nothing_from_someone_who_is_just_back(server, left_table, back_first):
    asha, bela = left_table
    asha.connect()
    if back_first:
        bela.connect()
    ok(asha.patch("", table={"paused": True}))
    bela.connect()
    server.pass_time(100)
    ok(asha.patch("", table={"paused": False}))
    assert left(asha) == dict.fromkeys((0, 1), pytest.approx(30, abs=SLACK))


def test_ending_a_pause_is_no_choice_to_go_on_without_anyone(left_table):
    asha, _ = left_table
    for paused in (True, False):
        ok(asha.patch("", table={"paused": paused}))
    assert stopped(asha) == [1]


@pytest.mark.parametrize("wake", [lambda seat: seat.act(SHOUT), lambda seat: seat.patch("", table=GO_ON)])
def test_pages_left_open_with_nobody_at_them_do_not_play_the_game_out(server, client, wake):
    asha, bela = client.table(2, "hunch", rounds="5")
    ok(asha.patch("", table={"clock": "brisk"}))
    asha.connect(presence=True)
    for _ in range(6):
        server.pass_time(33)
    assert (played_for(asha).count("Asha"), stopped(asha)) == (2, [1])
    ok(bela.act(PICK))
    assert stopped(asha) == [0]
    ok(wake(asha))
    server.pass_time(33)
    assert played_for(bela).count("Asha") == 3


@pytest.mark.parametrize("stay", [lambda seat: seat.connect(), lambda seat: seat.snapshot()])
def test_a_program_that_leaves_its_moves_to_the_clock_keeps_it_running(server, client, stay):
    asha, _ = client.table(2, "hunch", rounds="5")
    ok(asha.patch("", table={"clock": "brisk"}))
    for _ in range(5):
        stay(asha)
        server.pass_time(33)
    assert asha.snapshot()["status"] == "finished"


def test_a_page_left_open_costs_no_move_by_asking_for_things_itself(server, client):
    asha, _ = stage(server, client, k.Table(2).state)
    asha.connect(presence=True)
    ok(asha.patch("", table={"clock": "brisk"}))
    for _ in range(12):
        server.pass_time(31)
    missed = asha.spectator().told("played_for")
    ok(asha.get("/chat"))
    for _ in range(8):
        server.pass_time(16)
    assert asha.spectator().told("played_for") == missed != []


def test_going_on_without_the_rest_is_announced_at_once(server, client):
    asha, _ = stage(server, client, k.Table(2, first=1).state)
    ok(asha.patch("", table={"clock": "brisk"}))
    server.pass_time(100)
    page = asha.connect(presence=True)
    page.catch_up()
    assert page.presence["stopped"] == [1]
    ok(asha.patch("", table={"paused": False}))
    page.catch_up()
    assert page.presence["stopped"] == []


def test_taking_a_choice_back_buys_no_time(server, client):
    asha, bela = client.table(2, "karuba")
    ok(asha.patch("", table={"clock": "relaxed"}))
    asha.connect()
    passing, withdrawing = {"type": "pass", "round": 1}, {"type": "withdraw", "round": 1}
    server.pass_time(50)
    spent = left(asha)[0]
    for action in (passing, passing, withdrawing):
        ok(asha.act(action))
        server.pass_time(10)
    assert left(asha)[0] == pytest.approx(spent - 10, abs=SLACK), "it stood still while she had chosen"
    for seat in (asha, bela):
        ok(seat.act(passing))
    assert left(asha) == dict.fromkeys((0, 1), pytest.approx(120, abs=SLACK))


def test_a_debtor_buys_no_time_by_trading_in_and_out_of_their_means(server, client):
    table = k.Table(2, first=k.B)
    table.give(k.A, k.TOKYO, k.PARIS)
    table.set(k.B, cash=0, balance=5000, due=12)
    table.land_on(k.TOKYO)
    asha, bela = stage(server, client, table.state)
    ok(asha.patch("", table={"clock": "relaxed"}))
    server.pass_time(50)
    assert bela.snapshot()["legal"][0]["type"] == "declare_bankruptcy"
    ok(asha.act({"type": "offer", "to": k.B, "give": {"deeds": [k.PARIS]}}))
    ok(bela.act(next(each for each in bela.snapshot()["legal"] if each["type"] == "accept_offer")))
    assert bela.snapshot()["legal"][0]["type"] == "raise_money"
    assert left(bela) == {1: pytest.approx(70, abs=SLACK)}
