"""Many rows in one INSERT.

SQLAlchemy would hand the driver one row at a time. The writer's thread would then give up the interpreter
after each, and on a busy server wait 5 ms to get it back.
"""

from collections.abc import Sequence
from operator import attrgetter

from sqlalchemy import Connection, Dialect, Table

MOST_ROWS = 500
"""Well within both databases' limits on a statement's parameters."""


class BulkInsert:
    def __init__(self, table: Table, dialect: Dialect, overwrite: bool = False) -> None:
        """With `overwrite`, a row replaces the one that has its key."""
        quote = dialect.identifier_preparer.quote
        names = [quote(column.name) for column in table.columns]
        keys = [quote(column.name) for column in table.primary_key]
        updates = ", ".join(f"{name} = excluded.{name}" for name in names if name not in keys)
        self._head = f"INSERT INTO {quote(table.name)} ({', '.join(names)}) VALUES "
        self._row = f"({', '.join(['?' if dialect.paramstyle == 'qmark' else '%s'] * len(names))})"
        self._tail = f" ON CONFLICT ({', '.join(keys)}) DO UPDATE SET {updates}" if overwrite else ""
        self._values_of = attrgetter(*table.columns.keys())
        self._converters = [
            column.type.dialect_impl(dialect).bind_processor(dialect) for column in table.columns
        ]

    def run(self, connection: Connection, rows: Sequence[object]) -> None:
        """A row has an attribute for each column."""
        width = len(self._converters)
        for first in range(0, len(rows), MOST_ROWS):
            some = rows[first : first + MOST_ROWS]
            values = [value for row in some for value in self._values_of(row)]
            for place, convert in enumerate(self._converters):
                if convert:
                    values[place::width] = map(convert, values[place::width])
            statement = self._head + ", ".join([self._row] * len(some)) + self._tail
            connection.exec_driver_sql(statement, tuple(values))
