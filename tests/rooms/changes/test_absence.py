"""Nobody who is slow or gone can hold a table up, and nobody loses a seat to a short drop."""

import pytest

from app.games import GAMES
from tests.engine.karobar import table as k
from tests.support.client import at_once, ok, play_out, refusal
from tests.support.staging import stage
from tests.support.toy import PICK, SHOUT


def drop(socket, witness):
    """Until the server has noticed."""
    witness.catch_up()
    before = witness.presence["online"]
    socket.connection.close()
    while witness.presence["online"] == before:
        witness.receive()


def until(socket, condition):
    while not condition(socket.snapshot):
        socket.receive()


@pytest.fixture
def table(client):
    """Asha and Bela are there, and Chand has just dropped out."""
    seats = client.table(3, "hunch")
    sockets = [seat.connect(presence=True) for seat in seats]
    drop(sockets[2], sockets[0])
    return seats, sockets[0]


def test_a_drop_of_under_a_minute_changes_nothing(server, table):
    (asha, _, _), socket = table
    server.pass_time(50)
    for path in ("/seats/2/stand-in", "/seats/2/passive"):
        assert refusal(asha.post(path)) == (409, "too_soon")
    assert (socket.catch_up()["seq"], socket.presence["absent"], socket.presence["overdue"]) == (4, [], [])


def test_a_stand_in_plays_until_the_player_returns(server, table):
    (asha, bela, chand), socket = table
    server.pass_time(60)
    socket.catch_up()
    assert socket.presence["absent"] == [3]
    assert refusal(asha.spectator().post("/seats/2/stand-in")) == (401, "unauthorized")
    assert refusal(asha.post("/seats/1/stand-in")) == (409, "too_soon")
    assert ok(bela.post("/seats/2/stand-in"))["seats"][2]["stand_in"] == "absent"
    until(socket, lambda now: now["waiting_on"] == [0, 1])
    back = chand.connect().catch_up()
    assert (back["seats"][2]["stand_in"], back["view"]["private"]) == (None, {"pick": 2})


def test_a_program_that_only_sends_requests_is_not_absent(server, table):
    (asha, _, chand), _ = table
    server.pass_time(40)
    chand.snapshot()
    server.pass_time(40)
    assert refusal(asha.post("/seats/2/stand-in")) == (409, "too_soon")


@pytest.mark.parametrize("come_back", [lambda seat: seat.delete("/seats/1/stand-in"), lambda s: s.act(SHOUT)])
def test_someone_who_steps_away_is_back_only_when_they_say_so(server, table, come_back):
    (asha, bela, _), _ = table
    ok(bela.post("/seats/1/stand-in"))
    assert bela.connect().catch_up()["seats"][1]["stand_in"] == "stepped_away"
    assert refusal(asha.delete("/seats/1/stand-in")) == (403, "not_your_seat")
    ok(come_back(bela))
    assert (asha.snapshot()["seats"][1]["stand_in"], len(asha.told("seat_resumed"))) == (None, 1)


def test_the_table_plays_once_for_someone_who_is_there_but_slow(server, client):
    asha, bela, chand = stage(server, client, k.Table(3).state, dice=[2, 4])
    asha.connect()
    server.pass_time(60)
    seen = bela.snapshot()["seq"]
    assert refusal(bela.post("/seats/2/passive")) == (409, "not_waited_on")
    taps = at_once(*(lambda seat=seat: seat.post("/seats/0/passive", seen=seen) for seat in (bela, chand)))
    assert sorted(tap.status_code for tap in taps) == [200, 409]
    assert len(asha.told("rolled")) == 1
    assert ok(asha.get("/presence"))["overdue"] == [0], "the table need not wait a minute for each step"


def test_anyone_pings_whoever_is_waited_on_but_not_over_and_over(server, table):
    (asha, bela, chand), _ = table
    ok(asha.act(PICK))
    assert refusal(bela.post("/seats/0/ping")) == (409, "not_waited_on")
    ok(asha.post("/seats/2/ping"))
    assert refusal(bela.post("/seats/2/ping")) == (429, "rate_limited")
    server.pass_time(10)
    ok(asha.spectator().post("/seats/2/ping"))
    assert [each["by"] for each in chand.told("pinged")] == ["Asha", "A spectator"]


