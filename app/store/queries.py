"""Runs statements that need no transaction of the writer's, off the event loop."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Connection, Engine, Executable, RowMapping
from sqlalchemy.exc import SQLAlchemyError

from app.limits.metering import off_loop
from app.store import health
from app.store.database import cause_of
from app.store.rows import Unavailable

T = TypeVar("T")

THREADS = 4
"""With the writer's, these are as many as the connections that SQLAlchemy's pool keeps."""


class Queries:
    def __init__(self, engine: Engine, health: health.DatabaseHealth) -> None:
        # It saves two of a read's three round trips.
        is_remote = engine.dialect.name == "postgresql"
        self._engine = engine.execution_options(isolation_level="AUTOCOMMIT") if is_remote else engine
        self._health = health
        self._threads = ThreadPoolExecutor(THREADS, thread_name_prefix="reader")
        self._is_closed = False

    async def read(self, query: Executable, seconds: float | None = None) -> Sequence[RowMapping]:
        return await self.run(lambda connection: connection.execute(query).mappings().all(), seconds)

    async def run(self, job: Callable[[Connection], T], seconds: float | None = None) -> T:
        def connected() -> T:
            with self._engine.connect() as connection:
                return job(connection)

        if self._health.is_stalled or self._is_closed:
            raise Unavailable
        try:
            async with asyncio.timeout(seconds or health.STALL_SECONDS):
                return await off_loop(connected, executor=self._threads)
        except (SQLAlchemyError, TimeoutError) as error:
            if cause_of(error).startswith("Could not decode to UTF-8"):
                # SQLite's word for a damaged row, which is no fault of the whole database.
                raise ValueError(cause_of(error)) from None
            raise self._health.note(error) from error

    def close(self) -> None:
        self._is_closed = True
        self._threads.shutdown(cancel_futures=True)
