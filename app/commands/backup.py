"""`karavan backup` saves every room and club to a file, and `karavan restore` reads one back."""

import os
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import IO, Annotated, TextIO

import typer
from sqlalchemy import Engine
from sqlalchemy.exc import SQLAlchemyError

from app.backups import folder as files
from app.commands.startup import complain, load_settings, opening_database, stop
from app.commands.terminal import columns, in_bytes
from app.devices.seats import with_new_locks
from app.records.damage import Damage
from app.settings import Settings
from app.store.backups import backup as store
from app.store.backups import backup_file
from app.store.database import cause_of, open_database, without_password

STANDARD_STREAM = Path("-")
SOME_DAMAGED = 3
"""This is the exit status when the backup was made, but holds damaged rooms or clubs."""


def backup(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="The file, or - for standard output. By default, a new one in KARAVAN_BACKUP_FOLDER."
        ),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace an earlier backup of that name.")
    ] = False,
) -> None:
    """Save every room and club to one file. The server can go on running."""
    settings, damage = load_settings(), Damage()
    target = _place_to_write(file, settings.backup_folder)
    with (
        _database(settings, "No backup was made.") as engine,
        _stream(sys.stdout) if file == STANDARD_STREAM else _write(target, replace, target != file) as opened,
    ):
        saved = store.back_up(engine, opened, damage.look_through)
        opened.flush()
    typer.echo(f"Backed up {saved}{'' if target == file else f' to {target}'}.", err=file == STANDARD_STREAM)
    if damage.found:
        _report_damage(damage, "It is saved as it is, so keep your earlier backups.")
        raise typer.Exit(SOME_DAMAGED)


def restore(
    file: Annotated[
        Path | None,
        typer.Argument(
            help="The backup, here or in KARAVAN_BACKUP_FOLDER, or - for standard input.", readable=False
        ),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Put rooms and clubs that are there back as they were.")
    ] = False,
    skip_existing: Annotated[
        bool, typer.Option("--skip-existing", help="Leave rooms and clubs that are there as they are.")
    ] = False,
) -> None:
    """Add a backup's rooms and clubs to the database: all of them, or none."""
    if replace and skip_existing:
        stop("Give --replace or --skip-existing, but not both.")
    settings, damage = load_settings(), Damage()
    file = _place_to_read(file, settings.backup_folder)
    with (
        _database(settings, "Nothing was restored.", file) as engine,
        _stream(sys.stdin) if file == STANDARD_STREAM else file.open("rb") as opened,
        store.unpacked(opened, damage.look_through) as saved,
    ):
        on_clash: store.OnClash = "replace" if replace else "skip" if skip_existing else "refuse"
        done = store.restore(saved, engine, on_clash, with_new_locks)
    counts = {"Added": done.added, "Replaced" if replace else "Skipped": done.clashed}
    typer.echo(
        " ".join(f"{verb} {each}." for verb, each in counts.items() if any(each))
        or "The backup has no rooms."
    )
    _report_damage(damage, "An earlier backup may have it whole.")
    if settings.keep_days and done.oldest and datetime.now(UTC) - done.oldest > timedelta(settings.keep_days):
        typer.echo(
            f"Some were last used over {settings.keep_days} days ago, so a server will soon delete them. "
            "To keep them, raise KARAVAN_KEEP_DAYS or set it to 0."
        )


def _is_bare(file: Path) -> bool:
    return file != STANDARD_STREAM and len(file.parts) == 1 and file.name == str(file)


def _place_to_write(file: Path | None, folder: Path | None) -> Path:
    if file is None:
        if folder is None:
            stop("Name the file to write, as in `karavan backup games.backup`, or set KARAVAN_BACKUP_FOLDER.")
        return folder / files.Saved(files.now()).name
    # Under Compose the working folder is read-only.
    return folder / file if folder and _is_bare(file) and not os.access(".", os.W_OK) else file


def _place_to_read(file: Path | None, folder: Path | None) -> Path:
    if file and not (folder and _is_bare(file)):
        return file
    if folder is None:
        stop("Name the backup, as in `karavan restore games.backup`.")
    try:
        if found := file and next((each for each in (file, folder / file) if each.exists()), None):
            return found
        names = [each.name for each in files.saved_in(folder)]
        names += sorted({each.name for each in folder.glob("*.backup")} - {*names})
        listed = columns([(name, in_bytes((folder / name).stat().st_size)) for name in names], to_right=[1])
    except OSError as error:
        stop(f"Nothing was restored. {error.strerror}: {error.filename}")
    fault = f"Nothing was restored, since {file} was not found." if file else "Name the backup."
    complain(f"{fault} {folder} has {'these, the newest first:' if names else 'no backups.'}")
    for line in listed:
        complain(f"  {line}")
    raise typer.Exit(1)


def _report_damage(damage: Damage, advice: str) -> None:
    for name, fault in sorted(damage.found.items()):
        complain(f"{name} is damaged: {fault}. {advice}")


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
        shared = ", and ".join(
            f"{len(names)} of the backup's {kind}, such as {min(names)}"
            for kind, names in clash.shared._asdict().items()
            if names
        )
        stop(
            f"{outcome} The database already has {shared}. "
            "Give --skip-existing to keep those, or --replace to overwrite them."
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
        stop("A backup cannot pass through a terminal. Name a file, or redirect (`docker compose` needs -T).")
    return nullcontext(standard.buffer)


def _write(file: Path, replace: bool, is_in_folder: bool) -> AbstractContextManager[IO[bytes]]:
    def checked() -> Path:
        _require_free(file, replace)
        return file

    if is_in_folder:
        files.create(file.parent)
    return files.writing_whole(checked(), checked)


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
