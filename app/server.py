"""This module puts the parts together as one ASGI application, and sets up uvicorn for `karavan serve`."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager

import uvicorn
from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware

from app.access.admission import Admission, Limits
from app.api import built
from app.api.assets import Assets, version
from app.api.errors import handle_errors
from app.api.log_responses import LogResponses
from app.api.middleware.fair_share import FairShareMiddleware
from app.api.middleware.header_size import MOST_HEADER_BYTES, HeaderSizeMiddleware
from app.api.middleware.own_cookies import OwnCookiesMiddleware
from app.api.middleware.pasted_links import PastedLinkMiddleware
from app.api.middleware.proxies import ProxyMiddleware
from app.api.middleware.safety_headers import SafetyHeadersMiddleware
from app.api.openapi import serve_description
from app.api.rendering import compile_templates
from app.api.routes import MODULES
from app.backups.schedule import BackupSchedule
from app.clubs import notices as club_notices
from app.clubs.records import read_records_for_ever
from app.clubs.registry import Clubs
from app.clubs.results import keep_for_club
from app.devices.seats import list_devices
from app.games import GAMES, LESSONS
from app.network.interfaces import ALL_INTERFACES
from app.notices.causes import queue_notices
from app.notices.sender import Sender
from app.notices.services import Services
from app.paths import STATIC
from app.realtime import socket as socket_routes
from app.realtime.polling import PolledSockets
from app.realtime.shortcut import SocketShortcutMiddleware
from app.rooms.catalogue import Catalogue
from app.rooms.registry import Rooms
from app.serving import event_loop
from app.serving.http_limits import IDLE_SECONDS, LimitedHttp, RequestTracker
from app.serving.signals import FirstSignalOnly
from app.serving.websocket_limits import SHORTEST_PING_SECONDS, LimitedWebSocket
from app.settings import Settings
from app.store import server_lock
from app.store.database import open_database
from app.store.migrate import migrate
from app.store.store import Store
from app.translations.languages import LANGUAGES

logger = logging.getLogger(__name__)

ROUTES = (*MODULES, socket_routes)
SIDE_WRITES = (list_devices, queue_notices, keep_for_club)
STALL_SECONDS = 60


def create_app(
    settings: Settings | None = None, games: Catalogue = GAMES, bound_to: str = ALL_INTERFACES
) -> FastAPI:
    """Migrates the database and gives the application. By default its settings are the environment's."""
    settings = settings or Settings()
    database = open_database(settings.database_url)
    with ExitStack() as opening:
        opening.enter_context(server_lock.claim(database))
        migrate(database)
        claimed = opening.pop_all()
    store = Store(database)
    rooms = Rooms(games, store, settings.bot_delay, settings.rate_limits, settings.keep_days, SIDE_WRITES)
    services = Services(store.notices, settings.push_hosts, settings.ntfy_url, settings.public_url)
    clubs, polled_sockets = Clubs(rooms), PolledSockets()
    sender = Sender(rooms, services, LANGUAGES, club_notices.composers(clubs))
    backups = BackupSchedule(
        store, settings.database_url, settings.backup_folder, settings.backup_hours, settings.backup_keep
    )
    limits = Limits(**settings.model_dump(include=set(Limits._fields)))
    admission = Admission(
        rooms, limits, settings.room_password.get_secret_value() if settings.room_password else None
    )

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with claimed:
            # Their files are read here, so that a fault is logged at once and no game waits for them.
            logger.info("Languages: %s", ", ".join(app.state.languages.by_code))
            await rooms.start()
            sender.start()
            reading_records = asyncio.create_task(read_records_for_ever(clubs))
            logger.info("Started, with the rooms in %s", database.url.set(query={}))
            backups.start()
            yield
            await polled_sockets.close_all()
            await backups.close()
            reading_records.cancel()
            await sender.close()
            await rooms.close()
            logger.info("Stopped, with every game kept")

    # FastAPI's own documentation pages load their scripts from another site.
    app = FastAPI(title="Karavan", lifespan=lifespan, openapi_url=None)
    serve_description(app)
    app.state.settings, app.state.rooms, app.state.admission, app.state.bound_to = (
        settings,
        rooms,
        admission,
        bound_to,
    )
    app.state.log_responses, app.state.languages, app.state.sender = LogResponses(), LANGUAGES, sender
    app.state.clubs, app.state.backups, app.state.lessons = clubs, backups, LESSONS
    app.state.polled_sockets = polled_sockets
    if not built.is_current():
        logger.warning(
            "static/ has changed. Until `npm run build`, pages load slowly and old browsers are refused"
        )
    # First, since routes are tried in turn and most of a page's requests are for files.
    app.mount("/static", Assets(directory=STATIC))
    # `include_router` would build each route a second time, at the first request, while every table waited.
    app.router.routes += [route for module in ROUTES for route in module.router.routes]
    handle_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=400, compresslevel=6)
    app.add_middleware(SocketShortcutMiddleware)
    link_options = [name for entry in games.values() for name in entry.game.link_options]
    app.add_middleware(PastedLinkMiddleware, link_options=link_options)
    app.add_middleware(OwnCookiesMiddleware)
    app.add_middleware(FairShareMiddleware, admission=admission)
    app.add_middleware(SafetyHeadersMiddleware)
    app.add_middleware(ProxyMiddleware, trusted=settings.trusted_proxies, root=settings.root)
    app.add_middleware(HeaderSizeMiddleware)
    return app


def warm_up() -> None:
    """Works out what is kept once it is known. Left to its first use, each would stop the tables in play."""
    version(LANGUAGES)
    compile_templates(LANGUAGES.choose(None))
    for entry in GAMES.values():
        entry.game.data()


def listen(host: str, port: int) -> socket.socket:
    """Opens the socket on which `web_server` takes connections."""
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


def web_server(app: FastAPI, on_signal: Callable[[], None] = lambda: None) -> uvicorn.Server:
    """Gives a uvicorn server with every limit set. It calls `on_signal` when it is first told to stop."""
    config = uvicorn.Config(
        FirstSignalOnly(RequestTracker(app), on_signal),
        loop=event_loop.CHOSEN.name,
        # uvicorn's annotations leave out asyncio's buffered protocols.
        http=LimitedHttp,  # type: ignore[arg-type]
        ws=LimitedWebSocket,  # type: ignore[arg-type]
        h11_max_incomplete_event_size=MOST_HEADER_BYTES,
        ws_max_size=socket_routes.MOST_MESSAGE_BYTES,
        # Proxies hang up on a socket that is silent for a minute or so.
        ws_ping_interval=max(app.state.settings.ping_seconds, SHORTEST_PING_SECONDS),
        proxy_headers=False,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_keep_alive=IDLE_SECONDS,
        timeout_graceful_shutdown=3,
    )
    return uvicorn.Server(config)
