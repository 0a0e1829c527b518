"""Checks that backups can be written, and that the last one is recent and can be read."""

import os
import time
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from app.backups import folder as files
from app.commands.checks.finding import Finding, fail, ok, warn
from app.commands.checks.storage import nearest_existing
from app.commands.terminal import counted, in_bytes, local_time
from app.settings import Settings
from app.store.admin.checkup import Checkup
from app.store.backups import backup_file

READING_SECONDS = 10.0
GRACE = timedelta(minutes=30)
"""A backup that is due takes a while to appear."""

_SEE_THE_LOG = "If the server is up, its log says why. `karavan backup` makes one now."


def check_backups(settings: Settings, database: Checkup | None) -> Iterator[Finding]:
    folder, every = settings.backup_folder, timedelta(hours=settings.backup_hours)
    if folder is None:
        yield warn(
            "None are scheduled.", "Set KARAVAN_BACKUP_FOLDER to a folder, on another disk if you can."
        )
        return
    if not (place := nearest_existing(folder)).is_dir():
        yield fail(f"{place} is not a folder.", "Check KARAVAN_BACKUP_FOLDER.")
        return
    if not os.access(place, os.W_OK | os.X_OK):
        yield fail(
            f"{place} cannot be written to.", "Let the server's user write there, and run this as that user."
        )
    if not every:
        yield warn("None are scheduled.", "Unset KARAVAN_BACKUP_HOURS, which is 0.")
    saved, identity = files.saved_in(folder), database and database.identity
    is_empty = database is not None and not (database.rooms or database.clubs)
    # One that was asked for does not say which database it is of.
    ours = [each for each in saved if each.database in (identity, None) or not identity]
    if is_empty and saved:
        yield warn(
            f"The database is empty, but {folder} has {counted(len(saved), 'backup')}.",
            f"To bring the games back, run `karavan restore {saved[0].name}`.",
        )
    elif is_empty:
        yield ok(f"There is nothing to save yet. They will go to {folder}.")
    elif ours:
        # One from when the clock was wrong would hide that the rest are overdue.
        last = next((each for each in ours if each.at < files.now() + GRACE), ours[0])
        yield _judge(folder, last, every)
    else:
        yield warn(f"{folder} has none of this database.", f"The first takes a minute or two. {_SEE_THE_LOG}")
    if not is_empty and (others := len(saved) - len(ours)):
        yield ok(f"It also has {counted(others, 'backup')} of another database, which only you will delete.")


def _judge(folder: Path, last: files.Saved, every: timedelta) -> Finding:
    file = folder / last.name
    try:
        is_read_whole = _read_through(file)
    except backup_file.BadBackup as fault:
        return fail(f"{file} {fault}.", "Delete it, check the disk, and run `karavan backup`.")
    said = f"The last is from {local_time(last.at)}"
    if every and files.now() > last.at + every + GRACE:
        return fail(f"{said}, and the next is overdue.", _SEE_THE_LOG)
    if last.is_damaged:
        return warn(
            f"{said}, and holds damaged rooms or clubs.",
            "The server's log names them. Restore them from an earlier backup, or delete them.",
        )
    reads = "reads to its end" if is_read_whole else "is too large to read to its end here"
    return ok(f"{said}, and {reads}: {file} ({in_bytes(file.stat().st_size)}).")


def _read_through(file: Path) -> bool:
    """Gives False if time ran out first."""
    give_up = time.monotonic() + READING_SECONDS
    with file.open("rb") as opened:
        return all(time.monotonic() < give_up for _ in backup_file.read(opened)[1])
