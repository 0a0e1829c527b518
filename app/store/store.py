"""Reads and writes rooms, off the event loop."""

import asyncio
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, Engine, bindparam, exists, func, select

from app.store.clubs import IS_KEPT_BY_A_CLUB, ClubStore
from app.store.cluster.peers import Peers
from app.store.devices import DeviceStore
from app.store.health import DatabaseHealth
from app.store.notices import NoticeStore
from app.store.queries import Queries
from app.store.rows import LogRow, RoomRow, Statement
from app.store.tables import attendance, clubs, identity, kept_rooms, log, rooms
from app.store.uptime import Uptime
from app.store.writer import Writer

WHOLE_LOG_SECONDS = 30.0
WHOLE_LOGS_AT_ONCE = 2
CODES_AT_ONCE = 500

IS_KEPT = exists().where(kept_rooms.c.room == rooms.c.code)

_same = rooms.alias()
_UNLESS_LOCKED = (
    select(_same.c.code)
    .where(_same.c.code == bindparam("which"))
    .with_for_update(skip_locked=True, key_share=True)
    .scalar_subquery()
)
_NOTE_IDLE = rooms.update().where(rooms.c.code == _UNLESS_LOCKED, rooms.c.seq == bindparam("at"))
_DUE = select(rooms.c.code).where(rooms.c.due_at <= bindparam("now")).order_by(rooms.c.due_at)
_MAY_EXPIRE = rooms.c.due_at.is_(None) & ~IS_KEPT & ~IS_KEPT_BY_A_CLUB
_SEQS = select(rooms.c.code, rooms.c.seq).where(rooms.c.code.in_(bindparam("codes", expanding=True)))
_OPEN_NOWHERE = rooms.c.code.not_in(select(attendance.c.room))


class Store:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.health = DatabaseHealth()
        self.whole_logs = asyncio.Semaphore(WHOLE_LOGS_AT_ONCE)
        """This is held while a whole log is in memory, since anyone with the link can ask for one."""
        self._queries = Queries(engine, self.health)
        self.peers = Peers(engine, self._queries) if engine.dialect.name == "postgresql" else None
        """This is None if no other server can be using the database."""
        self.writer = Writer(engine, self.health, self.peers.notifier if self.peers else None)
        self.uptime = Uptime(self._queries, self.writer)
        self.devices = DeviceStore(self._queries, self.writer)
        self.notices = NoticeStore(self._queries, self.writer)
        self.clubs = ClubStore(self._queries, self.writer)

    def write(self, room: RoomRow, entry: LogRow, more: Sequence[Statement] = ()) -> asyncio.Future[None]:
        return self.writer.write(room, entry, more)

    async def due_rooms(self, now: float) -> list[str]:
        """Reads an index, and so costs the same however many rooms are waiting. The earliest is first."""
        return await self._queries.run(lambda connection: list(connection.scalars(_DUE, {"now": now})))

    async def note_idle(self, idle: Sequence[tuple[str, int, float]]) -> None:
        """Stores idle seconds, given each room's code and `seq`. One that has moved on is left alone."""
        if idle:
            rows = [{"which": code, "at": seq, "idle_seconds": seconds} for code, seq, seconds in idle]
            await self.writer.execute(_NOTE_IDLE, rows)

    async def room(self, code: str) -> RoomRow | None:
        rows = await self._queries.read(select(rooms).where(rooms.c.code == code))
        return RoomRow(**rows[0]) if rows else None

    async def seqs_of(self, codes: Sequence[str]) -> dict[str, int]:
        """Gives the `seq` of each of these rooms that is stored."""

        def read(connection: Connection) -> dict[str, int]:
            batches = (codes[first : first + CODES_AT_ONCE] for first in range(0, len(codes), CODES_AT_ONCE))
            return {
                code: seq
                for batch in batches
                for code, seq in connection.execute(_SEQS, {"codes": batch}).all()
            }

        return await self._queries.run(read) if codes else {}

    async def latest_rooms(self, limit: int, *conditions: Any) -> list[str]:
        query = select(rooms.c.code).where(*conditions).order_by(rooms.c.changed_at.desc()).limit(limit)
        return [row["code"] for row in await self._queries.read(query)]

    async def rooms_holding(self, text: str, limit: int) -> list[str]:
        """Finds the latest rooms whose state has this text. It reads every room, so callers ration it."""
        return await self.latest_rooms(limit, rooms.c.room_state.contains(text, autoescape=True))

    async def count_rooms(self) -> int:
        query = select(func.count()).select_from(rooms)
        return await self._queries.run(lambda connection: connection.execute(query).scalar_one())

    async def unchanged_since(self, moment: datetime) -> list[str]:
        query = select(rooms.c.code).where(rooms.c.changed_at < moment, _MAY_EXPIRE)
        return [row["code"] for row in await self._queries.read(query, WHOLE_LOG_SECONDS)]

    async def delete(self, code: str, unchanged_since: datetime) -> bool:
        """Deletes a room and its log. Gives False if it has changed after all, or a server has it open."""
        still_old = (rooms.c.changed_at < unchanged_since) & _MAY_EXPIRE
        return bool(
            await self.writer.execute(rooms.delete().where(rooms.c.code == code, still_old, _OPEN_NOWHERE))
        )

    async def discard(self, code: str) -> None:
        """Deletes a room that was opened in vain, with its log."""
        await self.writer.execute(rooms.delete().where(rooms.c.code == code))

    async def entries(self, code: str, after: int = 0, limit: int | None = None) -> list[LogRow]:
        seconds = None if limit else WHOLE_LOG_SECONDS
        return await self._entries(log.c.room == code, log.c.seq > after, limit=limit, seconds=seconds)

    async def entries_at(self, code: str, seqs: Sequence[int]) -> list[LogRow]:
        return await self._entries(log.c.room == code, log.c.seq.in_(seqs)) if seqs else []

    async def entry_with_id(self, code: str, player: int, action_id: str) -> LogRow | None:
        found = await self._entries(log.c.room == code, log.c.player == player, log.c.action_id == action_id)
        return found[0] if found else None

    async def identity(self) -> str:
        """Gives the id that tells this database from any other."""
        return str(await self._queries.run(lambda on: on.execute(select(identity.c.id)).scalar_one()))

    async def is_empty(self) -> bool:
        query = select(exists(rooms.select()) | exists(clubs.select()))
        return not await self._queries.run(lambda connection: connection.scalar(query))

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
