"""Each socket has a queue of messages to send, so a client that stops reading holds up nobody else."""

import asyncio
import contextlib
from collections.abc import Callable

from starlette.websockets import WebSocket, WebSocketDisconnect

from app.limits.metering import charge_for
from app.serving.compression import is_sending_move

MOST_UNSENT_BYTES = 512 * 1024
CLOSE_SECONDS = 1
SECONDS_TO_SEND = 1e-4
"""A message is compressed and written by another task, where no meter sees it."""

_PEER_HAS_GONE = (WebSocketDisconnect, RuntimeError)
"""Starlette raises the first when a send fails, and the second for each send after that."""


class SendQueue:
    """Takes messages without waiting, and sends them in order from a task of its own until it is closed."""

    def __init__(self, websocket: WebSocket, on_close: Callable[[], None]) -> None:
        self._websocket, self._on_close = websocket, on_close
        self._messages: list[tuple[bytes, bool]] = []
        """Each comes with whether it tells of a move in the game, and of nothing else."""
        self._unsent_bytes = 0
        self._sender: asyncio.Task[None] | None = None
        self._news: asyncio.Future[None] | None = None
        """The sender waits on this while it has nothing to send."""
        self.has_overflowed = self.is_closed = False
        self.turns: asyncio.Semaphore | None = None
        """Sockets that share this send a few at a time, and let other work in between."""

    def put(self, message: bytes, is_move: bool = False) -> None:
        """Queues a message. After one is lost nothing more is taken, or the client would read past a gap."""
        if self.is_closed:
            return
        if self._unsent_bytes > MOST_UNSENT_BYTES:
            self.has_overflowed = True
            self.close()
            return
        charge_for(SECONDS_TO_SEND)
        self._messages.append((message, is_move))
        self._unsent_bytes += len(message)
        self._sender = self._sender or asyncio.create_task(self._send_until_closed())
        self._wake_sender()

    def close(self) -> None:
        """Takes no more messages. Those that it has are still sent."""
        if not self.is_closed:
            self.is_closed = True
            self._wake_sender()
            self._on_close()
            # It refers back to this queue, and a cycle would have to wait for the collector.
            del self._on_close

    async def finish(self, close_code: int) -> None:
        """Sends what is left and closes the socket, unless the peer has gone or is too stalled for that."""
        self.close()
        with contextlib.suppress(TimeoutError, *_PEER_HAS_GONE):
            async with asyncio.timeout(CLOSE_SECONDS):
                if self._sender:
                    await self._sender
                await self._websocket.close(close_code)

    def _wake_sender(self) -> None:
        if self._news and not self._news.done():
            self._news.set_result(None)

    async def _send_until_closed(self) -> None:
        while self._messages or not self.is_closed:
            if not self._messages:
                self._news = asyncio.get_running_loop().create_future()
                await self._news
            if self.turns:
                async with self.turns:
                    await asyncio.sleep(0)
            while self._messages:
                await self._send_batch()

    async def _send_batch(self) -> None:
        batch, self._messages = self._messages, []
        for message, is_move in batch:
            is_sending_move.set(is_move)
            try:
                await self._websocket.send({"type": "websocket.send", "text": message.decode()})
            except _PEER_HAS_GONE:
                continue
            finally:
                self._unsent_bytes -= len(message)
