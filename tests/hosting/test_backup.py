import gc
import gzip
import io
import os
import stat
from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import select

from app.store.backups import backup, backup_file
from app.store.database import open_database
from app.store.migrate import migrate
from app.store.tables import log, rooms
from tests.hosting.support.command import complaint, karavan
from tests.support.client import Client, Seat, ok, play_out
from tests.support.servers import ServerThread
from tests.support.staging import execute


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "backups").mkdir()
    monkeypatch.chdir(tmp_path / "backups")


@pytest.fixture
def server(tmp_path, database_url):
    with ServerThread(tmp_path, database_url=database_url) as running:
        yield running


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """A backup of two rooms."""
    with ServerThread(tmp_path_factory.mktemp("saved")) as server, Client(server.url) as client:
        client.table(2), client.table(2, "karuba")
    return karavan("backup", "-", database_url=server.database_url).stdout_bytes


def contents(url):
    """Both tables, whatever the database."""
    engine = open_database(url)
    migrate(engine)
    with engine.connect() as connection:
        rows = [
            tuple(_in_utc(value) if isinstance(value, datetime) else value for value in row)
            for table in (rooms, log)
            for row in connection.execute(select(table).order_by(*table.primary_key))
        ]
    engine.dispose()
    return rows


def _in_utc(time):
    return time if time.tzinfo else time.replace(tzinfo=UTC)


def move(seat):
    return ok(seat.act(seat.snapshot()["legal"][0]))


def rewritten(saved, change):
    """With a checksum that fits."""
    return gzip.compress(change(gzip.decompress(saved)))


def test_a_game_moves_to_the_other_database_and_is_finished_there(tmp_path, server, client, postgres):
    asha, bela = client.table(2, "karuba")
    ok(asha.post("/chat", text="चाय? ☕ \\ ' \u2028"))
    first = ok(asha.act(sent := asha.snapshot()["legal"][1], id="mine"))
    other = f"sqlite:///{tmp_path / 'other.db'}"
    if server.database_url.startswith("sqlite"):
        other = f"{postgres.new_database()}?options=-ctimezone%3DAsia/Kolkata"

    assert karavan("backup", "games", database_url=server.database_url).output == "Backed up 1 room.\n"
    assert karavan("restore", "games", database_url=other).output == "Added 1 room.\n"

    assert contents(other) == contents(server.database_url)
    backups = [karavan("backup", "-", database_url=url).stdout_bytes for url in (other, server.database_url)]
    assert gzip.decompress(backups[0]) == gzip.decompress(backups[1])
    with ServerThread(tmp_path, database_url=other) as moved, Client(moved.url) as elsewhere:
        seats = [Seat(elsewhere, seat.code, seat.token) for seat in (asha, bela)]
        assert seats[0].snapshot() == asha.snapshot()
        assert ok(seats[0].act(sent, id="mine")) == first
        assert play_out(seats)["status"] == "finished"


def test_a_backup_is_of_one_moment_and_holds_nobody_up(tmp_path, server, client, monkeypatch):
    seats = client.table(3, "karuba")
    before, write = contents(server.database_url), backup_file.write

    def while_others_play(rows):
        for row, seat in zip(rows, seats * 100, strict=False):
            yield row
            move(seat), client.open_room()

    monkeypatch.setattr(backup_file, "write", lambda *given: write(*given[:2], while_others_play(given[2])))
    made = karavan("backup", "-", database_url=server.database_url)
    assert made.stderr == "Backed up 1 room.\n"
    karavan(
        "restore", "-", given=made.stdout_bytes, database_url=(copy := f"sqlite:///{tmp_path / 'copy.db'}")
    )
    assert contents(copy) == before != contents(server.database_url)


def test_rooms_that_are_there_are_overwritten_only_when_asked_and_with_no_server_running(
    server, client, saved
):
    url, (asha, _) = server.database_url, client.table(2, "karuba")
    assert karavan("restore", "-", given=saved, database_url=url).output == "Added 2 rooms.\n"
    karavan("backup", "games", database_url=url)
    then = contents(url)
    move(asha)
    now = contents(url)
    execute(server, rooms.delete().where(rooms.c.game == "karobar"))
    without = contents(url)

    assert "already has 2 of the backup's rooms" in complaint(karavan("restore", "games", database_url=url))
    assert "Stop it" in complaint(karavan("restore", "games", "--replace", database_url=url))
    assert "not both" in complaint(karavan("restore", "games", "--replace", "--skip-existing"))
    assert contents(url) == without
    merged = karavan("restore", "games", "--skip-existing", database_url=url)
    assert (merged.output, contents(url)) == ("Added 1 room. Skipped 2 rooms.\n", now)

    newer = client.open_room().code
    server.stop()
    assert karavan("restore", "games", "--replace", database_url=url).output == "Replaced 3 rooms.\n"
    assert [row for row in contents(url) if row[0] != newer] == then != contents(url)


