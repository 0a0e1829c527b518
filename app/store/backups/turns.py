"""Lets one server at a time make a scheduled backup of a database that several share."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import BigInteger, Engine, func, literal, select


@contextmanager
def turn_to_back_up(engine: Engine, database: str) -> Iterator[bool]:
    """Says whether the turn is ours, without waiting. The lock goes when its connection does."""
    if engine.dialect.name != "postgresql":
        yield True
        return
    with engine.execution_options(isolation_level="AUTOCOMMIT").connect() as connection:
        try:
            yield bool(
                connection.scalar(select(func.pg_try_advisory_lock(literal(int(database, 16), BigInteger))))
            )
        finally:
            connection.invalidate()
