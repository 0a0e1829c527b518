"""Looks a database over without changing it: nothing is made or migrated, and no server's lock is taken."""

import os
import sqlite3
import time
from pathlib import Path
from typing import Literal, NamedTuple

from alembic.migration import MigrationContext
from sqlalchemy import URL, Connection, Engine, create_engine, func, inspect, select, text
from sqlalchemy.exc import OperationalError

from app.store.database import Unusable, open_database, read_url
from app.store.migrate import known_revisions
from app.store.tables import clubs, identity, rooms

INTEGRITY_SECONDS = 10.0

Schema = Literal["none", "earlier", "current", "later"]

_MAY_WRITE = text(
    "SELECT current_setting('transaction_read_only') = 'off' AND has_table_privilege('log', 'INSERT')"
)


class Checkup(NamedTuple):
    schema: Schema
    identity: str | None = None
    rooms: int = 0
    clubs: int = 0
    bytes: int = 0
    is_writable: bool = True
    damage: str | None = None
    is_read_whole: bool = True
    """This is False if SQLite's own check ran out of time."""


def file_of(url: str) -> Path | None:
    """Gives SQLite's file, or None for PostgreSQL."""
    read = read_url(url)
    if read.get_backend_name() != "sqlite":
        return None
    if read.database in (None, "", ":memory:"):
        raise Unusable("SQLite needs a file, as in sqlite:///karavan.db")
    return Path(read.database or "").absolute()


def name_of(url: str) -> str:
    """Names the database, without its user, password or options."""
    read = read_url(url)
    return str(
        file_of(url) or URL.create("postgresql", host=read.host, port=read.port, database=read.database)
    )


def _to_read(file: Path) -> Engine:
    """Whoever closes last folds the log into the file and removes it, unless they may only read.

    So a log that is there is left alone, and one that this has made is tidied away.
    """
    address = f"{file.as_uri()}?mode={'ro' if Path(f'{file}-wal').exists() else 'rw'}"
    return create_engine("sqlite://", creator=lambda: sqlite3.connect(address, uri=True))


def look_over(url: str) -> Checkup:
    file = file_of(url)
    if file and not file.exists():
        return Checkup("none")
    engine = _to_read(file) if file else open_database(url)
    try:
        with engine.connect() as connection:
            return _look_over(connection, file)
    finally:
        engine.dispose()


def _look_over(connection: Connection, file: Path | None) -> Checkup:
    revision, known = MigrationContext.configure(connection).get_current_revision(), known_revisions()
    if revision not in known:
        return Checkup("later" if revision else "none")
    has = inspect(connection).has_table
    found = Checkup(
        "current" if revision == max(known) else "earlier",
        connection.scalar(select(identity.c.id)) if has(identity.name) else None,
        connection.execute(select(func.count()).select_from(rooms)).scalar_one(),
        connection.execute(select(func.count()).select_from(clubs)).scalar_one() if has(clubs.name) else 0,
    )
    if file is None:
        size = connection.execute(select(func.pg_database_size(func.current_database()))).scalar_one()
        return found._replace(bytes=size, is_writable=connection.execute(_MAY_WRITE).scalar_one())
    parts = [each for each in (file, Path(f"{file}-wal")) if each.exists()]
    found = found._replace(
        bytes=sum(each.stat().st_size for each in parts),
        is_writable=all(os.access(each, os.W_OK) for each in (*parts, file.parent)),
    )
    return _with_integrity(connection, found)


def _with_integrity(connection: Connection, found: Checkup) -> Checkup:
    give_up = time.monotonic() + INTEGRITY_SECONDS
    connection.connection.set_progress_handler(lambda: time.monotonic() > give_up, 1000)
    try:
        verdict = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
    except OperationalError as error:
        if getattr(error.orig, "sqlite_errorcode", None) != sqlite3.SQLITE_INTERRUPT:
            raise
        return found._replace(is_read_whole=False)
    return found._replace(damage=None if verdict == "ok" else verdict.splitlines()[-1])
