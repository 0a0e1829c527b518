"""Writes many rows in one INSERT.

SQLAlchemy would hand the driver one row at a time. The writer's thread would then give up the interpreter
after each, and on a busy server wait to get it back.
"""

from collections.abc import Sequence
from datetime import datetime
from operator import attrgetter
from typing import Any

from msgspec import Struct, json
from sqlalchemy import Connection, DateTime, Dialect, Table

MOST_SQLITE_ROWS = 500
"""This is well within SQLite's limit on a statement's parameters."""


def _as_sqlite_keeps_it(moment: datetime) -> str:
    """Gives the same text as SQLAlchemy would, in a third of the time."""
    return moment.isoformat(" ", "microseconds")[:26]


class BulkInsert:
    def __init__(self, table: Table, dialect: Dialect, overwrite: bool = False) -> None:
        """With `overwrite`, a row replaces the one that has its key."""
        quote = dialect.identifier_preparer.quote
        names = [quote(column.name) for column in table.columns]
        keys = [quote(column.name) for column in table.primary_key]
        updates = ", ".join(f"{name} = excluded.{name}" for name in names if name not in keys)
        self._table, self._names = quote(table.name), ", ".join(names)
        self._head = f"INSERT INTO {self._table} ({self._names})"
        self._tail = f"ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {updates}" if overwrite else ""
        self._width, self._values_of = len(names), attrgetter(*table.columns.keys())
        self._moments = [at for at, column in enumerate(table.columns) if isinstance(column.type, DateTime)]

    def run(self, connection: Connection, rows: Sequence[Struct]) -> None:
        """A row has a field for each column."""
        if connection.dialect.name == "sqlite":
            for first in range(0, len(rows), MOST_SQLITE_ROWS):
                self._run_with_values(connection, rows[first : first + MOST_SQLITE_ROWS])
        elif rows:
            self._run_with_json(connection, rows)

    def _run_with_values(self, connection: Connection, rows: Sequence[Struct]) -> None:
        values, width = list[Any](), self._width
        for row in rows:
            values += self._values_of(row)
        for at in self._moments:
            values[at::width] = map(_as_sqlite_keeps_it, values[at::width])
        places = ", ".join([f"({', '.join('?' * width)})"] * len(rows))
        connection.exec_driver_sql(f"{self._head} VALUES {places} {self._tail}", tuple(values))

    def _run_with_json(self, connection: Connection, rows: Sequence[Struct]) -> None:
        """Uses one statement for any number of rows, so neither psycopg nor PostgreSQL parses it twice."""
        source = f"SELECT {self._names} FROM json_populate_recordset(NULL::{self._table}, %s)"
        connection.exec_driver_sql(f"{self._head} {source} {self._tail}", (json.encode(rows).decode(),))
