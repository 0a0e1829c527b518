"""What falls due in a room that nobody has open is done, once, whatever becomes of the servers."""

import io
from datetime import UTC, datetime, timedelta

import pytest

from app import times
from app.devices.seats import with_new_locks
from app.rooms.changes import deadlines, growth
from app.rooms.model.deadline import DAY, HOUR
from app.rooms.upkeep import expiry, scheduler, waking
from app.store import tables
from app.store.backups import backup
from app.store.database import open_database
from app.store.rows import Unavailable
from tests.engine.karobar.table import HOLD, A, B, Table
from tests.rooms.days.tables import (
    MINUTE,
    days_server,
    hours_left,
    movers,
    played_for,
    presence,
    read,
    set_table,
    staged,
    toy_table,
    waiting_on,
)
from tests.support.client import Client, Seat, at_once, ok
from tests.support.servers import eventually, skip_ahead
from tests.support.staging import execute
from tests.support.toy import PICK, SHOUT, TOY


@pytest.fixture
def server(request, tmp_path):
    """On both databases for a test that asks for `database_url`."""
    url = request.getfixturevalue("database_url") if "database_url" in request.fixturenames else None
    with days_server(tmp_path, database_url=url) as running:
        yield running


def start_again(server, after=0):
    server.stop()
    skip_ahead(after)
    server.start()
    server.pass_time(0)


def test_a_restart_gives_back_the_time_that_it_took_and_then_the_deadline_falls_due(
    database_url, server, client
):
    asha, _ = toy_table(client)
    ok(asha.act(PICK))
    server.pass_time(4 * HOUR)
    start_again(server, after=9 * DAY)
    assert (hours_left(asha), played_for(asha)) == ({B: 20}, [])

    server.pass_time(19 * HOUR)
    start_again(server)
    assert hours_left(asha) == {B: 1}
    start_again(server, after=HOUR)
    assert hours_left(asha) == {B: 12}
    server.pass_time(11 * HOUR)
    start_again(server, after=DAY)
    assert hours_left(asha) == {B: 1}
    server.pass_time(2 * HOUR)
    start_again(server)
    assert movers(server, asha) == [A, B]


def test_nobody_is_timed_out_while_the_machine_sleeps(database_url, server, client):
    asha, _ = toy_table(client)
    asha.connect()
    claim = ok(asha.spectator().post("/claims", name="Bela"))
    ok(asha.post(f"/claims/{claim['id']}", approve=True))
    server.pass_time(20 * HOUR)
    skip_ahead(3 * DAY)
    server.pass_time(0)
    assert (hours_left(asha), played_for(asha)) == ({A: 12, B: 12}, [])
    [still_open] = presence(asha)["days"]["claims"]
    assert still_open["at"] == pytest.approx(times.wall() + 12 * HOUR, abs=MINUTE)


def test_a_room_that_is_woken_for_a_notice_has_its_deadline_moved_first(server, client):
    asha, _ = toy_table(client)
    start_again(server, after=5 * HOUR)

    async def deadline_on_waking():
        return (await server.rooms.wake(asha.code)).state.seats[A].deadline.at

    assert server.run(deadline_on_waking()) == pytest.approx(times.wall() + DAY, abs=MINUTE)


def test_nobody_is_timed_out_for_even_a_short_time_without_the_database(server, client, monkeypatch):
    async def away(*_):
        raise Unavailable

    asha, _ = toy_table(client)
    asha.connect()
    server.pass_time(DAY - MINUTE / 2)
    with monkeypatch.context() as broken:
        broken.setattr(server.rooms.store, "due_rooms", away)
        server.pass_time(0)
        skip_ahead(MINUTE)
        server.pass_time(0)
    server.pass_time(0)
    server.pass_time(4 * MINUTE)
    assert played_for(asha) == []
    server.pass_time(2 * MINUTE)
    assert played_for(asha) == [A, B]


def test_a_restore_onto_a_running_server_gives_the_whole_time(database_url, server, client, tmp_path):
    file = io.BytesIO()
    with days_server(tmp_path / "old") as old, Client(old.url) as there:
        asha, _ = toy_table(there)
        old.pass_time(20 * HOUR)
    source, target = open_database(old.database_url), open_database(database_url)
    backup.back_up(source, file)
    server.pass_time(7 * DAY)
    with backup.unpacked(io.BytesIO(file.getvalue())) as rows:
        backup.restore(rows, target, "refuse", with_new_locks)
    source.dispose()
    target.dispose()

    server.pass_time(0)
    asha = Seat(client, asha.code, asha.token)
    assert (hours_left(asha), played_for(asha)) == ({A: 24, B: 24}, [])
    server.pass_time(DAY + MINUTE)
    assert played_for(asha) == [A, B]


