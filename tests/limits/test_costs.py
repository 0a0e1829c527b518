"""What a visitor can make the server do, by count. The times are in bench/server/scale/neighbour.py."""

import socket
import threading
import unicodedata
from encodings import idna
from functools import partial

import pytest
from websockets.frames import Frame, Opcode

from app.access.admission import Limits
from app.api import invite_links, log_responses
from app.api.middleware import fair_share
from app.limits.fair_share import WorkQueue
from app.records import replay
from app.rooms.upkeep import presence
from app.store.store import Store
from tests.support.client import Client, at_once, ok, play_out, refusal
from tests.support.servers import LOOPBACK, PATIENCE, ServerThread
from tests.support.toy import PICK, SHOUT, TOY, Hunch

CJK = "".join(map(chr, range(0x4E00, 0x4E00 + 5300)))
ACCENTS = "a" + "\u0301" * 3000 + "\u0316" * 3000


@pytest.fixture
def calls(monkeypatch):
    """Gives the list of the arguments that a function is called with from now on."""

    def of(owner, name):
        noted, real = [], getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: (noted.append(given), real(*given))[1])
        return noted

    return of


@pytest.fixture
def limited(tmp_path):
    limits = dict.fromkeys(Limits._fields)
    with ServerThread(tmp_path, {Hunch.id: TOY}, **limits) as server, Client(server.url) as client:
        yield client


def raw(server, request):
    connection = socket.create_connection((LOOPBACK, server.port), PATIENCE)
    connection.sendall(request.encode())
    return connection


def test_who_gives_an_address_is_checked_before_the_address(client):
    host = client.open_room()
    assert refusal(host.spectator().request("PUT", "/invite", {"address": CJK})) == (401, "unauthorized")


def test_nothing_long_is_normalised_or_encoded(client, calls):
    asha, _ = client.table(2)
    normalised, encoded = calls(unicodedata, "normalize"), calls(idna, "ToASCII")
    for text in (CJK, ACCENTS, CJK[:290]):
        assert refusal(asha.request("PUT", "/invite", {"address": text})) == (400, "invalid_address")
        assert refusal(asha.post("/chat", text=text)) == (400, "invalid_chat")
        assert refusal(asha.post("/claims", name=text)) == (404, "unknown_seat")
        assert refusal(asha.post("/seats", name=text)) == (400, "invalid_name")
    assert refusal(client.http.get(f"/api/rooms/{CJK[:1500]}")) == (404, "unknown_room")
    for header in ("Host", "Origin", "Referer", "X-Forwarded-Host"):
        sent = {header: b"http://" * (header in ("Origin", "Referer")) + bytes(range(0xE0, 0x100)) * 400}
        assert asha.request("GET", "/invite", headers=sent).status_code in (200, 400)
    assert max(len(text) for _, text in normalised) <= 600
    assert all(len(label) <= 63 for (label,) in encoded)


def test_long_headers_and_queries_are_refused_even_if_they_come_at_once(server, client):
    with raw(server, "GET /healthz HTTP/1.1\r\nHost: a\r\n" + "A: b\r\n" * 5000 + "\r\n") as sent:
        assert sent.recv(12) == b"HTTP/1.1 400"
    assert refusal(client.http.get(f"/healthz?{'a&' * 3000}")) == (413, "too_large")


def test_every_request_and_message_is_charged_to_its_address(limited, calls):
    host = limited.open_room(game=Hunch.id)
    talking, turns = host.connect(), calls(WorkQueue, "run")
    for path in ("/", "/static/shell/css/all.css", "/openapi.json", "/nowhere", f"/api/rooms/{host.code}"):
        limited.http.get(path)
    talking.catch_up()
    limited.http.get("/", headers={"X-Forwarded-For": "192.0.2.1"})
    queues = [queue for queue, _ in turns]
    assert [queues.count(queue) for queue in dict.fromkeys(queues)] == [4, 1, 1, 1]  # The file has its own.
    assert not any(queue._rested_at == 0 for queue in queues)


