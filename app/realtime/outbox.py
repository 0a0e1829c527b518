"""What waits to be sent on one socket. A client that stops reading fills only its own."""

from app.realtime.line import Line

MOST_UNSENT_BYTES = 512 * 1024


class Outbox:
    def __init__(self, line: Line) -> None:
        self._line = line
        self.has_overflowed = self.is_closed = False

    def put(self, message: bytes, more_follows: bool = False) -> None:
        """Never waits. After one lost message nothing more goes out, or the client would read past a gap."""
        if self.is_closed:
            return
        if self._line.transport.get_write_buffer_size() > MOST_UNSENT_BYTES:
            self.has_overflowed = True
            self.close()
        else:
            self._line.put(message, more_follows)

    def close(self) -> None:
        self.is_closed = True
        self._line.stop_reading()
