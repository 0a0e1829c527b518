"""Each table of the load has one action in flight, which is done when all four seats have it."""

import asyncio
import gc
import math
from collections.abc import AsyncIterator, Awaitable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from random import Random
from time import perf_counter
from typing import TypeVar

from bench.server.dialects import Booking, Dialect
from bench.server.link import PATIENCE, Failed, Link
from bench.server.toy import SEATS
from bench.server.transcripts import Transcript

T = TypeVar("T")

_SETTING_UP_AT_ONCE, _ARRIVING_AT_ONCE = 16, 4


class Table:
    """It plays its booking's next `most` moves, or all that are left. Every frame is made beforehand."""

    def __init__(self, dialect: Dialect, booking: Booking, links: list[Link], most: int | None) -> None:
        self.booking = booking
        self.links = links
        self.latencies: list[float] = []
        self.done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._dialect = dialect
        steps = list(enumerate(booking.transcript.moves))[booking.played :][:most]
        self._moves = [
            (links[seat], links[seat].frame(dialect.move(booking, n, seat, move)))
            for n, (seat, move) in steps
        ]
        self._heard = [0] * SEATS
        self._sent = self._acks = self._yet_to_hear = 0
        self._sent_at = self._due = self._interval = 0.0
        self._until = math.inf
        self._last_update = b""
        self._is_over = False
        for seat, link in enumerate(links):
            link.on_message = partial(self._hear, seat)

    @property
    def reached(self) -> Booking:
        return self.booking.after(len(self.latencies))

    @property
    def is_at_the_end(self) -> bool:
        return self.reached.played == len(self.booking.transcript.moves)

    def next(self, most: int) -> "Table":
        """Once this one is done, gives a table for the moves that follow, on the same sockets."""
        return Table(self._dialect, self.reached, self.links, most)

    def start(self, due: float, interval: float, until: float) -> None:
        self._due, self._interval, self._until = due, interval, until
        self._go_on(perf_counter())

    def stop(self) -> None:
        """Its next move is its last."""
        self._until = 0

    def _go_on(self, now: float) -> None:
        if self._sent == len(self._moves) or now > self._until:
            self._finish()
        elif self._due > now:
            asyncio.get_running_loop().call_later(self._due - now, self._send)
        else:
            self._send()

    def _send(self) -> None:
        link, move = self._moves[self._sent]
        self._sent += 1
        self._due += self._interval
        self._yet_to_hear, self._sent_at = SEATS, perf_counter()
        link.transport.write(move)

    def _hear(self, seat: int, message: bytes) -> None:
        dialect = self._dialect
        try:
            if message.startswith(dialect.update):
                self._hear_update(seat, message)
            elif dialect.ack and message.startswith(dialect.ack):
                self._acks += 1
                if self._is_over:
                    self._finish()
            elif message:
                dialect.on_other_message(self.links[seat], message)
            else:
                raise Failed("The server closed a socket.")
        except Failed as failure:
            if not self.done.done():
                self.done.set_exception(failure)

    def _hear_update(self, seat: int, message: bytes) -> None:
        self._heard[seat] += 1
        if self._heard[seat] != self._sent:
            raise Failed(f"An update came that no move had caused: {message[:300]!r}")
        self._yet_to_hear -= 1
        if not self._yet_to_hear:
            now = perf_counter()
            self.latencies.append(now - self._sent_at)
            self._last_update = message
            self._go_on(now)

    def _finish(self) -> None:
        self._is_over = True
        if self.done.done() or (self._dialect.ack and self._acks < self._sent):
            return
        if self.is_at_the_end and self._dialect.ending not in self._last_update:
            raise Failed("A game was not over after its last move.")
        self.done.set_result(None)


async def few_at_once(jobs: Iterable[Awaitable[T]], most: int = _SETTING_UP_AT_ONCE) -> list[T]:
    turn = asyncio.Semaphore(most)

    async def in_turn(job: Awaitable[T]) -> T:
        async with turn:
            return await job

    return await asyncio.gather(*map(in_turn, jobs))


async def book(dialect: Dialect, games: Sequence[Transcript]) -> list[Booking]:
    return await few_at_once(map(dialect.book, games))


@asynccontextmanager
async def seated(
    dialect: Dialect, bookings: Sequence[Booking], most: int | None = None, interval: float | None = None
) -> AsyncIterator[list[Table]]:
    """With an `interval`, tables come a few at a time, and each plays at that pace until all have come."""
    opened, whims = list[Link](), Random(0)

    async def seat_all(booking: Booking) -> Table:
        links = [await dialect.sit(booking, seat) for seat in range(SEATS)]
        opened.extend(links)
        table = Table(dialect, booking, links, most)
        if interval:
            table.start(perf_counter() + whims.random() * interval, interval, math.inf)
        return table

    try:
        with _without_pauses():
            tables = await few_at_once(
                map(seat_all, bookings), _ARRIVING_AT_ONCE if interval else _SETTING_UP_AT_ONCE
            )
            if interval:
                for table in tables:
                    table.stop()
                await _until_done(tables)
        yield tables
    finally:
        for link in opened:
            link.close()


async def play(tables: Sequence[Table], interval: float = 0, seconds: float = math.inf) -> None:
    """Plays as fast as the server allows, or each table once an `interval` from a moment of its own."""
    whims, now = Random(0), perf_counter()
    with _without_pauses():
        for table in tables:
            table.start(now + whims.random() * interval, interval, now + seconds)
        await _until_done(tables)


@contextmanager
def _without_pauses() -> Iterator[None]:
    """A pause of ours would be put down to the server."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


async def _until_done(tables: Sequence[Table]) -> None:
    everyone, before = asyncio.gather(*(table.done for table in tables)), 0
    while not (await asyncio.wait([everyone], timeout=PATIENCE))[0]:
        if before == (before := sum(len(table.latencies) for table in tables)):
            raise Failed(f"Nothing came for {PATIENCE} seconds.")
    everyone.result()


async def advance(dialect: Dialect, bookings: Sequence[Booking], most: int | None = None) -> list[Booking]:
    """Plays on, untimed."""
    async with seated(dialect, bookings, most) as tables:
        await play(tables)
    return [table.reached for table in tables]
