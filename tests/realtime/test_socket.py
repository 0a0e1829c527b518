import gc
import json
import socket as tcp
import threading
import weakref
from functools import partial

import pytest
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

from app.realtime import socket as socket_route
from tests.support.client import ok
from tests.support.servers import LOOPBACK, PATIENCE
from tests.support.toy import PICK, SHOUT, Hunch


@pytest.fixture
def seats(client):
    return client.table(2, Hunch.id)


def test_hello_and_sync_give_the_snapshot(client, seats):
    socket = client.socket(seats[1].code.lower())
    expected = {"type": "snapshot", **seats[1].snapshot()}
    assert socket.hello(token=seats[1].token, unknown="is ignored") == expected
    socket.send("sync")
    assert socket.receive() == expected


def test_the_ack_comes_after_its_update(seats):
    socket = seats[0].connect()
    socket.send("action", id="one", action=PICK)
    update = socket.receive()
    assert (set(update), update["seq"]) == ({"type", "seq", "events", "secrets", "patch"}, 4)
    assert socket.receive() == {"type": "ack", "id": "one", "seq": 4}


def test_an_error_names_its_action(seats):
    answer = seats[0].connect().act({"type": "cheat"}, id="one")
    assert (answer["type"], answer["id"], set(answer["error"])) == ("error", "one", {"code", "message"})


def test_an_event_reaches_only_its_audience(seats):
    watchers = [*seats, seats[0].spectator()]
    sockets = [watcher.connect() for watcher in watchers]
    ok(seats[1].act(PICK))
    assert [socket.receive()["events"] for socket in sockets] == [
        [],
        [{"type": "picked", "number": 1}],
        [],
    ]
    assert [watcher.events()[-1]["type"] for watcher in watchers] == ["began", "picked", "began"]


def test_an_update_says_which_of_its_events_are_secret(seats):
    sockets = [seat.connect() for seat in seats]
    ok(seats[1].act(PICK))
    assert [socket.receive().get("secrets") for socket in sockets] == [None, [0]]
    ok(seats[1].act(SHOUT))
    assert "secrets" not in sockets[1].until("update")


def test_a_burst_of_messages_is_answered_in_order(seats):
    socket = seats[0].connect()
    for number in range(300):
        socket.send("action", id=str(number), action=SHOUT)
    assert [socket.until("ack")["id"] for _ in range(300)] == [str(number) for number in range(300)]


@pytest.mark.parametrize(
    ("frame", "code"),
    [
        ("", "bad_json"),
        ("[]", "bad_request"),
        (b'{"type":"ping"}', "bad_request"),
        ("{}", "unknown_message"),
        ('{"type":["hello"]}', "unknown_message"),
        ('{"type":"sync"}', "hello_first"),
        ('{"type":"action","id":"a","action":{}}', "hello_first"),
        ('{"type":"hello","token":7}', "bad_request"),
        ('{"type":"hello","as":-1}', "bad_request"),
        ('{"type":"hello","as":true}', "bad_request"),
    ],
)
def test_a_bad_frame_is_answered_and_the_socket_stays_open(client, seats, frame, code):
    socket = client.socket(seats[0].code)
    socket.connection.send(frame)
    assert socket.receive()["error"]["code"] == code
    assert socket.hello()["type"] == "snapshot"


def test_a_second_hello_does_not_change_seats(seats):
    socket = seats[0].connect()
    assert socket.hello(token=seats[1].token)["error"]["code"] == "bad_request"
    assert socket.act(PICK)["type"] == "ack"
    assert seats[0].snapshot()["waiting_on"] == [1]


def test_a_frame_too_large_even_to_read_closes_the_socket(seats):
    socket = seats[0].connect()
    # Only its header, which promises 2 MB.
    socket.connection.socket.sendall(b"\x81\xff" + (2 << 20).to_bytes(8, "big") + b"mask")
    assert socket.close_code() == 1009


def test_an_unknown_room_closes_the_socket(client):
    socket = client.socket("CCCCCC")
    assert (socket.hello()["error"]["code"], socket.close_code()) == ("unknown_room", 4404)


def test_a_socket_that_never_says_hello_is_closed(client, seats, monkeypatch):
    monkeypatch.setattr(socket_route, "HELLO_SECONDS", 0)
    socket = client.socket(seats[0].code)
    assert (socket.receive()["error"]["code"], socket.close_code()) == ("hello_first", 4400)


@pytest.mark.parametrize("path", ["/", "/static/shell/mark.svg"])
def test_a_socket_to_any_other_address_is_turned_away(server, path):
    with pytest.raises(InvalidStatus) as refused, connect(f"ws://{LOOPBACK}:{server.port}{path}", proxy=None):
        pass
    assert refused.value.response.status_code in (403, 404)


