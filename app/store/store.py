"""Reading and writing rooms, off the event loop."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Engine, bindparam, func, select

from app.store.peers import Peers
from app.store.queries import Queries
from app.store.rows import LogRow, RoomRow
from app.store.tables import attendance, log, rooms
from app.store.trouble import Trouble
from app.store.writer import Writer

WHOLE_LOG_SECONDS = 30.0
WHOLE_LOGS_AT_ONCE = 2

_NOTE_IDLE = rooms.update().where(rooms.c.code == bindparam("which"), rooms.c.seq == bindparam("at"))
_OPEN_NOWHERE = rooms.c.code.not_in(select(attendance.c.room))


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.health = Trouble()
        self.whole_logs = asyncio.Semaphore(WHOLE_LOGS_AT_ONCE)
        """Held while a whole log is in memory, since anyone with a finished room's link can ask for one."""
        self._queries = Queries(engine, self.health)
        self.peers = Peers(engine, self._queries) if engine.dialect.name == "postgresql" else None
        """None if no other server can be using the database."""
        self.writer = Writer(engine, self.health, self.peers.hints if self.peers else None)

    def write(self, room: RoomRow, entry: LogRow) -> asyncio.Future[None]:
        return self.writer.write(room, entry)

    async def note_idle(self, idle: Sequence[tuple[str, int, float]]) -> None:
        """Each is a room's code, `seq` and idle seconds. A room that has moved on is left alone."""
        if idle:
            # In the order in which the writer locks rooms.
            rows = [
                {"which": code, "at": seq, "idle_seconds": seconds} for code, seq, seconds in sorted(idle)
            ]
            await self.writer.execute(_NOTE_IDLE, rows)

    async def room(self, code: str) -> RoomRow | None:
        rows = await self._queries.read(select(rooms).where(rooms.c.code == code))
        return RoomRow(**rows[0]) if rows else None

    async def count_rooms(self) -> int:
        query = select(func.count()).select_from(rooms)
        return await self._queries.run(lambda connection: connection.execute(query).scalar_one())

    async def unchanged_since(self, moment: datetime) -> list[str]:
        query = select(rooms.c.code).where(rooms.c.changed_at < moment)
        return [row["code"] for row in await self._queries.read(query, WHOLE_LOG_SECONDS)]

    async def delete(self, code: str, unchanged_since: datetime) -> bool:
        """With its log. False if it has changed after all, or a server reports it open."""
        still_old = rooms.c.changed_at < unchanged_since
        return bool(
            await self.writer.execute(rooms.delete().where(rooms.c.code == code, still_old, _OPEN_NOWHERE))
        )

    async def entries(self, code: str, after: int = 0, limit: int | None = None) -> list[LogRow]:
        seconds = None if limit else WHOLE_LOG_SECONDS
        return await self._entries(log.c.room == code, log.c.seq > after, limit=limit, seconds=seconds)

    async def entries_at(self, code: str, seqs: Sequence[int]) -> list[LogRow]:
        return await self._entries(log.c.room == code, log.c.seq.in_(seqs)) if seqs else []

    async def entry_with_id(self, code: str, player: int, action_id: str) -> LogRow | None:
        found = await self._entries(log.c.room == code, log.c.player == player, log.c.action_id == action_id)
        return found[0] if found else None

    async def check(self) -> None:
        await self._queries.read(select(rooms.c.code).limit(1))

    async def close(self) -> None:
        await self.writer.close()
        self._queries.close()
        self._engine.dispose()

    async def _entries(
        self, *conditions: Any, limit: int | None = None, seconds: float | None = None
    ) -> list[LogRow]:
        query = select(log).where(*conditions).order_by(log.c.seq).limit(limit)
        return [LogRow(**row) for row in await self._queries.read(query, seconds)]
