"""This module looks into Karavan's database while no server has it, and fills it with copies of rooms."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import cycle

from sqlalchemy import Connection, Insert, String, Table, bindparam, func, select

from app.rooms.model.codes import new_code
from app.store.database import open_database
from app.store.tables import log, rooms
from bench.server.dialects import Booking
from bench.server.link import Failed


@contextmanager
def _opened(url: str) -> Iterator[Connection]:
    engine = open_database(url)
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def require_stored(url: str, played: Sequence[Booking]) -> None:
    moves = select(log.c.room, func.count(log.c.action)).group_by(log.c.room)
    with _opened(url) as connection:
        found = {code: count for code, count in connection.execute(moves)}  # noqa: C416
    for booking in played:
        if (count := found.get(booking.code)) != booking.played:
            raise Failed(f"Room {booking.code} played {booking.played} moves, and {count} are stored.")


def _copying(table: Table, key: str) -> Insert:
    columns = [bindparam("copy", type_=String) if column.name == key else column for column in table.c]
    return table.insert().from_select(list(table.c), select(*columns).where(table.c[key] == bindparam("of")))


def free_codes(connection: Connection, count: int) -> set[str]:
    taken, codes = set(connection.scalars(select(rooms.c.code))), set[str]()
    while len(codes) < count:
        if (code := new_code()) not in taken:
            codes.add(code)
    return codes


def multiply(url: str, originals: Sequence[Booking], total: int) -> list[Booking]:
    """Copies rooms, logs and all, until there are `total`. The same tokens open a copy."""
    with _opened(url) as connection:
        pairs = list(zip(free_codes(connection, total - len(originals)), cycle(originals)))
        if copies := [{"copy": code, "of": original.code} for code, original in pairs]:
            connection.execute(_copying(rooms, "code"), copies)
            connection.execute(_copying(log, "room"), copies)
    return [*originals, *(replace(original, code=code) for code, original in pairs)]
