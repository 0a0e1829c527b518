import gc
import socket as tcp
import time
import weakref

import pytest
from websockets.frames import Frame, Opcode
from websockets.server import ServerProtocol

from app.serving.websocket_limits import LONG_READ, MOST_UNSEEN_FRAMES, READ_SIZE, LimitedWebSocket
from tests.support.servers import LOOPBACK, PATIENCE, eventually


def framed(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


@pytest.mark.parametrize(
    "flood",
    [
        framed(Opcode.PONG) * 1000,
        framed(Opcode.TEXT, fin=False) + framed(Opcode.CONT, fin=False) * 1000,
        (framed(Opcode.TEXT, b'{"type":"ping"}') + framed(Opcode.PING) * 20) * 50,
    ],
    ids=["pongs", "fragments", "pings among messages"],
)
def test_a_flood_of_frames_that_are_no_messages_is_cut(client, flood):
    flooding = client.open_room().connect()
    flooding.connection.socket.sendall(flood)
    assert flooding.close_code() is None


def test_a_short_message_does_not_wait_for_the_rest_after_a_long_read(client, monkeypatch):
    socket = client.open_room().connect()
    monkeypatch.setattr(LimitedWebSocket, "_rested_at", time.monotonic() + 100 * PATIENCE)
    for _ in range(LONG_READ // 10):
        socket.send("ping")
        assert socket.receive() == {"type": "pong"}


def test_a_long_read_waits_for_the_rest_and_keeps_its_place(client, monkeypatch):
    socket, rested_at = client.open_room().connect(), time.monotonic() + 0.2
    monkeypatch.setattr(LimitedWebSocket, "_rested_at", rested_at)
    socket.connection.socket.sendall(framed(Opcode.TEXT, b'{"type":"sync"}'.ljust(3 * READ_SIZE)))
    socket.send("ping")
    assert socket.receive()["type"] == "snapshot"
    assert rested_at <= time.monotonic()
    assert rested_at < LimitedWebSocket._rested_at
    assert socket.receive() == {"type": "pong"}


def test_a_dropped_sockets_parsers_are_freed_without_the_collector(client, monkeypatch):
    parsers, made = [], ServerProtocol.__init__

    def watched(protocol, **options):
        parsers.append(weakref.ref(protocol))
        made(protocol, **options)

    monkeypatch.setattr(ServerProtocol, "__init__", watched)
    gc.disable()
    try:
        gone = client.open_room().connect().connection.socket
        gone.sendall(framed(Opcode.TEXT, b"x" * 50_000)[:-1])
        gone.shutdown(tcp.SHUT_RDWR)
        eventually(lambda: [parser() for parser in parsers] == [None, None])
    finally:
        gc.enable()


def test_a_few_pings_and_fragments_and_many_messages_are_welcome(client):
    socket = client.open_room().connect()
    for _ in range(MOST_UNSEEN_FRAMES // 10):
        assert socket.connection.ping().wait(PATIENCE)
        socket.connection.send(['{"type":', '"ping"}'])
        assert socket.receive() == {"type": "pong"}
    for _ in range(2 * MOST_UNSEEN_FRAMES):
        socket.catch_up()


def test_a_client_that_talks_on_after_it_was_closed_is_cut(server):
    with tcp.create_connection((LOOPBACK, server.port), PATIENCE) as connection:
        connection.sendall(
            b"GET /ws/CCCCCC HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
        )
        assert connection.recv(4096).startswith(b"HTTP/1.1 101")
        connection.sendall(framed(Opcode.TEXT, b'{"type":"hello"}'))
        received = b""
        while not received.endswith((4404).to_bytes(2)):
            received += connection.recv(4096) or pytest.fail("It ended with no close frame.")
        connection.sendall(framed(Opcode.TEXT, b"x" * 100) * 300)
        # Had it read them all, it would have ended in good order.
        with pytest.raises(ConnectionResetError):
            connection.recv(4096)
