"""Carries a socket's messages in plain requests, for a client whose WebSockets do not get through."""

import asyncio
import contextlib
import contextvars
import secrets

from starlette.types import Message, Scope
from starlette.websockets import WebSocket

from app.engine.contract import Refusal
from app.phrases import t
from app.realtime.connection import TRY_AGAIN_LATER
from app.realtime.socket import SocketHandler

WAIT_SECONDS = 2.5
"""A poll is answered by then, which is before a stopping server gives up on its requests."""
ABANDONED_SECONDS = 10.0
MOST_QUEUED = 32


class PolledSocket:
    """Is the other end of an ASGI WebSocket, so the usual handler serves it under the usual limits."""

    def __init__(self, scope: Scope, code: str) -> None:
        self.close_code: int | None = None
        self._incoming: asyncio.Queue[Message] = asyncio.Queue()
        self._outgoing: asyncio.Queue[Message] = asyncio.Queue(MOST_QUEUED)
        self._incoming.put_nowait({"type": "websocket.connect"})
        websocket = WebSocket({**scope, "type": "websocket"}, self._incoming.get, self._outgoing.put)
        # In a context of its own, since it outlives the request that opened it.
        self.serving = asyncio.create_task(self._serve(websocket, code), context=contextvars.Context())

    @staticmethod
    async def _serve(websocket: WebSocket, code: str) -> None:
        await websocket.accept()
        await SocketHandler(websocket, code).run()

    def send(self, text: str) -> None:
        if self._incoming.qsize() >= MOST_QUEUED:
            self.hang_up()
        else:
            self._incoming.put_nowait({"type": "websocket.receive", "text": text})

    async def receive(self) -> list[str]:
        """Gives the messages that are waiting, or else waits a little for one."""
        sent: list[Message] = []
        if not self.serving.done():
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(WAIT_SECONDS):
                    sent.append(await self._outgoing.get())
        sent += [self._outgoing.get_nowait() for _ in range(self._outgoing.qsize())]
        if sent and sent[-1]["type"] == "websocket.close":
            self.close_code = sent[-1]["code"]
        elif self.serving.done():
            # A client that is too far behind leaves no room in the queue for its close code.
            self.close_code = self.close_code or TRY_AGAIN_LATER
        return [each["text"] for each in sent if each["type"] == "websocket.send"]

    def hang_up(self) -> None:
        if self._incoming.qsize() <= MOST_QUEUED:
            self._incoming.put_nowait({"type": "websocket.disconnect", "code": TRY_AGAIN_LATER})


class PolledSockets:
    """Keeps each under a secret key, until it is closed or nobody polls it."""

    def __init__(self) -> None:
        self._open: dict[str, PolledSocket] = {}
        self._expiries: dict[str, asyncio.TimerHandle] = {}

    def open(self, scope: Scope, code: str) -> str:
        key = secrets.token_urlsafe(24)
        self._open[key] = PolledSocket(scope, code)
        self._put_off_expiry(key)
        return key

    def find(self, key: str) -> PolledSocket:
        if key not in self._open:
            # Translators: For programmers.
            raise Refusal("unknown_socket", t("That connection has ended. Open another."))
        return self._open[key]

    async def poll(self, key: str) -> tuple[list[str], int | None]:
        """Gives the next messages, and the close code if they are the last."""
        socket = self.find(key)
        self._put_off_expiry(key)
        messages = await socket.receive()
        # One that has ended counts against no limit on sockets, so polling must not keep it and its queue.
        if socket.close_code:
            self.close(key)
        return messages, socket.close_code

    def close(self, key: str) -> None:
        if socket := self._open.pop(key, None):
            self._expiries.pop(key).cancel()
            socket.hang_up()

    async def close_all(self) -> None:
        serving = [socket.serving for socket in self._open.values()]
        for key in list(self._open):
            self.close(key)
        await asyncio.gather(*serving, return_exceptions=True)

    def _put_off_expiry(self, key: str) -> None:
        if key in self._expiries:
            self._expiries[key].cancel()
        self._expiries[key] = asyncio.get_running_loop().call_later(ABANDONED_SECONDS, self.close, key)
