"""Rematches, the tally, a browser's tables, and a table of bots."""

import asyncio

import pytest

from app.rooms.registry import Rooms
from tests.support.client import Client, Seat, at_once, ok, play_out, refusal


def follow(seats, code):
    return [Seat(seat.client, code, seat.token) for seat in seats]


def names(seat, key="seats"):
    return [each["name"] for each in seat.snapshot()[key]]


def test_a_rematch_takes_everyone_along_with_a_new_seed_and_keeps_the_tally(client):
    seats = client.table(3, "hunch", rounds="5")
    ok(seats[0].patch("", table={"clock": "relaxed"}))
    assert refusal(seats[0].post("/rematch")) == (409, "not_finished")
    first = play_out(seats)
    assert refusal(seats[1].post("/rematch")) == (403, "not_host")
    [code] = {ok(answer)["code"] for answer in at_once(*[lambda: seats[0].post("/rematch")] * 2)}
    assert seats[2].snapshot()["next"] == code

    again = follow(seats, code)
    lobby = ok(again[2].patch("/seats/2", entropy="AB"))
    assert (lobby["you"], lobby["options"], lobby["table"]["clock"]) == (2, {"rounds": "5"}, "relaxed")
    assert (lobby["entropy"], lobby["commitment"] != first["commitment"]) == (["ab"], True)
    assert refusal(again[0].patch("/seats/1", entropy="00")) == (403, "not_your_seat")
    ok(again[0].post("/start"))
    second = play_out(again)
    assert second["evening"] == [
        {
            "code": end["code"],
            "game": "hunch",
            "winners": [names(seats[0])[n] for n in end["result"]["winners"]],
        }
        for end in (first, second)
    ]


def test_a_seat_changes_device_in_the_rematch_and_no_longer_in_the_finished_room(client):
    asha, bela = seats = client.table(2, "hunch")
    play_out(seats)
    stranger = asha.spectator()
    key, claim = ok(bela.post("/move"))["key"], ok(stranger.post("/claims", name="Bela"))
    [bela_again] = follow([bela], ok(asha.post("/rematch"))["code"])
    assert asha.snapshot()["claims"] == []
    for refused in (
        stranger.post("/handover", key=key),
        stranger.post("/handover", key=claim["key"]),
        stranger.post("/claims", name="Bela"),
        bela.post("/move"),
    ):
        assert refusal(refused) == (409, "moved_on")
        assert bela_again.code in refused.text
    moved = bela_again.spectator().post("/handover", key=ok(bela_again.post("/move"))["key"])
    assert ok(moved)["seat"] == 1


def test_a_seat_that_moves_while_the_rematch_opens_is_not_left_behind(client, monkeypatch):
    asha, bela = seats = client.table(2, "hunch")
    play_out(seats)
    key, open_room, tickets = ok(bela.post("/move"))["key"], Rooms.open, []

    async def open_then_move(*arguments):
        opened = await open_room(*arguments)
        tickets.append(ok(await asyncio.to_thread(bela.spectator().post, "/handover", key=key)))
        return opened

    with monkeypatch.context() as racing:
        racing.setattr(Rooms, "open", open_then_move)
        assert refusal(asha.post("/rematch")) == (409, "stale")
    assert Seat(client, ok(asha.post("/rematch"))["code"], tickets[0]["token"]).snapshot()["you"] == 1


@pytest.mark.slow
def test_when_seats_run_short_the_host_chooses_who_watches_and_they_play_the_one_after(client):
    seats = client.table(4, "karuba")
    play_out(seats)
    assert refusal(seats[0].post("/rematch", game="hunch")) == (409, "too_many_players")
    assert refusal(seats[0].post("/rematch", game="hunch", players=[1, 9])) == (404, "unknown_seat")
    assert refusal(seats[0].post("/rematch", game="hunch", players=[])) == (409, "too_few_players")
    second = follow(seats[1:], ok(seats[0].post("/rematch", game="hunch", players=[2, 3, 4]))["code"])
    assert (names(second[0]), names(second[0], "bench")) == (["Bela", "Chand", "Dev"], ["Asha"])
    ok(second[0].post("/start"))
    play_out(second)
    [asha] = follow(seats[:1], ok(second[0].post("/rematch", game="karmaka"))["code"])
    assert (asha.snapshot()["you"], names(asha, "bench")) == (3, [])
    assert len({seat["piece"] for seat in asha.snapshot()["seats"]}) == 4


