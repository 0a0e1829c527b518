"""Our asyncio protocols stand between the network and uvicorn's own, and share this base."""

import asyncio
from typing import cast


class ProtocolWrapper(asyncio.BufferedProtocol):
    """Passes everything on to the `inner` protocol, which is given at most `read_size` bytes at a time.

    Left alone, the event loop would hand over 256 KB at once, and every room would wait while it was parsed.
    """

    transport: asyncio.Transport

    def __init__(self, inner: asyncio.Protocol, read_size: int) -> None:
        self.inner, self._read_size = inner, read_size

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.inner.connection_made(transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self.inner.connection_lost(exc)

    def get_buffer(self, sizehint: int) -> bytearray:
        # One for each read, since nearly every connection is idle.
        self._buffer = bytearray(self._read_size)
        return self._buffer

    def buffer_updated(self, nbytes: int) -> None:
        data = bytes(self._buffer[:nbytes])
        del self._buffer
        self.pass_on(data)

    def pass_on(self, data: bytes) -> None:
        self.inner.data_received(data)

    def eof_received(self) -> bool | None:
        return self.inner.eof_received()

    def pause_writing(self) -> None:
        self.inner.pause_writing()

    def resume_writing(self) -> None:
        self.inner.resume_writing()
