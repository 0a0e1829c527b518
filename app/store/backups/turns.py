"""Lets one scheduled backup run at a time. Servers may share a database, or be killed and start again."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from sqlalchemy import BigInteger, Engine, func, literal, select

from app.store import server_lock


@contextmanager
def turn_to_back_up(engine: Engine, database: str) -> Iterator[bool]:
    """Says whether the turn is ours, without waiting. The lock goes when its connection does."""
    if engine.dialect.name != "postgresql":
        with ExitStack() as held:
            try:
                held.enter_context(server_lock.claim(engine, "backup-lock"))
            except server_lock.Taken:
                yield False
            else:
                yield True
        return
    with engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
        try:
            yield bool(
                connection.scalar(select(func.pg_try_advisory_lock(literal(int(database, 16), BigInteger))))
            )
        finally:
            connection.invalidate()