def test_a_request_that_has_waited_too_long_is_refused_but_never_a_static_file(limited, monkeypatch):
    monkeypatch.setattr(
        fair_share, "time", type("Clock", (), {"monotonic": iter(range(0, 1000, 6)).__next__})
    )
    refused = limited.http.get("/api/games")
    assert (refusal(refused), refused.headers["Retry-After"]) == ((429, "rate_limited"), "5")
    assert limited.http.get("/static/shell/mark.svg").status_code == 200


def test_a_qr_code_is_drawn_once(client):
    host = client.open_room()
    invite_links.qr_svg.cache_clear()
    assert len({host.get("/qr.svg").text for _ in range(3)}) == 1
    assert invite_links.qr_svg.cache_info().misses == 1


def finished(client):
    seats = client.table(2, Hunch.id)
    play_out(seats)
    return seats[0]


@pytest.mark.parametrize("path", ["/replay", "/story", "/record"])
def test_a_whole_log_is_read_once_however_many_ask(client, calls, path):
    asha, read = finished(client), calls(Store, "entries")
    answers = at_once(*[partial(asha.get, path)] * 5)
    plain = asha.request("GET", path, headers={"Accept-Encoding": "identity"})
    assert "content-encoding" not in plain.headers
    assert ([ok(answer) for answer in answers], len(read)) == ([ok(plain)] * 5, 1)


def test_abandoned_replays_are_not_worked_out_and_hold_up_nobody(server, client, monkeypatch):
    long_game, other = finished(client), finished(client)
    monkeypatch.setattr(log_responses, "MOST_BYTES_KEPT", 0)
    began, go_on, replayed, steps_of = threading.Event(), threading.Event(), [], replay.steps_of

    def slowly(entries, *seat):
        if entries[0].room == long_game.code:
            replayed.append(seat)
            began.set()
            go_on.wait(PATIENCE)
        return steps_of(entries, *seat)

    monkeypatch.setattr(replay, "steps_of", slowly)
    asking = (
        f"GET /api/rooms/{long_game.code}/replay HTTP/1.1\r\nHost: a\r\nX-Forwarded-For: 192.0.2.1\r\n\r\n"
    )
    try:
        with raw(server, asking):
            began.wait(PATIENCE)
        for _ in range(30):
            raw(server, asking).close()
        ok(other.get("/story"))
    finally:
        go_on.set()
    ok(long_game.request("GET", "/replay?seat=1", headers={"X-Forwarded-For": "192.0.2.1"}))
    assert replayed == [(None,), (1,)]


def test_suggestions_read_the_log_once(client, calls):
    asha, _ = client.table(2, Hunch.id)
    ok(asha.patch("", table={"suggestions": True}))
    read = calls(Store, "entries")
    for _ in range(3):
        ok(asha.get("/suggestion"))
    ok(asha.act(SHOUT))
    ok(asha.get("/suggestion"))
    assert [after for _, _, after, _ in read] == [0, 4]


def test_presence_is_worked_out_once_for_a_move_however_many_watch(client, calls, monkeypatch):
    asha, _ = client.table(2, Hunch.id)
    ok(asha.patch("", table={"clock": "brisk"}))
    monkeypatch.setattr(presence, "announce", lambda _: None)
    watching = [asha.spectator().connect(presence=True) for _ in range(8)]
    watching[-1].catch_up()
    worked_out = calls(presence, "presence")
    ok(asha.act(PICK))
    for each in watching:
        each.catch_up()
        assert [clock["seat"] for clock in each.presence["clocks"]] == [1]
    assert len(worked_out) == 1


def test_a_socket_that_floods_with_the_protocols_own_pings_is_cut(client):
    flooding = client.open_room().connect()
    flooding.connection.socket.sendall(Frame(Opcode.PING, b"").serialize(mask=True) * 1000)
    assert flooding.close_code() is None


def test_messages_that_arrive_together_are_all_answered_in_order(client):
    talking = client.open_room().connect()
    messages = [f'{{"type":"no","id":"{number}","pad":"{"x" * number * 37}"}}' for number in range(200)]
    frames = b"".join(Frame(Opcode.TEXT, each.encode()).serialize(mask=True) for each in messages)
    talking.connection.socket.sendall(frames)
    assert [talking.until("error")["id"] for _ in messages] == list(map(str, range(200)))
    talking.catch_up()
