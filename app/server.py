"""The parts put together as one ASGI application."""

import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager
from functools import cache, partial
from types import FrameType

import uvicorn
from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from app.api import afterwards, evening, invites, metrics, pages, seats, talk
from app.api import games as game_routes
from app.api import rooms as room_routes
from app.api.assets import Assets, SafetyHeaders
from app.api.errors import handle_errors
from app.api.impatience import ImpatientHttp
from app.api.openapi import describe
from app.api.proxies import BehindProxies
from app.games import GAMES
from app.network import ALL_INTERFACES
from app.paths import STATIC
from app.realtime import socket as socket_routes
from app.realtime.line import Line
from app.rooms.catalogue import Catalogue
from app.rooms.door import Door, Limits
from app.rooms.registry import Rooms
from app.settings import Settings
from app.store import sole_server
from app.store.database import open_database
from app.store.migrating import migrate
from app.store.store import Store

logger = logging.getLogger(__name__)

ROUTES = (room_routes, seats, talk, evening, afterwards, invites, game_routes, pages, metrics, socket_routes)
STALL_SECONDS = 60


def create_app(settings: Settings, games: Catalogue = GAMES, bound_to: str = ALL_INTERFACES) -> FastAPI:
    """Migrates the database first."""
    database = open_database(settings.database_url)
    with ExitStack() as opening:
        opening.enter_context(sole_server.claim(database))
        migrate(database)
        claimed = opening.pop_all()
    rooms = Rooms(games, Store(database), settings.bot_delay, settings.rate_limits, settings.keep_days)
    limits = Limits(**settings.model_dump(include=set(Limits._fields)))
    door = Door(rooms, limits, settings.room_password.get_secret_value() if settings.room_password else None)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        with claimed:
            await rooms.start()
            logger.info("Started, with the rooms in %s", database.url.set(query={}))
            yield
            await rooms.close()
            logger.info("Stopped, with every game kept")

    # FastAPI's own documentation pages load their scripts from another site.
    app = FastAPI(title="Karavan", lifespan=lifespan, docs_url=None, redoc_url=None)
    app.openapi = cache(partial(describe, app))  # type: ignore[method-assign]
    app.state.settings, app.state.rooms, app.state.door, app.state.bound_to = settings, rooms, door, bound_to
    # First, since routes are tried in turn and a page asks for some eighty files.
    app.mount("/static", Assets(directory=STATIC))
    for routes in ROUTES:
        app.include_router(routes.router)
    handle_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=400, compresslevel=6)
    app.add_middleware(SafetyHeaders)
    app.add_middleware(BehindProxies, trusted=settings.trusted_proxies, root=settings.root)
    return app


def listen(host: str, port: int) -> socket.socket:
    listener = socket.create_server(
        (host.encode("idna").decode(), port),
        family=socket.AF_INET6 if ":" in host else socket.AF_INET,
        dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
    )
    # Every connection inherits these. Without the first, a small message can wait 40 ms for the one before.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Closing waits for what is unsent, so a client that never reads would keep its connection for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, STALL_SECONDS * 1000)
    return listener


class _Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, on_signal: Callable[[], None]) -> None:
        super().__init__(config)
        self._on_signal = on_signal

    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        """Only the first counts: a second Ctrl+C would skip saving the clocks."""
        if not self.should_exit:
            self._on_signal()
            super().handle_exit(sig, frame)


def web_server(app: FastAPI, on_signal: Callable[[], None] = lambda: None) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        http=ImpatientHttp,
        ws=Line,
        ws_per_message_deflate=False,  # `Line` has its own.
        ws_max_size=1024 * 1024,
        # Proxies hang up on a socket that is silent for a minute or so.
        ws_ping_interval=app.state.settings.ping_seconds,
        proxy_headers=False,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    return _Server(config, on_signal)
