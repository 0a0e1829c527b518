"""Each address gets a share of the server's time. Its jobs run in turn, with a rest after each."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Hashable
from typing import NamedTuple, TypeVar

from app.limits.metering import Meter

T = TypeVar("T")

USUAL_SHARE = 0.3
"""An address may use this fraction of the time for each kind of work."""
LONGEST_REST = 2.0
LONGEST_TURN = 2.0
"""A job that goes on working keeps the next one waiting for this long, or for its kind's `hold`."""


class WorkKind(NamedTuple):
    """Each kind of work has a queue of its own, so that a page that loads holds up no move."""

    name: str
    burst: float
    """After a quiet spell, this many seconds of work need no rest."""
    hold: float = 10
    """A job that has waited this many seconds for something lets the next one start."""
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
CHORES = WorkKind("chores", burst=0, hold=60)
BOTS_WITH_PEOPLE = WorkKind("bots with people", burst=3)
WATCHED_BOTS = WorkKind("watched bots", burst=3)
UNWATCHED_BOTS = WorkKind("unwatched bots", burst=0)


class _Turn:
    """Keeps a lock while a job works, and lets go of it once the job ends or only waits."""

    def __init__(self, held: asyncio.Lock, meter: Meter, hold: float) -> None:
        self._held: asyncio.Lock | None = held
        self._meter, self._hold = meter, hold
        self._timer: asyncio.TimerHandle | None = None

    def run(self, work: Awaitable[T]) -> Awaitable[T]:
        self._look_later(time.monotonic() + LONGEST_TURN)
        return self._meter.run(work)

    def _look_later(self, until: float) -> None:
        self._timer = asyncio.get_running_loop().call_later(self._hold, self._end_unless_at_work, until)

    def _end_unless_at_work(self, until: float) -> None:
        if self._hold and self._meter.has_worked_within(self._hold) and time.monotonic() < until:
            self._look_later(until)
        else:
            self.end()

    def end(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._held:
            self._held.release()
        self._held = self._timer = None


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
        turn = _Turn(self._turn, Meter(self.charge), self._kind.hold)
        try:
            if self._share < 1:
                # Even with no rest to take, whoever else is ready goes first.
                await asyncio.sleep(self.rest)
                # An earlier job that is still under way may have cost more meanwhile.
                while rest := self.rest:  # noqa: ASYNC110
                    await asyncio.sleep(rest)
            self.charge(self._kind.overhead)
            return await turn.run(work())
        finally:
            turn.end()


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
