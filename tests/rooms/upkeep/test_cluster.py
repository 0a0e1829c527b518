"""Two servers on one PostgreSQL, with the players of one table on both."""

import json
from datetime import timedelta

import pytest

from app.rooms.room import MOST_UPDATES_AT_ONCE
from app.rooms.upkeep import cluster
from app.store import tables
from app.store.cluster.notify import Notifier
from tests.support.client import Client, Seat, at_once, ok, refusal
from tests.support.servers import ServerProcess, ServerThread
from tests.support.staging import execute
from tests.support.toy import PICK, SHOUT, TOY, Hunch

GO_ON = {"paused": False}


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    url, games, folder = postgres.new_database(), {Hunch.id: TOY}, tmp_path_factory.mktemp("two")
    with (
        ServerThread(folder, games, database_url=url) as one,
        ServerThread(folder, games, database_url=url) as other,
    ):
        yield one, other


@pytest.fixture
def client(servers):
    with Client(servers[0].url) as on_the_first:
        yield on_the_first


@pytest.fixture
def across(servers):
    """Gives the same seat, on the second server."""
    with Client(servers[1].url) as on_the_second:
        yield lambda seat: Seat(on_the_second, seat.code, seat.token)


@pytest.fixture
def no_hints(monkeypatch):
    monkeypatch.setattr(Notifier, "send", lambda *_: None)
    monkeypatch.setattr(cluster.Cluster, "sweep", lambda _: cluster.asyncio.sleep(0))
    return monkeypatch


def pass_time(servers, seconds):
    """Each has told the other what it knows, both before and after."""
    for server, skipped in zip(servers * 2, (0, 0, seconds, 0), strict=True):
        server.pass_time(skipped)


def reach(socket, seq):
    while socket.snapshot["seq"] < seq:
        socket.receive()
    return socket.snapshot


def until_online(socket, players):
    while not socket.presence or socket.presence["online"] != players:
        socket.receive()


def told(socket):
    return [json.loads(frame) for frame in socket.frames if json.loads(frame)["type"] != "pong"]


def test_a_follower_is_sent_just_what_the_writer_sends(client, across):
    asha, bela = client.lobby(2, Hunch.id)
    pairs = [(seat.connect(), across(seat).connect()) for seat in (asha, bela, asha.spectator())]
    chand = across(asha).invite("Chand")
    ok(asha.delete("/seats/2"))
    assert refusal(chand.get()) == (401, "unauthorized")
    ok(across(asha).post("/start"))
    ok(asha.act(PICK))
    ok(across(bela).post("/chat", text="नमस्ते"))
    seq = ok(across(bela).act(PICK))["seq"]
    for here, there in pairs:
        assert reach(here, seq) == reach(there, seq)
        assert told(here) == told(there)
        assert [message["type"] for message in told(there)] == ["snapshot"] + ["update"] * 6
    assert ["picked" in "".join(there.frames) for _, there in pairs] == [True, True, False]


def test_moves_made_at_once_on_both_all_count_and_a_resend_counts_once(client, across):
    asha, bela = client.table(2, Hunch.id)
    senders = [(seat, str(number)) for number in range(5) for seat in (asha, across(asha), across(bela))]
    answers = at_once(*(lambda seat=seat, id=id: ok(seat.act(SHOUT, id=id))["seq"] for seat, id in senders))
    assert answers[0::3] == answers[1::3]
    assert (sorted(set(answers)), asha.snapshot()["view"]["shouts"]) == (list(range(4, 14)), 10)


def test_with_hints_lost_nothing_is_shown_or_refused_from_an_old_state(client, across, no_hints):
    asha = client.open_room(game=Hunch.id)
    socket = across(asha).connect()
    assert across(asha.invite("Bela")).snapshot()["you"] == 1
    ok(asha.post("/start"))
    assert socket.act(PICK)["type"] == "ack"
    seq = ok(asha.act(SHOUT))["seq"]
    socket.send("sync")
    assert socket.until("snapshot")["seq"] == seq


@pytest.mark.parametrize(("missed", "last"), [(2, "update"), (MOST_UPDATES_AT_ONCE + 1, "snapshot")])
def test_a_lost_hint_is_made_up_for(servers, client, across, no_hints, missed, last):
    asha, bela = client.table(2, Hunch.id)
    here, there = asha.connect(), across(bela).connect()
    seq = [here.act(SHOUT)["seq"] for _ in range(missed)][-1]
    assert there.catch_up()["seq"] == 3
    no_hints.undo()
    servers[1].pass_time(cluster.LOOK_SECONDS)
    assert (reach(there, seq), told(there)[-1]["type"]) == (bela.snapshot(), last)


def test_a_listener_that_was_cut_off_catches_up_by_itself(postgres, client, across, monkeypatch):
    monkeypatch.setattr(cluster.Cluster, "sweep", lambda _: cluster.asyncio.sleep(0))
    asha, bela = client.table(2, Hunch.id)
    there = across(bela).connect()
    postgres.execute(
        "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE query = 'LISTEN karavan'"
    )
    assert reach(there, ok(asha.act(SHOUT))["seq"])["view"]["shouts"] == 1


def test_a_bot_and_a_clock_act_once(servers, client, across):
    asha = client.open_room(game=Hunch.id, rounds="5")
    ok(asha.post("/bots"))
    ok(asha.patch("", table={"clock": "brisk"}))
    sockets = asha.connect(), across(asha).connect()
    started = ok(asha.post("/start"))["seq"]
    for socket in sockets:
        reach(socket, started + 1)
    pass_time(servers, 31)
    for socket in sockets:
        reach(socket, started + 3)
    pass_time(servers, 1)
    assert (asha.snapshot()["seq"], len(asha.told("played_for"))) == (started + 3, 1)


