"""Checks the database, and the disks that it and its backups are on."""

import shutil
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy.exc import SQLAlchemyError

from app.commands.checks.finding import IF_HUNG, Finding, fail, in_time, ok, warn
from app.commands.terminal import counted, in_bytes
from app.settings import Settings
from app.store.admin import checkup
from app.store.admin.checkup import Checkup
from app.store.database import Unusable, cause_of, without_password

LEAST_FREE_BYTES = 100_000_000
AMPLE_FREE_BYTES = 1_000_000_000

_RESTORE = "Stop the server, move the file away, and `karavan restore` the newest backup."


def check_database(settings: Settings) -> tuple[Checkup | None, list[Finding]]:
    """Also gives what it has learnt, for the other checks."""
    url = settings.database_url
    try:
        name, file = checkup.name_of(url), checkup.file_of(url)
        found = in_time(lambda: checkup.look_over(url))
    except Unusable as error:
        return None, [fail(f"It cannot be opened: {error}.", "Check KARAVAN_DATABASE_URL.")]
    except TimeoutError:
        return None, [fail(f"The check of {name} did not finish.", IF_HUNG)]
    except (SQLAlchemyError, OSError, ValueError) as error:
        advice = (
            "Check KARAVAN_DATABASE_URL, and run this as the server's user. If both are right, "
            "move the file away and `karavan restore` the newest backup."
            if file
            else "Check that PostgreSQL is running, and the host, user and password in KARAVAN_DATABASE_URL."
        )
        return None, [fail(f"{name} cannot be read: {without_password(cause_of(error), url)}.", advice)]
    return found, list(_judge(found, name, file, settings))


def _judge(found: Checkup, name: str, file: Path | None, settings: Settings) -> Iterator[Finding]:
    if found.schema == "none":
        yield fail(
            f"No server has used {name}.",
            "If this is a new one, start it with `karavan serve`. Otherwise check KARAVAN_DATABASE_URL.",
        )
    elif found.schema == "later":
        yield fail(
            f"A later release of Karavan wrote {name}.",
            "Upgrade Karavan, or restore a backup from before into an empty database.",
        )
    elif found.damage:
        yield fail(f"{name} is damaged: {found.damage}.", _RESTORE)
    elif not found.is_writable:
        advice = (
            "Let the server's user write to it and its folder." if file else "Use the primary, as its owner."
        )
        yield fail(f"{name} cannot be written to.", advice)
    else:
        holds = f"{counted(found.rooms, 'room')} and {counted(found.clubs, 'club')}"
        partly = "" if found.is_read_whole else " It is too large to check every page here."
        yield ok(f"{name} has {holds}, in {in_bytes(found.bytes)}.{partly}")
    if found.schema == "earlier":
        yield warn("An earlier release wrote it.", "Back it up. The next `karavan serve` migrates it.")
    if found.rooms >= 0.9 * settings.max_rooms:
        yield warn(
            f"No room can be opened once there are {settings.max_rooms:,}.",
            "Raise KARAVAN_MAX_ROOMS, or lower KARAVAN_KEEP_DAYS.",
        )


def nearest_existing(path: Path) -> Path:
    return next(each for each in (path.absolute(), *path.absolute().parents) if each.exists())


def check_disks(settings: Settings, database: Checkup | None) -> Iterator[Finding]:
    file = checkup.file_of(settings.database_url) if database else None
    if database and not file:
        yield ok("PostgreSQL's own disk cannot be seen from here.")
    for what, path in (("the database", file), ("backups", settings.backup_folder)):
        if path is None:
            continue
        free = shutil.disk_usage(nearest_existing(path)).free
        said = f"{in_bytes(free)} is free for {what}."
        if free >= max(AMPLE_FREE_BYTES, database.bytes if database else 0):
            yield ok(said)
        else:
            advice = (
                "Free some space, or lower KARAVAN_KEEP_DAYS"
                if path == file
                else "Free some space, or lower KARAVAN_BACKUP_KEEP"
            )
            ending = (
                "Play stops while the disk is full."
                if path == file
                else "Backups fail while the disk is full."
            )
            yield (fail if free < LEAST_FREE_BYTES else warn)(said, f"{advice}. {ending}")
