"""A connection that never finishes its headers is tested in tests/api/routes/test_pages.py."""

import socket

from app.serving import http_limits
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
