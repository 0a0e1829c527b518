"""One address asks as fast as it is answered, on many connections, and never minds a refusal."""

import asyncio
import contextlib
import re
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator, Sequence
from itertools import count
from typing import NamedTuple

from websockets.frames import Frame, Opcode

from app.rooms.model.draft import as_text
from bench.server.dialects import Booking
from bench.server.link import LOOPBACK, Failed, Link
from bench.server.pests import Pest

CONNECTIONS = 40
SPECTATORS = 150


class OwnClub(NamedTuple):
    key: str
    cookie: str
    """This is its organiser's, to follow the other cookies."""


NO_CLUB = OwnClub("", "")


class Visitor:
    """Its address is only what it says in `X-Forwarded-For`, which a server believes from loopback."""

    def __init__(self, port: int, address: str, rooms: Sequence[Booking], club: OwnClub = NO_CLUB) -> None:
        self.answers: Counter[str] = Counter()
        self._port, self._rooms, self._club = port, rooms, club
        self._from = f"X-Forwarded-For: {address}\r\n"
        self._links: list[Link] = []

    def requests(self, route: str, pest: Pest) -> Iterator[bytes]:
        """Each names another long host, so that nothing that is kept by host serves twice."""
        method, pattern = route.split()
        cookies = "; ".join(f"karavan_{room.code}_1={room.tokens[0]}" for room in self._rooms)
        cookies += self._club.cookie
        names = {"game": "karobar", "watcher": "a", "linked": "a", "key": self._club.key}
        for number in count():
            room, queries = self._rooms[number % len(self._rooms)], pest.queries
            path = pattern.format(code=room.code, seat=pest.seat, claim=1, member=2, number=1, **names)
            query = queries[number // len(self._rooms) % len(queries)]
            body = (
                b"" if method in ("GET", "HEAD") else as_text(pest.bodies[number % len(pest.bodies)]).encode()
            )
            yield (
                f"{method} {path}?{query} HTTP/1.1\r\nHost: {number}{('.' + 'a' * 60) * 4}.example\r\n"
                f"{self._from}Authorization: Bearer {room.tokens[0]}\r\nCookie: {cookies}\r\n"
                f"Accept-Encoding: gzip\r\nContent-Length: {len(body)}\r\n\r\n"
            ).encode() + body

    async def ask(self, requests: Iterator[bytes]) -> None:
        reader, writer = await asyncio.open_connection(LOOPBACK, self._port)
        with contextlib.closing(writer):
            for request in requests:
                writer.write(request)
                head = await reader.readuntil(b"\r\n\r\n")
                if length := re.search(rb"content-length: (\d+)", head):
                    await reader.readexactly(0 if request.startswith(b"HEAD") else int(length[1]))
                else:
                    while size := int(await reader.readline(), 16):
                        await reader.readexactly(size + 2)
                    await reader.readline()
                self.answers[head[9:12].decode()] += 1

    async def watch(self) -> Link:
        link = await Link.open(self._port, f"/ws/{self._rooms[0].code}", self._from)
        self._links.append(link)
        link.send(as_text({"type": "hello", "presence": True}))
        await link.expect(b'{"type":"snapshot"')
        return link

    async def gather_a_crowd(self) -> None:
        for _ in range(SPECTATORS):
            (await self.watch()).on_message = lambda _: None

    async def flood_sockets(self) -> None:
        """Sends `sync`, the longest message that a socket reads, and the protocol's own pings."""
        while True:
            with contextlib.suppress(Failed, OSError):
                link = await self.watch()
                link.transport.write(link.frame(as_text({"type": "sync"})) * 5 + link.frame(" " * 10**6) * 2)
                for start in [b'{"type":"snapshot"'] * 5 + [b'{"type":"error"'] * 2:
                    await link.expect(start)
                    self.answers["200"] += 1
                link.transport.write(Frame(Opcode.PING, b"").serialize(mask=True) * 10_000)
                link.close()

    @contextlib.asynccontextmanager
    async def at_work(self, job: Callable[[], Awaitable[None]]) -> AsyncIterator[None]:
        workers = [asyncio.ensure_future(job()) for _ in range(CONNECTIONS)]
        try:
            yield
            for worker in workers:
                if worker.done():
                    raise Failed(f"The visitor gave up: {worker.exception()!r}")
        finally:
            for worker in workers:
                worker.cancel()
            await asyncio.wait(workers)
            for link in self._links:
                link.close()
