"""uvicorn's WebSocket protocol, with a way to send that does not wait.

ASGI's `send` is a coroutine, so each socket would need a queue and a task to wake for every message.
"""

from typing import Any

from starlette.types import Scope
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.protocol import State

from app.realtime.deflate import DEFLATE

_IN_SCOPE = "karavan.line"


class Line(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **keywords: Any) -> None:
        super().__init__(*arguments, **keywords)
        self.conn.available_extensions = [DEFLATE]

    async def run_asgi(self) -> None:
        self.scope["state"][_IN_SCOPE] = self
        await super().run_asgi()

    @staticmethod
    def take_from(scope: Scope) -> "Line":
        line: Line = scope["state"].pop(_IN_SCOPE)
        return line

    @property
    def unsent_bytes(self) -> int:
        return self.transport.get_write_buffer_size()

    def send_now(self, text: str) -> None:
        """To a peer that has gone, it sends nothing."""
        if self.conn.state is State.OPEN and not self.transport.is_closing():
            self.conn.send_text(text.encode())
            self.transport.write(b"".join(self.conn.data_to_send()))
