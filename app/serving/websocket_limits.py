"""This module limits what a WebSocket can cost before any of its messages reaches the application."""

import asyncio
import logging
import time
from typing import Any

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import Event
from websockets.server import ServerProtocol

from app.serving.compression import MoveDeflateFactory
from app.serving.protocol_wrapper import ProtocolWrapper

READ_SIZE = 1024
"""This many bytes can hold 170 frames, or inflate to a megabyte."""
LONG_READ = 256
"""An ordinary move takes fewer bytes than this, and so waits only if it follows a long read."""
REST_FACTOR, LONGEST_REST = 3, 0.02
"""After a long read the next waits this many times as long as that took, up to so many seconds."""
MOST_UNSEEN_FRAMES, UNSEEN_SECONDS = 100, 10
"""These limit the frames that the application never sees and so cannot count, such as pings."""
SHORTEST_PING_SECONDS = 2 * UNSEEN_SECONDS / MOST_UNSEEN_FRAMES
"""The answers to the server's own pings count too, and must stay well within the limit."""

_EXTENSIONS = (MoveDeflateFactory(),)
_LOGGER = logging.getLogger("uvicorn.error")
_STARTS = (Opcode.TEXT, Opcode.BINARY)


class _Parser(ServerProtocol):
    """Counts the frames that uvicorn takes from it, and forgets the handshake once that is answered."""

    # Any more ordinary attributes would cost each socket a kilobyte.
    __slots__ = ("_request", "messages", "other_frames")

    def __init__(self, max_size: int) -> None:
        super().__init__(extensions=_EXTENSIONS, max_size=max_size, logger=_LOGGER)
        self._request: Request | None = None
        self.messages = self.other_frames = 0

    def events_received(self) -> list[Event]:
        events = super().events_received()
        for event in events:
            if isinstance(event, Frame):
                self.other_frames += event.opcode not in _STARTS
                self.messages += event.fin and (event.opcode in _STARTS or event.opcode is Opcode.CONT)
            elif isinstance(event, Request):
                self._request = event
        return events

    def send_response(self, response: Response) -> None:
        super().send_response(response)
        # uvicorn keeps both for as long as the socket, though the application has its own copy.
        response.headers.clear()
        if self._request:
            self._request.headers.clear()


class LimitedWebSocket(ProtocolWrapper):
    """Paces long reads, and cuts off a socket that floods the server with frames that are no message."""

    _rested_at = 0.0
    """All sockets share this. Until then, no long read is parsed."""

    def __init__(self, **uvicorn_arguments: Any) -> None:
        uvicorns = WebSocketsSansIOProtocol(**uvicorn_arguments)
        # uvicorn has no option for a parser or an extension, so ours takes the place of the one that it made.
        uvicorns.conn.parser.close()
        uvicorns.conn = self._parser = _Parser(uvicorn_arguments["config"].ws_max_size)
        super().__init__(uvicorns, READ_SIZE)
        self._bytes_since_frame = 0
        self._unseen, self._period_ends = 0, 0.0

    def data_received(self, handshake: bytes) -> None:
        """Takes the request that uvicorn hands over. All that follows it comes through `pass_on`."""
        self.inner.data_received(handshake)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        # This generator refers to its owner, and would keep its buffer until a full collection.
        self._parser.parser.close()

    def pass_on(self, data: bytes) -> None:
        # A frame is inflated at its last byte, however few came with that.
        self._bytes_since_frame += len(data)
        if self._bytes_since_frame < LONG_READ:
            self._parse(data)
        else:
            self.transport.pause_reading()
            self._parse_when_rested(data)

    def _parse_when_rested(self, data: bytes) -> None:
        """Many sockets' long reads can come at one moment, and every table would wait for them all."""
        began = time.monotonic()
        if self.transport.is_closing():
            return
        if began < self._rested_at:
            asyncio.get_running_loop().call_later(self._rested_at - began, self._parse_when_rested, data)
            return
        self.transport.resume_reading()
        self._parse(data)
        ended = time.monotonic()
        LimitedWebSocket._rested_at = ended + min((ended - began) * REST_FACTOR, LONGEST_REST)

    def _parse(self, data: bytes) -> None:
        parser = self._parser
        parser.messages = parser.other_frames = 0
        self.inner.data_received(data)
        # A long read may hold the start of the next frame too.
        if (parser.messages or parser.other_frames) and len(data) < LONG_READ:
            self._bytes_since_frame = 0
        if parser.other_frames:
            self._count_unseen(parser.other_frames)
        # uvicorn stops reading until the application takes a message. Once closing, it inflates and drops it.
        if parser.messages and self.transport.is_reading():
            self._count_unseen(MOST_UNSEEN_FRAMES // 10)

    def _count_unseen(self, count: int) -> None:
        if (now := time.monotonic()) > self._period_ends:
            self._unseen, self._period_ends = 0, now + UNSEEN_SECONDS
        self._unseen += count
        if self._unseen > MOST_UNSEEN_FRAMES:
            self.transport.abort()
