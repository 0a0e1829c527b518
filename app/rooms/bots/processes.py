"""A bot that searches gets a process, since on a thread it would keep the interpreter from the event loop."""

import contextlib
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import replace
from typing import TypeVar

from msgspec import json

from app.bots.contract import Observation
from app.limits.metering import off_loop

T = TypeVar("T")

MOST_PROCESSES = 4
NICENESS = 5


def _serve_until_orphaned(in_spare_time: bool) -> None:
    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    # Ctrl+C reaches the whole group, and is the server's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        # On a core that it shares with the server, a person's move goes first.
        os.nice(NICENESS)
    if sys.platform == "linux" and in_spare_time:
        # However nice it is, it would finish its slice of some milliseconds before it gave way.
        with contextlib.suppress(OSError):  # Some sandboxes refuse, and so does musl.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    # A killed server cannot tell its workers to stop.
    threading.Thread(target=end_with_parent, daemon=True).start()


def _ask(bot: Callable[[Observation], T], observation: Observation, history: bytes) -> T:
    return bot(replace(observation, history=json.decode(history)))


class BotProcesses:
    """None is started until a bot needs it."""

    def __init__(self, in_spare_time: bool) -> None:
        """With `in_spare_time`, they get next to nothing of a core that anything else wants."""
        self._in_spare_time = in_spare_time
        self._pool: ProcessPoolExecutor | None = None

    async def think(self, bot: Callable[[Observation], T], observation: Observation) -> T:
        if self._pool is None:
            workers = max(1, min(MOST_PROCESSES, (os.cpu_count() or 1) - 1))
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(workers, context, _serve_until_orphaned, (self._in_spare_time,))
        # It goes as the log keeps it, since pickling a long one would hold up every table.
        history = json.encode(observation.history)
        try:
            return await off_loop(_ask, bot, replace(observation, history=()), history, executor=self._pool)
        except BrokenProcessPool:
            self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None
