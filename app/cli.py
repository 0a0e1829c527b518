"""The `karavan` command."""

import io
import logging
import sys

import typer

from app.commands.backup import backup, restore
from app.commands.serve import serve
from app.commands.simulate import simulate
from app.commands.verify import verify

cli = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@cli.callback()
def main() -> None:
    """Board games with friends, on a server of your own."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")


for command in (serve, backup, restore, simulate, verify):
    cli.command()(command)
