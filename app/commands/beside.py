"""Runs a command on the server's database, whether or not the server is up."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Annotated

import typer

from app.commands.startup import load_settings, opening_database, stop
from app.engine.contract import Refusal
from app.games import GAMES
from app.network import interfaces
from app.rooms.registry import Rooms
from app.settings import Settings
from app.store.database import open_database
from app.store.migrate import require_current
from app.store.rows import Unavailable
from app.store.store import Store

Port = Annotated[int, typer.Option(min=1, max=65535, help="The server's, for the link.")]


def print_lines(work: Callable[[Rooms, str], Awaitable[list[str]]], port: int) -> None:
    """`work` is given the rooms and the server's address. If it only peeks, no bot or clock runs here."""
    settings = load_settings()
    with opening_database(settings):
        engine = open_database(settings.database_url)
        require_current(engine)

    async def run() -> list[str]:
        rooms = Rooms(GAMES, Store(engine))
        try:
            return await work(rooms, _address(settings, port))
        finally:
            await rooms.store.close()

    try:
        lines = asyncio.run(run())
    except Refusal as refusal:
        stop(refusal.message)
    except Unavailable:
        stop("The database did not answer. Try again.")
    typer.echo("\n".join(lines))


def _address(settings: Settings, port: int) -> str:
    """Gives the server's address. One that a room's host gave could lead the key to a site of their own."""
    own = [] if settings.container else interfaces.addresses(interfaces.ALL_INTERFACES)
    return settings.public_url or f"http://{own[0].ip if own else 'localhost'}:{port}{settings.root}"
