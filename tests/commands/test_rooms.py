import asyncio
import json
import logging
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import func, literal_column

from app.commands import rooms as command
from app.rooms.registry import IDLE_SECONDS
from app.rooms.upkeep import deletions
from app.rooms.upkeep.expiry import expire
from app.store import clubs as club_store
from app.store.admin import rooms as stored
from app.store.tables import clubs, rooms
from tests.hosting.support.command import complaint, karavan
from tests.rooms.toy_rooms import rooms_on, started
from tests.support.client import refusal
from tests.support.clubs import start_club, win
from tests.support.staging import execute

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
ESCAPES = r"\u001b]0;x\u0007\u009b2J\u202e\nAsha"


@pytest.fixture
def server(serve, database_url, monkeypatch, tmp_path):
    monkeypatch.setenv("KARAVAN_DATABASE_URL", database_url)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(deletions, "LOOK_SECONDS", 1000)
    running = serve(database_url=database_url)
    running.run(running.rooms.sweep())
    return running


def printed(*arguments, **more):
    result = karavan(*arguments, **more)
    assert result.exit_code == 0, result.output
    return result.stdout


def listed(noun="rooms", **settings):
    return json.loads(printed(noun, "--json", **settings))


def codes(**settings):
    return {room["code"] for room in listed(**settings)}


def expire_all(server):
    execute(server, rooms.update().values(changed_at=datetime.now(UTC) - timedelta(100)))
    server.pass_time(IDLE_SECONDS)
    server.run(expire(server.rooms.store, 90, ()))


def test_rooms_are_listed_and_shown(server, client):
    assert (printed("rooms"), listed()) == ("There are no rooms.\n", [])
    lobby, [asha, _] = client.open_room(), client.table(2, "karuba")
    _, first, second = printed("rooms").splitlines()
    assert first.split()[:3] + second.split()[:3] == [
        asha.code,
        "Karuba",
        "playing",
        lobby.code,
        "Karobar",
        "lobby",
    ]
    assert first.endswith("Asha, Bela")
    assert json.loads(printed("rooms", "list", "--json")) == listed()
    shown = json.loads(printed("rooms", "show", asha.code, "--json", public_url="https://games.example.org"))
    assert shown == listed()[0] | {"link": f"https://games.example.org/r/{asha.code}"}
    assert (shown["changes"], shown["players"][0]) == (3, {"name": "Asha", "bot": False, "host": True})
    assert asha.token not in json.dumps(shown)


@on_sqlite
def test_a_long_list_is_cut_and_its_sizes_are_estimated(server, client, monkeypatch):
    client.table(2), client.table(2), client.table(2, "karuba")
    exact = [room["bytes"] for room in listed()]
    monkeypatch.setattr(command, "MOST_LISTED", 1)
    monkeypatch.setattr(stored, "MOST_CHANGES_MEASURED", 4)
    assert "the latest of 3 rooms" in printed("rooms")
    assert ["~" in line for line in printed("rooms", "--all").splitlines()[1:]] == [False, False, True]
    assert [room["bytes"] for room in listed()] == pytest.approx(exact, rel=0.2)


@on_sqlite
def test_a_code_is_taken_as_it_is_typed_and_one_wrong_one_deletes_nothing(server, client):
    code, other = client.open_room().code, client.open_room().code
    for typed in (
        [code.lower()],
        [code[:3], code[3:]],
        ["-".join(code)],
        [f"https://a.example/r/{code}/tv?x#y"],
    ):
        assert code in printed("rooms", "show", *typed)
    for wrong in ("CCCCCC", "oops", f"{other}X", "\x1b[2J\udcff"):
        said = complaint(karavan("rooms", "delete", "--yes", code, wrong))
        assert "There is no room" in said
        assert said.strip().isprintable()
    for answer in ("n\n", "\n", ""):
        refused = karavan("rooms", "delete", code, given=answer)
        assert (refused.exit_code, "Nothing was deleted" in refused.stderr) == (1, True)
    assert codes() == {code, other}
    printed("rooms", "delete", f"{code},{other}", given="y\n")
    assert codes() == set()


@on_sqlite
def test_no_name_acts_on_the_terminal_and_what_is_damaged_can_be_deleted(server, client, new_devices):
    [club], code, broken = (
        start_club(*new_devices(server, 1)),
        client.open_room().code,
        client.open_room().code,
    )
    execute(server, rooms.update().values(room_state=func.replace(rooms.c.room_state, "Asha", ESCAPES)))
    execute(server, clubs.update().values(state=func.replace(clubs.c.state, "Friday", ESCAPES)))
    not_text = literal_column("CAST(x'ff' AS TEXT)")
    execute(server, rooms.update().where(rooms.c.code == broken).values(room_state=not_text))
    for words in (
        "rooms",
        "rooms --json",
        f"rooms show {code}",
        f"seat {code}",
        "clubs",
        "member",
        f"clubs show {club.key}",
    ):
        said = printed(*words.split())
        assert "Asha" in said
        assert said.replace("\n", "").isprintable()
        assert "\nAsha" not in said
    execute(server, clubs.update().values(state=not_text))
    assert listed()[0]["status"] == "damaged"
    printed("rooms", "delete", broken, "--yes")
    printed("clubs", "delete", listed("clubs")[0]["id"], "--yes")
    assert (codes(), listed("clubs")) == ({code}, [])


