"""What waits to be sent on one socket. A client that stops reading fills only its own."""

import asyncio
from collections.abc import Awaitable, Callable

MAX_WAITING = 256


class Outbox:
    def __init__(self) -> None:
        self._waiting: asyncio.Queue[str | None] = asyncio.Queue(MAX_WAITING)
        self.overflowed = asyncio.Event()

    def put(self, message: str | None) -> None:
        """Never waits. None ends `drain` once all before it is sent."""
        if self._waiting.full():
            self.overflowed.set()
        # After one lost message nothing more may go out, or the client would read on past a gap.
        if not self.overflowed.is_set():
            self._waiting.put_nowait(message)

    async def drain(self, send: Callable[[str], Awaitable[None]]) -> None:
        while (message := await self._waiting.get()) is not None:
            await send(message)
