"""A result is counted once, and lasts: through kills, two servers, expiry, damage and restores."""

from datetime import UTC, datetime, timedelta
from functools import partial

import httpx
import pytest

from app.clubs import records
from app.rooms.upkeep.expiry import expire
from app.store import clubs as stored
from app.store import tables
from tests.clubs.support import back_up, restore, set_column
from tests.hosting.support.command import complaint, karavan
from tests.support.client import Client, Seat, at_once, ok, refusal
from tests.support.clubs import resign, seat_at_table, stage_club, start_club, win
from tests.support.servers import ServerProcess, ServerThread, eventually
from tests.support.staging import execute

RESIGN = {"type": "resign"}
UNREADABLE = (409, "unreadable_club")


@pytest.fixture
def server(serve, database_url):
    return serve(database_url=database_url)


def one_move_from_the_end(host, other):
    seats = seat_at_table(host, (other.device, "Other"), game="karmaka")
    ok(seats[0].post("/start"))
    return seats


def rooms_in(club, **params):
    return [game["room"] for game in club.games(**params)]


@pytest.mark.slow
def test_a_kill_amid_last_moves_counts_each_game_once(keep, tmp_path, new_devices, database_url):
    server = keep(ServerProcess(tmp_path, database_url=database_url))
    asha, bela = start_club(*new_devices(server, 2))
    losers = [one_move_from_the_end(asha, bela)[1] for _ in range(8)]

    def end(seat):
        try:
            ok(seat.act(RESIGN, id="last"))
        except httpx.TransportError:
            return None
        server.process.kill()
        return seat.code

    answered = set(at_once(*(partial(end, seat) for seat in losers[:7]))) - {None}
    server.restart()
    finished = [seat.code for seat in losers if seat.snapshot()["status"] == "finished"]
    assert answered
    assert answered <= set(finished)
    assert sorted(rooms_in(asha)) == sorted(finished)
    for seat in losers:
        ok(seat.act(RESIGN, id="last"))
    assert (asha.points(), sorted(rooms_in(asha))) == ({1: 80, 2: 0}, sorted(seat.code for seat in losers))


def test_two_servers_count_a_game_once_and_in_one_season(keep, tmp_path, postgres, new_devices):
    url = postgres.new_schema()
    one, two = (keep(ServerThread(tmp_path, database_url=url)) for _ in range(2))
    asha, bela = start_club(*new_devices(one, 2))
    there = keep(Client(two.url, cookies=True))
    there.http.cookies.update(asha.device.http.cookies)
    elsewhere = asha.seen_by(there)
    for season in range(1, 6):
        win(asha, (bela.device, "Bela"))
        assert elsewhere.points() == asha.points()
        here = one_move_from_the_end(asha, bela)[1]
        last_moves = [
            partial(seat.act, RESIGN, id="last") for seat in (here, Seat(there, here.code, here.token))
        ]
        *_, closed = map(ok, at_once(*last_moves, partial(elsewhere.post, "/seasons", season=season)))
        assert closed["closed_seasons"][-1]["points"] == asha.points(season=season)[1]
    assert elsewhere.points(season=0) == asha.points(season=0) == {1: 100, 2: 0}
    assert [game["number"] for game in asha.games(season=0)] == list(range(10, 0, -1))
    win(bela, (asha.device, "Asha"))
    assert elsewhere.points()[2] == 10
    ok(asha.put("/games/11/strike"))
    assert elsewhere.points(season=0) == {1: 100, 2: 0}


def test_the_latest_games_keep_their_rooms_and_results_outlive_the_rest(server, new_devices, client):
    asha, bela = start_club(*new_devices(server, 2))
    first, second = (win(asha, (bela.device, "Bela"))[0] for _ in range(2))
    unfinished, ordinary = asha.open_table(), client.open_room()

    def survivors():
        server.restart()
        execute(server, tables.rooms.update().values(changed_at=datetime.now(UTC) - timedelta(days=91)))
        asha.shown()
        server.run(expire(server.rooms.store, 90, ()))
        return [seat.get("/events").is_success for seat in (first, second, unfinished, ordinary)]

    set_column(server, asha, games=stored.MOST_ROOMS_KEPT)
    assert survivors() == [True, True, False, False]
    set_column(server, asha, games=stored.MOST_ROOMS_KEPT + 1)
    assert survivors() == [False, True, False, False]
    assert (rooms_in(asha), asha.points()) == ([second.code, None], {1: 20, 2: 0})
    assert ok(second.get("/story"))["story"]
    ok(asha.delete())
    assert refusal(asha.get()) == (404, "unknown_club")
    assert server.run(server.rooms.store.unchanged_since(datetime.now(UTC))) == [second.code]


