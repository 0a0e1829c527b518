"""`karavan serve` runs the server."""

import contextlib
import logging
import os
import signal
import socket
import sys
import threading
from typing import Annotated

import typer
from rich.console import Console

from app.commands.startup import load_settings, opening_database, stop
from app.network.interfaces import ALL_INTERFACES
from app.process.banner import print_banner
from app.process.garbage import GarbageCollector
from app.server import create_app, listen, warm_up, web_server

logger = logging.getLogger(__name__)

STOPPING_SECONDS = 10
MOST_OPEN_FILES = (65_536, 10_240)
"""These are tried in turn. The second is as many as an older macOS allows."""
SWITCH_SECONDS = 0.00005
"""A move needs the interpreter back from other threads dozens of times, and would wait 5 ms each time."""


def serve(
    host: Annotated[
        str, typer.Option(help="The address to listen on; all of them by default.")
    ] = ALL_INTERFACES,
    port: Annotated[int, typer.Option(min=0, max=65535, help="The port; 0 picks a free one.")] = 8000,
) -> None:
    """Bring the database up to date, then host games until stopped."""
    settings = load_settings()
    with _listener(host, port) as listener:
        # As they turned out: the host may have been a name, and the port 0.
        host, port = listener.getsockname()[:2]
        with opening_database(settings):
            app = create_app(settings, bound_to=host)
        # Ours alone: at `debug`, the libraries would log whole frames, tokens and all.
        logging.getLogger("app").setLevel(settings.log_level.upper())
        _allow_many_sockets()
        with contextlib.suppress(KeyboardInterrupt):
            # Once it has stopped in good order, uvicorn raises the signal again. That is no failure.
            signal.signal(signal.SIGTERM, signal.default_int_handler)
            print_banner(Console(), settings, host, port)
            GarbageCollector(
                lambda: app.state.admission.sockets, lambda: app.state.rooms.open_count
            ).take_over()
            sys.setswitchinterval(SWITCH_SECONDS)
            threading.Thread(target=warm_up, name="warming", daemon=True).start()
            web_server(app, limit_stopping).run([listener])
        # A second Ctrl+C may come this late, and would make a good stop look like a failure.
        signal.signal(signal.SIGINT, signal.SIG_IGN)


def limit_stopping() -> None:
    """Ends the process if stopping takes too long, since Python would wait for a hung database's thread."""

    def give_up() -> None:
        logger.error("Stopped without waiting any longer for the database. No acknowledged move is lost")
        os._exit(1)

    timer = threading.Timer(STOPPING_SECONDS, give_up)
    timer.daemon = True
    timer.start()


def _listener(host: str, port: int) -> socket.socket:
    """Binds the port before anything is printed, so that the banner never names one that was taken."""
    try:
        return listen(host, port)
    except OSError as error:
        cause = str(error.strerror).partition(" (while")[0]
        stop(f"Cannot listen on {host} port {port}: {cause}. Try another --port or --host.")
    except UnicodeError:
        stop(f"Cannot listen on {host}: that is no host name. Try another --host.")


def _allow_many_sockets() -> None:
    """Raises the limit on open files, which a shell sets at 1,024, or on macOS 256."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        for wanted in MOST_OPEN_FILES:
            most = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
            with contextlib.suppress(ValueError, OSError):
                if 0 < soft < most:
                    resource.setrlimit(resource.RLIMIT_NOFILE, (most, hard))
                return
