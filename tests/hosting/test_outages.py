"""A real server, whose database really goes away, runs out of room or holds a damaged row."""

import sys
from contextlib import contextmanager

import psutil
import pytest

from app.store.tables import rooms
from tests.hosting.support.command import karavan
from tests.support.client import Client, ok, play_out, refusal
from tests.support.postgres import Postgres
from tests.support.servers import ServerProcess, ServerThread
from tests.support.staging import execute

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it limits a process that is running")


def limit_files(process, size=None):
    """As on a full disk, the system refuses its writes."""
    _, most = process.rlimit(psutil.RLIMIT_FSIZE)
    process.rlimit(psutil.RLIMIT_FSIZE, (size or most, most))


@contextmanager
def play_is_refused_then_resumes(server):
    """The block is given a check to make while the trouble lasts, and must end the trouble."""
    with Client(server.url) as client:
        asha, bela = client.table(2, "karuba")
        sender, watcher = asha.connect(), bela.connect()
        action, seq = sender.snapshot["legal"][0], sender.snapshot["seq"]

        def refused():
            assert refusal(asha.act(action, id="one")) == (503, "unavailable")
            assert sender.act(action, id="one")["error"]["code"] == "unavailable"
            assert refusal(client.http.post("/api/rooms", json={"game": "karuba"})) == (503, "unavailable")
            assert watcher.catch_up()["seq"] == seq
            return client

        yield refused
        assert ok(asha.act(action, id="one"))["seq"] == seq + 1
        ok(client.http.get("/healthz"))
        assert play_out([asha, bela]) == sender.catch_up()
        assert watcher.catch_up() == bela.snapshot()


@linux_only
def test_sqlites_disk_is_full(tmp_path):
    with ServerProcess(tmp_path) as server, play_is_refused_then_resumes(server) as refused:
        process = psutil.Process(server.process.pid)
        limit_files(process, (tmp_path / "karavan.db-wal").stat().st_size + 1000)
        refused()
        limit_files(process)
    assert "disk I/O error" in server.errors
    assert "Traceback" not in server.errors


@pytest.mark.postgres
def test_postgresql_is_away(tmp_path):
    with (
        Postgres() as postgres,
        ServerThread(tmp_path, database_url=postgres.new_database()) as server,
        play_is_refused_then_resumes(server) as refused,
    ):
        postgres.stop("immediate")
        assert refusal(refused().http.get("/healthz")) == (503, "unavailable")
        postgres.start()


def test_an_unreadable_room_harms_no_other(tmp_path, database_url):
    with (
        ServerThread(tmp_path, database_url=database_url) as server,
        Client(server.url, cookies=True) as client,
    ):
        sound = client.table(2, "karuba")
        damage = [{"game_state": "{"}, {"room_state": "[]"}, {"game_format": 999}, {"game": "chess"}]
        damaged = [client.table(2)[0] for _ in damage]
        server.stop()
        for seat, values in zip(damaged, damage, strict=True):
            execute(server, rooms.update().where(rooms.c.code == seat.code).values(values))
        server.start()

        for seat in damaged:
            assert refusal(seat.get()) == (409, "unreadable_room")
            assert seat.connect().close_code() == 4400
        assert [table["code"] for table in ok(client.http.get("/api/tables"))["tables"]] == [sound[0].code]
        assert play_out(sound)["status"] == "finished"
        saved, *damaged = karavan("backup", "-", database_url=database_url).stderr.splitlines()
    assert (saved, len(damaged)) == ("Backed up 5 rooms.", 2), "the two from a later release are whole"
