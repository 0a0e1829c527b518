"""Opening the database, and bringing it up to date."""

from pathlib import Path
from sqlite3 import Connection as SqliteConnection

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, Engine, create_engine, event, make_url

from app.paths import MIGRATIONS


def open_database(url: str) -> Engine:
    # A failed statement is logged, and its parameters hold seeds and sealed bids.
    engine = create_engine(url, hide_parameters=True)
    if engine.dialect.name == "sqlite":
        file = make_url(url).database
        if not file or file == ":memory:":
            raise ValueError("SQLite needs a file, as in sqlite:///karavan.db")
        Path(file).parent.mkdir(parents=True, exist_ok=True)
        event.listen(engine, "connect", _make_durable)
        event.listen(engine, "begin", _begin)
    return engine


def _make_durable(connection: SqliteConnection, _: object) -> None:
    # The driver's own BEGIN leaves DDL out, so a killed migration would be left half done.
    connection.isolation_level = None
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN")


def migrate(engine: Engine) -> None:
    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    try:
        with engine.begin() as connection:
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
    except Exception:
        engine.dispose()
        raise
