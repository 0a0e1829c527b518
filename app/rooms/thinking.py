"""Where bots think, which is never on the event loop."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TypeVar

from app.bots.contract import Sight

T = TypeVar("T")

MOST_PROCESSES = 4


def _serve_until_orphaned() -> None:
    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(0)

    # Ctrl+C reaches the whole group, and is the server's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # A killed server cannot tell its workers to stop.
    threading.Thread(target=end_with_parent, daemon=True).start()


class Thinkers:
    def __init__(self) -> None:
        self._processes: ProcessPoolExecutor | None = None

    async def think(self, bot: Callable[[Sight], T], sight: Sight, searching: bool = False) -> T:
        """A search gets a process, since on a thread it would keep the interpreter from the loop."""
        if not searching:
            return await asyncio.to_thread(bot, sight)
        if self._processes is None:
            workers = max(1, min(MOST_PROCESSES, (os.cpu_count() or 1) - 1))
            context = multiprocessing.get_context("spawn")
            self._processes = ProcessPoolExecutor(workers, context, _serve_until_orphaned)
        try:
            return await asyncio.get_running_loop().run_in_executor(self._processes, bot, sight)
        except BrokenProcessPool:
            self.close()
            raise

    def close(self) -> None:
        if self._processes:
            self._processes.shutdown(wait=False, cancel_futures=True)
        self._processes = None