@pytest.mark.parametrize("started", [False, True])
def test_the_role_of_host_passes_to_someone_who_is_there(server, client, started):
    asha, bela, chand = (client.table if started else client.lobby)(3, "hunch")
    socket = chand.connect(presence=True)
    drop(asha.connect(), socket)
    server.pass_time(50)
    assert chand.snapshot()["seats"][0]["host"]
    server.pass_time(10)
    assert [seat["host"] for seat in bela.snapshot()["seats"]] == [False, False, True]
    assert refusal(asha.patch("", table={"paused": True})) == (403, "not_host")
    assert asha.connect(presence=True).catch_up()["seats"][0]["host"], "she has it back by returning"
    assert ok(asha.post("/seats/2/host"))["seats"][2]["host"]
    server.pass_time(1)
    assert asha.snapshot()["seats"][2]["host"], "but not once she has given it away"


def hosts(seat):
    return next(each["name"] for each in seat.spectator().snapshot()["seats"] if each["host"])


def at_their_pages(seats):
    for seat in seats:
        seat.connect(presence=True)
    return seats


@pytest.mark.parametrize("wanderer", [0, 1])
@pytest.mark.parametrize("clock", ["off", "brisk"])
def test_someone_who_wanders_off_with_the_page_open_gets_a_stand_in(server, client, wanderer, clock):
    seats = at_their_pages(client.table(2, "hunch", rounds="5"))
    idler, other, path = seats[wanderer], seats[1 - wanderer], f"/seats/{wanderer}/stand-in"
    ok(seats[0].patch("", table={"clock": clock}))
    for _ in range(2):
        assert refusal(other.post(path)) == (409, "too_soon")
        other.act(PICK)
        server.pass_time(61)
    assert ok(other.get("/presence"))["idle"] == [wanderer]
    ok(other.post(path))
    server.pass_time(1)
    assert other.snapshot()["seats"][wanderer]["stand_in"] == "stepped_away", "an open page is not enough"
    ok(other.patch("", table={"clock": "relaxed"}))
    ok(idler.delete(path))
    server.pass_time(1)
    assert (hosts(other), ok(other.get("/presence"))["idle"]) == ("Asha", [])


def test_two_moves_made_for_someone_are_enough_unless_they_then_move_or_come_back(server, client):
    asha, bela = at_their_pages(stage(server, client, k.Table(2).state, dice=[2, 4]))
    server.pass_time(60)
    for idle in ([], [0]):
        ok(bela.post("/seats/0/passive"))
        assert ok(bela.get("/presence"))["idle"] == idle
    asha.connect(presence=True)
    assert refusal(bela.post("/seats/0/stand-in")) == (409, "too_soon")
    ok(asha.act(asha.snapshot()["legal"][0]))
    server.pass_time(60)
    assert ok(bela.get("/presence"))["idle"] == []


def test_a_turn_that_a_page_ends_by_itself_is_no_sign_of_its_player(server, client):
    asha, bela = at_their_pages(stage(server, client, k.Table(2).state, dice=[2, 4]))
    server.pass_time(60)
    while not (routine := asha.snapshot()["view"]["private"]["routine"]):
        now = bela.snapshot()
        ok(bela.post("/seats/0/passive") if 0 in now["waiting_on"] else bela.act(now["legal"][0]))
    ok(bela.post("/seats/1/host"))
    ok(asha.act(routine))
    now = ok(bela.get("/presence"))
    assert (now["idle"], now["asks_to_host"]) == ([0], 2)


def test_a_host_who_has_wandered_off_is_not_host_again_when_the_game_ends(server, client):
    asha, bela = at_their_pages(client.table(2, "hunch"))
    server.pass_time(120)
    ok(bela.post("/seats/0/stand-in"))
    server.pass_time(1)
    bela.connect().play_passively()
    server.pass_time(1)
    assert hosts(asha) == "Bela"
    ok(bela.post("/rematch"))


