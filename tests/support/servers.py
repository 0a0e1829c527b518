"""Karavan on a free loopback port, with a database of its own and bots that do not wait."""

import asyncio
import os
import re
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor

from app import times
from app.games import GAMES
from app.notices.causes import SETTLE_SECONDS
from app.server import create_app, listen, web_server
from app.settings import Settings
from app.store import tables, uptime
from app.translations.languages import LANGUAGES
from tests.support.tools import ROOT

LOOPBACK = "127.0.0.1"
PATIENCE = 30
"""Seconds after which a test gives up on something that hangs. No test waits this long to pass."""

# All tests come from one address, and play faster than anyone could.
_LIMITS = (
    "sockets_per_address",
    "rooms_per_hour",
    "requests_per_second",
    "actions_per_second",
    "wrong_guesses",
)
USUAL = {"bot_delay": 0, "keep_days": 0, "log_level": "warning"} | dict.fromkeys(_LIMITS, 10**9)


def environment(**settings):
    """This process's, with these settings in place of any of the developer's own."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("KARAVAN_")}
    return inherited | {f"KARAVAN_{name.upper()}": str(value) for name, value in settings.items()}


_real_steady, _real_wall, _skipped = times.steady, times.wall, 0


def skip_ahead(seconds):
    """For good, and for every server in this process, so that time never runs backwards."""
    global _skipped
    _skipped += seconds
    times.steady = lambda: _real_steady() + _skipped
    times.wall = lambda: _real_wall() + _skipped


class Server:
    """Runs inside `with`. Keywords are settings, such as `bot_delay=1`; None gives the real default."""

    games = GAMES

    def __init__(self, folder, **settings):
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        self.database_url = settings.get("database_url") or f"sqlite:///{folder / 'karavan.db'}"
        chosen = USUAL | settings | {"database_url": self.database_url}
        self.settings = {name: value for name, value in chosen.items() if value is not None}
        self.port = 0

    @property
    def url(self):
        return f"http://{LOOPBACK}:{self.port}"

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def restart(self):
        self.stop()
        self.start()


class ServerProcess(Server):
    """A real `karavan serve`. After `kill`, `start` brings it back on the same port."""

    launcher = ("-m", "app")

    def start(self):
        command = [sys.executable, *self.launcher, "serve", "--host", LOOPBACK, "--port", str(self.port)]
        # In its own folder, away from any `.env` of the developer's.
        place = {"cwd": self.folder, "env": environment(**self.settings) | {"PYTHONPATH": str(ROOT)}}
        with (self.folder / "errors.log").open("ab") as errors:
            self.process = subprocess.Popen(
                command, stdout=subprocess.PIPE, stderr=errors, encoding="utf-8", **place
            )
        # The port is open before the banner names it, so there is nothing more to wait for.
        for line in self.process.stdout:
            if found := re.search(r"On this computer: .*:(\d+)", line):
                self.port = int(found[1])
                return
        self.stop()
        raise AssertionError(f"The server did not start:\n{self.errors}")

    def kill(self):
        """SIGKILL: it gets no chance to tidy up."""
        self.process.kill()
        self.process.wait(PATIENCE)
        self.process.stdout.close()

    stop = kill

    @property
    def errors(self):
        """All that it has logged, over all its lives."""
        return (self.folder / "errors.log").read_text(encoding="utf-8")


class ServerThread(Server):
    """In this process: quicker to start, open to mocks, and able to host other games."""

    def __init__(self, folder, games=GAMES, languages=LANGUAGES, **settings):
        super().__init__(folder, **settings)
        self.games, self.languages = games, languages

    def start(self):
        defaults = {
            name: field.get_default(call_default_factory=True)
            for name, field in Settings.model_fields.items()
        }
        app = create_app(Settings(**defaults | self.settings), self.games)
        self.sender, self.clubs = app.state.sender, app.state.clubs
        app.state.languages = self.sender.languages = self.languages
        listener = listen(LOOPBACK, self.port)
        self.port, self.rooms, self._server = listener.getsockname()[1], app.state.rooms, web_server(app)
        self._thread = threading.Thread(target=self._server.run, args=([listener],), daemon=True)
        self._thread.start()

    def pass_time(self, seconds):
        """Move the rooms' time on with the server up, and wait until it has done what has fallen due."""
        if seconds > uptime.BEAT_SECONDS:
            self.run(
                self.rooms.store.writer.execute(tables.heartbeat.update().values(at=times.wall() + seconds))
            )
        skip_ahead(seconds)
        self.run(self.rooms.sweep())

    def send_notices(self):
        """Let the notices settle, and wait until those that are due have been seen to."""

        async def send():
            while sending := await self.sender.start_due():
                await asyncio.wait(sending)

        self.pass_time(SETTLE_SECONDS)
        self.run(send())

    def before_rooms_swap_in(self, meanwhile):
        """Run this whenever a change is in the database, and its room has yet to learn so."""
        write = self.rooms.store.write

        async def write_and_linger(*rows):
            await write(*rows)
            await meanwhile()

        self.rooms.store.write = lambda *rows: asyncio.ensure_future(write_and_linger(*rows))

    def run(self, coroutine):
        """On the server's own event loop."""
        while not self._server.started:
            assert self._thread.is_alive()
            time.sleep(0.005)
        return asyncio.run_coroutine_threadsafe(coroutine, self._server.servers[0].get_loop()).result(
            PATIENCE
        )

    def stop(self):
        self._server.should_exit = True
        self._thread.join(PATIENCE)


def eventually(find):
    give_up = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < give_up
        time.sleep(0.02)
    return found


def run_apart(coroutine):
    """On a thread of its own, since Playwright keeps an event loop running on the main one."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, asyncio.wait_for(coroutine, PATIENCE)).result()