def test_a_restore_meets_a_clash_in_three_ways_and_counts_nothing_twice(server, new_devices):
    url, (asha, bela) = server.database_url, start_club(*new_devices(server, 2))
    done, seats = win(asha, (bela.device, "Bela")), one_move_from_the_end(bela, asha)
    made = karavan("backup", "-", database_url=url)
    backup, both = made.stdout_bytes, [seats[0].code, done[0].code]
    assert made.stderr == "Backed up 2 rooms and 1 club.\n"
    resign(seats, 1)
    refused = complaint(karavan("restore", "-", given=backup, database_url=url))
    assert f"and 1 of the backup's clubs, such as {asha.shown()['id']}." in refused
    assert restore(backup, url, "--skip-existing") == "Skipped 2 rooms and 1 club.\n"
    assert (rooms_in(asha), asha.shown()["tables"]) == (both, [])

    # The room has expired, and so comes back as it was before its end.
    server.stop()
    execute(server, tables.rooms.delete().where(tables.rooms.c.code == seats[0].code))
    assert restore(backup, url, "--skip-existing") == "Added 1 room. Skipped 1 room and 1 club.\n"
    server.start()
    resign(seats, 0)
    assert (asha.points(), asha.shown()["games"], asha.shown()["tables"]) == ({1: 10, 2: 10}, 2, [])

    server.stop()
    assert restore(backup, url, "--replace") == "Replaced 2 rooms and 1 club.\n"
    server.start()
    assert (asha.points(), len(asha.shown()["tables"])) == ({1: 10, 2: 0}, 1)
    resign(seats, 1)
    assert (asha.points(), rooms_in(asha)) == ({1: 10, 2: 10}, both)

    # The running server has added up a second game that the restored club never had.
    ok(asha.delete())
    assert restore(backup, url, "--skip-existing") == "Added 1 club. Skipped 2 rooms.\n"
    win(asha, (bela.device, "Bela"))
    assert (asha.points(), bela.you(), asha.shown()["tables"]) == ({1: 20, 2: 0}, [2], [])


def test_a_club_that_is_younger_than_a_backup_keeps_the_rooms_that_it_replaces(server, new_devices):
    [phone] = new_devices(server, 1)
    seats = phone.table(2, "karmaka")
    resign(seats, 1)
    backup = back_up(server)
    key = ok(seats[0].post("/club", name="Us"))["key"]
    server.stop()
    assert restore(backup, server.database_url, "--replace") == "Replaced 1 room.\n"
    server.start()
    assert [game["room"] for game in ok(phone.http.get(f"/api/clubs/{key}/games"))["games"]] == [
        seats[0].code
    ]


def test_a_damaged_club_is_refused_and_reported_and_harms_nothing_else(quick_records, server, new_devices):
    phone, friend, tablet = new_devices(server, 3)
    (broken, bela), gapped, whole = (
        start_club(phone, friend),
        *(stage_club(server, phone, games=3) for _ in "ab"),
    )
    ids, seats = [each.shown()["id"] for each in (broken, gapped)], one_move_from_the_end(broken, bela)
    of_gapped = tables.club_games.update().where(tables.club_games.c.club == ids[1])
    execute(server, of_gapped.where(tables.club_games.c.number == 2).values(seats="[", records=None))
    misnumbered = (
        '{"name":"A","started_at":0,"usual":{"game":"a","options":{}},"members":[{"id":2,"name":"A"}]}'
    )
    for state in (misnumbered, "[]", "{"):
        set_column(server, broken, state=state)
        assert refusal(broken.get()) == refusal(broken.post("/members", name="Dev")) == UNREADABLE
    assert refusal(gapped.get("/standings")) == refusal(gapped.get("/results.csv")) == UNREADABLE
    assert {club["key"] for club in ok(phone.http.get("/api/clubs"))["clubs"]} == {gapped.key, whole.key}
    resign(seats, 1)
    ok(seats[0].post("/rematch"))
    tablet.link(phone)
    ok(phone.remove(tablet))
    eventually(lambda: not server.run(server.rooms.store.clubs.game_without_records()))
    assert whole.standings()["games"] == 3
    set_column(server, whole, games=4)
    made = karavan("backup", "-", database_url=server.database_url)
    assert made.exit_code == 3
    assert f"Club {ids[0]} is damaged: `state` cannot be read." in made.stderr
    assert f"Club {ids[1]} is damaged: `seats` of game 2 cannot be read." in made.stderr
    assert "is damaged: game 4 is missing from its results." in made.stderr


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_fault_in_one_games_records_holds_up_no_other(quick_records, server, new_devices, monkeypatch):
    async def faulty(*_):
        raise ZeroDivisionError

    monkeypatch.setattr(records, "_records_in", faulty)
    asha, bela = start_club(*new_devices(server, 2))
    win(asha, (bela.device, "Bela"))
    eventually(lambda: not server.run(server.rooms.store.clubs.game_without_records()))
    assert (asha.points(), asha.standings()["records"]) == ({1: 10, 2: 0}, [])
