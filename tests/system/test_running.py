"""A server that is left running: its log, its figures, its old and damaged rooms, and how it stops."""

import os
import signal
import subprocess
import sys
from datetime import UTC, datetime, timedelta

import pytest
from prometheus_client.parser import text_string_to_metric_families

from app.rooms.upkeep import scheduler
from app.rooms.upkeep.expiry import expire
from app.store import tables
from tests.rooms.toy_rooms import rooms_on, started
from tests.support.client import Client, ok, refusal
from tests.support.servers import PATIENCE, ServerProcess, ServerThread, skip_ahead
from tests.support.staging import execute
from tests.support.toy import SHOUT, TOY, Hunch

GAMES = {Hunch.id: TOY}


def change_row(code, **values):
    return tables.rooms.update().where(tables.rooms.c.code == code).values(**values)


@pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGTERM")
def test_sigterm_stops_it_in_good_order_and_the_fullest_log_holds_no_secret(tmp_path, postgres):
    url = postgres.new_database()
    settings = {"database_url": url, "log_level": "debug", "room_password": "open-sesame"}
    with ServerProcess(tmp_path, **settings) as server, Client(server.url, cookies=True) as browser:
        room = {"game": "karobar", "name": "Asha", "password": "open-sesame"}
        opened = ok(browser.http.post("/api/rooms", json=room))
        socket = browser.socket(opened["code"])
        socket.hello(token=opened["token"])
        socket.act({"type": opened["token"]})
        browser.http.get(f"/api/rooms/{opened['token']}")
        server.process.send_signal(signal.SIGTERM)
        assert (socket.close_code(), server.process.wait(PATIENCE)) == (1012, 0)
    for words in ("Started", f"Room {opened['code']} opened", "Refused 127.0.0.1: unknown_room", "Stopped"):
        assert words in server.errors
    for secret in (opened["token"], "open-sesame", url.split(":")[2].partition("@")[0], "Traceback"):
        assert secret not in server.errors


@pytest.mark.slow
def test_stopping_does_not_wait_for_ever_for_a_thread_that_hangs():
    program = """
import threading
from app.commands import serve

serve.STOPPING_SECONDS = 0
threading.Thread(target=threading.Event().wait).start()
serve.limit_stopping()
"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=PATIENCE)
    assert (ended.returncode, "No acknowledged move is lost" in ended.stderr) == (1, True)


async def test_closing_finishes_the_commit_under_way_and_saves_the_clocks(database):
    rooms = rooms_on(database)
    timed, busy = await started(rooms), await started(rooms)
    await timed.change(lambda draft: setattr(draft.room.table, "clock", "brisk"))
    skip_ahead(12)
    async with database.holding(busy.act(1, "one", SHOUT)) as acting:
        pass
    await rooms.close()
    with database.engine.connect() as connection:
        stored = {row.code: row for row in connection.execute(tables.rooms.select())}
    assert await acting == stored[busy.code].seq == 4
    assert stored[timed.code].idle_seconds >= 12


async def test_an_old_room_is_deleted_with_its_log_unless_someone_has_it_open(database):
    store, rooms = database.store, rooms_on(database)
    old, young, open_here, open_elsewhere = [(await started(rooms)).code for _ in range(4)]
    now = datetime.now(UTC)
    with database.engine.begin() as connection:
        for code, days in ((old, 91), (young, 89), (open_here, 91), (open_elsewhere, 91)):
            connection.execute(change_row(code, changed_at=now - timedelta(days=days)))
        connection.execute(tables.servers.insert().values(id="other", seen_at=now))
        connection.execute(
            tables.attendance.insert().values(room=open_elsewhere, server="other", report="{}")
        )
    await expire(store, 90, {open_here})
    assert [len(await store.entries(code)) for code in (old, young, open_here, open_elsewhere)] == [
        0,
        3,
        3,
        3,
    ]
    assert await store.count_rooms() == 3


def test_an_unreadable_room_harms_no_other(tmp_path, caplog):
    damage = [{"room_state": "{"}, {"game_state": "[]"}, {"game": "chess"}, {"room_format": 99}]
    with ServerThread(tmp_path, GAMES) as server, Client(server.url, cookies=True) as browser:
        sound, *damaged = [browser.table(2, Hunch.id)[0] for _ in range(len(damage) + 1)]
        server.stop()
        execute(server, *(change_row(seat.code, **how) for seat, how in zip(damaged, damage, strict=True)))
        server.start()
        assert {refusal(seat.get()) for seat in damaged} == {(409, "unreadable_room")}
        assert [table["code"] for table in ok(browser.http.get("/api/tables"))["tables"]] == [sound.code]
        ok(sound.act(SHOUT))
    assert [caplog.text.count(f"Room {seat.code} cannot be read") for seat in damaged] == [1] * 4


def test_a_fault_in_one_rooms_upkeep_stops_no_other_rooms_clock(server, client, monkeypatch):
    broken, sound = (client.table(2, Hunch.id)[0] for _ in range(2))
    ok(sound.patch("", table={"clock": "brisk"}))
    due_tasks = scheduler.due_tasks
    monkeypatch.setattr(
        scheduler, "due_tasks", lambda room: 1 / 0 if room.code == broken.code else due_tasks(room)
    )
    server.pass_time(31)
    assert sound.told("played_for")


def test_metrics_are_off_unless_asked_for(tmp_path, client):
    assert refusal(client.http.get("/metrics")) == (404, "not_found")
    with ServerThread(tmp_path, GAMES, metrics=True) as server, Client(server.url) as own:
        asha, _ = own.table(2, Hunch.id)
        asha.connect().act({"type": "cheat"})
        families = text_string_to_metric_families(own.http.get("/metrics").text)
    read = {
        (sample.name, *sample.labels.values()): sample.value for each in families for sample in each.samples
    }
    assert read["karavan_open_rooms",] == read["karavan_sockets",] == 1
    assert read["karavan_changes_total",] == read["karavan_commit_seconds_count",] == 3
    assert read["karavan_refusals_total", "unknown_action"] == 1
