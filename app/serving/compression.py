"""Compresses a socket's messages (RFC 7692), with a memory that holds only the game's latest moves.

Moves are much alike, so that memory halves them again. People's words stay out of it, or a rival who could
see the lengths of your encrypted messages could test guesses at your hand by putting them in the chat.
"""

import zlib
from collections.abc import Sequence
from contextvars import ContextVar

from websockets.extensions import Extension, ServerExtensionFactory
from websockets.extensions.permessage_deflate import PerMessageDeflate, ServerPerMessageDeflateFactory
from websockets.frames import Frame, Opcode
from websockets.typing import ExtensionParameter

is_sending_move = ContextVar("is_sending_move", default=False)
"""The task that sends a message says here what it is, since ASGI has no place for that."""

WINDOW_BITS = 12
SHORTEST_COMPRESSED = 512
"""Any other message that is shorter goes as it is, and so leaves the memory of moves alone."""
_MOVE_LEVEL, _MEMORY_LEVEL = 1, 4
_FLUSH_ENDING = b"\0\0\xff\xff"


class MoveDeflate(Extension):
    """Keeps the moves' bytes and makes a compressor for each message, since one takes ten times the space."""

    name = PerMessageDeflate.name

    def __init__(self, agreed: dict[str, str | None]) -> None:
        self._bits = int(agreed["server_max_window_bits"] or WINDOW_BITS)
        self._may_remember = "server_no_context_takeover" not in agreed
        client_bits = int(agreed.get("client_max_window_bits") or zlib.MAX_WBITS)
        self._forgetful = PerMessageDeflate(True, True, client_bits, self._bits, {"memLevel": _MEMORY_LEVEL})
        self._moves = b""

    def decode(self, frame: Frame, *, max_size: int | None = None) -> Frame:
        return self._forgetful.decode(frame, max_size=max_size)

    def encode(self, frame: Frame) -> Frame:
        if frame.opcode is Opcode.TEXT and is_sending_move.get():
            return Frame(Opcode.TEXT, self._compress_move(bytes(frame.data)), rsv1=True)
        if len(frame.data) < SHORTEST_COMPRESSED:
            return frame
        # The client will remember this after the moves, which are then not where we would point.
        self._moves = b""
        return self._forgetful.encode(frame)

    def _compress_move(self, move: bytes) -> bytes:
        compressor = zlib.compressobj(
            _MOVE_LEVEL, zlib.DEFLATED, -self._bits, _MEMORY_LEVEL, zdict=self._moves
        )
        if self._may_remember:
            self._moves = (self._moves + move)[-(2**self._bits) :]
        return (compressor.compress(move) + compressor.flush(zlib.Z_SYNC_FLUSH)).removesuffix(_FLUSH_ENDING)


class MoveDeflateFactory(ServerExtensionFactory):
    """Agrees on terms as the library does. A client must compress each of its messages by itself."""

    name = PerMessageDeflate.name
    _terms = ServerPerMessageDeflateFactory(
        client_no_context_takeover=True,
        server_max_window_bits=WINDOW_BITS,
        client_max_window_bits=WINDOW_BITS,
    )

    def process_request_params(
        self, params: Sequence[ExtensionParameter], accepted_extensions: Sequence[Extension]
    ) -> tuple[list[ExtensionParameter], Extension]:
        agreed, _ = self._terms.process_request_params(params, accepted_extensions)
        return agreed, MoveDeflate(dict(agreed))