def test_a_browser_finds_its_tables_and_its_seat_in_a_rematch(server):
    with Client(server.url, cookies=True) as browser, Client(server.url) as program:
        assert ok(browser.http.get("/api/tables")) == {"tables": []}
        waiting, asha = browser.open_room(), browser.open_room(game="hunch")
        bela = Seat(program, asha.code).invite("Bela")
        ok(asha.post("/start"))
        browser.http.cookies["karavan_CDFHJK_1"] = "of a room that is gone"
        latest, earlier = ok(browser.http.get("/api/tables"))["tables"]
        assert (latest["names"], latest["yours"], latest["waiting_on"]) == (["Asha", "Bela"], [0], [0, 1])
        assert (earlier["code"], earlier["status"]) == (waiting.code, "lobby")

        play_out([asha, bela])
        code = ok(asha.post("/rematch"))["code"]
        browser.http.get(f"/r/{code}")
        assert Seat(browser, code).snapshot()["you"] == 0


def test_anyone_starts_and_paces_a_table_of_bots_alone(client):
    opened = ok(client.http.post("/api/rooms", json={"game": "hunch", "bots": ["normal", "Normal"]}))
    watcher = Seat(client, opened["code"])
    assert ok(watcher.patch("", table={"speed": "fastest"}))["table"]["speed"] == "fastest"
    assert refusal(watcher.patch("", table={"locked": True})) == (401, "unauthorized")
    socket = watcher.connect()
    ok(watcher.post("/start"))
    while not socket.snapshot["result"]:
        socket.receive()


def test_someone_who_sits_down_among_bots_plays_at_the_usual_speed(client):
    opened = ok(client.http.post("/api/rooms", json={"game": "hunch", "bots": ["normal"] * 2}))
    watcher = Seat(client, opened["code"])
    ok(watcher.patch("", table={"speed": "fastest"}))
    assert watcher.invite("Dev", seat=0).snapshot()["table"]["speed"] == "normal"


def test_a_room_with_too_many_bots_or_an_unknown_one_is_not_opened(client):
    for bots, code in ((["normal"] * 4, "room_full"), (["genius"], "unknown_level")):
        assert refusal(client.http.post("/api/rooms", json={"game": "hunch", "bots": bots}))[1] == code


def introduced(browser):
    ok(browser.http.post("/api/browser"))
    return browser


def test_a_locked_rematch_admits_whoever_the_last_room_did_and_knows_who_on_the_bench_is_here(server, client):
    with Client(server.url, cookies=True) as tv, Client(server.url, cookies=True) as phone:
        asha, bela = client.lobby(2, "hunch")
        chand = Seat(introduced(phone), asha.code).invite("Chand")
        showing = Seat(introduced(tv), asha.code).connect(tv=True)
        ok(asha.patch("", table={"locked": True}))
        showing.connection.close()
        ok(asha.post("/start"))
        play_out([asha, bela, chand])
        [host] = follow([asha], ok(asha.post("/rematch", players=[1, 2]))["code"])
        assert Seat(tv, host.code).snapshot()["you"] is None
        assert ok(host.get("/rematch")) == {"here": []}
        phone.http.get(f"/r/{host.code}")
        host.connect(), Seat(phone, host.code).connect()
        assert ok(host.get("/rematch")) == {"here": [1, 3]}


def test_a_removed_tv_is_let_back_in_even_in_the_rematch(server, client):
    with Client(server.url, cookies=True) as tv:
        asha, bela = seats = client.table(2, "hunch")
        Seat(introduced(tv), asha.code).connect(tv=True)
        [watcher] = ok(asha.get("/presence"))["watchers"]
        ok(asha.delete(f"/watchers/{watcher['id']}"))
        play_out(seats)
        asha, bela = follow(seats, ok(asha.post("/rematch"))["code"])
        ok(asha.patch("", table={"locked": True}))
        assert (ok(asha.get("/removed"))["removed"], refusal(Seat(tv, asha.code).get())[1]) == (
            [watcher],
            "removed",
        )
        path = f"/removed/{watcher['id']}"
        assert refusal(bela.delete(path)) == refusal(bela.get("/removed")) == (403, "not_host")
        ok(asha.delete(path))
        assert (Seat(tv, asha.code).get().status_code, refusal(asha.delete(path))[0]) == (200, 404)


@pytest.mark.parametrize("has_a_page_open", [True, False])
def test_a_player_removed_from_a_locked_lobby_stays_out_until_it_is_unlocked(server, client, has_a_page_open):
    with Client(server.url, cookies=True) as phone:
        asha = client.open_room()
        bela = Seat(introduced(phone), asha.code)
        ok(bela.post("/seats", name="Bela"))
        page = bela.connect()
        ok(asha.patch("", table={"locked": True}))
        if not has_a_page_open:
            page.connection.close()
        ok(asha.delete("/seats/1"))
        assert refusal(bela.post("/seats", name="Bela")) == (403, "locked")
        ok(asha.patch("", table={"locked": False}))
        ok(bela.post("/seats", name="Bela"))
