"""This is a minimal WebSocket client, since a library's would cost more than the fastest servers do."""

import asyncio
import base64
import os
import zlib
from collections.abc import Callable
from typing import cast

from websockets.frames import Frame, Opcode

LOOPBACK = "127.0.0.1"
PATIENCE = 60
"""After this many seconds of silence, a server is taken to have stalled."""

_WHOLE, _DEFLATED = 0x80, 0x40
_FLUSHED = b"\0\0\xff\xff"
"""These bytes end every deflated message, and so are left off on the wire."""
_TEXT, _BINARY, _PING = (_WHOLE | opcode for opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.PING))
_WIDTHS = {126: 2, 127: 8}
"""After either of these two lengths, so many bytes hold the real one."""


class Failed(Exception):
    """A server did not do what it was asked, so there is no figure to give."""


class Link(asyncio.Protocol):
    """Messages wait for `expect` until `on_message` is replaced. An empty one says that it has closed."""

    transport: asyncio.Transport

    def __init__(self) -> None:
        self._inbox: asyncio.Queue[bytes] = asyncio.Queue()
        self.on_message: Callable[[bytes], None] = self._inbox.put_nowait
        self.bytes_received = self.bytes_inflated = 0
        self._deflates = False
        self._context: zlib._Decompress | None = None
        self._unread = b""
        self._upgraded = False

    @classmethod
    async def open(cls, port: int, path: str, headers: str = "") -> "Link":
        _, link = await asyncio.get_running_loop().create_connection(cls, LOOPBACK, port)
        link.transport.write(
            f"GET {path} HTTP/1.1\r\nHost: {LOOPBACK}:{port}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n"
            "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n"
            f"{headers}Sec-WebSocket-Version: 13\r\n\r\n".encode()
        )
        await link.expect(b"HTTP/1.1 101")
        return link

    async def expect(self, start: bytes) -> bytes:
        """Gives the next message that starts so, passing over any others."""
        last = b""
        async with asyncio.timeout(PATIENCE):
            while message := await self._inbox.get():
                if message.startswith(start):
                    return message
                last = message
        raise Failed(f"A socket closed before {start!r} came. Its last message was {last[:300]!r}.")

    def frame(self, message: str | bytes) -> bytes:
        """Like Chromium, it deflates all that it sends to a server that has agreed to it."""
        kind, data = (Opcode.TEXT, message.encode()) if isinstance(message, str) else (Opcode.BINARY, message)
        if self._deflates:
            deflater = zlib.compressobj(wbits=-9, memLevel=1)
            data = (deflater.compress(data) + deflater.flush(zlib.Z_SYNC_FLUSH)).removesuffix(_FLUSHED)
        framed = Frame(kind, data).serialize(mask=True)
        return bytes([framed[0] | _DEFLATED]) + framed[1:] if self._deflates else framed

    def send(self, message: str | bytes) -> None:
        self.transport.write(self.frame(message))

    def close(self) -> None:
        self.on_message = lambda _: None
        if not self.transport.is_closing():
            self.transport.write(Frame(Opcode.CLOSE, b"").serialize(mask=True))
            self.transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.on_message(b"")

    def data_received(self, data: bytes) -> None:
        self.bytes_received += len(data)
        data = self._unread + data
        if not self._upgraded and b"\r\n\r\n" in data:
            response, _, data = data.partition(b"\r\n\r\n")
            self._upgraded, self._deflates = True, b"permessage-deflate" in response
            if self._deflates and b"server_no_context_takeover" not in response:
                self._context = zlib.decompressobj(-zlib.MAX_WBITS)
            self.on_message(response)
        self._unread = self._read_frames(data) if self._upgraded else data

    def _read_frames(self, data: bytes) -> bytes:
        """Gives what is left of a frame that has not all come."""
        at, end = 0, len(data)
        while at + 2 <= end:
            kind, length, start = data[at], data[at + 1], at + 2
            if width := _WIDTHS.get(length):
                length, start = int.from_bytes(data[start : start + width]), start + width
            if start + length > end:
                break
            at = start + length
            if kind & ~_DEFLATED in (_TEXT, _BINARY):
                message = data[start:at]
                if kind & _DEFLATED:
                    inflater = self._context or zlib.decompressobj(-zlib.MAX_WBITS)
                    message = inflater.decompress(message + _FLUSHED)
                self.bytes_inflated += len(message)
                self.on_message(message)
            elif kind == _PING:
                self.transport.write(Frame(Opcode.PONG, data[start:at]).serialize(mask=True))
            else:
                self.transport.close()
        return data[at:]
