"""Group commit: all the rows that wait while one transaction is written go into the next together."""

import asyncio
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from sqlalchemy import Connection, Engine, Executable
from sqlalchemy.exc import IntegrityError, InterfaceError, InternalError, OperationalError, SQLAlchemyError

from app.store import trouble
from app.store.bulk import BulkInsert
from app.store.database import cause_of
from app.store.hints import Hints
from app.store.rows import Conflict, LogRow, RoomRow, Unavailable
from app.store.tables import log, rooms

logger = logging.getLogger(__name__)

Write = tuple[RoomRow, LogRow]
Waiting = tuple[Write, asyncio.Future[None]]

FIRST_SEQ = 1
MOST_TAKEN_WHOLE = 32
"""A longer queue goes half at a time, so that one half's tables can be told while the other is written."""


class _Written(asyncio.Future[None]):
    """A write cannot be called back. A task that is cancelled while it waits for one is told when it ends."""

    def cancel(self, msg: Any = None) -> bool:
        return False


class Writer:
    def __init__(self, engine: Engine, health: trouble.Trouble, hints: Hints | None) -> None:
        self.commits, self.changes, self.seconds = 0, 0, 0.0
        self._engine, self._health, self._hints = engine, health, hints
        self._open_rooms = BulkInsert(rooms, engine.dialect)
        self._append_to_log = BulkInsert(log, engine.dialect)
        self._rewrite_rooms = BulkInsert(rooms, engine.dialect, overwrite=True)
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._connection: Connection | None = None
        self._failures_when_connected = 0
        self._waiting: list[Waiting] = []
        self._under_way: list[Waiting] = []
        self._draining: asyncio.Task[None] | None = None
        self._is_closed = False

    def write(self, room: RoomRow, entry: LogRow) -> asyncio.Future[None]:
        """Done once both rows are on disk. A room has at most one write under way."""
        done = _Written()
        if not self._is_working:
            done.set_exception(Unavailable())
            return done
        self._waiting.append(((room, entry), done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
            self._draining.add_done_callback(self._fail_all_if_cut_short)
        return done

    async def execute(self, statement: Executable, rows: list[dict[str, Any]] | None = None) -> int:
        """Between two batches, since SQLite takes one writer at a time. Gives the number of rows touched."""

        def run() -> int:
            with self._connected().begin() as transaction:
                return transaction.connection.execute(statement, rows).rowcount

        if not self._is_working:
            raise Unavailable
        try:
            async with asyncio.timeout(trouble.STALL_SECONDS):
                return await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except (SQLAlchemyError, TimeoutError) as error:
            raise self._health.note(error) from error

    async def close(self) -> None:
        if self._is_closed:
            return
        self._is_closed = True
        if self._draining and not self._draining.done():
            await self._draining
        self._thread.submit(self._disconnect)
        self._thread.shutdown()

    @property
    def _is_working(self) -> bool:
        return not (self._health.is_stalled or self._is_closed)

    async def _drain(self) -> None:
        loop = asyncio.get_running_loop()
        while self._waiting:
            taken = len(self._waiting) // (2 if len(self._waiting) > MOST_TAKEN_WHOLE else 1)
            # All servers lock rooms in one order, so two cannot wait for each other.
            self._under_way = sorted(self._waiting[:taken], key=lambda waiting: waiting[0][0].code)
            self._waiting, writes = self._waiting[taken:], [write for write, _ in self._under_way]
            watchdog = loop.call_later(trouble.STALL_SECONDS, self._give_up)
            failures = await loop.run_in_executor(self._thread, self._commit, writes)
            watchdog.cancel()
            self._health.is_stalled = False
            for (_, done), failure in zip(self._under_way, failures, strict=True):
                _settle(done, failure)
            self._under_way = []

    def _give_up(self) -> None:
        self._health.is_stalled = True
        self._health.note(TimeoutError())
        self._fail_all()

    def _fail_all_if_cut_short(self, draining: asyncio.Task[None]) -> None:
        """As when the loop shuts down. Nothing else could end the wait for these writes."""
        if draining.cancelled():
            self._fail_all()
        elif error := draining.exception():
            logger.error("The writer failed", exc_info=error)
            self._fail_all()

    def _fail_all(self) -> None:
        behind, self._waiting = self._waiting, []
        for _, done in self._under_way + behind:
            _settle(done, Unavailable())

    def _commit(self, writes: list[Write]) -> list[Exception | None]:
        """How each write went."""
        began = time.perf_counter()
        try:
            self._transaction(writes)
        except (OperationalError, InterfaceError, InternalError) as error:
            self._health.note(error)
            return [Unavailable() for _ in writes]
        except Exception as error:
            if len(writes) > 1:
                # One room's rows were refused, and that must not fail the others.
                return [failure for write in writes for failure in self._commit([write])]
            if isinstance(error, IntegrityError):
                return [Conflict()]
            logger.error("The database refused a write for room %s: %s", writes[0][0].code, cause_of(error))
            return [Unavailable()]
        self._health.note_success()
        self.commits += 1
        self.changes += len(writes)
        self.seconds += time.perf_counter() - began
        return [None] * len(writes)

    def _connected(self) -> Connection:
        """Kept, since the pool would be half of a lone commit's work. Any failure may have cut it."""
        if self._failures_when_connected != self._health.failures:
            self._disconnect()
        if self._connection is None:
            self._failures_when_connected = self._health.failures
            self._connection = self._engine.connect()
        return self._connection

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection:
            # Not back to the pool, where a reader would be next to find out.
            connection.invalidate()
            connection.close()

    def _transaction(self, writes: list[Write]) -> None:
        connection = self._connected()
        with connection.begin():
            self._open_rooms.run(connection, [room for room, _ in writes if room.seq == FIRST_SEQ])
            # Before the rooms: its keys refuse a second writer, and a room that has been deleted.
            self._append_to_log.run(connection, [entry for _, entry in writes])
            self._rewrite_rooms.run(connection, [room for room, _ in writes if room.seq != FIRST_SEQ])
            if self._hints:
                self._hints.send(connection, [room.code for room, _ in writes])


def _settle(done: asyncio.Future[None], failure: Exception | None) -> None:
    if done.done():
        return
    if failure:
        done.set_exception(failure)
    else:
        done.set_result(None)
