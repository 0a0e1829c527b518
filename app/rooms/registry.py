"""Keeps rooms in memory: it opens new ones, loads stored ones when asked, and lets idle ones go."""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from app import times
from app.engine.contract import Refusal
from app.limits.fair_share import Shares
from app.limits.rates import Limiter
from app.rooms.bots.observations import Observer
from app.rooms.bots.seats import BotSeats
from app.rooms.bots.workers import BotWorkers
from app.rooms.catalogue import Catalogue, find_game
from app.rooms.changes import clocks, deadlines, lobby
from app.rooms.model.change import SideWrites
from app.rooms.model.codes import new_code, read_code
from app.rooms.model.draft import Draft, unwritten_row
from app.rooms.model.errors import unknown_room, unreadable_room
from app.rooms.model.state import NO_BROWSER, Browser, RoomState
from app.rooms.room import Room
from app.rooms.upkeep import scheduler
from app.rooms.upkeep.cluster import Cluster
from app.rooms.upkeep.deletions import Deletions
from app.rooms.upkeep.expiry import expire_for_ever
from app.rooms.upkeep.waking import Waker
from app.store.rows import Conflict, Unavailable
from app.store.store import Store

logger = logging.getLogger(__name__)

T = TypeVar("T")

IDLE_SECONDS = 300.0
WOKEN_SECONDS = 30.0
"""A room that nobody asked for stays open for this long after it last had something due."""
SWEEP_SECONDS = 1.0


@dataclass
class _Open:
    room: Room
    bots: BotSeats
    used_at: float


def _first_seats(
    name: str | None, options: Mapping[str, object], bots: Sequence[str], browser: Browser, draft: Draft
) -> lobby.Ticket | None:
    draft.room.options = draft.game.settle_options(options)
    ticket = None if name is None else lobby.join(draft, name, browser=browser)
    for level in bots:
        lobby.seat_bot(draft, level)
    return ticket