@pytest.mark.parametrize("noticed_by", ["a move", "the sweep"])
def test_a_room_that_is_open_stays_deleted_and_its_players_are_told(server, client, noticed_by, caplog):
    asha, bela = client.table(2, "karuba")
    sockets, move = [bela.connect(), asha.spectator().connect()], asha.snapshot()["legal"][0]
    printed("rooms", "delete", asha.code, "--yes")
    if noticed_by == "a move":
        assert refusal(asha.act(move)) == (404, "unknown_room")
    else:
        server.pass_time(deletions.LOOK_SECONDS)
    for socket in sockets:
        assert socket.until("error")["error"]["message"] == "This room has been deleted."
        assert socket.close_code() == 4404
    assert refusal(asha.get()) == refusal(asha.post("/chat", text="Hello?")) == (404, "unknown_room")
    server.run(server.rooms.sweep())
    assert (server.rooms.open_count, codes()) == (0, set())
    assert [each for each in caplog.records if each.levelno >= logging.WARNING] == []


@on_sqlite
@pytest.mark.parametrize("path", ["/story", "/record"])
def test_a_log_that_is_asked_for_before_the_server_knows_is_not_found(server, new_devices, path):
    devices = new_devices(server, 2)
    [club] = start_club(devices[0])
    host, _ = win(club, (devices[1], "Bela"))
    printed("rooms", "delete", host.code, "--yes")
    assert refusal(host.get(path)) == (404, "unknown_room")
    assert club.games()


async def test_a_bot_whose_move_finds_the_room_deleted_stops_quietly(database, caplog):
    room = await started(rooms_on(database), bot=True)
    with database.engine.begin() as connection:
        stored.delete(connection, room.code)
    await asyncio.wait(asyncio.all_tasks() - {asyncio.current_task()}, return_when=asyncio.FIRST_COMPLETED)
    assert room.is_deleted
    assert await database.store.room(room.code) is None
    assert caplog.records == []


def test_a_room_that_is_deleted_and_restored_at_once_is_loaded_afresh(server, client):
    asha = client.open_room()
    printed("backup", "before.backup")
    asha.invite("Bela")
    printed("rooms", "delete", asha.code, "--yes")
    printed("restore", "before.backup")
    server.pass_time(deletions.LOOK_SECONDS)
    asha.invite("Chand")
    assert [seat["name"] for seat in asha.snapshot()["seats"]] == ["Asha", "Chand"]


def test_a_kept_room_outlives_the_rest_and_a_restore_until_that_is_undone(server, client, tmp_path):
    kept, _ = client.open_room(), client.open_room()
    printed("backup", "earlier.backup")
    for _ in range(2):
        assert printed("rooms", "keep", kept.code) == f"Room {kept.code} is kept for good.\n"
    kept.invite("Bela")
    expire_all(server)
    assert codes() == {kept.code}
    printed("backup", "later.backup")
    new = {"database_url": f"sqlite:///{tmp_path / 'new.db'}"}
    assert printed("restore", "later.backup", **new) == "Added 1 room.\n"
    printed("restore", "earlier.backup", "--replace", **new)
    assert [room["code"] for room in listed(**new) if room["kept"]] == [kept.code]
    assert "until" in printed("rooms", "keep", kept.code, "--undo")
    expire_all(server)
    assert codes() == set()


def test_a_club_is_listed_shown_kept_and_deleted(server, new_devices, tmp_path):
    assert printed("clubs") == printed("clubs", "list") == "There are no clubs.\n"
    devices = new_devices(server, 2)
    club, _ = start_club(*devices)
    host, _ = win(club, (devices[1], "Bela"))
    # Its one game is now too long ago for its room to be kept.
    execute(server, clubs.update().values(games=club_store.MOST_ROOMS_KEPT + 1))
    assert printed("clubs").endswith("Friday night\n")
    assert all(each in printed("clubs", "show", "friday", "NIGHT") for each in (club.key, "Bela", host.code))
    assert "no such club" in complaint(karavan("clubs", "keep", "Saturday"))
    assert not listed()[0]["kept_by_club"]
    printed("clubs", "keep", f"https://a.example/c/{club.key}")
    expire_all(server)
    execute(server, clubs.update().values(games=1))
    printed("backup", "all.backup")
    new = {"database_url": f"sqlite:///{tmp_path / 'new.db'}"}
    printed("restore", "all.backup", **new)
    assert (codes(), listed("clubs", **new)[0]["kept"]) == ({host.code}, True)
    printed("clubs", "keep", "Friday night", "--undo")
    assert not listed("clubs")[0]["kept"]
    assert karavan("clubs", "delete", "Friday night", given="n\n").exit_code == 1
    assert listed()[0]["club"] == listed("clubs")[0]["id"]
    printed("clubs", "delete", "Friday night", given="y\n")
    assert listed()[0]["club"] is None
    assert (refusal(club.get()), codes()) == ((404, "unknown_club"), {host.code})


@pytest.mark.parametrize("noun", ["rooms", "clubs"])
def test_no_database_is_made(tmp_path, noun):
    assert "KARAVAN_DATABASE_URL" in complaint(
        karavan(noun, database_url=f"sqlite:///{tmp_path / 'typo.db'}")
    )
    assert list(tmp_path.iterdir()) == []