@pytest.mark.parametrize("next_step", ["/start", "/rematch"])
def test_a_host_who_does_not_answer_for_a_minute_gives_way_to_whoever_asked(server, client, next_step):
    asha, bela = at_their_pages(client.lobby(2, "hunch"))
    if next_step == "/rematch":
        ok(asha.post("/start"))
        play_out([asha, bela])
    server.pass_time(600)
    assert refusal(bela.post("/seats/0/host")) == (403, "not_host")
    for _ in range(2):
        ok(bela.post("/seats/1/host"))
        assert refusal(bela.post(next_step)) == (403, "not_host")
        assert ok(asha.get("/presence"))["asks_to_host"] == 2
        server.pass_time(30)
    server.pass_time(1)
    assert (hosts(asha), [each["by"] for each in asha.told("pinged")]) == ("Bela", ["Bela"])
    ok(bela.post(next_step))


@pytest.mark.parametrize(
    "answer",
    [
        lambda seat: seat.post("/seats/0/host"),
        lambda seat: seat.act(SHOUT),
        lambda seat: seat.patch("", table={"suggestions": True}),
    ],
)
def test_a_host_who_answers_stays_host(server, client, answer):
    asha, bela = at_their_pages(client.table(2, "hunch"))
    page = bela.connect(presence=True)
    ok(bela.post("/seats/1/host"))
    ok(answer(asha))
    page.catch_up()
    assert page.presence["asks_to_host"] is None
    server.pass_time(61)
    assert hosts(asha) == "Asha"


def test_a_request_to_host_lapses_if_the_asker_has_gone(server, client):
    asha, bela = client.lobby(2, "hunch")
    witness, page = asha.connect(presence=True), bela.connect(presence=True)
    ok(bela.post("/seats/1/host"))
    drop(page, witness)
    server.pass_time(61)
    assert (hosts(asha), ok(asha.get("/presence"))["asks_to_host"]) == ("Asha", None)


def test_a_program_that_hosts_cannot_be_asked_for_the_role(client):
    program, bela = client.lobby(2, "hunch")
    program.connect()
    assert refusal(bela.post("/seats/1/host")) == (403, "not_host")


def test_a_program_never_inherits_the_role_of_host(server, client):
    asha, program = client.lobby(2, "hunch")
    program.connect()
    server.pass_time(61)
    ok(asha.post("/start"))


def test_any_player_can_end_a_pause_but_not_begin_one(client):
    asha, bela = client.table(2, "hunch")
    assert refusal(bela.patch("", table={"paused": True})) == (403, "not_host")
    ok(asha.patch("", table={"paused": True}))
    assert refusal(bela.spectator().patch("", table={"paused": False})) == (401, "unauthorized")
    assert refusal(bela.patch("", table={"paused": False, "clock": "brisk"})) == (403, "not_host")
    assert not ok(bela.patch("", table={"paused": False}))["table"]["paused"]


def test_a_latecomer_takes_a_bots_seat_and_nobody_elses(client):
    asha = client.open_room(game="hunch")
    ok(asha.post("/bots"))
    entropy = ok(asha.post("/start", entropy="aa"))["entropy"]
    late = asha.spectator()
    assert refusal(late.post("/seats", name="Dev", seat=0)) == (409, "seat_held")
    assert refusal(late.post("/seats", name="asha", seat=1)) == (409, "name_taken")
    assert refusal(late.post("/seats", name="Dev", seat=2)) == (404, "unknown_seat")
    now = asha.invite("Dev", seat=1, entropy="bb").snapshot()
    assert (now["you"], now["seats"][1]["bot"], now["seats"][1]["name"]) == (1, False, "Dev")
    assert now["entropy"] == entropy, "the draws must go on from the same key"


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_stand_ins_alone_finish_any_game(client, game):
    seats = client.table(2, game)
    socket = seats[0].spectator().connect()
    for number, seat in enumerate(seats):
        ok(seat.post(f"/seats/{number}/stand-in"))
    until(socket, lambda now: now["result"])
    assert [seat["stand_in"] for seat in socket.snapshot["seats"]] == ["stepped_away"] * 2