class Rooms:
    def __init__(
        self,
        games: Catalogue,
        store: Store,
        bot_delay: float | None = None,
        rate_limits: bool = True,
        keep_days: int = 0,
        side_writes: Sequence[SideWrites] = (),
    ) -> None:
        self.games = games
        self.store = store
        self.limiter = Limiter(rate_limits)
        self.shares = Shares()
        self.bot_workers = BotWorkers(self.shares)
        self._bot_delay, self._keep_days = bot_delay, keep_days
        self._cluster = Cluster(store.peers) if store.peers else None
        self._clocks_saved_at = times.steady()
        self._chores: list[asyncio.Task[None]] = []
        self._open: dict[str, _Open] = {}
        self._alive: WeakValueDictionary[str, Room] = WeakValueDictionary()
        self._side_writes = side_writes
        self._waker = Waker(store, self.wake, self._open)
        self._deletions = Deletions(store)

    @property
    def open_count(self) -> int:
        return len(self._open)

    async def start(self) -> None:
        if self._cluster:
            await self._cluster.join()
        self.store.uptime.was_down = not (self.store.peers and self.store.peers.count)
        with contextlib.suppress(Unavailable):
            await self.store.uptime.refresh(times.wall())
        self._chores.append(asyncio.create_task(self._sweep_for_ever()))
        if self._keep_days:
            self._chores.append(asyncio.create_task(expire_for_ever(self.store, self._keep_days, self._open)))

    async def create(
        self,
        game: str,
        name: str | None,
        options: Mapping[str, object],
        bots: Sequence[str] = (),
        browser: Browser = NO_BROWSER,
    ) -> tuple[Room, lobby.Ticket | None]:
        return await self.open(game, partial(_first_seats, name, options, bots, browser))

    async def open(self, game: str, first_change: Callable[[Draft], T]) -> tuple[Room, T]:
        entry = find_game(self.games, game)
        state = RoomState(secrets.token_hex(32), entry.game.settle_options({}))
        while True:
            room = Room(entry, self.store, unwritten_row(entry, new_code(), state), self._side_writes)
            try:
                answer = await room.change(first_change)
            except Conflict:
                continue  # The code is taken.
            logger.info("Room %s opened for %s", room.code, entry.game.title)
            return self._keep(room), answer

    async def get(self, typed_code: str) -> Room:
        return await self.enter(await self.peek(typed_code))

    async def peek(self, typed_code: str) -> Room:
        """Finds a room without opening it, which would start its clocks and bots."""
        code = typed_code if typed_code in self._open else read_code(typed_code)
        if code in self._open and not self._open[code].room.is_deleted:
            return self._open[code].room
        return await self.as_stored(code)

    async def as_stored(self, code: str | None) -> Room:
        """Reads a room for whoever has learnt of a change from the database. The open one may lag it."""
        try:
            if code is None or (row := await self.store.room(code)) is None:
                raise unknown_room()
            return Room(self.games[row.game], self.store, row, self._side_writes)
        except (KeyError, TypeError, ValueError) as error:
            raise unreadable_room(code or "", error) from None

    async def enter(self, room: Room) -> Room:
        """Opens a room that `peek` has found."""
        room = self._keep(room)
        self._open[room.code].used_at = times.steady()
        await self.refresh(room)
        return room

    async def wake(self, code: str) -> Room:
        """Opens a room for the server's own work, and so only for a little while."""
        room, soon_idle = await self.peek(code), times.steady() - IDLE_SECONDS + WOKEN_SECONDS
        used_at = max(soon_idle, self._open[code].used_at) if code in self._open else soon_idle
        room = self._keep(room)
        self._open[code].used_at = used_at
        await self.refresh(room)
        # At once, or a notice would give the deadline as it was before the outage.
        if deadlines.lacks_outage(room.state, room.uptime):
            await room.change(partial(deadlines.make_up_for_outages, uptime=room.uptime))
        return room

    async def refresh(self, room: Room) -> None:
        """Makes sure that the room stands as it does in the database."""
        await room.settle_doubt()
        if self._cluster:
            await self._cluster.refresh(room)
        room.require_stored()

    def _keep(self, room: Room) -> Room:
        room.require_stored()
        self._forget_if_deleted(room.code)
        # Two requests can load a room at once, and a slow one can hold it past its idle time.
        # All must get the same one.
        room = self._alive.setdefault(room.code, room)
        if room.code not in self._open:
            bots = BotSeats(room, Observer(room, self.store), self.bot_workers, self._bot_delay)
            self._open[room.code] = _Open(room, bots, times.steady())
            if self._cluster:
                self._cluster.add(room)
        return room

    def let_go(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Forgets the rooms that nobody follows or asks for. Their bots stop until someone returns."""
        now = times.steady()
        for code, kept in list(self._open.items()):
            if kept.room.is_deleted:
                self._forget_if_deleted(code)
            elif len(kept.room.listeners) > 1:  # One is its bots.
                kept.used_at = now
            elif now - kept.used_at >= idle_seconds:
                self._forget(code)

    def _forget_if_deleted(self, code: str) -> None:
        """A restore may bring it back, and it is then loaded afresh."""
        if (room := self._alive.get(code)) and room.is_deleted:
            del self._alive[code]
            if code in self._open:
                logger.info("Room %s was deleted while it was open", code)
                self._forget(code)

    def _forget(self, code: str) -> None:
        kept = self._open.pop(code)
        kept.bots.dismiss()
        if self._cluster:
            self._cluster.drop(kept.room)

    async def discard(self, room: Room) -> None:
        """Deletes a room that was opened in vain. If the database is away, it expires like any other."""
        self._forget(room.code)
        with contextlib.suppress(Unavailable):
            await self.store.discard(room.code)

    async def _sweep_for_ever(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            try:
                await self.sweep(most_seconds=SWEEP_SECONDS)
            except Exception:
                logger.exception("A sweep of the rooms failed")

    async def sweep(self, most_seconds: float | None = None) -> None:
        await self._deletions.look_over(kept.room for kept in self._open.values())
        self.let_go()
        self.limiter.forget_old()
        self.shares.forget_old()
        await self._save_clocks()
        await self._settle_doubts()
        if self._cluster:
            await self._cluster.sweep()
        try:
            await self._waker.wake_due()
        except Unavailable:
            self.store.uptime.was_down = True
        await scheduler.run_all_due([kept.room for kept in self._open.values()], most_seconds)

    async def _save_clocks(self) -> None:
        timed = [kept.room for kept in self._open.values() if clocks.is_running(kept.room.state)]
        last, self._clocks_saved_at = self._clocks_saved_at, times.steady()
        try:
            await self.store.note_idle([(room.code, room.seq, room.idle) for room in timed])
        except Unavailable:
            # Nobody can move while the database is away, so that is downtime too.
            self._clocks_saved_at = times.steady()
            for room in timed:
                room.set_idle(max(0.0, room.idle - (self._clocks_saved_at - last)))

    async def _settle_doubts(self) -> None:
        """Whoever sent a change in doubt may never ask again, and the rest of the table must still learn."""
        with contextlib.suppress(Unavailable):
            for room in [kept.room for kept in self._open.values() if kept.room.in_doubt]:
                with contextlib.suppress(Refusal):
                    await room.settle_doubt()

    async def close(self) -> None:
        """Commits that are under way are finished, and the clocks stop where they are."""
        for chore in self._chores:
            chore.cancel()
        for kept in self._open.values():
            kept.bots.dismiss()
        self.bot_workers.close()
        await self._save_clocks()
        if self._cluster:
            await self._cluster.leave()
        await self.store.close()
