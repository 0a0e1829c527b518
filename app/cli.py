"""The `karavan` command."""

import contextlib
import gc
import io
import logging
import socket
import sys
from typing import Annotated, NoReturn

import typer
from alembic.util import CommandError
from pydantic import ValidationError
from rich.console import Console
from sqlalchemy.exc import SQLAlchemyError

from app.banner import print_banner
from app.commands.simulate import simulate
from app.commands.verify import verify
from app.network import ALL_INTERFACES
from app.server import create_app, listen, web_server
from app.settings import Settings

cli = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@cli.callback()
def main() -> None:
    """Board games with friends, on a server of your own."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")


@cli.command()
def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; all of them by default.")
    ] = ALL_INTERFACES,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 picks a free one.")] = 8000,
) -> None:
    """Bring the database up to date, then host games until stopped."""
    settings = _settings()
    with _listener(host, port) as listener:
        # As they turned out: the host may have been a name, and the port 0.
        host, port = listener.getsockname()[:2]
        try:
            app = create_app(settings, bound_to=host)
        except (SQLAlchemyError, CommandError, ImportError, OSError, ValueError) as error:
            _stop(f"The database cannot be opened: {str(error).splitlines()[0]}")
        print_banner(Console(), settings, host, port)
        # All that is loaded by now stays for good, so the collector need not look at it again.
        gc.freeze()
        with contextlib.suppress(KeyboardInterrupt):
            web_server(app).run([listener])


cli.command()(simulate)
cli.command()(verify)


def _settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        _stop(
            f"KARAVAN_{str(first['loc'][0]).upper()} is wrong: {first['msg'].removeprefix('Value error, ')}"
        )


def _listener(host: str, port: int) -> socket.socket:
    """Bound before anything is printed, so that the banner never names a port that was not to be had."""
    try:
        return listen(host, port)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        _stop(f"Cannot listen on {host} port {port}: {cause}. Try another --port or --host.")
    except UnicodeError:
        _stop(f"Cannot listen on {host}: that is no host name. Try another --host.")


def _stop(reason: str) -> NoReturn:
    typer.echo(reason, err=True)
    raise typer.Exit(1)
