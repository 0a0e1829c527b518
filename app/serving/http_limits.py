"""This module limits how long a connection may be idle, and a request's headers may take to arrive.

uvicorn alone keeps a connection that sends nothing, or half a request, for ever.
"""

import asyncio
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.h11_impl import H11Protocol

from app.serving import event_loop
from app.serving.protocol_wrapper import ProtocolWrapper

HEADER_SECONDS = 20
IDLE_SECONDS = 130
"""A proxy must hang up first, or a request that it sends just as we do gets 502. Caddy waits for 120."""
READ_SIZE = 16 * 1024
"""h11 minds its limit on headers only between reads, so a read is no longer than that limit."""

_Endpoints = tuple[tuple[Any, ...], ...]
_connections: dict[_Endpoints, "LimitedHttp"] = {}
"""The open connections are kept by their two ends, which is all that an ASGI scope tells of them."""


def _endpoints(*addresses: Any) -> _Endpoints:
    """Gives the host and port of each address. A client that has gone already has none."""
    return tuple(tuple(address or ())[:2] for address in addresses)


class LimitedHttp(ProtocolWrapper):
    """Closes a connection that is idle for too long, is slow with its headers, or is one too many."""

    def __init__(self, **uvicorn_arguments: Any) -> None:
        super().__init__(H11Protocol(**uvicorn_arguments), READ_SIZE)
        self._all_connections = uvicorn_arguments["server_state"].connections
        self._requests_under_way = 0
        self._is_idle = False

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._endpoints = _endpoints(*map(transport.get_extra_info, ("peername", "sockname")))
        _connections[self._endpoints] = self
        self._start_deadline(HEADER_SECONDS)
        super().connection_made(transport)
        if len(self._all_connections) > event_loop.CHOSEN.most_connections:
            self.transport.abort()

    def pass_on(self, data: bytes) -> None:
        if self._is_idle:
            self._end_deadline()
            self._start_deadline(HEADER_SECONDS)
        super().pass_on(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self.stop_watching()
        super().connection_lost(exc)

    def request_began(self) -> None:
        self._requests_under_way += 1
        self._end_deadline()

    def request_ended(self) -> None:
        self._requests_under_way -= 1
        if not self._requests_under_way and not self.transport.is_closing():
            self._is_idle = True
            self._start_deadline(IDLE_SECONDS)

    def stop_watching(self) -> None:
        self._end_deadline()
        if _connections.get(self._endpoints) is self:
            del _connections[self._endpoints]

    def _start_deadline(self, seconds: float) -> None:
        self._deadline = asyncio.get_running_loop().call_later(seconds, self._time_out)

    def _end_deadline(self) -> None:
        self._is_idle = False
        self._deadline.cancel()

    def _time_out(self) -> None:
        self.stop_watching()
        self.transport.close()


class RequestTracker:
    """This middleware tells each `LimitedHttp` when its requests begin and end."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        connection = _connections.get(_endpoints(scope.get("client"), scope.get("server")))
        if connection and scope["type"] == "websocket":
            connection.stop_watching()
            connection = None
        if connection:
            connection.request_began()
        try:
            await self._app(scope, receive, send)
        finally:
            if connection:
                connection.request_ended()
