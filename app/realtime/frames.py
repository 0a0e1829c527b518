"""Text frames (RFC 6455), of which only the long ones are compressed (RFC 7692).

The library would compress every message, an `ack` too, and takes ten times as long over a header.
"""

import struct
import zlib
from functools import lru_cache

from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

SHORTEST_COMPRESSED = 600

# With no context kept, a socket holds no compressor, and one message's length says nothing of another.
DEFLATE = ServerPerMessageDeflateFactory(
    server_no_context_takeover=True, client_no_context_takeover=True, server_max_window_bits=11
)

_WHOLE_TEXT, _COMPRESSED = 0x81, 0x40
_LENGTH_IN_TWO_BYTES, _LENGTH_IN_EIGHT = 126, 127
_FLUSHED = b"\0\0\xff\xff"
"""Ends everything that is compressed, and so is left off."""


@lru_cache(maxsize=1)  # Those who only watch a move are all sent the same.
def _deflated(text: bytes, window_bits: int) -> bytes:
    deflater = zlib.compressobj(zlib.Z_BEST_SPEED, wbits=-window_bits, memLevel=3)
    return (deflater.compress(text) + deflater.flush(zlib.Z_SYNC_FLUSH)).removesuffix(_FLUSHED)


def text_frame(text: bytes, window_bits: int | None) -> bytes:
    """`window_bits` is None for a client that did not offer deflate."""
    kind = _WHOLE_TEXT
    if window_bits and len(text) >= SHORTEST_COMPRESSED:
        kind, text = kind | _COMPRESSED, _deflated(text, window_bits)
    length = len(text)
    if length < _LENGTH_IN_TWO_BYTES:
        return struct.pack("!BB", kind, length) + text
    if length < 2**16:
        return struct.pack("!BBH", kind, _LENGTH_IN_TWO_BYTES, length) + text
    return struct.pack("!BBQ", kind, _LENGTH_IN_EIGHT, length) + text
