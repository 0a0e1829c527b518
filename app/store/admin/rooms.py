"""Lists, measures, keeps and deletes rooms without loading their games, so a damaged one is no obstacle."""

from collections import Counter
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from itertools import accumulate
from typing import Any, NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, LargeBinary, cast, func, literal, select

from app.store.clubs import IS_KEPT_BY_A_CLUB
from app.store.statements import insert_if_missing
from app.store.store import CODES_AT_ONCE, IS_KEPT
from app.store.tables import kept_rooms, log, rooms

MOST_CHANGES_MEASURED = 100_000
"""Measuring reads a room's whole log, and all the logs may be gigabytes."""


class StoredRoom(NamedTuple):
    code: str
    game: str
    seq: int
    room_format: int
    room_state: bytes
    state_bytes: int
    changed_at: datetime
    has_deadline: bool
    is_kept: bool
    is_kept_by_club: bool


class Size(NamedTuple):
    bytes: int
    is_estimate: bool


def as_bytes(connection: Connection, column: Column[str]) -> ColumnElement[bytes]:
    """SQLite can hold text that is not UTF-8, and one such row would fail the whole query."""
    if connection.dialect.name == "sqlite":
        return cast(column, LargeBinary)
    return func.convert_to(column, "UTF8", type_=LargeBinary)


def _length(connection: Connection, *columns: Column[str]) -> ColumnElement[int]:
    def of(column: Column[str]) -> Any:
        is_sqlite = connection.dialect.name == "sqlite"
        return func.length(as_bytes(connection, column)) if is_sqlite else func.octet_length(column)

    total: ColumnElement[int] = sum((func.coalesce(of(column), 0) for column in columns), literal(0))
    return total


def count(connection: Connection) -> int:
    return connection.execute(select(func.count()).select_from(rooms)).scalar_one()


def find(
    connection: Connection, codes: Collection[str] | None = None, limit: int | None = None
) -> list[StoredRoom]:
    """Lists these rooms, or all, the latest to change first."""
    query = select(
        *(rooms.c.code, rooms.c.game, rooms.c.seq, rooms.c.room_format),
        as_bytes(connection, rooms.c.room_state).label("room_state"),
        _length(connection, rooms.c.room_state, rooms.c.game_state),
        *(rooms.c.changed_at, rooms.c.due_at.is_not(None), IS_KEPT, IS_KEPT_BY_A_CLUB),
    )
    query = query if codes is None else query.where(rooms.c.code.in_(codes))
    found = map(StoredRoom._make, connection.execute(query.order_by(rooms.c.changed_at.desc()).limit(limit)))
    # SQLite forgets the zone.
    return [
        each._replace(changed_at=each.changed_at.replace(tzinfo=each.changed_at.tzinfo or UTC))
        for each in found
    ]


def sizes(connection: Connection, found: Sequence[StoredRoom]) -> list[Size]:
    """Measures the first rooms' text, and estimates the rest by the length of a change in the same game."""
    before = accumulate((room.seq for room in found), initial=0)
    codes = [
        room.code for room, changes in zip(found, before, strict=False) if changes < MOST_CHANGES_MEASURED
    ]
    length = func.sum(_length(connection, log.c.action, log.c.draws, log.c.events, log.c.patches))
    logs = dict.fromkeys(codes, 0)
    for first in range(0, len(codes), CODES_AT_ONCE):
        theirs = log.c.room.in_(codes[first : first + CODES_AT_ONCE])
        for code, total in connection.execute(select(log.c.room, length).where(theirs).group_by(log.c.room)):
            logs[code] = int(total)
    lengths, changes = Counter[str](), Counter[str]()
    for room in found[: len(codes)]:
        lengths[room.game] += logs[room.code]
        changes[room.game] += room.seq

    def estimate(room: StoredRoom) -> int:
        if changes[room.game]:
            return room.seq * lengths[room.game] // changes[room.game]
        return room.seq * lengths.total() // changes.total()

    return [
        Size(
            room.state_bytes + (logs[room.code] if room.code in logs else estimate(room)),
            room.code not in logs,
        )
        for room in found
    ]


def keep(connection: Connection, code: str, is_kept: bool) -> None:
    if is_kept:
        it = select(rooms.c.code).where(rooms.c.code == code)
        connection.execute(insert_if_missing(connection, kept_rooms).from_select(["room"], it))
    else:
        connection.execute(kept_rooms.delete().where(kept_rooms.c.room == code))


def delete(connection: Connection, code: str) -> None:
    """The log's key to the room then refuses any server's next write, so it cannot come back."""
    connection.execute(rooms.delete().where(rooms.c.code == code))
