"""Every room, out of one database and into another, a few rows at a time."""

import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from datetime import UTC, datetime
from itertools import groupby, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, Literal, NamedTuple

import msgspec
from alembic.migration import MigrationContext
from sqlalchemy import Connection, Engine, MetaData, Table, bindparam, func, select, text
from sqlalchemy.exc import IntegrityError

from app.store import backup_file, sole_server
from app.store.backup_file import BadBackup, Row
from app.store.database import Unusable, open_database
from app.store.migrating import known_revisions, migrate
from app.store.tables import rooms

KEPT = {"rooms": "code", "log": "room"}
"""The tables that outlast a server, parents first, each with the column that names its room."""

_BATCH = 500
_PARTING_SECONDS = 3
_OTHER_SESSIONS = text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
    "AND application_name = current_setting('application_name') AND pid <> pg_backend_pid()"
)

OnClash = Literal["refuse", "replace", "skip"]


class Clash(Exception):
    def __init__(self, codes: list[str]) -> None:
        self.codes = codes


class InUse(Exception):
    """A running server would go on from the rooms as it remembers them, and undo their replacement."""


class Restored(NamedTuple):
    added: int
    clashed: int
    oldest: datetime | None
    """When the longest untouched room of the backup last changed."""


def back_up(engine: Engine, file: IO[bytes]) -> int:
    """As of one moment, whatever is committed meanwhile, and without migrating. Gives the number of rooms."""
    if engine.dialect.name == "postgresql":
        engine = engine.execution_options(isolation_level="REPEATABLE READ")
    elif not Path(engine.url.database or "").exists():
        raise Unusable(f"there is no file {engine.url.database}. Check KARAVAN_DATABASE_URL.")
    with engine.begin() as connection:
        schema = MigrationContext.configure(connection).get_current_revision()
        if schema is None:
            raise Unusable("Karavan has never used it. Check KARAVAN_DATABASE_URL.")
        if schema not in known_revisions():
            raise Unusable("a later release of Karavan wrote it, so back it up with that one.")
        with closing(_rows(connection)) as rows:
            backup_file.write(file, schema, rows)
        return connection.execute(select(func.count()).select_from(rooms)).scalar_one()


@contextmanager
def unpacked(file: IO[bytes]) -> Iterator[Connection]:
    """The backup as a scratch database, checked to its end and brought up to date by the usual migrations."""
    schema, rows = backup_file.read(file)
    if schema not in known_revisions():
        raise BadBackup(backup_file.NEWER)
    with TemporaryDirectory(prefix="karavan-restore-") as folder:
        scratch = open_database(f"sqlite:///{Path(folder, 'scratch.db')}")
        try:
            migrate(scratch, schema)
            try:
                with scratch.begin() as connection:
                    _insert(connection, rows)
            except (IntegrityError, KeyError, OverflowError, msgspec.ValidationError):
                raise BadBackup(backup_file.DAMAGED) from None
            migrate(scratch)
            with scratch.connect() as connection:
                yield connection
        finally:
            scratch.dispose()


def restore(backup: Connection, engine: Engine, on_clash: OnClash) -> Restored:
    """In one transaction. Rooms that the backup does not have are left alone."""
    codes = set(backup.scalars(select(rooms.c.code)))
    migrate(engine)
    with _alone(engine) if on_clash == "replace" else nullcontext(), engine.begin() as connection:
        # A write first: SQLite cannot turn a reader into a writer once a server has committed meanwhile.
        connection.execute(rooms.delete().where(rooms.c.code == ""))
        clashes = codes & set(connection.scalars(select(rooms.c.code)))
        if clashes and on_clash == "refuse":
            raise Clash(sorted(clashes))
        if clashes and on_clash == "replace":
            connection.execute(
                rooms.delete().where(rooms.c.code == bindparam("which")),
                [{"which": code} for code in clashes],
            )
        skipped = clashes if on_clash == "skip" else set()
        with closing(_rows(backup)) as rows:
            _insert(connection, (row for row in rows if row.values[KEPT[row.table]] not in skipped))
    oldest = backup.scalar(select(func.min(rooms.c.changed_at)))
    return Restored(len(codes - clashes), len(clashes), _portable(oldest))


def _others_stay(engine: Engine) -> bool:
    """The connections of a server that has just stopped take a moment to go."""
    give_up = time.monotonic() + _PARTING_SECONDS
    while True:
        with engine.connect() as connection:
            if not connection.scalar(_OTHER_SESSIONS):
                return False
        if time.monotonic() > give_up:
            return True
        time.sleep(0.1)


@contextmanager
def _alone(engine: Engine) -> Iterator[None]:
    if engine.dialect.name == "postgresql" and _others_stay(engine):
        raise InUse
    with ExitStack() as held:
        try:
            held.enter_context(sole_server.claim(engine))
        except Unusable:
            raise InUse from None
        yield


def _tables(connection: Connection) -> dict[str, Table]:
    """As they are in this database, which may be older than `app.store.tables`."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in KEPT)
    return {name: found.tables[name] for name in KEPT if name in found.tables}


def _rows(connection: Connection) -> Generator[Row, None, None]:
    """It holds a cursor, so it must be closed before the connection is."""
    for name, table in _tables(connection).items():
        query = select(table).order_by(*table.primary_key).execution_options(yield_per=_BATCH)
        with connection.execute(query) as found:
            for row in found.mappings():
                yield Row(name, {str(column): _portable(value) for column, value in row.items()})


def _portable(value: Any) -> Any:
    """SQLite forgets a time's zone, and PostgreSQL gives times in its own."""
    if not isinstance(value, datetime):
        return value
    return value.astimezone(UTC) if value.tzinfo else value.replace(tzinfo=UTC)


def _insert(connection: Connection, rows: Iterable[Row]) -> None:
    tables = _tables(connection)
    for name, group in groupby(rows, lambda row: row.table):
        kinds: dict[str, Any] = {column.name: column.type.python_type | None for column in tables[name].c}
        typed = ({key: msgspec.convert(row.values[key], kinds[key]) for key in kinds} for row in group)
        while batch := list(islice(typed, _BATCH)):
            connection.execute(tables[name].insert(), batch)
