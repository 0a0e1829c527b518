"""Copies all that lasts out of one database and into another, a few rows at a time."""

import time
from collections.abc import Callable, Collection, Generator, Iterable, Iterator
from contextlib import ExitStack, closing, contextmanager, nullcontext
from datetime import UTC, datetime
from itertools import groupby, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Any, Literal, NamedTuple

import msgspec
from alembic.migration import MigrationContext
from sqlalchemy import Column, Connection, Engine, MetaData, Table, bindparam, func, select, text
from sqlalchemy.exc import IntegrityError

from app import times
from app.store import server_lock
from app.store.backups import backup_devices, backup_file
from app.store.backups.backup_file import BadBackup, Row
from app.store.database import Unusable, open_database
from app.store.migrate import known_revisions, migrate
from app.store.statements import insert_if_missing
from app.store.store import IS_KEPT
from app.store.tables import club_games, clubs, heartbeat, kept_clubs, kept_rooms, rooms
from app.store.uptime import Outage, record_outage

OF_ROOMS = {"rooms": "code", "log": "room", "room_devices": "room", "kept_rooms": "room"}
"""These tables hold the rooms. Parents come first, each with the column that names its room."""
OF_CLUBS = {"clubs": "id", "club_devices": "club", "club_games": "club", "kept_clubs": "club"}
"""Likewise for the clubs."""
OF_THE_SERVER = ("devices", "push_keys", "club_tables")
"""A restore adds the rows that these lack, and keeps the rest."""
_OWNERS = OF_ROOMS | OF_CLUBS
KEPT = (*_OWNERS, *OF_THE_SERVER)

_BATCH = 500
_PARTING_SECONDS = 3
_OTHER_SESSIONS = text(
    "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
    "AND application_name = current_setting('application_name') AND pid <> pg_backend_pid()"
)

OnClash = Literal["refuse", "replace", "skip"]
Inspector = Callable[[Iterable[Row]], Iterable[Row]]
"""Passes on every row, and may look at each."""


class Contents(NamedTuple):
    rooms: set[str]
    clubs: set[str]

    def __str__(self) -> str:
        counts = {"room": len(self.rooms), "club": len(self.clubs)}
        named = [f"{count} {noun}{'' if count == 1 else 's'}" for noun, count in counts.items() if count]
        return " and ".join(named) or "0 rooms"

    def holds(self, row: Row) -> bool:
        owners = self.rooms if row.table in OF_ROOMS else self.clubs
        return row.table in _OWNERS and row.values[_OWNERS[row.table]] in owners


class Clash(Exception):
    def __init__(self, shared: Contents) -> None:
        self.shared = shared


class InUse(Exception):
    """A running server would go on from the rooms as it remembers them, and undo their replacement."""


class Restored(NamedTuple):
    added: Contents
    clashed: Contents
    oldest: datetime | None
    """The backup's longest untouched room, of those that are not kept, last changed then."""


def back_up(engine: Engine, file: IO[bytes], inspect: Inspector = iter) -> Contents:
    """Writes the rooms and clubs as of one moment, whatever is committed meanwhile."""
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
            backup_file.write(file, schema, inspect(rows))
        return _contents(connection)


@contextmanager
def unpacked(file: IO[bytes], inspect: Inspector = iter) -> Iterator[Connection]:
    """Opens the backup as a scratch database, checked to its end and brought up to date by the migrations."""
    schema, rows = backup_file.read(file)
    if schema not in known_revisions():
        raise BadBackup(backup_file.NEWER)
    with TemporaryDirectory(prefix="karavan-restore-") as folder:
        scratch = open_database(f"sqlite:///{Path(folder, 'scratch.db')}")
        try:
            migrate(scratch, schema)
            try:
                with scratch.begin() as connection:
                    _insert(connection, inspect(rows))
            except (IntegrityError, KeyError, OverflowError, msgspec.ValidationError):
                raise BadBackup(backup_file.DAMAGED) from None
            migrate(scratch)
            with scratch.connect() as connection:
                yield connection
        finally:
            scratch.dispose()


