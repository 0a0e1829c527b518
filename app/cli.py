"""Puts the `karavan` command together."""

import io
import logging
import sys

import typer

from app.commands.backup import backup, restore
from app.commands.clubs import clubs
from app.commands.doctor import doctor
from app.commands.member import member
from app.commands.rooms import rooms
from app.commands.seat import seat
from app.commands.serve import serve
from app.commands.simulate import simulate
from app.commands.startup import tidy_when_stopped
from app.commands.verify import verify

cli = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)


@cli.callback()
def main(context: typer.Context) -> None:
    """Board games with friends, on a server of your own."""
    context.with_resource(tidy_when_stopped())
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8")
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")


for command in (serve, doctor, backup, restore, seat, member, simulate, verify):
    cli.command()(command)
cli.add_typer(rooms, name="rooms")
cli.add_typer(clubs, name="clubs")