@pytest.mark.parametrize("kind", ["bot", "stand-in"])
def test_a_bot_that_was_stopped_in_mid_thought_moves_with_no_page_open(tmp_path, kind):
    with days_server(tmp_path, bot_delay=1000) as server, Client(server.url) as client:
        asha, *others = client.lobby(1 if kind == "bot" else 2, TOY.game.id)
        if kind == "bot":
            ok(asha.post("/bots", level="normal"))
        set_table(asha, clock="daily")
        ok(asha.post("/start"))
        for other in others:
            ok(other.post("/seats/1/stand-in"))
        server.settings["bot_delay"] = 0
        start_again(server)
        eventually(lambda: movers(server, asha) == [B])
        server.pass_time(MINUTE)
        assert server.rooms.open_count == 0


def test_unreadable_rooms_do_not_starve_the_others(server, client, monkeypatch, caplog):
    monkeypatch.setattr(waking, "MOST_LOADED_AT_ONCE", 2)
    *damaged, sound = (toy_table(client)[A] for _ in range(4))
    are_damaged = tables.rooms.c.code.in_([seat.code for seat in damaged])
    server.pass_time(HOUR)
    execute(server, tables.rooms.update().where(are_damaged).values(room_state="{", due_at=1))
    server.pass_time(DAY)
    server.pass_time(0)
    assert played_for(sound) == [A, B]
    assert caplog.text.count("cannot be read") == len(damaged)


def test_a_fault_in_a_room_is_tried_again_now_and_then_and_not_each_second(
    server, client, monkeypatch, caplog
):
    asha, _ = toy_table(client)
    ok(asha.act(PICK))
    with monkeypatch.context() as broken:
        broken.setattr(deadlines, "time_out", lambda *_, **__: 1 / 0)
        for seconds in (DAY + MINUTE, 1, 1, 1):
            server.pass_time(seconds)
    assert caplog.text.count("could not be kept going") == 1
    server.pass_time(scheduler.REST_SECONDS)
    assert played_for(asha) == [B]


def test_a_full_room_has_no_deadline_and_is_left_alone(server, client, monkeypatch):
    asha, _ = toy_table(client)
    monkeypatch.setattr(growth, "MOST_CHANGES", asha.snapshot()["seq"] + 1)
    ok(asha.act(SHOUT))
    server.pass_time(2 * DAY)
    assert (server.rooms.open_count, hours_left(asha)) == (0, {})


def test_only_a_game_with_a_deadline_running_is_safe_from_age(database_url, server, client):
    running, paused, live = (toy_table(client, clock=clock)[A] for clock in ("daily", "daily", "off"))
    set_table(paused, paused=True)
    server.pass_time(HOUR)
    server.pass_time(0)
    execute(server, tables.rooms.update().values(changed_at=datetime.now(UTC) - timedelta(days=3)))
    server.run(expiry.expire(server.rooms.store, 2, ()))
    assert [row.code for row in read(server, tables.rooms.select())] == [running.code]
    assert live.get().status_code == 404


class TestTwoServers:
    @pytest.fixture
    def servers(self, postgres, tmp_path):
        url = postgres.new_schema()
        with days_server(tmp_path, database_url=url) as one, days_server(tmp_path, database_url=url) as other:
            one.pass_time(0)
            other.pass_time(0)
            yield one, other

    @pytest.fixture
    def client(self, servers):
        with Client(servers[0].url) as on_the_first:
            yield on_the_first

    def test_a_deadline_that_both_find_falls_due_once(self, servers, client):
        one, other = servers
        hosts = [toy_table(client)[A] for _ in range(5)]
        execute(one, tables.heartbeat.update().values(at=times.wall() + DAY + MINUTE))
        skip_ahead(DAY + MINUTE)
        for _ in range(2):
            at_once(lambda: one.pass_time(0), lambda: other.pass_time(0))
        assert [(movers(one, host), played_for(host)) for host in hosts] == [([A, B], [A, B])] * len(hosts)

    def test_the_restart_of_one_is_no_outage(self, servers, client):
        one, other = servers
        asha, _ = toy_table(client)
        other.pass_time(23 * HOUR)
        start_again(one)
        assert hours_left(asha) == {A: 1, B: 1}

    def test_a_look_on_one_holds_an_only_answer_back_on_the_other(self, servers, client):
        one, other = servers
        table = Table(2)
        table.set(A, position=HOLD - 3)
        asha, _ = staged(one, client, table, dice=[1, 2])
        one.pass_time(0)
        ok(asha.act({"type": "roll"}))
        other.pass_time(0)
        assert waiting_on(asha) == [A]
        other.pass_time(2 * MINUTE)
        assert waiting_on(asha) == [B]
