import asyncio
import errno
import logging
import os
import stat
import subprocess
import sys
from datetime import timedelta
from types import SimpleNamespace

import pytest
from prometheus_client.parser import text_string_to_metric_families

from app.backups import folder as files
from app.backups import job, schedule
from app.backups.schedule import BackupSchedule
from app.games import GAMES
from app.rooms.registry import Rooms
from app.store.backups import backup, turns
from app.store.tables import log
from tests.hosting.support.command import karavan
from tests.support.client import Client
from tests.support.servers import eventually

on_sqlite = pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "backups"


@pytest.fixture
def started(database, database_url, folder, monkeypatch):
    """Gives the schedule of a server that has just started. Its jobs run on a thread, which is quicker."""
    monkeypatch.setattr(schedule, "_in_own_process", lambda asked: asyncio.to_thread(job.run, asked))
    return lambda keep=7: BackupSchedule(database.store, database_url, folder, 24, keep)


async def open_room(database):
    await Rooms(GAMES, database.store).create("karuba", "Asha", {})


def plant(folder, hours_ago, database=None, is_damaged=False):
    folder.mkdir(exist_ok=True)
    file = folder / files.Saved(files.now() - timedelta(hours=hours_ago), database, is_damaged).name
    file.touch()
    return file


async def test_a_server_that_restarts_often_makes_one_backup_and_none_while_it_is_empty(
    database, started, folder
):
    await started().look()
    assert not folder.exists()
    await open_room(database)
    for _ in range(3):
        await started().look()
    [file] = folder.iterdir()
    assert [stat.S_IMODE(each.stat().st_mode) for each in (folder, file)] == [0o700, 0o600]


@on_sqlite
@pytest.mark.parametrize(("hours_ago", "made"), [(23.9, 0), (24.1, 1), (500, 1), (-0.01, 0), (-500, 1)])
async def test_it_goes_by_the_newest_file(database, started, folder, hours_ago, made):
    await open_room(database)
    plant(folder, hours_ago, await database.store.identity())
    backups = started(keep=1)
    await backups.look()
    await backups.look()
    assert backups.outcomes["made"] == made


@on_sqlite
async def test_only_this_databases_oldest_and_abandoned_parts_are_pruned(database, started, folder):
    await open_room(database)
    ours = await database.store.identity()
    newer, older = plant(folder, 30, ours), plant(folder, 60, ours)
    others = [plant(folder, 1, "0" * 8), plant(folder, 900, "0" * 8), plant(folder, 900)]
    others += [folder / name for name in (f"{older.name}.copy", "karavan-2020-13-45-000000Z.backup")]
    others += [folder / ".karavan-busy.part"]
    for file in [*others, abandoned := folder / ".karavan-killed.part"]:
        file.touch()
    os.utime(abandoned, (0, 0))
    await started(keep=2).look()
    assert set(folder.iterdir()) == {folder / files.saved_in(folder)[0].name, newer, *others}


@on_sqlite
async def test_a_damaged_backup_pushes_no_sound_one_out(database, started, folder, caplog):
    await open_room(database)
    await database.store.writer.execute(log.update().values(events="{"))
    ours = await database.store.identity()
    sound, _ = plant(folder, 60, ours), plant(folder, 30, ours, is_damaged=True)
    await started(keep=1).look()
    assert [each.is_damaged for each in files.saved_in(folder)] == [True, False]
    assert sound.exists()
    assert "is damaged: `events`" in caplog.text


@on_sqlite
async def test_a_failure_deletes_nothing_leaves_nothing_and_is_tried_again(
    database, started, folder, monkeypatch, caplog
):
    def fill_the_disk(engine, file, inspect):
        file.write(b"half")
        raise OSError(28, "No space left on device")

    await open_room(database)
    old, backups = plant(folder, 30, await database.store.identity()), started(keep=1)
    with monkeypatch.context() as patch:
        patch.setattr(backup, "back_up", fill_the_disk)
        assert await backups.look() == schedule.RETRY_SECONDS
    assert list(folder.iterdir()) == [old]
    assert caplog.record_tuples[-1][1] == logging.ERROR
    assert "No space left" in caplog.text
    await backups.look()
    assert (backups.outcomes, old.exists()) == ({"failed": 1, "made": 1}, False)


async def test_servers_that_share_a_database_and_a_folder_make_one_between_them(database, started, folder):
    await open_room(database)
    with turns.turn_to_back_up(database.engine, await database.store.identity()):
        await started().look()
    assert not folder.exists()
    servers = [started() for _ in range(3)]
    await asyncio.gather(*(each.look() for each in servers))
    assert sum(each.outcomes["made"] for each in servers) == len(list(folder.iterdir())) == 1


@on_sqlite
async def test_a_backup_that_hangs_is_ended(database, database_url, folder, monkeypatch, caplog):
    def hang(_, **options):
        processes.append(start([sys.executable, "-c", "import signal; signal.pause()"], **options))
        return processes[0]

    processes, start = [], subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", hang)
    monkeypatch.setattr(schedule, "MOST_SECONDS", 0)
    await open_room(database)
    await BackupSchedule(database.store, database_url, folder, 24, 7).look()
    assert processes[0].returncode < 0
    assert "had not finished" in caplog.text


async def test_a_backup_gives_way_from_its_start(folder, monkeypatch):
    script = 'import os; input(); print(\'{"outcome": "failed", "said": "%d"}\' % os.nice(0))'
    start = subprocess.Popen
    monkeypatch.setattr(subprocess, "Popen", lambda _, **how: start([sys.executable, "-c", script], **how))
    report = await schedule._in_own_process(job.Job("", "", str(folder), timedelta(1), 7))
    assert int(report.said) == min(os.nice(0) + 10, 19)


@pytest.mark.parametrize("is_refused", [False, True])
def test_on_macos_the_drive_is_told_to_keep_the_file_and_then_its_name(tmp_path, monkeypatch, is_refused):
    def control(handle, command):
        told.append((command, stat.S_ISDIR(os.fstat(handle).st_mode), file.exists()))
        if is_refused:
            raise OSError(errno.ENOTSUP, "A network drive")

    told, file = [], tmp_path / "games.backup"
    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        mac.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"))
        with files.writing_whole(file, lambda: file) as opened:
            opened.write(b"games")
    assert told == [("full", False, False), ("full", True, True)]
    assert file.read_bytes() == b"games"


@pytest.mark.slow
def test_a_server_counts_a_failure_and_then_makes_a_backup_that_restores_by_its_name(serve, folder, tmp_path):
    def figure(name, **labels):
        families = text_string_to_metric_families(client.http.get("/metrics").text)
        samples = [sample for family in families for sample in family.samples]
        return next(each.value for each in samples if (each.name, each.labels) == (name, labels))

    folder.write_text("in the way", encoding="utf-8")
    server = serve(backup_folder=folder, backup_hours=1 / 3600, metrics=True)
    with Client(server.url) as client:
        client.open_room()
        eventually(lambda: figure("karavan_backups_total", outcome="failed"))
        assert figure("karavan_last_backup_timestamp_seconds") == 0
        folder.unlink()
        eventually(lambda: figure("karavan_backups_total", outcome="made"))
        [first, *_] = reversed(files.saved_in(folder))
        assert figure("karavan_last_backup_timestamp_seconds") >= first.at.timestamp()
    server.stop()
    assert list(folder.glob(".*")) == []
    new = {"database_url": f"sqlite:///{tmp_path / 'new.db'}", "backup_folder": str(folder)}
    assert karavan("restore", first.name, **new).stdout == "Added 1 room.\n"
