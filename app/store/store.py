"""Reading and writing rooms, off the event loop."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from sqlalchemy import Engine, Executable, RowMapping, bindparam, select
from sqlalchemy.exc import SQLAlchemyError

from app.store.rows import LogRow, RoomRow, Unavailable
from app.store.tables import log, rooms
from app.store.writer import Writer

logger = logging.getLogger(__name__)

_NOTE_IDLE = rooms.update().where(rooms.c.code == bindparam("which"), rooms.c.seq == bindparam("at"))


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._writer = Writer(engine)

    async def write(self, room: RoomRow, entry: LogRow) -> None:
        await self._writer.write(room, entry)

    async def note_idle(self, idle: Sequence[tuple[str, int, float]]) -> None:
        """Each is a room's code, `seq` and idle seconds. A room that has moved on is left alone."""
        if idle:
            rows = [{"which": code, "at": seq, "idle_seconds": seconds} for code, seq, seconds in idle]
            await self._writer.execute(_NOTE_IDLE, rows)

    async def room(self, code: str) -> RoomRow | None:
        rows = await self._read(select(rooms).where(rooms.c.code == code))
        return RoomRow(**rows[0]) if rows else None

    async def entries(self, code: str, after: int = 0, limit: int | None = None) -> list[LogRow]:
        return await self._entries(log.c.room == code, log.c.seq > after, limit=limit)

    async def entries_at(self, code: str, seqs: Sequence[int]) -> list[LogRow]:
        return await self._entries(log.c.room == code, log.c.seq.in_(seqs)) if seqs else []

    async def entry_with_id(self, code: str, player: int, action_id: str) -> LogRow | None:
        found = await self._entries(log.c.room == code, log.c.player == player, log.c.action_id == action_id)
        return found[0] if found else None

    async def check(self) -> None:
        await self._read(select(rooms.c.code).limit(1))

    async def close(self) -> None:
        await self._writer.close()
        self._engine.dispose()

    async def _entries(self, *conditions: Any, limit: int | None = None) -> list[LogRow]:
        rows = await self._read(select(log).where(*conditions).order_by(log.c.seq).limit(limit))
        return [LogRow(**row) for row in rows]

    async def _read(self, query: Executable) -> Sequence[RowMapping]:
        def run() -> Sequence[RowMapping]:
            with self._engine.connect() as connection:
                return connection.execute(query).mappings().all()

        try:
            return await asyncio.to_thread(run)
        except SQLAlchemyError as error:
            logger.error("The database did not answer: %s", error)
            raise Unavailable from error
