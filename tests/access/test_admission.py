"""Clients at other addresses are played by `X-Forwarded-For`, since loopback is a trusted proxy."""

import re
from contextlib import ExitStack
from functools import partial
from itertools import count
from urllib.parse import urlsplit

import pytest

from app.access.admission import Limits
from app.api import assets
from app.engine.karobar.state import Side, Terms
from app.games import GAMES
from app.rooms.changes import growth
from tests.engine.karobar.table import Table
from tests.support.client import Client, Seat, at_once, ok, refusal
from tests.support.servers import ServerThread
from tests.support.staging import stage
from tests.support.toy import PICK, SHOUT, TOY, Hunch

LIMITED = (429, "rate_limited")
NEW_ROOM = {"game": Hunch.id, "name": "Asha"}


@pytest.fixture
def start(tmp_path):
    """Gives a client of a new server, which has the real limits but for those named."""
    numbers = count()
    with ExitStack() as running:

        def client_of(**settings):
            folder, settings = tmp_path / str(next(numbers)), dict.fromkeys(Limits._fields) | settings
            server = running.enter_context(ServerThread(folder, {Hunch.id: TOY}, **settings))
            client = running.enter_context(Client(server.url))
            client.server = server
            return client

        yield client_of


def at(address):
    return {"X-Forwarded-For": address}


@pytest.mark.slow
def test_a_party_of_twenty_behind_one_address_meets_no_limit(start):
    client = start()
    for _ in range(20 * 3):
        assert refusal(client.http.get("/r/CCCCCC")) == (404, "unknown_room")
    for seats in [client.lobby(2, Hunch.id) for _ in range(10)]:
        ok(seats[0].post("/start"))
        for seat in seats:
            client.open_room(game=Hunch.id)
            phone, _laptop, _tv = seat.connect(), seat.connect(), seat.spectator().connect(tv=True)
            for path in ("", "/invite", "/chat", "/events", "/presence"):
                ok(seat.get(path))
            assert [phone.act(action)["type"] for action in (SHOUT, SHOUT, PICK)] == ["ack"] * 3


def test_actions_count_by_player_and_a_resend_still_gets_its_answer(start):
    client = start(actions_per_second=1)
    asha, bela = client.table(2, Hunch.id)
    socket = asha.connect()
    seqs = [socket.act(SHOUT, id=str(number))["seq"] for number in range(5)]
    refused = asha.act(SHOUT)
    assert refusal(refused) == LIMITED
    assert 1 <= int(refused.headers["Retry-After"]) == refused.json()["error"]["retry_after"] <= 5
    assert socket.act(SHOUT)["error"]["code"] == "rate_limited"
    assert ok(asha.act(SHOUT, id="0"))["seq"] == seqs[0]
    ok(bela.act(SHOUT))
    client.server.pass_time(5)
    assert socket.act(SHOUT)["type"] == "ack"


def test_a_socket_that_floods_is_closed(start):
    socket = start(actions_per_second=1).open_room(game=Hunch.id).connect()
    for _ in range(25):
        socket.send("ping")
    assert (socket.until("error")["error"]["code"], socket.close_code()) == ("rate_limited", 1013)


def test_requests_count_by_address(start):
    host = start(requests_per_second=1).open_room(game=Hunch.id)
    assert [host.get().status_code for _ in range(11)] == [200] * 10 + [429]
    ok(host.request("GET", headers=at("192.0.2.1")))


@pytest.mark.parametrize(
    ("first", "same", "other"),
    [
        ("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"),
        ("2001:db8:0:1::1", "[2001:db8:0:1:ffff::2]:4000", "2001:db8:0:2::1"),
        ("192.0.2.1", "198.51.100.7, 192.0.2.1:4000, 127.0.0.1", "192.0.2.1, 198.51.100.7"),
    ],
    ids=["IPv4", "IPv6 by /64", "only the last hop that is no proxy"],
)
def test_new_rooms_count_by_address(start, first, same, other):
    http = start(rooms_per_hour=1).http
    answers = [http.post("/api/rooms", json=NEW_ROOM, headers=at(each)) for each in (first, same, other)]
    assert [answer.status_code for answer in answers] == [201, 429, 201]


def finish(seats):
    for seat in seats * 2:
        ok(seat.act(PICK))
    return seats[0]


def test_a_full_server_opens_no_room_and_no_rematch(start):
    client = start(max_rooms=1)
    asha = finish(client.table(2, Hunch.id))
    for response in (client.http.post("/api/rooms", json=NEW_ROOM), asha.post("/rematch")):
        assert (refusal(response), "Retry-After" in response.headers) == ((429, "server_full"), True)


