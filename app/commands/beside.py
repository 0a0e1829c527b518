"""Runs a command on the server's database, whether or not the server is up."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from typing import Annotated

import typer
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import SQLAlchemyError

from app.commands.startup import load_settings, opening_database, stop
from app.commands.terminal import say
from app.engine.contract import Refusal
from app.games import GAMES
from app.network import interfaces
from app.rooms.registry import Rooms
from app.settings import Settings
from app.store.database import cause_of, open_database, without_password
from app.store.migrate import require_current
from app.store.rows import Unavailable
from app.store.store import Store

Port = Annotated[int, typer.Option(min=1, max=65535, help="The server's, for the link.")]
Yes = Annotated[bool, typer.Option("--yes", "-y", help="Do not ask first.")]
Undo = Annotated[bool, typer.Option("--undo", help="Stop keeping it.")]


def _open(settings: Settings) -> Engine:
    with opening_database(settings):
        engine = open_database(settings.database_url)
        require_current(engine)
    return engine


@contextmanager
def connected(settings: Settings) -> Iterator[Connection]:
    """Roll back between reading and writing: SQLite lets no reader write once a server has committed."""
    engine = _open(settings)
    try:
        with engine.connect() as connection:
            yield connection
    except Refusal as refusal:
        stop(refusal.message)
    except SQLAlchemyError as error:
        stop(f"The database cannot be used: {without_password(cause_of(error), settings.database_url)}")
    finally:
        engine.dispose()


def confirm_deletion(question: str) -> None:
    try:
        is_sure = typer.confirm(f"Only a backup could undo this. {question}")
    except typer.Abort:
        typer.echo()
        stop("Nothing was deleted. Where nobody can answer, give --yes.")
    if not is_sure:
        stop("Nothing was deleted.")


def print_lines(work: Callable[[Rooms, str], Awaitable[list[str]]], port: int) -> None:
    """`work` is given the rooms and the server's address. If it only peeks, no bot or clock runs here."""
    settings = load_settings()
    engine = _open(settings)

    async def run() -> list[str]:
        rooms = Rooms(GAMES, Store(engine))
        try:
            return await work(rooms, address_of(settings, port))
        finally:
            await rooms.store.close()

    try:
        lines = asyncio.run(run())
    except Refusal as refusal:
        stop(refusal.message)
    except Unavailable:
        stop("The database did not answer. Try again.")
    say(*lines)


def address_of(settings: Settings, port: int) -> str:
    """Gives the server's address. One that a room's host gave could lead the key to a site of their own."""
    own = [] if settings.container else interfaces.addresses(interfaces.ALL_INTERFACES)
    return settings.public_url or f"http://{own[0].ip if own else 'localhost'}:{port}{settings.root}"
