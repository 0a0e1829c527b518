"""uvicorn's WebSocket protocol, for a socket that stays open all evening and is written to without a wait.

ASGI's `send` is a coroutine, so each socket would need a queue and a task to wake for every message. And a
route that has not returned keeps its request and every middleware's frame, which is half a socket's memory.
"""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from typing import Any

from starlette.types import Scope
from uvicorn.protocols.utils import ClientDisconnected
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.protocol import OPEN

from app.realtime.frames import DEFLATE, text_frame

CLOSE_SECONDS = 1
_IN_SCOPE = "karavan.line"


class Line(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.conn.available_extensions = [DEFLATE]
        self._routes, self.app = self.app, self._route_then_converse
        self._conversation: Callable[[], Awaitable[None]] | None = None
        self._window_bits: int | None = None
        self._held = b""

    @staticmethod
    def take_from(scope: Scope) -> "Line":
        line: Line = scope["state"].pop(_IN_SCOPE)
        return line

    def hand_to(self, conversation: Callable[[], Awaitable[None]]) -> None:
        """It starts when the route returns, and the socket ends with it."""
        self._conversation = conversation
        for agreed in self.conn.extensions:
            assert isinstance(agreed, PerMessageDeflate)
            self._window_bits = agreed.local_max_window_bits

    async def _route_then_converse(self, scope: Scope, *channels: Any) -> None:
        scope["state"][_IN_SCOPE] = self
        try:
            await self._routes(scope, *channels)
            if self._conversation:
                # uvicorn reads these only during the handshake.
                del self.request, self.response
                scope.clear()
                await self._conversation()
        finally:
            # These refer back to the line, and a cycle would have to wait for the collector.
            self.app, self._conversation = self._routes, None

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # The parser and its failure refer back to it too, and hold up to a whole message.
        self.conn.parser.close()
        self.conn.parser_exc = None

    @property
    def has_more_to_read(self) -> bool:
        return not self.queue.empty()

    def stop_reading(self) -> None:
        self.queue.put_nowait({"type": "websocket.disconnect", "code": 1000})

    def put(self, text: bytes, more_follows: bool) -> None:
        """To a peer that has gone, it sends nothing."""
        self._held += text_frame(text, self._window_bits)
        if not more_follows:
            frames, self._held = self._held, b""
            if self.conn.state is OPEN and not self.transport.is_closing():
                self.transport.write(frames)

    async def close(self, code: int) -> None:
        # The peer may be gone already, or too stalled to take even this.
        with contextlib.suppress(ClientDisconnected, RuntimeError, TimeoutError):
            async with asyncio.timeout(CLOSE_SECONDS):
                await self.send({"type": "websocket.close", "code": code})
