"""What waits to be sent on one socket. A client that stops reading fills only its own."""

import asyncio

from app.realtime.line import Line

MOST_UNSENT_BYTES = 512 * 1024


class Outbox:
    def __init__(self, line: Line) -> None:
        self._line = line
        self.has_overflowed = False
        self.closed: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def put(self, message: str) -> None:
        """Never waits. After one lost message nothing more goes out, or the client would read past a gap."""
        if self.closed.done():
            return
        if self._line.unsent_bytes > MOST_UNSENT_BYTES:
            self.has_overflowed = True
            self.close()
        else:
            self._line.send_now(message)

    def close(self) -> None:
        if not self.closed.done():
            self.closed.set_result(None)
