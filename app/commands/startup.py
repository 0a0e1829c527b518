"""Every command starts with these helpers, and gives up through them in one line, with no traceback."""

import difflib
import logging
import os
import signal
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NoReturn

import typer
from alembic.util import CommandError
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError

from app.commands.terminal import printable
from app.process.env_file import read_env_file
from app.settings import PREFIX, Settings
from app.store.database import cause_of, without_password

logger = logging.getLogger(__name__)

ENV_FILE = Path(".env")
_NAMES = {f"{PREFIX}{field.upper()}": field for field in Settings.model_fields}


def complain(reason: str) -> None:
    """Prints an error as one line, whatever a file or an argument that it quotes holds."""
    typer.echo(printable(reason), err=True)


def stop(reason: str) -> NoReturn:
    complain(reason)
    raise typer.Exit(1)


@contextmanager
def tidy_when_stopped() -> Iterator[None]:
    """SIGTERM or a closed terminal unwinds the command as Ctrl+C does, so that what it began is removed."""

    def unwind(number: int, _: object) -> NoReturn:
        signal.signal(number, signal.SIG_IGN)  # A second one would cut the tidying short.
        raise SystemExit(128 + number)

    handlers: dict[int, Callable[[int, Any], object]] = {signal.SIGTERM: unwind}
    # Under `nohup` it stays ignored.
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:
        handlers[signal.SIGHUP] = lambda *_: signal.raise_signal(signal.SIGTERM)
    earlier = {number: signal.signal(number, handler) for number, handler in handlers.items()}
    try:
        yield
    finally:
        for number, handler in earlier.items():
            signal.signal(number, handler)


def load_settings(warn: Callable[[str], object] = logger.warning) -> Settings:
    """Reads the settings from the environment, and those that it lacks from `.env` in the working folder."""
    try:
        given = read_env_file(ENV_FILE, PREFIX) if ENV_FILE.is_file() else {}
    except (OSError, ValueError) as error:
        stop(f"{ENV_FILE} cannot be read: {error}")
    given |= {name.upper(): value for name, value in os.environ.items() if value}
    for name in sorted(given.keys() - _NAMES.keys()):
        if name.startswith(PREFIX):
            meant = difflib.get_close_matches(name, _NAMES, 1, 0.85)
            warn(f"{name} is no setting." + (f" Did you mean {meant[0]}?" if meant else ""))
    values: dict[str, Any] = {field: given[name] for name, field in _NAMES.items() if name in given}
    try:
        return Settings(**values)
    except ValidationError as error:
        first = error.errors()[0]
        why = "it should be on or off" if first["type"] == "bool_parsing" else first["msg"]
        stop(f"{PREFIX}{str(first['loc'][0]).upper()} is wrong: {why.removeprefix('Value error, ')}")


@contextmanager
def opening_database(settings: Settings) -> Iterator[None]:
    try:
        yield
    except (SQLAlchemyError, CommandError, ImportError, OSError, ValueError) as error:
        stop(f"The database cannot be opened: {without_password(cause_of(error), settings.database_url)}")
