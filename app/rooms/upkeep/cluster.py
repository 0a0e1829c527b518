"""Keeps this server's open rooms in step with the other servers on the same PostgreSQL.

No server owns a room. Each looks again at the rooms that another hints at, and at all of them now and
then, since a hint can be lost.
"""

import asyncio
import contextlib
import logging
from collections.abc import Awaitable, Callable, Collection
from datetime import UTC, datetime
from functools import partial

import msgspec

from app import times
from app.engine.contract import Refusal
from app.rooms.changes import clocks
from app.rooms.model.attendance import Report
from app.rooms.model.draft import as_text
from app.rooms.room import Room
from app.rooms.upkeep import presence
from app.store.cluster.peers import Peers, RoomStatus
from app.store.rows import Unavailable

logger = logging.getLogger(__name__)

LOOK_SECONDS = 5.0
REPORT_SECONDS = 0.05
"""Two reports are this far apart, so that a crowd's arrival is a few writes."""


class _Job:
    """Does one job for the rooms that are due, in batches, and one batch at a time."""

    def __init__(self, job: Callable[[set[str]], Awaitable[None]], pause: float = 0) -> None:
        self._job, self._pause = job, pause
        self._due: set[str] = set()
        self._in_turn = asyncio.Lock()
        self._task: asyncio.Task[None] | None = None

    def add(self, codes: Collection[str]) -> None:
        self._due.update(codes)
        if self._due and (self._task is None or self._task.done()):
            self._task = asyncio.create_task(self._keep_at_it())

    async def do_now(self, codes: Collection[str]) -> None:
        """Runs the job at once. What fails stays due, and is tried again with the next batch."""
        self._due.update(codes)
        async with self._in_turn:
            due, self._due = self._due, set()
            try:
                if due:
                    await self._job(due)
            except Unavailable:
                self._due |= due
                raise

    async def _keep_at_it(self) -> None:
        with contextlib.suppress(Unavailable):
            while self._due:
                await self.do_now(())
                await asyncio.sleep(self._pause)

    def stop(self) -> None:
        if self._task:
            self._task.cancel()


class Cluster:
    def __init__(self, peers: Peers) -> None:
        self._peers = peers
        self._rooms: dict[str, Room] = {}
        self._latest_look: dict[str, int] = {}
        self._looks = 0
        self._next_look_at = 0.0
        self._following = _Job(self._follow)
        self._reporting = _Job(self._report, REPORT_SECONDS)

    async def join(self) -> None:
        loop = asyncio.get_running_loop()
        self._peers.notifier.listen(lambda codes: loop.call_soon_threadsafe(self._hear, codes))
        with contextlib.suppress(Unavailable):
            await self._peers.beat()

    async def leave(self) -> None:
        for room in self._rooms.values():
            room.attendance.on_visit = None
        self._rooms = {}
        self._following.stop()
        self._reporting.stop()
        with contextlib.suppress(Unavailable):
            await self._peers.leave()

    def add(self, room: Room) -> None:
        self._rooms[room.code] = room
        room.attendance.on_visit = partial(self._reporting.add, [room.code])
        room.attendance.is_reported = False

    def drop(self, room: Room) -> None:
        self._rooms.pop(room.code, None)
        self._latest_look.pop(room.code, None)
        self._reporting.add([room.code])

    async def sweep(self) -> None:
        with contextlib.suppress(Unavailable):
            others, was_listed = self._peers.count, await self._peers.beat()
            await self._reporting.do_now(
                [
                    code
                    for code, room in self._rooms.items()
                    if not (was_listed and room.attendance.is_reported)
                ]
            )
            if others != self._peers.count or times.steady() >= self._next_look_at:
                self._next_look_at = times.steady() + LOOK_SECONDS
                await self._following.do_now(self._rooms)

    async def refresh(self, room: Room) -> None:
        """Brings a room up to date, before anything is answered from it."""
        self._looks += 1
        look = self._looks
        if status := (await self._peers.look([room.code])).get(room.code):
            await self._take_in(room, status, look)
        else:
            room.note_deleted()

    def _hear(self, codes: list[str]) -> None:
        self._following.add([code for code in codes or self._rooms if code in self._rooms])

    async def _follow(self, codes: set[str]) -> None:
        self._looks += 1
        look, behind = self._looks, []
        for code, status in (await self._peers.look(list(codes))).items():
            room = self._rooms.get(code)
            # Most have nothing to tell, and never had.
            if room and (status.seq > room.seq or status.reports or room.attendance.is_open_elsewhere):
                behind.append(self._take_in(room, status, look))
        for failure in await asyncio.gather(*behind, return_exceptions=True):
            if failure and not isinstance(failure, Refusal | Unavailable):
                logger.error("A room could not be followed", exc_info=failure)

    async def _take_in(self, room: Room, status: RoomStatus, look: int) -> None:
        await room.catch_up(status.seq)
        # Two looks can end in the wrong order.
        if look > (last := self._latest_look.get(room.code, 0)):
            self._latest_look[room.code] = look
            if status.reports or room.attendance.is_open_elsewhere:
                reports = [msgspec.json.decode(report, type=Report) for report in status.reports]
                room.attendance.learn(reports, just_loaded=not last)
                if not last:
                    _take_up_wait(room)
                presence.announce(room)

    async def _report(self, codes: set[str]) -> None:
        rooms = {code: self._rooms.get(code) for code in sorted(codes)}
        await self._peers.report(
            {code: as_text(room.attendance.report()) if room else None for code, room in rooms.items()}
        )


def _take_up_wait(room: Room) -> None:
    """A running clock is stored. Without one, only other servers know how long the table has waited."""
    if not clocks.is_running(room.state):
        unchanged_for = (datetime.now(UTC) - room.changed_at).total_seconds()
        room.set_idle(max(room.idle, min(unchanged_for, times.wall() - room.attendance.open_since)))
