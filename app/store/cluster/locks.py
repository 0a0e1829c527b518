"""Finds the rooms that another server holds locked in PostgreSQL, as one does that froze in mid-commit."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from app.store.tables import rooms

WAIT_MILLISECONDS = 100
"""The writer, and so every room, waits this long for a lock. A healthy commit holds one for far less."""

_LOCK_NOT_AVAILABLE = "55P03"


def limit_waits(connection: Connection) -> None:
    if connection.dialect.name == "postgresql":
        connection.connection.execute(f"SET lock_timeout = {WAIT_MILLISECONDS}")
        connection.connection.commit()


def is_timeout(error: BaseException) -> bool:
    return getattr(getattr(error, "orig", None), "sqlstate", None) == _LOCK_NOT_AVAILABLE


def locked_among(connection: Connection, codes: Collection[str]) -> set[str]:
    """Finds which of these rooms are locked, without waiting for any."""
    stored = select(rooms.c.code).where(rooms.c.code.in_(codes))
    try:
        free = set(connection.scalars(stored.with_for_update(skip_locked=True)))
        return set(connection.scalars(stored)) - free
    finally:
        connection.rollback()
