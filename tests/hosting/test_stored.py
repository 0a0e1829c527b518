"""Databases that earlier releases wrote, which every later one must open and finish. Never remake one.

Nothing here expects a particular move or score, since old games go on under new rules.
"""

import gzip
import json
import sqlite3
from contextlib import closing

import jsonpatch
import msgspec
import pytest

from app.records.verification import Record, check_draws
from tests.hosting.support.command import karavan
from tests.hosting.support.phases import PHASES
from tests.hosting.support.store_games import STORED, digest
from tests.support.client import Client, Seat, ok
from tests.support.servers import ServerThread

NAMES = sorted(file.stem for file in STORED.glob("*.json"))


def as_stored(name, folder):
    with closing(sqlite3.connect(folder / "stored.db")) as database:
        database.executescript(gzip.decompress((STORED / f"{name}.sql.gz").read_bytes()).decode())
    return f"sqlite:///{folder / 'stored.db'}"


def restored(name, url):
    assert karavan("restore", STORED / f"{name}.backup", database_url=url).exit_code == 0
    return url


def check_it_is_as_it_was_left(phase, seats, facts):
    now = seats[0].snapshot()
    assert {key: now[key] for key in facts["snapshot"]} == facts["snapshot"]
    assert PHASES[phase](now)
    assert [digest(seat.events()) for seat in seats] == facts["histories"]
    if last := facts["last"]:
        assert ok(seats[last["seat"]].post("/actions", **last["sent"])) == last["answer"]
    if phase.endswith("clock"):
        # How far it has run is stored once a second.
        assert 0 < ok(seats[0].get("/presence"))["clocks"][0]["left"] < facts["seconds_left"] + 3
    elif phase.endswith("chat"):
        assert [line["name"] for line in ok(seats[0].get("/chat"))["lines"]] == ["Asha", "बेला"]


def finish(seats):
    """With passive actions, while any bot or stand-in makes its own."""
    if seats[0].snapshot()["status"] == "lobby":
        ok(seats[0].post("/start"))
    sockets, turn = [seat.connect() for seat in seats], 0
    while not (now := sockets[turn].snapshot)["result"]:
        people = [number for number in now["waiting_on"] if number < len(seats)]
        if turn in people:
            assert sockets[turn].act(now["legal"][0])["type"] == "ack"
        elif people:
            turn = people[0]
            while sockets[turn].snapshot["seq"] < now["seq"]:
                sockets[turn].receive()
        else:
            sockets[turn].receive()


def rooms_of(name, client):
    """The seats of each, once it has been found as it was left, and its commitment."""
    for phase, facts in json.loads((STORED / f"{name}.json").read_bytes()).items():
        seats = [Seat(client, facts["code"], token) for token in facts["tokens"]]
        check_it_is_as_it_was_left(phase, seats, facts)
        yield seats, facts["snapshot"]["commitment"]


def check_the_replay_ends_as_the_game_did(seat):
    """The view has gained parts since the game began."""
    replay, end = ok(seat.get("/replay", seat=0)), seat.snapshot()["view"]
    shown = replay["start"]
    for step in replay["steps"]:
        jsonpatch.apply_patch(shown, step["patch"], in_place=True)
    assert shown["view"] == end


def finish_every_game(name, folder, url):
    with ServerThread(folder, database_url=url) as server, Client(server.url) as client:
        for seats, commitment in rooms_of(name, client):
            was_over = seats[0].snapshot()["result"]
            finish(seats)
            check_draws(msgspec.json.decode(seats[0].get("/record").content, type=Record), commitment)
            awards = ok(seats[0].get("/finale"))["finale"]["awards"]
            assert [award["seat"] for award in awards] == list(range(len(seats[0].snapshot()["seats"])))
            if not was_over:
                check_the_replay_ends_as_the_game_did(seats[0])


@pytest.mark.parametrize("name", NAMES)
def test_every_game_opens_and_is_finished(tmp_path, name):
    finish_every_game(name, tmp_path, as_stored(name, tmp_path))


@pytest.mark.parametrize("name", NAMES)
def test_every_game_is_finished_in_postgresql_from_the_backup_made_at_the_time(tmp_path, postgres, name):
    finish_every_game(name, tmp_path, restored(name, postgres.new_database()))


@pytest.mark.parametrize("name", NAMES)
def test_an_old_backup_restores_to_just_what_an_upgrade_gives(tmp_path, name):
    def backup_of(url):
        return gzip.decompress(karavan("backup", "-", database_url=url).stdout_bytes)

    old = as_stored(name, tmp_path)
    assert backup_of(old) == gzip.decompress((STORED / f"{name}.backup").read_bytes())
    with ServerThread(tmp_path, database_url=old):
        pass
    assert backup_of(restored(name, f"sqlite:///{tmp_path / 'new.db'}")) == backup_of(old)


def test_a_game_of_karobar_from_before_there_was_a_choice_of_rules_is_told_and_verifies(tmp_path):
    facts = json.loads((STORED / "0003-64cf2ba.json").read_bytes())["karobar finished"]
    url = as_stored("0003-64cf2ba", tmp_path)
    with ServerThread(tmp_path, database_url=url) as server, Client(server.url) as client:
        room = Seat(client, facts["code"])
        assert ok(room.get("/story"))["story"]["dealt"] == []
        record = ok(room.get("/record"))
    # As that release gave it, and as someone may have kept it.
    assert record["options"].pop("rules") == "book"
    (tmp_path / "record.json").write_text(json.dumps(record), encoding="utf-8")
    assert karavan("verify", tmp_path / "record.json").exit_code == 0


def test_every_phase_is_stored():
    assert {phase for name in NAMES for phase in json.loads((STORED / f"{name}.json").read_bytes())} == set(
        PHASES
    )