def test_presence_goes_to_those_who_ask_when_it_changes_and_moves_no_seq(seats):
    silent, curious = seats[0].connect(), seats[1].connect(presence=True)
    nothing = {"absent": [], "overdue": [], "clocks": [], "watchers": []}
    nothing |= {"idle": [], "stopped": [], "days": None, "asks_to_host": None, "reading": []}
    assert curious.receive() == {"type": "presence", "online": [1, 2], "tv": False, "held": [2]} | nothing
    seats[0].spectator().connect(tv=True)
    assert curious.receive()["tv"]
    assert silent.catch_up()["seq"] == 3
    assert [json.loads(frame)["type"] for frame in silent.frames] == ["snapshot", "pong"]
    silent.connection.close()
    assert curious.receive()["online"] == [2]


def test_presence_says_who_is_reading_until_they_stop_or_leave(seats):
    host = seats[0].connect(presence=True)
    assert host.receive()["reading"] == []
    reader = seats[1].connect(reading=True)
    assert host.receive()["reading"] == [2]
    for reading, readers in ((False, []), (True, [2])):
        reader.send("reading", reading=reading)
        assert host.receive()["reading"] == readers
    reader.send("reading", reading="yes")
    assert reader.until("error")["error"]["code"] == "bad_request"
    reader.connection.close()
    assert host.receive()["reading"] == []
    assert host.catch_up()["seq"] == 3


def test_a_socket_that_vanishes_delays_nobody_and_its_last_action_still_counts(seats):
    gone, staying = seats[0].connect(), seats[1].connect(presence=True)
    gone.send("action", id="last", action=PICK)
    gone.connection.socket.shutdown(tcp.SHUT_RDWR)
    assert staying.until("update")["seq"] == 4
    assert staying.until("presence")["online"] == [2]
    assert staying.act(PICK)["seq"] == 5


def test_a_stalled_reader_delays_nobody_and_is_dropped(server, client, seats):
    line = client.enter_context(tcp.socket())
    line.setsockopt(tcp.SOL_SOCKET, tcp.SO_RCVBUF, 4096)
    line.connect((LOOPBACK, server.port))
    # With its one place taken, this client stops reading from TCP altogether.
    stalled = client.socket(seats[0].code, sock=line, max_queue=1, ping_interval=None, compression=None)
    stalled.hello(token=seats[0].token)
    lively = seats[1].connect(presence=True)
    assert lively.receive()["online"] == [1, 2]

    for _ in range(3000):
        assert lively.act({"type": "shout", "words": "x" * 15_000})["type"] == "ack"
        if lively.presence["online"] == [2]:
            break
    else:
        pytest.fail("The stalled socket was never dropped.")

    assert stalled.close_code() in (1013, None)
    assert stalled.snapshot["seq"] < lively.snapshot["seq"]
    assert seats[0].connect().snapshot["seq"] == lively.snapshot["seq"]


def test_messages_are_compressed_only_for_a_client_that_offers_it(client, seats):
    for compression in ("deflate", None):
        socket = client.socket(seats[0].code, compression=compression)
        socket.hello(token=seats[0].token)
        flags = []
        for extension in socket.connection.protocol.extensions:
            extension.decode = partial(_noting_the_flag, flags, extension.decode)
        socket.act({"type": "shout", "words": "Ho! " * 500})
        assert json.loads(socket.frames[-2])["events"][0]["words"] == "Ho! " * 500
        assert any(flags) == bool(compression)


def _noting_the_flag(flags, decode, frame, **limits):
    flags.append(frame.rsv1)
    return decode(frame, **limits)


def test_a_move_sent_over_http_reaches_the_same_players_idle_socket_at_once(seats):
    socket = seats[0].connect()
    assert socket.act(SHOUT)["type"] == "ack"
    ok(seats[0].act(PICK))
    assert socket.until("update")["seq"] == 5


def test_a_dropped_sockets_handler_is_freed_without_the_collector(seats, monkeypatch):
    staying, freed, run = seats[1].connect(presence=True), threading.Event(), socket_route.SocketHandler.run

    def watched(handler):
        weakref.finalize(handler, freed.set)
        return run(handler)

    monkeypatch.setattr(socket_route.SocketHandler, "run", watched)
    gc.disable()
    try:
        gone = seats[0].connect().connection.socket
        gone.sendall(Frame(Opcode.TEXT, b"x" * 50_000).serialize(mask=True)[:-1])
        gone.shutdown(tcp.SHUT_RDWR)
        assert freed.wait(PATIENCE)
    finally:
        gc.enable()
    assert staying.act(PICK)["type"] == "ack"
