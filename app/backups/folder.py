"""Names, finds, writes and prunes the files in the backup folder. A file's name says what it is."""

import contextlib
import errno
import os
import re
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO, NamedTuple

ABANDONED_SECONDS = 3600
"""A part of a file that nothing has been written to for this long was left by a kill or a power cut."""

_TIME = "%Y-%m-%d-%H%M%SZ"
_NAME = re.compile(r"karavan-([0-9-]{17}Z)(?:-auto-([0-9a-f]{8})(-damaged)?)?\.backup")
_PART_PREFIX, _PART_SUFFIX = ".karavan-", ".part"


class Saved(NamedTuple):
    at: datetime
    database: str | None = None
    """The schedule made it, of the database with this id. One that was asked for has None."""
    is_damaged: bool = False

    @property
    def name(self) -> str:
        series = f"-auto-{self.database}{'-damaged' if self.is_damaged else ''}" if self.database else ""
        return f"karavan-{self.at:{_TIME}}{series}.backup"


def now() -> datetime:
    return datetime.now(UTC).replace(microsecond=0)


def saved_in(folder: Path) -> list[Saved]:
    """Lists the backups that Karavan has named, the newest first."""
    found = []
    for file in folder.iterdir() if folder.exists() else []:
        if named := _NAME.fullmatch(file.name):
            with contextlib.suppress(ValueError):
                at = datetime.strptime(named[1], _TIME).replace(tzinfo=UTC)
                found.append(Saved(at, named[2], bool(named[3])))
    return sorted(found, key=lambda saved: saved.at, reverse=True)


def last_scheduled(folder: Path, database: str, every: timedelta) -> Saved | None:
    """One from far in the future is passed over, or a clock that was once wrong would stop all backups."""
    horizon = now() + every
    return next((each for each in saved_in(folder) if each.database == database and each.at < horizon), None)


def create(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    except FileExistsError as error:
        # "File exists" would sound as if the backup's own name were taken.
        raise OSError(errno.ENOTDIR, os.strerror(errno.ENOTDIR), error.filename) from None


@contextlib.contextmanager
def writing_whole(file: Path, final_name: Callable[[], Path]) -> Iterator[IO[bytes]]:
    """Writes a file whole or not at all. Only its owner can read it, since it holds games' secrets.

    `final_name` is called once all is on disk, and gives `file` or another name beside it.
    """
    try:
        handle, name = tempfile.mkstemp(prefix=_PART_PREFIX, suffix=_PART_SUFFIX, dir=file.parent)
    except OSError as error:
        raise OSError(error.errno, error.strerror, file) from None
    try:
        with os.fdopen(handle, "wb") as part:
            yield part
            part.flush()
            _sync(handle)
        Path(name).replace(final_name())
        _sync_names(file.parent)
    finally:
        Path(name).unlink(missing_ok=True)


def prune(folder: Path, latest: Saved, keep: int) -> None:
    """Deletes only `latest`'s own kind, so that a new or damaged database pushes no good backup out."""
    kind = latest.database, latest.is_damaged
    same = [
        each for each in saved_in(folder) if (each.database, each.is_damaged) == kind and each.at <= latest.at
    ]
    for each in same[keep:] if keep else []:
        (folder / each.name).unlink(missing_ok=True)


def remove_abandoned_parts(folder: Path) -> None:
    for part in folder.glob(f"{_PART_PREFIX}*{_PART_SUFFIX}"):
        with contextlib.suppress(OSError):
            if time.time() - part.stat().st_mtime > ABANDONED_SECONDS:
                part.unlink()


def _sync(handle: int) -> None:
    os.fsync(handle)
    if sys.platform == "darwin":
        import fcntl

        # There fsync leaves the data in the drive's cache. A network drive refuses to do more.
        with contextlib.suppress(OSError):
            fcntl.fcntl(handle, fcntl.F_FULLFSYNC)


def _sync_names(folder: Path) -> None:
    """A power cut must not lose a new backup's name. Windows and some shared folders cannot do this."""
    with contextlib.suppress(OSError):
        handle = os.open(folder, os.O_RDONLY)
        try:
            _sync(handle)
        finally:
            os.close(handle)
