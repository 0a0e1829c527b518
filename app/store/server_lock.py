"""Lets only one server use a SQLite file, since two could not tell each other what has changed."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Engine

from app.store.database import Unusable


class Taken(Unusable):
    """Another process has the lock."""


@contextmanager
def claim(engine: Engine, name: str = "lock") -> Iterator[None]:
    """A transaction on an empty file beside it is a lock on any system, and ends when its process dies."""
    if engine.dialect.name != "sqlite":
        yield
        return
    file = Path(engine.url.database or "").resolve()
    with _refusing(file):
        lock = sqlite3.connect(f"{file}-{name}", timeout=0, isolation_level=None, check_same_thread=False)
    with closing(lock):
        with _refusing(file):
            lock.execute("PRAGMA journal_mode=OFF")
            lock.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def _refusing(file: Path) -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise Unusable(f"{file}: {error}") from None
        raise Taken(
            f"another Karavan server is using {file}. Stop that one, or use PostgreSQL to run several."
        ) from None
