"""Damage is named, and nothing is left half made."""

import signal
import subprocess
import sys
from functools import partial

import pytest
from sqlalchemy import func, select, text

from app.engine.contract import Refusal
from app.rooms import rematch
from app.store.database import open_database
from app.store.tables import log, rooms
from tests.hosting.support.command import karavan
from tests.support.client import Client, Seat, at_once, ok, play_out, refusal
from tests.support.servers import PATIENCE, ServerThread, environment
from tests.support.staging import execute
from tests.support.tools import ROOT
from tests.support.toy import TOY, Hunch

A_MOVE = 5
GAMES = {Hunch.id: TOY}


def finished(client):
    seats = client.table(2, Hunch.id)
    ok(seats[0].post("/chat", text="Hi"))
    play_out(seats)
    return seats[0]


def damage(server, code, seq, **values):
    row = (log.c.room == code) & (log.c.seq == seq)
    execute(server, log.update().where(row).values(values) if values else log.delete().where(row))


@pytest.mark.parametrize(
    ("seq", "values", "paths"),
    [
        (A_MOVE, {"events": '[{"bo'}, ["/events", "/story", "/replay"]),
        (A_MOVE, {"events": '{"a":1}'}, ["/events", "/story", "/replay"]),
        (A_MOVE - 1, {"events": "?"}, ["/chat"]),
        (A_MOVE, {"patches": "{"}, ["/story", "/replay"]),
        (A_MOVE, {"patches": '{"public":[{}]}'}, ["/story", "/replay"]),
        (A_MOVE, {"draws": "[1"}, ["/record"]),
        (A_MOVE, {"action": '{"type'}, ["/record"]),
        (A_MOVE, {"events": text("CAST(x'5bff' AS TEXT)")}, ["/events", "/record"]),
        (A_MOVE, {"at": text("'never'")}, ["/events", "/record"]),
        (A_MOVE, {}, ["/story", "/replay", "/record"]),
    ],
)
def test_a_damaged_row_of_the_log_is_named_and_its_room_still_opens(
    server, client, caplog, seq, values, paths
):
    asha = finished(client)
    damage(server, asha.code, seq, **values)
    assert {refusal(asha.get(path)) for path in paths} == {(409, "unreadable_room")}
    assert f"Room {asha.code} cannot be read" in caplog.text
    assert asha.snapshot()["status"] == "finished"


def test_a_backup_saves_every_room_but_names_the_damaged_and_does_not_claim_success(tmp_path, database_url):
    with ServerThread(tmp_path, GAMES, database_url=database_url) as server, Client(server.url) as client:
        _, garbled, cut, stateless = (finished(client).code for _ in range(4))
    damage(server, garbled, A_MOVE, events="[{")
    damage(server, cut, A_MOVE)
    execute(server, rooms.update().where(rooms.c.code == stateless).values(game_state="{"))
    made = karavan("backup", tmp_path / "saved", database_url=database_url)
    restored = karavan("restore", tmp_path / "saved", database_url=f"sqlite:///{tmp_path / 'new.db'}")
    assert (made.exit_code, made.stdout, restored.stdout) == (3, "Backed up 4 rooms.\n", "Added 4 rooms.\n")
    for said in (made.stderr, restored.stderr):
        assert said.count("\n") == 3
        assert f"Room {garbled} is damaged: `events` of change 5 cannot be read." in said
        assert f"Room {cut} is damaged: change 5 is missing from its log." in said
        assert f"Room {stateless} is damaged: `game_state`" in said


def stored_rooms(server):
    engine = open_database(server.database_url)
    with engine.connect() as connection:
        count = connection.scalar(select(func.count()).select_from(rooms))
    engine.dispose()
    return count


def test_rematch_requests_at_once_on_two_servers_store_one_room(postgres, tmp_path):
    start = partial(ServerThread, tmp_path, GAMES, database_url=postgres.new_database())
    with start() as one, start() as other, Client(one.url) as client, Client(other.url) as across:
        here = finished(client)
        there = Seat(across, here.code, here.token)
        before = there.snapshot()["seq"]
        # FastAPI builds a route at its first use, in a way that two threads of one process cannot share.
        for seat in (here, there):
            assert refusal(seat.post("/no-such-route")) == (404, "not_found")
        answers = at_once(*(partial(seat.post, "/rematch") for seat in (here, there) * 2))
        assert {ok(answer)["code"] for answer in answers} == {here.snapshot()["next"]}
        assert (stored_rooms(one), here.snapshot()["seq"]) == (2, before + 1)


def test_a_rematch_that_is_refused_at_the_last_moment_leaves_no_room(server, client, monkeypatch):
    def refuse(*_):
        raise Refusal("stale", "A seat has just moved.")

    asha = finished(client)
    before = stored_rooms(server)
    monkeypatch.setattr(rematch, "_point_to", refuse)
    assert (refusal(asha.post("/rematch")), stored_rooms(server)) == ((409, "stale"), before)


HALF_WAY = """
import sys, time
from app.cli import cli
from app.store.backups import backup

def wait(*_):
    print("half way", flush=True)
    time.sleep(60)

backup._tables = wait
cli(sys.argv[1:])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="It has no such signals")
@pytest.mark.parametrize(
    ("command", "stop"), [("backup", "SIGTERM"), ("backup", "SIGINT"), ("restore", "SIGHUP")]
)
def test_a_command_that_is_stopped_leaves_nothing_behind(server, tmp_path, command, stop):
    file = tmp_path / "saved" if command == "backup" else ROOT / "tests/hosting/stored/0003.backup"
    url = server.database_url if command == "backup" else f"sqlite:///{tmp_path / 'new.db'}"
    variables = environment(database_url=url) | {"TMPDIR": str(tmp_path), "PYTHONPATH": str(ROOT)}
    with subprocess.Popen(
        [sys.executable, "-c", HALF_WAY, command, file],
        env=variables,
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # Whatever ran the tests may have been ignoring it.
        preexec_fn=partial(signal.signal, signal.Signals[stop], signal.SIG_DFL),
    ) as running:
        assert running.stdout.readline() == b"half way\n"
        assert list(tmp_path.iterdir())
        running.send_signal(signal.Signals[stop])
        assert b"Traceback" not in running.communicate(timeout=PATIENCE)[1]
    assert (running.returncode > 128, list(tmp_path.iterdir())) == (True, [])