def restore(backup: Connection, engine: Engine, on_clash: OnClash, relock: backup_devices.Relock) -> Restored:
    """Copies the backup in, in one transaction. Rooms and clubs that it does not have are left alone."""
    saved = _contents(backup)
    migrate(engine)
    with _alone(engine) if on_clash == "replace" else nullcontext(), engine.begin() as connection:
        # A write first: SQLite cannot turn a reader into a writer once a server has committed meanwhile.
        connection.execute(rooms.delete().where(rooms.c.code == ""))
        present, nothing = _contents(connection), Contents(set(), set())
        clashes = Contents(saved.rooms & present.rooms, saved.clubs & present.clubs)
        if any(clashes) and on_clash == "refuse":
            raise Clash(clashes)
        skipped, replaced = (clashes, nothing) if on_clash == "skip" else (nothing, clashes)
        with _making_way(connection, replaced), closing(_rows(backup)) as rows:
            backup_devices.make_way(backup, connection)
            _insert(connection, (row for row in rows if not skipped.holds(row)))
        backup_devices.link_again(backup, connection)
        backup_devices.keep_removed_out(backup, connection, saved.rooms - skipped.rooms, relock)
        if set(backup.scalars(select(rooms.c.code).where(rooms.c.due_at.is_not(None)))) - skipped.rooms:
            # Nobody could move in those games since the backup, and a server may be running already.
            record_outage(connection, Outage(0, times.wall()))
            # If none is, the first to start counts the time from now as an outage too.
            connection.execute(insert_if_missing(connection, heartbeat), {"id": 1, "at": times.wall()})
    oldest = backup.scalar(select(func.min(rooms.c.changed_at)).where(~IS_KEPT))
    added = Contents(saved.rooms - clashes.rooms, saved.clubs - clashes.clubs)
    return Restored(added, clashes, _portable(oldest))


def _contents(connection: Connection) -> Contents:
    """A database that an earlier release left has no table of clubs."""
    ids = connection.scalars(select(clubs.c.id)).all() if "clubs" in _tables(connection) else []
    return Contents(set(connection.scalars(select(rooms.c.code))), set(ids))


def _delete(connection: Connection, key: Column[str], values: Collection[str]) -> None:
    if values:
        connection.execute(
            key.table.delete().where(key == bindparam("which")), [{"which": v} for v in values]
        )


@contextmanager
def _making_way(connection: Connection, replaced: Contents) -> Iterator[None]:
    """Deletes these until they are put back. A club that stays keeps its links to the rooms among them."""
    marks = {table: connection.execute(select(table)).mappings().all() for table in (kept_rooms, kept_clubs)}
    _delete(connection, clubs.c.id, replaced.clubs)
    linked = connection.execute(select(club_games.c.club, club_games.c.number, club_games.c.room)).all()
    _delete(connection, rooms.c.code, replaced.rooms)
    yield
    # What the owner has chosen to keep since the backup must not start to expire.
    for table, rows in marks.items():
        if rows:
            connection.execute(insert_if_missing(connection, table), list(map(dict, rows)))
    for club, number, room in linked:
        if room in replaced.rooms:
            game = club_games.c.club == club, club_games.c.number == number
            connection.execute(club_games.update().where(*game).values(room=room))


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
            held.enter_context(server_lock.claim(engine))
        except Unusable:
            raise InUse from None
        yield


def _tables(connection: Connection) -> dict[str, Table]:
    """Reads the tables as they are in this database, which may be older than `app.store.tables`."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in KEPT)
    return {name: found.tables[name] for name in KEPT if name in found.tables}


def _rows(connection: Connection) -> Generator[Row, None, None]:
    """Yields every kept row. It holds a cursor, so it must be closed before the connection is."""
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
        inserting = tables[name].insert() if name in _OWNERS else insert_if_missing(connection, tables[name])
        while batch := list(islice(typed, _BATCH)):
            connection.execute(inserting, batch)
