"""Group commit: all the rows that wait while one transaction is written go into the next together."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from msgspec.structs import asdict
from sqlalchemy import Engine, Executable, bindparam
from sqlalchemy.exc import IntegrityError, InterfaceError, OperationalError

from app.store.rows import Conflict, LogRow, RoomRow, Unavailable
from app.store.tables import log, rooms

logger = logging.getLogger(__name__)

Write = tuple[RoomRow, LogRow]

FIRST_SEQ = 1

_REWRITE_ROOM = rooms.update().where(rooms.c.code == bindparam("which"))


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="writer")
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._draining: asyncio.Task[None] | None = None

    async def write(self, room: RoomRow, entry: LogRow) -> None:
        """Returns once both rows are on disk. A room has at most one write under way."""
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(((room, entry), done))
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        await done

    async def execute(self, statement: Executable, rows: list[dict[str, Any]]) -> None:
        """Between two batches, since SQLite takes one writer at a time."""

        def run() -> None:
            with self._engine.begin() as connection:
                connection.execute(statement, rows)

        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, run)
        except (OperationalError, InterfaceError) as error:
            raise Unavailable from error

    async def close(self) -> None:
        if self._draining and not self._draining.done():
            await self._draining
        self._thread.shutdown()

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            writes = [write for write, _ in batch]
            failures = await asyncio.get_running_loop().run_in_executor(self._thread, self._commit, writes)
            for (_, done), failure in zip(batch, failures, strict=True):
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)

    def _commit(self, writes: list[Write]) -> list[Exception | None]:
        """How each write went."""
        try:
            self._transaction(writes)
        except (OperationalError, InterfaceError) as error:
            logger.error("The database did not take a write: %s", error.orig)
            return [Unavailable() for _ in writes]
        except Exception as error:
            if len(writes) > 1:
                # One room's rows were refused, and that must not fail the others.
                return [failure for write in writes for failure in self._commit([write])]
            if isinstance(error, IntegrityError):
                return [Conflict()]
            logger.exception("The database refused a write for room %s", writes[0][0].code)
            return [Unavailable()]
        return [None] * len(writes)

    def _transaction(self, writes: list[Write]) -> None:
        opened = [asdict(room) for room, _ in writes if room.seq == FIRST_SEQ]
        changed = [asdict(room) for room, _ in writes if room.seq != FIRST_SEQ]
        for row in changed:
            row["which"] = row.pop("code")
        with self._engine.begin() as connection:
            if opened:
                connection.execute(rooms.insert(), opened)
            connection.execute(log.insert(), [asdict(entry) for _, entry in writes])
            if changed:
                connection.execute(_REWRITE_ROOM, changed)
