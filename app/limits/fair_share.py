"""Each address gets a share of the server's time. Its jobs run in turn, with a rest after each."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple, TypeVar

from app.limits.metering import metered

T = TypeVar("T")

USUAL_SHARE = 0.3
"""An address may use this fraction of the time for each kind of work."""
LONGEST_REST = 2.0


class WorkKind(NamedTuple):
    """Each kind of work has a queue of its own, so that a page that loads holds up no move."""

    name: str
    burst: float
    """After a quiet spell, this many seconds of work need no rest."""
    hold: float = 10
    """After this many seconds, a job that is still waiting for something lets the next one start."""
    overhead: float = 0
    """Each job costs this many seconds where no meter sees it, as in reading it from the network."""
    is_light: bool = False
    """Light work needs no queue if there are no shares. Other work takes turns even then."""


REQUESTS = WorkKind("requests", burst=0.05, hold=0.02, overhead=0.0002, is_light=True)
# A family opens a room together, and each device asks for a hundred files.
FILES = WorkKind("static files", burst=1, hold=0.02, overhead=0.0002, is_light=True)
# Moves do not wait for each other to be committed, or the tables at one address could not share a commit.
MESSAGES = WorkKind("socket messages", burst=0.05, hold=0, overhead=0.0002, is_light=True)
WHOLE_LOGS = WorkKind("whole logs", burst=3, hold=60)
BOTS_WITH_PEOPLE = WorkKind("bots with people", burst=3)
WATCHED_BOTS = WorkKind("watched bots", burst=3)
UNWATCHED_BOTS = WorkKind("unwatched bots", burst=0)


class WorkQueue:
    """Runs one owner's jobs of one kind in turn, and rests for long enough to stay within its share."""

    def __init__(self, kind: WorkKind, share: float) -> None:
        self._kind, self._share = kind, share
        self._turn = asyncio.Lock()
        self._rested_at = 0.0
        """By this time, all that it has used will have been made up for."""
        self._jobs = 0

    @property
    def is_forgettable(self) -> bool:
        return not self._jobs and self._rested_at < time.monotonic()

    @property
    def rest(self) -> float:
        """Gives the seconds until its next job may start."""
        return max(0.0, self._rested_at - time.monotonic() - self._kind.burst / self._share)

    def charge(self, seconds: float) -> None:
        now = time.monotonic()
        latest = now + self._kind.burst / self._share + LONGEST_REST
        self._rested_at = min(max(self._rested_at, now - seconds) + seconds / self._share, latest)

    async def run(self, work: Callable[[], Awaitable[T]]) -> T:
        if self._share >= 1 and self._kind.is_light:
            return await work()
        self._jobs += 1
        try:
            await self._turn.acquire()
            return await self._take_turn(work)
        finally:
            self._jobs -= 1

    async def _take_turn(self, work: Callable[[], Awaitable[T]]) -> T:
        is_holding, timer = True, None

        def let_next_start() -> None:
            nonlocal is_holding
            if is_holding:
                is_holding = False
                self._turn.release()

        try:
            if self._share < 1:
                # Even with no rest to take, whoever else is ready goes first.
                await asyncio.sleep(self.rest)
            timer = asyncio.get_running_loop().call_later(self._kind.hold, let_next_start)
            self.charge(self._kind.overhead)
            return await metered(work(), self.charge)
        finally:
            if timer:
                timer.cancel()
            let_next_start()


class Shares:
    """Keeps a queue for each owner and kind of work."""

    def __init__(self, share: float = 1) -> None:
        """With a whole core or more for each, nobody rests."""
        self.share = share
        self._queues: dict[tuple[WorkKind, Hashable], WorkQueue] = {}

    def of(self, kind: WorkKind, owner: Hashable) -> WorkQueue:
        if (kind, owner) not in self._queues:
            self._queues[kind, owner] = WorkQueue(kind, self.share)
        return self._queues[kind, owner]

    def forget_old(self) -> None:
        self._queues = {key: kept for key, kept in self._queues.items() if not kept.is_forgettable}
