"""A connection that never finishes its headers is tested in tests/api/routes/test_pages.py."""

import asyncio
import socket
from contextlib import closing, suppress
from http.client import HTTPConnection
from types import SimpleNamespace

from app.server import web_server
from app.serving import event_loop, http_limits
from app.settings import Settings
from tests.support.client import Client
from tests.support.servers import LOOPBACK, PATIENCE


def test_a_request_that_is_under_way_outlasts_the_deadline_for_headers(server, monkeypatch):
    monkeypatch.setattr(http_limits, "HEADER_SECONDS", 0.5)
    body = b'{"game": "karobar", "name": "Asha"}'
    with socket.create_connection((LOOPBACK, server.port), PATIENCE) as slow:
        slow.sendall(
            b"POST /api/rooms HTTP/1.1\r\nHost: a\r\nContent-Type: application/json\r\n"
            b"Content-Length: %d\r\n\r\n" % len(body)
        )
        with socket.create_connection((LOOPBACK, server.port), PATIENCE) as silent:
            assert silent.recv(1) == b""
        slow.sendall(body)
        assert slow.recv(12) == b"HTTP/1.1 201"


def health(connection):
    connection.request("GET", "/healthz")
    return connection.getresponse().read()


def test_an_idle_connection_outlasts_the_deadline_for_headers_until_it_starts_a_request(
    server, keep, monkeypatch
):
    monkeypatch.setattr(http_limits, "HEADER_SECONDS", 0.5)
    proxy = keep(closing(HTTPConnection(LOOPBACK, server.port, PATIENCE)))
    first = health(proxy)
    assert keep(socket.create_connection((LOOPBACK, server.port), PATIENCE)).recv(1) == b""
    assert health(proxy) == first
    proxy.sock.sendall(b"GET /hea")
    assert proxy.sock.recv(1) == b""


def test_uvicorn_too_keeps_an_idle_connection_for_longer_than_caddy_does():
    app = SimpleNamespace(state=SimpleNamespace(settings=Settings()))
    assert web_server(app).config.timeout_keep_alive == http_limits.IDLE_SECONDS > 120


def test_on_the_loop_for_windows_a_connection_too_many_is_dropped_and_play_goes_on(serve, keep, monkeypatch):
    async def running_loop():
        return asyncio.get_running_loop()

    monkeypatch.setattr(event_loop, "CHOSEN", event_loop.ON_WINDOWS._replace(most_connections=2))
    monkeypatch.setattr(http_limits, "HEADER_SECONDS", 10 * PATIENCE)
    server = serve()
    assert isinstance(server.run(running_loop()), asyncio.SelectorEventLoop)
    host = keep(Client(server.url)).open_room()
    player = host.connect()
    with suppress(ConnectionResetError):
        assert keep(socket.create_connection((LOOPBACK, server.port), PATIENCE)).recv(1) == b""
    assert player.catch_up()["seq"] == host.snapshot()["seq"]
