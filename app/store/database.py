"""Opens the database, and words its errors without giving a secret away."""

import contextlib
import re
from pathlib import Path
from sqlite3 import Connection as SqliteConnection

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError

# libpq would wait for minutes on a host that has vanished. The URL can set these otherwise.
_POSTGRES_DEFAULTS = {
    "application_name": "karavan",
    "client_encoding": "utf8",
    "connect_timeout": "3",
    "keepalives_idle": "10",
    "keepalives_interval": "3",
    "keepalives_count": "3",
    "tcp_user_timeout": "10000",
}
_NO_DRIVER = (
    "PostgreSQL's driver cannot be loaded. It needs libpq: on Debian, `apt install libpq5`; on Windows, "
    "PostgreSQL's bin folder on PATH. Or unset KARAVAN_DATABASE_URL, to use SQLite"
)
_SQLITE_PRAGMAS = (
    # On macOS a plain fsync leaves a commit in the drive's cache. Other systems ignore this.
    "fullfsync=ON",
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    # This keeps a many-row statement's own undo record, which no recovery needs, out of a file.
    "temp_store=MEMORY",
)


class Unusable(ValueError):
    """This database will not do, and the message says why."""


def read_url(typed: str) -> URL:
    # People do not escape the @ in a password, and its end would be taken for the host.
    escaped = re.sub(
        r"^(postgres[\w+]*://[^:/@]*:)([^?]*)@",
        lambda found: f"{found[1]}{found[2].replace('@', '%40')}@",
        typed,
    )
    with contextlib.suppress(ArgumentError, ValueError):  # Their messages quote the URL.
        url = make_url(escaped)
        if url.get_backend_name() == "sqlite":
            # No shell expands a ~ in the middle of a URL, and a folder called ~ is a trap.
            file = url.database or ""
            return url.set(database=str(Path(file).expanduser())) if file.startswith("~/") else url
        if url.get_backend_name() in ("postgres", "postgresql") and "@" not in (url.host or ""):
            return url.set(drivername="postgresql+psycopg", query={**_POSTGRES_DEFAULTS, **url.query})
    raise Unusable("its URL should look like sqlite:///karavan.db or postgresql://user:password@host/name")


def _require_postgres_driver() -> None:
    try:
        import psycopg  # noqa: F401
    except ImportError as error:
        raise Unusable(_NO_DRIVER) from error


def open_database(url: str) -> Engine:
    read = read_url(url)
    # A cached statement keeps its last values, and each size of batch is a statement of its own.
    options = {"cached_statements": 8} if read.get_backend_name() == "sqlite" else {}
    if read.get_backend_name() == "postgresql":
        _require_postgres_driver()
    # A failed statement is logged, and its parameters hold seeds and sealed bids.
    engine = create_engine(read, hide_parameters=True, connect_args=options)
    if engine.dialect.name == "sqlite":
        file = engine.url.database
        if not file or file == ":memory:":
            raise Unusable("SQLite needs a file, as in sqlite:///karavan.db")
        Path(file).parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # It will hold seeds and hands.
        event.listen(engine, "connect", _make_durable)
        event.listen(engine, "begin", _begin)
    return engine


def _make_durable(connection: SqliteConnection, _: object) -> None:
    # The driver's own BEGIN leaves DDL out, so a killed migration would be left half done.
    connection.isolation_level = None
    for pragma in _SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # Straight to the driver, since this comes before every move that is committed alone.
    connection.connection.execute("BEGIN")


def cause_of(error: BaseException) -> str:
    """Gives the driver's first line. The rest can quote a statement or a whole row."""
    cause = getattr(error, "orig", None) or error
    return str(cause).strip().partition("\n")[0].partition(" with text ")[0] or type(cause).__name__


def without_password(text: str, url: str) -> str:
    with contextlib.suppress(Unusable):
        read = read_url(url)
        for password in filter(None, (read.password, *read.normalized_query.get("password", ()))):
            text = text.replace(password, "***")
    return text
