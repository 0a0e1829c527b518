"""Commits in groups: all the rows that wait while one transaction is written go into the next together."""

import asyncio
import logging
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, Executable
from sqlalchemy.exc import IntegrityError, InterfaceError, InternalError, OperationalError, SQLAlchemyError

from app.store import health
from app.store.bulk import BulkInsert
from app.store.cluster import locks
from app.store.cluster.notify import Notifier
from app.store.database import cause_of
from app.store.rows import Conflict, Locked, LogRow, RoomRow, Statement, Unavailable
from app.store.tables import log, rooms

logger = logging.getLogger(__name__)

T = TypeVar("T")
Write = tuple[RoomRow, LogRow, Sequence[Statement]]
Waiting = tuple[Write, "_Written"]

FIRST_SEQ = 1
MOST_TAKEN_WHOLE = 32
"""A longer queue goes half at a time, so that one half's tables can be told while the other is written."""
RETRY_SECONDS = 0.1
"""A write to a locked room is tried again after this long."""


class _Written(asyncio.Future[None]):
    """A write cannot be called back. A task that is cancelled while it waits for one is told when it ends."""

    locked_since: float | None = None

    def cancel(self, msg: Any = None) -> bool:
        return False


class Writer:
    def __init__(self, engine: Engine, health: health.DatabaseHealth, notifier: Notifier | None) -> None:
        self.commits, self.changes, self.seconds = 0, 0, 0.0
        self._engine, self._health, self._notifier = engine, health, notifier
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

    def write(self, room: RoomRow, entry: LogRow, more: Sequence[Statement] = ()) -> asyncio.Future[None]:
        """Queues the rows, and is done once they are on disk. A room has at most one write under way."""
        done = _Written()
        self._queue((room, entry, more), done)
        return done

    def _queue(self, write: Write, done: _Written) -> None:
        if not self._is_working:
            _settle(done, Unavailable())
            return
        self._waiting.append((write, done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
            self._draining.add_done_callback(self._fail_all_if_cut_short)

    async def execute(self, statement: Executable, rows: list[dict[str, Any]] | None = None) -> int:
        """Runs one statement, and counts the rows that it touched."""
        return await self.transact(lambda connection: connection.execute(statement, rows).rowcount)

    async def transact(self, job: Callable[[Connection], T]) -> T:
        """Runs a transaction between two batches, since SQLite takes one writer at a time."""

        def run() -> T:
            with self._connected().begin() as transaction:
                return job(transaction.connection)

        if not self._is_working:
            raise Unavailable
        try:
            async with asyncio.timeout(health.STALL_SECONDS):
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
            suspects = [room.code for (room, *_), done in self._under_way if done.locked_since]
            committing = self._thread.submit(self._commit, writes, suspects)
            watchdog = loop.call_later(health.STALL_SECONDS, self._give_up, committing)
            failures = await asyncio.wrap_future(committing)
            watchdog.cancel()
            self._health.is_stalled = False
            for (write, done), failure in zip(self._under_way, failures, strict=True):
                if isinstance(failure, Locked) and not done.done():
                    self._try_later(write, done)
                else:
                    _settle(done, failure)
            self._under_way = []

    def _try_later(self, write: Write, done: _Written) -> None:
        """Waits outside the queue, so that only its own room is held up."""
        done.locked_since = done.locked_since or time.monotonic()
        if time.monotonic() - done.locked_since < health.STALL_SECONDS:
            asyncio.get_running_loop().call_later(RETRY_SECONDS, self._queue, write, done)
        else:
            logger.warning("Room %s is locked by another server, which may have frozen", write[0].code)
            _settle(done, Locked())

    def _give_up(self, committing: Future[Any]) -> None:
        if committing.done():
            return  # The database answered in time, and it is the event loop that is late.
        self._health.is_stalled = True
        self._health.note(TimeoutError())
        self._fail_all()

    def _fail_all_if_cut_short(self, draining: asyncio.Task[None]) -> None:
        """Fails the writes if the loop shuts down, since nothing else could end their wait."""
        if draining.cancelled():
            self._fail_all()
        elif error := draining.exception():
            logger.error("The writer failed", exc_info=error)
            self._fail_all()

    def _fail_all(self) -> None:
        behind, self._waiting = self._waiting, []
        for _, done in self._under_way + behind:
            _settle(done, Unavailable())

    def _commit(self, writes: list[Write], suspects: Sequence[str] = ()) -> list[Exception | None]:
        """Gives each write's failure, or None. `suspects` are the rooms that may be locked."""
        began = time.perf_counter()
        try:
            if suspects and (locked := locks.locked_among(self._connected(), suspects)):
                free = [write for write in writes if write[0].code not in locked]
                outcomes = iter(self._commit(free) if free else [])
                return [Locked() if room.code in locked else next(outcomes) for room, _, _ in writes]
            self._transaction(writes)
        except (OperationalError, InterfaceError, InternalError) as error:
            if locks.is_timeout(error):
                # Which of them it was is found out when they are tried again.
                return [Locked() for _ in writes]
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
        """Keeps one connection until a failure, since the pool would be half of a lone commit's work."""
        if self._failures_when_connected != self._health.failures:
            self._disconnect()
        if self._connection is None:
            self._failures_when_connected = self._health.failures
            self._connection = self._engine.connect()
            locks.limit_waits(self._connection)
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
            self._open_rooms.run(connection, [room for room, _, _ in writes if room.seq == FIRST_SEQ])
            # Before the rooms: its keys refuse a second writer, and a room that has been deleted.
            self._append_to_log.run(connection, [entry for _, entry, _ in writes])
            self._rewrite_rooms.run(connection, [room for room, _, _ in writes if room.seq != FIRST_SEQ])
            for _, _, more in writes:
                for statement in more:
                    connection.execute(statement)
            if self._notifier:
                self._notifier.send(connection, [room.code for room, _, _ in writes])


def _settle(done: asyncio.Future[None], failure: Exception | None) -> None:
    if done.done():
        return
    if failure:
        done.set_exception(failure)
    else:
        done.set_result(None)
