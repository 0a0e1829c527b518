"""This module limits what a WebSocket can cost before any of its messages reaches the application."""

import re
import time
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions import Extension
from websockets.frames import Frame, Opcode
from websockets.protocol import Protocol, Side

from app.serving.protocol_wrapper import ProtocolWrapper

READ_SIZE = 1024
"""This many bytes can hold 170 frames, or inflate to a megabyte."""
MOST_UNSEEN_FRAMES, UNSEEN_SECONDS = 100, 10
"""These limit the frames that the application never sees and so cannot count, such as pings."""
SHORTEST_PING_SECONDS = 2 * UNSEEN_SECONDS / MOST_UNSEEN_FRAMES
"""The answers to the server's own pings count too, and must stay well within the limit."""

_OFFERS = re.compile(rb"^sec-websocket-extensions:.*", re.IGNORECASE | re.MULTILINE)
_NO_CONTEXT = re.compile(rb";\s*(?:server|client)_no_context_takeover")


def without_context_takeover(handshake: bytes) -> bytes:
    """Makes a client's offer of deflate ask for each message to be compressed by itself.

    A socket then holds no compressor, and one message's length says nothing of another. RFC 7692 lets a
    server answer any offer in this way, but uvicorn has no option for it.
    """
    wanted = b"permessage-deflate; server_no_context_takeover; client_no_context_takeover"
    return _OFFERS.sub(
        lambda line: _NO_CONTEXT.sub(b"", line[0]).replace(b"permessage-deflate", wanted), handshake
    )


class _LeaveCompressed(Extension):
    """Lets compressed frames be counted without being inflated."""

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        return Frame(frame.opcode, b"", frame.fin)

    def encode(self, frame: Frame) -> Frame:
        return frame


class LimitedWebSocket(ProtocolWrapper):
    """Cuts off a socket that floods the server with frames that are no message to the application."""

    def __init__(self, **uvicorn_arguments: Any) -> None:
        self._uvicorns = WebSocketsSansIOProtocol(**uvicorn_arguments)
        super().__init__(self._uvicorns, READ_SIZE)
        self._parser = Protocol(Side.SERVER, max_size=None)
        self._parser.extensions = [_LeaveCompressed()]
        self._unseen, self._period_ends = 0, 0.0

    def data_received(self, handshake: bytes) -> None:
        """Takes the request that uvicorn hands over. All that follows it comes through `pass_on`."""
        self.inner.data_received(without_context_takeover(handshake))

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # A parser is a generator that refers to its owner, and would keep its buffer until a full collection.
        for protocol in (self._parser, self._uvicorns.conn):
            protocol.parser.close()

    def pass_on(self, data: bytes) -> None:
        self._parser.receive_data(data)
        self._parser.data_to_send()  # uvicorn sends the real pongs.
        frames = [event for event in self._parser.events_received() if isinstance(event, Frame)]
        self._count_unseen(sum(frame.opcode not in (Opcode.TEXT, Opcode.BINARY) for frame in frames))
        if self.transport.is_closing():
            return
        super().pass_on(data)
        # uvicorn stops reading until the application takes a message. Once closing, it inflates and drops it.
        if self.transport.is_reading() and any(map(_ends_a_message, frames)):
            self._count_unseen(MOST_UNSEEN_FRAMES // 10)

    def _count_unseen(self, count: int) -> None:
        if (now := time.monotonic()) > self._period_ends:
            self._unseen, self._period_ends = 0, now + UNSEEN_SECONDS
        self._unseen += count
        if self._unseen > MOST_UNSEEN_FRAMES:
            self.transport.abort()


def _ends_a_message(frame: Frame) -> bool:
    return frame.fin and frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT)
