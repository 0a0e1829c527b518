"""The rooms that are in memory: opening one, loading one when it is asked for, and letting idle ones go."""

import asyncio
import contextlib
import logging
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from app.engine.contract import Refusal
from app.rooms import clocks, lobby, steward, times
from app.rooms.bot_seats import BotSeats
from app.rooms.catalogue import Catalogue, find_title
from app.rooms.codes import new_code, read_code
from app.rooms.company import Company
from app.rooms.draft import Draft, unwritten_row
from app.rooms.expiry import expire_for_ever
from app.rooms.missing import unknown_room, unreadable_room
from app.rooms.rates import Limiter
from app.rooms.room import Room
from app.rooms.sights import Sights
from app.rooms.state import RoomState
from app.rooms.thinking import Thinkers
from app.store.rows import Conflict, Unavailable
from app.store.store import Store

logger = logging.getLogger(__name__)

T = TypeVar("T")

IDLE_SECONDS = 300.0
SWEEP_SECONDS = 1.0


@dataclass
class _Open:
    room: Room
    bots: BotSeats
    used_at: float


def _first_seats(
    name: str | None, options: Mapping[str, object], bots: Sequence[str], draft: Draft
) -> lobby.Ticket | None:
    draft.room.options = draft.game.settle_options(options)
    ticket = None if name is None else lobby.join(draft, name)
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
    ) -> None:
        self.games = games
        self.store = store
        self.limiter = Limiter(rate_limits)
        self.thinkers = Thinkers()
        self._bot_delay, self._keep_days = bot_delay, keep_days
        self._company = Company(store.peers) if store.peers else None
        self._clocks_saved_at = times.steady()
        self._chores: list[asyncio.Task[None]] = []
        self._open: dict[str, _Open] = {}
        self._alive: WeakValueDictionary[str, Room] = WeakValueDictionary()

    @property
    def open_count(self) -> int:
        return len(self._open)

    async def start(self) -> None:
        if self._company:
            await self._company.join()
        self._chores.append(asyncio.create_task(self._sweep_for_ever()))
        if self._keep_days:
            self._chores.append(asyncio.create_task(expire_for_ever(self.store, self._keep_days, self._open)))

    async def create(
        self, game: str, name: str | None, options: Mapping[str, object], bots: Sequence[str] = ()
    ) -> tuple[Room, lobby.Ticket | None]:
        return await self.open(game, partial(_first_seats, name, options, bots))

    async def open(self, game: str, first_change: Callable[[Draft], T]) -> tuple[Room, T]:
        title = find_title(self.games, game)
        state = RoomState(secrets.token_hex(32), title.game.settle_options({}))
        while True:
            room = Room(title, self.store, unwritten_row(title, new_code(), state))
            try:
                answer = await room.change(first_change)
            except Conflict:
                continue  # The code is taken.
            logger.info("Room %s opened for %s", room.code, title.game.title)
            return self._keep(room), answer

    async def get(self, typed_code: str) -> Room:
        return await self.enter(await self.glance_at(typed_code))

    async def glance_at(self, typed_code: str) -> Room:
        """Without opening it, which would start its clocks and bots."""
        code = typed_code if typed_code in self._open else read_code(typed_code)
        if code in self._open:
            return self._open[code].room
        try:
            if code is None or (row := await self.store.room(code)) is None:
                raise unknown_room()
            return Room(self.games[row.game], self.store, row)
        except (KeyError, TypeError, ValueError) as error:
            raise unreadable_room(code or "", error) from None

    async def enter(self, room: Room) -> Room:
        """Open a room that has been glanced at."""
        room = self._keep(room)
        self._open[room.code].used_at = times.steady()
        await self.refresh(room)
        return room

    async def refresh(self, room: Room) -> None:
        """Make sure that it stands as it does in the database."""
        await room.settle_doubt()
        if self._company:
            await self._company.refresh(room)

    def _keep(self, room: Room) -> Room:
        # Two requests can load a room at once, and a slow one can hold it past its idle time.
        # All must get the same one.
        room = self._alive.setdefault(room.code, room)
        if room.code not in self._open:
            bots = BotSeats(room, Sights(room, self.store), self.thinkers, self._bot_delay)
            self._open[room.code] = _Open(room, bots, times.steady())
            if self._company:
                self._company.add(room)
        return room

    def let_go(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Forget the rooms that nobody follows or asks for. Their bots stop until someone returns."""
        now = times.steady()
        for code, kept in list(self._open.items()):
            if len(kept.room.listeners) > 1:  # One is its bots.
                kept.used_at = now
            elif now - kept.used_at >= idle_seconds:
                self._open.pop(code).bots.dismiss()
                if self._company:
                    self._company.drop(kept.room)

    async def _sweep_for_ever(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            try:
                await self.sweep()
            except Exception:
                logger.exception("A sweep of the rooms failed")

    async def sweep(self) -> None:
        self.let_go()
        self.limiter.forget_old()
        await self._save_clocks()
        await self._settle_doubts()
        if self._company:
            await self._company.sweep()
        await steward.attend_all([kept.room for kept in self._open.values()])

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
        self.thinkers.close()
        await self._save_clocks()
        if self._company:
            await self._company.leave()
        await self.store.close()
