"""The parts put together as one ASGI application."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import uvicorn
from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from app.api import games as game_routes
from app.api import invites, pages
from app.api import rooms as room_routes
from app.api.assets import Assets, SafetyHeaders
from app.api.errors import handle_errors
from app.games import GAMES
from app.paths import STATIC
from app.realtime import socket
from app.rooms.catalogue import Catalogue
from app.rooms.registry import Rooms
from app.settings import Settings
from app.store.database import migrate, open_database
from app.store.store import Store

ALL_INTERFACES = "0.0.0.0"


def create_app(settings: Settings, games: Catalogue = GAMES, bound_to: str = ALL_INTERFACES) -> FastAPI:
    """Migrates the database first."""
    database = open_database(settings.database_url)
    migrate(database)
    rooms = Rooms(games, Store(database), settings.bot_delay)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        sweeping = asyncio.create_task(rooms.sweep_for_ever())
        yield
        sweeping.cancel()
        await rooms.close()

    # FastAPI's own documentation pages load their scripts from another site.
    app = FastAPI(title="Karavan", lifespan=lifespan, openapi_url=None)
    app.state.settings, app.state.rooms, app.state.bound_to = settings, rooms, bound_to
    for routes in (room_routes, invites, game_routes, pages, socket):
        app.include_router(routes.router)
    app.mount("/static", Assets(directory=STATIC))
    app.add_middleware(GZipMiddleware, minimum_size=400)
    app.add_middleware(SafetyHeaders)
    handle_errors(app)
    return app


def web_server(app: FastAPI) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        ws="websockets-sansio",
        ws_per_message_deflate=False,  # Patches are small, and deflate doubles a socket's memory.
        ws_max_size=1024 * 1024,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