def test_sockets_count_by_address_and_in_all(start):
    client = start(sockets_per_address=1, max_sockets=2)
    host = client.open_room(game=Hunch.id)
    watching = host.spectator().connect(presence=True)

    def turned_away(address):
        socket = client.socket(host.code, additional_headers=at(address))
        return socket.receive()["error"]["code"], socket.close_code()

    assert turned_away("127.0.0.1") == ("rate_limited", 1013)
    second = client.socket(host.code, additional_headers=at("192.0.2.1"))
    second.hello(token=host.token)
    assert turned_away("192.0.2.2") == ("server_full", 1013)
    second.connection.close()
    while watching.until("presence")["online"] != [1]:
        pass
    assert watching.until("presence")["online"] == []
    watching.catch_up()
    assert client.socket(host.code, additional_headers=at("192.0.2.1")).hello()["type"] == "snapshot"


@pytest.mark.slow
def test_after_too_many_wrong_codes_no_route_tells_a_right_one_from_a_wrong_one(start):
    client = start(wrong_guesses=3)
    host = client.open_room(game=Hunch.id)
    assert client.http.get("/r/CCCCCC").status_code == 404
    assert client.http.post("/api/rooms/CCCCCD/handover").status_code == 404
    assert client.socket("CCCCCF").hello()["error"]["code"] == "unknown_room"
    paths = ok(client.http.get("/openapi.json"))["paths"]
    routes = [(method, path) for path, item in paths.items() for method in item if "{code}" in path]
    routes += [("get", f"/r/{{code}}{page}") for page in ("", "/tv", "/story", "/replay", "/fair")]
    for code in (host.code, "CCCCCC"):
        guess = {"Cookie": f"karavan_{code}_1=guess"}
        for method, path in routes:
            address = path.format(code=code, seat=0, claim=0, watcher=0)
            assert refusal(client.http.request(method, address, headers=guess)) == LIMITED, address
        assert Seat(client, code).connect().close_code() == 1013
        assert ok(client.http.get("/api/tables", headers=guess)) == {"tables": []}
    assert host.snapshot()["you"] == host.connect().snapshot["you"] == 0, "a prank throws no player out"
    ok(host.spectator().request("GET", headers=at("192.0.2.1")))
    client.server.pass_time(600)
    ok(host.spectator().get())


def test_a_guest_who_keeps_typing_wrong_codes_shuts_nobody_else_out(start, keep):
    client = start(wrong_guesses=6)
    code = client.open_room(game=Hunch.id).code
    prankster, newcomer = (keep(Client(client.url, cookies=True)) for _ in range(2))
    assert [prankster.http.get("/r/CCCCCC").status_code for _ in range(10)] == [404] * 4 + [429] * 6
    assert refusal(prankster.http.get(f"/r/{code}")) == LIMITED
    assert [newcomer.http.get(f"/r/{each}").status_code for each in ("CCCCCC", code)] == [404, 200]


def test_once_a_script_has_used_up_an_address_those_inside_stay_and_a_new_invite_works(start, keep):
    client = start(wrong_guesses=2)
    host, other = client.open_room(game=Hunch.id), client.open_room(game=Hunch.id)
    tv, newcomer = (keep(Client(client.url, cookies=True)) for _ in range(2))
    ok(tv.http.post("/api/browser"))
    ok(Seat(tv, host.code).get())
    assert [client.http.get("/r/CCCCCC").status_code for _ in range(3)] == [404, 404, 429]
    assert Seat(tv, host.code).connect().snapshot["you"] is None

    link = urlsplit(ok(host.get("/invite"))["links"][0]["url"]).path
    for guess in (
        f"/r/{host.code}",
        f"{link[:-1]}x",
        link.replace(host.code, other.code),
        f"/r/{host.code}_{'é' * 12}",
    ):
        assert refusal(newcomer.http.get(guess)) == LIMITED
    page = newcomer.http.get(f"{link}).", follow_redirects=True)
    assert (page.status_code, page.url.path) == (200, f"/r/{host.code}")
    ok(Seat(newcomer, host.code).post("/seats", name="Bela"))
    assert refusal(Seat(newcomer, other.code).get()) == refusal(Seat(tv, other.code).get()) == LIMITED
    client.server.pass_time(600)
    assert ok(host.get("/invite"))["links"][0]["url"].endswith(f"/r/{host.code}")


def test_the_list_of_tables_is_no_way_to_try_codes_without_end(start):
    http = start(wrong_guesses=1).http
    guesses = {"Cookie": "; ".join(f"karavan_CCCC{number}_1=guess" for number in range(15))}
    assert [http.get("/api/tables", headers=guesses).status_code for _ in range(2)] == [200, 429]


