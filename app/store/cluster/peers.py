"""Tracks the servers that share a PostgreSQL database: which are alive, and what each says of its rooms."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, String, any_, bindparam, event, func, select
from sqlalchemy.dialects.postgresql import ARRAY, insert

from app.store.cluster.notify import Notifier
from app.store.queries import Queries
from app.store.tables import attendance, rooms, servers

LIFE_SECONDS = 10.0
"""A server that has not been heard of for this long is struck off, with its reports."""

_CODES = any_(bindparam("codes", type_=ARRAY(String)))
_OURS = attendance.c.server == bindparam("us")
_LOOK = (
    select(rooms.c.code, rooms.c.seq, attendance.c.report)
    .outerjoin(attendance, (attendance.c.room == rooms.c.code) & ~_OURS)
    .where(rooms.c.code == _CODES)
    .order_by(attendance.c.server)
)
_REPORT = insert(attendance).on_conflict_do_update(
    index_elements=["room", "server"], set_={"report": insert(attendance).excluded.report}
)
_WITHDRAW = attendance.delete().where(_OURS, attendance.c.room == _CODES)


def _limit_hold(connection: Any, _: object) -> None:
    """A server that froze or lost power in mid-commit would keep its rooms locked for hours."""
    connection.execute(f"SET idle_in_transaction_session_timeout = {round(LIFE_SECONDS * 1000)}")
    connection.commit()


class RoomStatus(NamedTuple):
    seq: int
    reports: list[str]
    """Each other server that has the room open gives one."""


class Peers:
    def __init__(self, engine: Engine, queries: Queries) -> None:
        self.notifier = Notifier(engine)
        self.count = 0
        """This many other servers were alive at the last beat."""
        self._queries = queries
        event.listen(engine, "connect", _limit_hold)
        engine.dispose()  # The migration's connection was made without it.
        self._us = servers.c.id == self.notifier.server

    async def beat(self) -> bool:
        """Says that this server lives. Gives False if it was not on the list, and so has no reports."""

        def run(connection: Connection) -> bool:
            listed = connection.execute(servers.update().where(self._us).values(seen_at=func.now())).rowcount
            if not listed:
                signing_on = insert(servers).values(id=self.notifier.server, seen_at=func.now())
                connection.execute(signing_on.on_conflict_do_nothing())
            lapsed = servers.c.seen_at < func.now() - timedelta(seconds=LIFE_SECONDS)
            struck_off = connection.execute(servers.delete().where(lapsed, ~self._us)).rowcount
            self.count = connection.execute(select(func.count()).select_from(servers)).scalar_one() - 1
            self.notifier.has_listeners = self.count > 0
            if struck_off or not listed:
                self.notifier.send(connection, [])
            return bool(listed)

        return await self._queries.run(run)

    async def report(self, reports: Mapping[str, str | None]) -> None:
        """Stores this server's report of each room. None withdraws that of a room no longer open here."""
        us = self.notifier.server
        rows = [{"room": code, "server": us, "report": text} for code, text in reports.items() if text]
        closed = [code for code, text in reports.items() if not text]

        def run(connection: Connection) -> None:
            if rows:
                connection.execute(_REPORT, rows)
            if closed:
                connection.execute(_WITHDRAW, {"us": us, "codes": closed})
            self.notifier.send(connection, list(reports))

        await self._queries.run(run)

    async def look(self, codes: Sequence[str]) -> dict[str, RoomStatus]:
        asked = {"us": self.notifier.server, "codes": list(codes)}
        found: dict[str, RoomStatus] = {}
        for code, seq, report in await self._queries.run(lambda on: on.execute(_LOOK, asked).all()):
            found.setdefault(code, RoomStatus(seq, [])).reports.extend([report] if report else [])
        return found

    async def leave(self) -> None:
        def run(connection: Connection) -> None:
            connection.execute(servers.delete().where(self._us))
            self.notifier.send(connection, [])

        self.notifier.stop()
        await self._queries.run(run)