def test_a_restore_that_fails_halfway_changes_nothing(database_url, saved, monkeypatch):
    karavan("restore", "-", given=saved, database_url=database_url)
    before, rows = contents(database_url), backup._rows
    monkeypatch.setattr(backup, "_rows", lambda source: (row for _ in range(2) for row in rows(source)))
    failed = karavan("restore", "-", "--replace", given=saved, database_url=database_url)
    assert complaint(failed).startswith("Nothing was restored. ")
    assert contents(database_url) == before


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda _: b"", "is not a Karavan backup"),
        (lambda _: b"SQLite format 3\0" * 9, "is not a Karavan backup"),
        (lambda _: gzip.compress(b"[1]\n"), "is not a Karavan backup"),
        (lambda _: gzip.compress(b'{"a":' * 100_000), "is not a Karavan backup"),
        (lambda saved: saved[: len(saved) // 2], "is cut short"),
        (lambda saved: saved[:-1], "is cut short"),
        (lambda saved: rewritten(saved, lambda text: text[: text.rindex(b"{")]), "is cut short"),
        (lambda saved: saved[:-8] + bytes(4) + saved[-4:], "is damaged"),
        (lambda saved: saved * 2, "is damaged"),
        *(
            (lambda saved, swap=swap: rewritten(saved, lambda text: text.replace(*swap, 1)), words)
            for *swap, words in [
                (b'"rows":', b'"rows":9', "is damaged"),
                (b'"table":"log"', b'"table":"notes"', "is damaged"),
                (b'"seq":1,', b'"seq":"one",', "is damaged"),
                (b'"seq":1,', b'"seq":2,', "is damaged"),
                (b'"seq":1,', b'"seq":99999999999999999999,', "is damaged"),
                (b'"seq":1,', b"", "is damaged"),
                (b'"schema":"', b'"schema":"9', "was made by a later release"),
                (
                    b'"karavan_backup":1,"schema"',
                    b'"karavan_backup":2,"other"',
                    "was made by a later release",
                ),
            ]
        ),
    ],
)
def test_a_file_that_will_not_do_is_refused_before_the_database_is_touched(tmp_path, saved, spoil, words):
    refused = karavan("restore", "-", given=spoil(saved), database_url=f"sqlite:///{tmp_path / 'new.db'}")
    assert complaint(refused).startswith(f"Nothing was restored. The input {words}")
    assert not (tmp_path / "new.db").exists()


def test_no_wrong_bit_and_no_cut_goes_unnoticed(saved):
    gzips_own_header = 10
    for place in range(gzips_own_header, len(saved) - 1, 7):
        for spoilt in (saved[:place], saved[:place] + bytes([saved[place] ^ 1]) + saved[place + 1 :]):
            try:
                rows = list(backup_file.read(io.BytesIO(spoilt))[1])
            except backup_file.BadBackup:
                continue
            assert rows == list(backup_file.read(io.BytesIO(saved))[1])


def test_a_file_is_private_and_replaced_only_when_asked_and_only_by_a_whole_backup(
    tmp_path, saved, monkeypatch
):
    url, file = f"sqlite:///{tmp_path / 'karavan.db'}", tmp_path / "backups/games"
    karavan("restore", "-", given=saved, database_url=url)
    karavan("backup", file, database_url=url)
    assert os.name == "nt" or stat.S_IMODE(file.stat().st_mode) == 0o600
    assert "give --replace" in complaint(karavan("backup", file, database_url=url))
    assert karavan("backup", file, "--replace", database_url=url).exit_code == 0
    for other in (tmp_path, tmp_path / "karavan.db"):
        assert "is not a backup" in complaint(karavan("backup", other, "--replace", database_url=url))

    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    before = file.stat()
    for name in (file, "another"):
        assert "No space left" in complaint(karavan("backup", name, "--replace", database_url=url))
    assert (list(file.parent.iterdir()), file.stat().st_ino) == ([file], before.st_ino)


def test_a_disk_that_fills_amid_the_rows_gets_one_line(database_url, saved, monkeypatch, caplog):
    def full(file, schema, rows):
        next(rows)
        raise OSError(28, "No space left on device")

    karavan("restore", "-", given=saved, database_url=database_url)
    monkeypatch.setattr(backup_file, "write", full)
    assert "No space left" in complaint(karavan("backup", "games", database_url=database_url))
    gc.collect()
    assert caplog.text == ""


def test_a_mistyped_database_or_file_is_named(tmp_path, database_url):
    assert "KARAVAN_DATABASE_URL" in complaint(karavan("backup", "games", database_url=database_url))
    assert complaint(karavan("restore", "games", database_url=database_url)).endswith(": games\n")
    assert "nowhere" in complaint(karavan("backup", "nowhere/games", database_url=database_url))
    assert not list(tmp_path.glob("*.db")) + list(tmp_path.glob("backups/*"))


def test_a_restore_warns_of_rooms_that_would_expire(tmp_path):
    with ServerThread(tmp_path) as server, Client(server.url) as client:
        client.open_room()
    execute(server, rooms.update().values(changed_at=datetime.now(UTC) - timedelta(days=10)))
    karavan("backup", "games", database_url=server.database_url)
    for days, warned in [("9", True), ("11", False), ("0", False)]:
        said = karavan("restore", "games", "--replace", database_url=server.database_url, keep_days=days)
        assert ("KARAVAN_KEEP_DAYS" in said.output) == warned
