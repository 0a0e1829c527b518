import subprocess
import sys

import pytest
from alembic import op
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from app.store.database import Unusable, open_database
from app.store.migrate import migrate
from app.store.tables import metadata
from tests.support.servers import PATIENCE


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
        names = ("journal_mode", "synchronous", "fullfsync")
        assert [connection.exec_driver_sql(f"PRAGMA {name}").scalar() for name in names] == ["wal", 2, 1]


def test_without_its_driver_postgresql_is_refused_with_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(Unusable, match="apt install libpq5"):
        open_database("postgresql://asha@127.0.0.1/games")


MIGRATE_ON_CUE = """
import sys
from app.store.database import open_database
from app.store.migrate import migrate
engine = open_database(sys.argv[1])
engine.connect().close()
print(flush=True)
input()
migrate(engine)
"""


def test_servers_that_start_together_do_not_both_migrate(postgres):
    command = [sys.executable, "-c", MIGRATE_ON_CUE, postgres.new_database()]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with (
        subprocess.Popen(command, bufsize=0, **pipes) as one,
        subprocess.Popen(command, bufsize=0, **pipes) as other,
    ):
        for process in (one, other):
            process.stdout.readline()
        for process in (one, other):
            process.stdin.write(b"\n")
        assert [process.communicate(timeout=PATIENCE)[1] for process in (one, other)] == [b"", b""]


def test_a_database_from_a_later_release_is_left_alone(database):
    with database.engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(Unusable, match="a later release"):
        migrate(database.engine)


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
@pytest.mark.parametrize(
    ("typed", "meant"), [("p@ss/w:rd", "p@ss/w:rd"), ("p%40ss", "p@ss"), ("a?b#c", "a?b#c")]
)
def test_a_postgresql_url_as_people_write_it(scheme, typed, meant):
    url = open_database(f"{scheme}://asha:{typed}@127.0.0.1/games?connect_timeout=9").url
    assert (url.drivername, url.password, url.host) == ("postgresql+psycopg", meant, "127.0.0.1")
    assert url.query["connect_timeout"] == "9"


def test_a_tilde_in_a_sqlite_url_is_the_home_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    assert open_database("sqlite:///~/games/k.db").url.database == str(tmp_path / "games" / "k.db")
