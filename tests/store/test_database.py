import pytest
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from app.store.database import migrate, open_database
from app.store.tables import metadata


def test_the_migrations_match_the_tables_and_can_be_run_again(database):
    migrate(database.engine)
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_migration_that_stops_half_way_leaves_nothing_behind(database_url, monkeypatch):
    create_table = op.create_table
    monkeypatch.setattr(
        op, "create_table", lambda name, *rest: 1 / 0 if name == "log" else create_table(name, *rest)
    )
    engine = open_database(database_url)
    with pytest.raises(ZeroDivisionError):
        migrate(engine)
    assert inspect(engine).get_table_names() == []
    engine.dispose()


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_sqlite_syncs_every_commit(database):
    with database.engine.connect() as connection:
        pragmas = [
            connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("journal_mode", "synchronous")
        ]
    assert pragmas == ["wal", 2]
