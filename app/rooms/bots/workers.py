"""Runs the bots' thinking off the event loop, and puts tables with people first."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import partial
from typing import TypeVar

from app.bots.contract import Observation
from app.limits import fair_share
from app.limits.metering import off_loop
from app.rooms.room import Room

T = TypeVar("T")

MOST_PROCESSES = 4
NICENESS = 5
LOOK_UP_SECONDS = 0.5
"""A bot that waits to think checks this often whether someone has come to its table."""


def _serve_until_orphaned() -> None:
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
    # A killed server cannot tell its workers to stop.
    threading.Thread(target=end_with_parent, daemon=True).start()


class BotWorkers:
    def __init__(self, shares: fair_share.Shares) -> None:
        self._shares = shares
        self._processes: ProcessPoolExecutor | None = None

    def account_of(self, room: Room) -> fair_share.WorkQueue:
        """An account has one thought at a time, and all the tables that nobody is at share one."""
        owner = room.asked_from or room.code
        if not all(seat.is_played_by_bot for seat in room.state.seats):
            return self._shares.of(fair_share.BOTS_WITH_PEOPLE, owner)
        if any(room.attendance.visits):
            return self._shares.of(fair_share.WATCHED_BOTS, owner)
        return self._shares.of(fair_share.UNWATCHED_BOTS, None)

    async def think_in_turn(
        self, room: Room, bot: Callable[[Observation], T], observation: Observation, searching: bool
    ) -> T:
        while True:
            account = self.account_of(room)
            thought = asyncio.create_task(account.run(partial(self.think, bot, observation, searching)))
            try:
                while account is self.account_of(room):
                    await asyncio.wait([thought], timeout=LOOK_UP_SECONDS)
                    if thought.done():
                        return thought.result()
            finally:
                thought.cancel()

    async def think(
        self, bot: Callable[[Observation], T], observation: Observation, searching: bool = False
    ) -> T:
        """A search gets a process, since on a thread it would keep the interpreter from the loop."""
        if not searching:
            return await off_loop(bot, observation)
        if self._processes is None:
            workers = max(1, min(MOST_PROCESSES, (os.cpu_count() or 1) - 1))
            context = multiprocessing.get_context("spawn")
            self._processes = ProcessPoolExecutor(workers, context, _serve_until_orphaned)
        try:
            return await off_loop(bot, observation, executor=self._processes)
        except BrokenProcessPool:
            self.close()
            raise

    def close(self) -> None:
        if self._processes:
            self._processes.shutdown(wait=False, cancel_futures=True)
        self._processes = None
