"""Servers hint to each other by LISTEN and NOTIFY. A hint names rooms to look at again, and may be lost."""

import contextlib
import secrets
import threading
from collections.abc import Callable, Sequence

from sqlalchemy import Connection, Engine, func, select

CHANNEL = "karavan"
CODES_IN_ONE = 400
"""This many fit in a payload, which holds 8,000 bytes."""
RETRY_SECONDS = 1.0
LOOK_UP_SECONDS = 0.2
"""The listener checks this often whether it should stop."""


class Notifier:
    def __init__(self, engine: Engine) -> None:
        self.server = secrets.token_hex(8)
        self.has_listeners = True
        """A server on its own spares its commits the NOTIFY."""
        self._engine = engine
        self._stopping = threading.Event()

    def send(self, connection: Connection, codes: Sequence[str]) -> None:
        """Names the rooms that have changed. No codes means all rooms, as when a server comes or goes."""
        if self.has_listeners or not codes:
            for first in range(0, len(codes) or 1, CODES_IN_ONE):
                payload = " ".join([self.server, *codes[first : first + CODES_IN_ONE]])
                connection.execute(select(func.pg_notify(CHANNEL, payload)))

    def listen(self, hear: Callable[[list[str]], object]) -> None:
        """`hear` is called on another thread."""
        threading.Thread(target=self._keep_listening, args=(hear,), name="hints", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()

    def _keep_listening(self, hear: Callable[[list[str]], object]) -> None:
        while not self._stopping.is_set():
            # If the database is away, the queries say so. RuntimeError is from a loop that has closed.
            with contextlib.suppress(self._engine.dialect.loaded_dbapi.Error, RuntimeError):
                self._listen(hear)
            self._stopping.wait(RETRY_SECONDS)

    def _listen(self, hear: Callable[[list[str]], object]) -> None:
        dialect = self._engine.dialect
        arguments, options = dialect.create_connect_args(self._engine.url)
        with dialect.loaded_dbapi.connect(*arguments, **options, autocommit=True) as connection:
            connection.execute(f"LISTEN {CHANNEL}")
            hear([])  # Anything may have happened while nobody listened.
            while not self._stopping.is_set():
                for notification in connection.notifies(timeout=LOOK_UP_SECONDS):
                    server, *codes = notification.payload.split(" ")
                    if server != self.server:
                        self.has_listeners = True
                        hear(codes)
