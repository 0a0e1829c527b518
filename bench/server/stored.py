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


def multiply(url: str, originals: Sequence[Booking], total: int) -> list[Booking]:
    """Copies rooms, logs and all, until there are `total`. The same tokens open a copy."""
    bookings = {booking.code: booking for booking in originals}
    in_turn, copies = cycle(originals), list[dict[str, str]]()
    with _opened(url) as connection:
        taken = set(connection.scalars(select(rooms.c.code)))
        while len(bookings) < total:
            if (code := new_code()) not in taken:
                original = next(in_turn)
                taken.add(code)
                bookings[code] = replace(original, code=code)
                copies.append({"copy": code, "of": original.code})
        if copies:
            connection.execute(_copying(rooms, "code"), copies)
            connection.execute(_copying(log, "room"), copies)
    return list(bookings.values())