def stopped_on_both(seat, across):
    return [ok(each.get("/presence"))["stopped"] for each in (seat.spectator(), across(seat.spectator()))]


@pytest.mark.parametrize("tv_is_across", [False, True])
@pytest.mark.parametrize(
    "resume", [lambda _, bela: bela.connect(), lambda asha, _: asha.patch("", table=GO_ON)]
)
def test_both_agree_on_whose_clock_is_stopped(servers, client, across, tv_is_across, resume):
    asha, bela = client.table(2, Hunch.id, rounds="5")
    ok(asha.patch("", table={"clock": "brisk"}))
    (across(asha.spectator()) if tv_is_across else asha.spectator()).connect(tv=True)
    servers[0].pass_time(61)
    pass_time(servers, 61)
    assert asha.connect().act(PICK)["type"] == "ack"
    pass_time(servers, 61)
    assert stopped_on_both(asha, across) == [[1], [1]]
    resume(across(asha), across(bela))
    pass_time(servers, 15)
    assert (stopped_on_both(asha, across), asha.told("played_for")) == ([[], []], [])
    pass_time(servers, 16)
    assert [each["name"] for each in asha.told("played_for")] == ["Bela"]


def test_a_request_to_host_is_settled_once(servers, client, across):
    asha, bela = client.lobby(2, Hunch.id)
    asha.connect(presence=True)
    until_online(across(bela).connect(presence=True), [1, 2])
    ok(across(bela).post("/seats/1/host"))
    pass_time(servers, 61)
    assert [event["name"] for event in asha.told("host_changed")] == ["Bela"]


def test_a_player_on_the_other_server_is_there_until_a_minute_after_leaving(servers, client, across):
    asha, bela = client.table(2, Hunch.id)
    hosts, belas = asha.connect(), across(bela).connect(presence=True)
    until_online(belas, [1, 2])
    pass_time(servers, 61)
    assert refusal(across(bela).post("/seats/0/stand-in")) == (409, "too_soon")
    assert not asha.told("host_changed")
    hosts.connection.close()
    until_online(belas, [2])
    assert ok(across(bela).get("/presence"))["absent"] == []
    pass_time(servers, 61)
    assert [event["name"] for event in bela.told("host_changed")] == ["Bela"]


def test_a_server_that_has_just_loaded_a_room_knows_what_the_other_does(servers, client, across):
    asha, _, chand = client.table(3, Hunch.id)
    asha.connect()
    asha.spectator().connect(name="Zoya")
    pass_time(servers, 61)
    ok(chand.get())
    servers[0].pass_time(0)
    there = ok(across(asha.spectator()).get("/presence"))
    assert (there["online"], there["absent"], there["watchers"][0]["name"]) == ([1], [2], "Zoya")


def test_requests_to_one_server_keep_a_player_present_on_the_other(servers, client, across):
    asha, bela = client.table(2, Hunch.id)
    across(asha).connect()
    for _ in range(2):
        ok(bela.get())
        pass_time(servers, 35)
    assert ok(across(asha).get("/presence"))["absent"] == []


def test_a_reader_on_one_server_is_seen_on_the_other(servers, client, across):
    asha, bela = client.lobby(2, Hunch.id)
    host, reader = asha.connect(presence=True), across(bela).connect()
    reader.send("reading", reading=True)
    reader.catch_up()
    servers[1].pass_time(0)
    while not (readers := host.until("presence")["reading"]):
        pass
    assert readers == [2]


def test_the_lock_and_removal_reach_spectators_on_the_other_server(servers, client, across):
    asha = client.open_room(game=Hunch.id)
    staying, going = (across(asha.spectator()).connect(name=name) for name in ("Yash", "Zoya"))
    servers[1].pass_time(0)
    ok(asha.patch("", table={"locked": True}))
    ids = {watcher["name"]: watcher["id"] for watcher in ok(asha.get("/presence"))["watchers"]}
    seq = ok(asha.delete(f"/watchers/{ids['Zoya']}"))["seq"]
    assert (going.close_code(), reach(staying, seq)["table"]["locked"]) == (4403, True)


def test_a_claim_needs_the_voters_on_both_servers(servers, client, across):
    asha, bela, _ = client.table(3, Hunch.id)
    across(bela).connect()
    servers[1].pass_time(60)
    claim = ok(asha.spectator().post("/claims", name="Chand"))
    for voter, open_claims in ((asha, 1), (across(bela), 0)):
        ok(voter.post(f"/claims/{claim['id']}", approve=True))
        assert len(asha.snapshot()["claims"]) == open_claims


def test_a_killed_servers_visits_lapse_and_its_players_play_on_at_another(postgres, tmp_path):
    url = postgres.new_database()
    with (
        ServerThread(tmp_path, database_url=url) as survivor,
        ServerProcess(tmp_path, database_url=url) as doomed,
        Client(survivor.url) as here,
        Client(doomed.url) as there,
    ):
        asha, bela = here.table(2)
        watching = asha.connect(presence=True)
        Seat(there, bela.code, bela.token).connect()
        until_online(watching, [1, 2])
        doomed.kill()
        seen_at = tables.servers.c.seen_at
        execute(survivor, tables.servers.update().values(seen_at=seen_at - timedelta(seconds=10)))
        until_online(watching, [1])
        assert watching.presence["absent"] == []
        assert bela.connect().act({"type": "resign"})["type"] == "ack"
        assert watching.until("update")
        assert watching.snapshot["result"]["winners"] == [0]
