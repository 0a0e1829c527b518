"""Records when no server was up, so that a deadline does not count that time against a player."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from app.store.queries import Queries
from app.store.statements import insert_if_missing
from app.store.tables import heartbeat, outages
from app.store.writer import Writer

BEAT_SECONDS = 30.0
LONGEST_GAP = 120.0
"""Two beats that are further apart have an outage between them, as when a laptop has slept."""
MOST_KEPT = 200

_LATER = select(outages).where(outages.c.id > bindparam("known")).order_by(outages.c.id)


class Outage(NamedTuple):
    began: float
    ended: float


def record_outage(connection: Connection, outage: Outage) -> None:
    connection.execute(outages.insert().values(outage._asdict()))
    latest = select(func.max(outages.c.id)).scalar_subquery()
    connection.execute(outages.delete().where(outages.c.id <= latest - MOST_KEPT))


def _beat(connection: Connection, now: float, was_down: bool) -> None:
    connection.execute(insert_if_missing(connection, heartbeat), {"id": 1, "at": now})
    last = connection.execute(select(heartbeat.c.at).with_for_update()).scalar_one()
    if now > last:
        connection.execute(heartbeat.update().values(at=now))
        if was_down or now - last > LONGEST_GAP:
            record_outage(connection, Outage(last, now))


class Uptime:
    def __init__(self, queries: Queries, writer: Writer) -> None:
        self.outages: list[Outage] = []
        self.was_down = False
        """If this is set, the time since any server's last beat is an outage, however short."""
        self._queries, self._writer = queries, writer
        self._beat_at = 0.0
        self._latest_id = 0

    def is_known_at(self, now: float) -> bool:
        """Says whether `outages` is whole. Just after one, it is not."""
        return not self.was_down and now - self._beat_at <= LONGEST_GAP

    async def refresh(self, now: float) -> None:
        """Says now and then that this server is up, and learns of the outages that anyone has recorded."""
        is_beating = self.was_down or abs(now - self._beat_at) >= BEAT_SECONDS
        if is_beating:
            await self._writer.transact(lambda connection: _beat(connection, now, self.was_down))
        rows = await self._queries.run(lambda on: on.execute(_LATER, {"known": self._latest_id}).all())
        for row in rows:
            if row.id > self._latest_id:
                self._latest_id = row.id
                self.outages = [*self.outages[1 - MOST_KEPT :], Outage(row.began, row.ended)]
        if is_beating:
            self._beat_at, self.was_down = now, False