def test_with_the_limits_off_none_applies(start):
    client = start(rate_limits=False, **dict.fromkeys(Limits._fields, 1))
    for _ in range(2):
        asha, _ = client.table(2, Hunch.id)
        assert client.http.get("/r/CCCCCC").status_code == 404
        socket = asha.connect()
        assert {socket.act(SHOUT)["type"] for _ in range(30)} == {"ack"}


def test_the_password_is_for_opening_a_room_and_not_for_joining_or_a_rematch(start):
    client = start(room_password="Sésame", wrong_guesses=2)

    def open_with(password, **options):
        return client.http.post("/api/rooms", json=NEW_ROOM | {"password": password}, **options)

    assert refusal(open_with(None)) == (403, "password_needed")
    opened = ok(open_with(" Se\u0301same "))
    asha = Seat(client, opened["code"], opened["token"])
    seats = [asha, asha.invite("Bela")]
    ok(asha.post("/start"))
    ok(finish(seats).post("/rematch"))
    assert [refusal(open_with(each)) for each in ("a", "b", "Sésame")] == [(403, "wrong_password")] * 2 + [
        LIMITED
    ]
    ok(open_with("Sésame", headers=at("192.0.2.1")))


def test_a_rooms_log_has_an_end_and_talk_cannot_use_it_up(client, monkeypatch):
    asha, _ = client.table(2, Hunch.id)
    monkeypatch.setattr(growth, "MOST_CHANGES_FOR_TALK", 3)
    monkeypatch.setattr(growth, "MOST_CHANGES", 4)
    for path in ("/chat", "/seats/0/ping", "/claims"):
        assert refusal(asha.spectator().post(path, name="Zoya", text="Hi")) == (409, "room_too_long")
    ok(asha.act(SHOUT, id="last"))
    assert refusal(asha.act(SHOUT)) == (409, "room_too_long")
    assert ok(asha.act(SHOUT, id="last"))["seq"] == asha.snapshot()["seq"] == 4


def test_declined_offers_cannot_swell_a_game_without_end_or_hold_it_up(server, client):
    table = Table()
    table.state.declined = [Terms(0, 1, Side(cash), Side()) for cash in range(1000)]
    asha, bela, _ = stage(server, client, table.state)
    offer = {"type": "offer", "to": 2, "give": {"cash": 10}, "take": {}}
    assert refusal(asha.act(offer)) == (409, "room_too_long")
    ok(bela.act({"type": "resign"}))
    ok(asha.act(asha.snapshot()["legal"][0]))


def test_a_change_that_changes_nothing_is_not_stored(client):
    asha, _ = client.lobby(2, Hunch.id)
    before = asha.snapshot()
    ok(asha.patch("", table={"clock": "off"}, options={"rounds": "2"}))
    ok(asha.patch("/seats/0", piece=before["seats"][0]["piece"]))
    ok(asha.request("PUT", "/invite", {"address": None}))
    ok(asha.post("/seats/0/host"))
    assert asha.snapshot() == before


@pytest.mark.parametrize("game", GAMES)
def test_at_the_end_of_its_log_a_table_can_still_resign_and_play_again(client, monkeypatch, game):
    asha, bela = client.table(2, game)
    with monkeypatch.context() as patched:
        patched.setattr(growth, "MOST_CHANGES", asha.snapshot()["seq"])
        assert refusal(asha.patch("", table={"clock": "brisk"})) == (409, "room_too_long")
        ok(bela.act({"type": "resign"}))
        assert refusal(bela.act({"type": "resign"}))[0] == 409
        if asha.snapshot()["status"] == "playing":
            ok(asha.act({"type": "resign"}))
        assert ok(asha.post("/rematch"))["code"] == asha.snapshot()["next"]


@pytest.mark.slow
def test_a_family_of_eight_behind_one_address_loads_the_table_and_types_offers_unrefused(tmp_path):
    with ServerThread(tmp_path, **dict.fromkeys(Limits._fields)) as server, Client(server.url) as client:
        seats = client.table(6)
        files = re.findall(r'(?:href|src)="(/static/[^"#]+)', client.http.get(f"/r/{seats[0].code}").text)
        # A page that is served from the sources goes on to import them one by one.
        files += [f"/static/{name}" for name in assets.files("karobar", "**/*.js")[:70]]
        offer = {"type": "offer", "to": 5, "give": {"cash": 10}, "take": {}}

        def visit(seat):
            answers = [client.http.get(file) for file in files]
            return answers + [seat.post("/preview", action=offer) for _ in range(20)]

        visits = at_once(*(partial(visit, seat) for seat in (*seats[:4], *seats[:4])))
    assert len(files) > 70
    assert {answer.status_code for answers in visits for answer in answers} == {200}
