"""`karavan backup` and `karavan restore`."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO, Annotated, TextIO

import typer
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from app.commands.startup import load_settings, opening_database, stop
from app.settings import Settings
from app.store import backup as store
from app.store import backup_file
from app.store.database import cause_of, open_database, without_password

STANDARD_STREAM = Path("-")


def backup(
    file: Annotated[Path, typer.Argument(help="The file to write, or - for standard output.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace an earlier backup of that name.")
    ] = False,
) -> None:
    """Save every room to one file. The server can go on running."""
    with (
        _database(load_settings(), "No backup was made.") as engine,
        _stream(sys.stdout) if file == STANDARD_STREAM else _whole_or_not_at_all(file, replace) as opened,
    ):
        count = store.back_up(engine, opened)
        opened.flush()
    typer.echo(f"Backed up {_rooms(count)}.", err=file == STANDARD_STREAM)


def restore(
    file: Annotated[Path, typer.Argument(help="The backup, or - for standard input.", readable=False)],
    replace: Annotated[
        bool, typer.Option("--replace", help="Put rooms that are there already back as they were.")
    ] = False,
    skip_existing: Annotated[
        bool, typer.Option("--skip-existing", help="Leave rooms that are there already as they are.")
    ] = False,
) -> None:
    """Add a backup's rooms to the database: all of them, or none."""
    if replace and skip_existing:
        stop("Give --replace or --skip-existing, but not both.")
    settings = load_settings()
    with (
        _database(settings, "Nothing was restored.", file) as engine,
        _stream(sys.stdin) if file == STANDARD_STREAM else file.open("rb") as opened,
        store.unpacked(opened) as saved,
    ):
        done = store.restore(saved, engine, "replace" if replace else "skip" if skip_existing else "refuse")
    counts = {"Added": done.added, "Replaced" if replace else "Skipped": done.clashed}
    typer.echo(
        " ".join(f"{verb} {_rooms(n)}." for verb, n in counts.items() if n) or "The backup has no rooms."
    )
    if settings.keep_days and done.oldest and datetime.now(UTC) - done.oldest > timedelta(settings.keep_days):
        typer.echo(
            f"Some were last used over {settings.keep_days} days ago, so a server will soon delete them. "
            "To keep them, raise KARAVAN_KEEP_DAYS or set it to 0."
        )


@contextmanager
def _database(settings: Settings, outcome: str, source: Path | None = None) -> Iterator[Engine]:
    """Whatever fails while it is open becomes one line, which starts with `outcome`."""
    with opening_database(settings):
        engine = open_database(settings.database_url)
    try:
        yield engine
    except backup_file.BadBackup as fault:
        stop(f"{outcome} {'The input' if source == STANDARD_STREAM else source} {fault}.")
    except store.Clash as clash:
        stop(
            f"{outcome} The database already has {len(clash.codes)} of the backup's rooms, such as "
            f"{clash.codes[0]}. Give --skip-existing to keep those, or --replace to overwrite them."
        )
    except store.InUse:
        stop(f"{outcome} A server is using this database. Stop it before you restore with --replace.")
    except (SQLAlchemyError, ValueError) as error:
        cause = without_password(cause_of(error), settings.database_url)
        stop(f"{outcome} The database cannot be used: {cause}")
    except OSError as error:
        stop(f"{outcome} {error.strerror}{f': {error.filename}' if error.filename else '.'}")
    finally:
        engine.dispose()


def _stream(standard: TextIO) -> AbstractContextManager[IO[bytes]]:
    if standard.isatty():
        stop("A backup cannot pass through a terminal. Redirect it, and give `docker compose` the option -T.")
    return nullcontext(standard.buffer)


@contextmanager
def _whole_or_not_at_all(file: Path, replace: bool) -> Iterator[IO[bytes]]:
    """Only its owner can read it, since it holds the seeds and secrets of games in progress."""
    _require_free(file, replace)
    try:
        handle, name = tempfile.mkstemp(prefix=".karavan-", suffix=".part", dir=file.parent)
    except OSError as error:
        raise OSError(error.errno, error.strerror, file) from None
    try:
        with os.fdopen(handle, "wb") as part:
            yield part
            os.fsync(handle)
        _require_free(file, replace)
        Path(name).replace(file)
    finally:
        Path(name).unlink(missing_ok=True)


def _require_free(file: Path, replace: bool) -> None:
    if not file.exists():
        return
    if not (file.is_file() and _is_a_backup(file)):
        stop(f"No backup was made. {file} exists, and is not a backup. Choose another name.")
    if not replace:
        stop(f"No backup was made. {file} exists. Choose another name, or give --replace.")


def _is_a_backup(file: Path) -> bool:
    with file.open("rb") as opened:
        try:
            backup_file.read(opened)
        except backup_file.BadBackup as fault:
            return str(fault) != backup_file.NOT_A_BACKUP
    return True


def _rooms(count: int) -> str:
    return f"{count} room{'' if count == 1 else 's'}"
