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
from app.rooms import clocks, lobby, presence, steward, times
from app.rooms.bot_seats import BotSeats
from app.rooms.catalogue import Catalogue, find_title
from app.rooms.codes import new_code, read_code
from app.rooms.draft import Draft, unwritten_row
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
        self, games: Catalogue, store: Store, bot_delay: float | None = None, rate_limits: bool = True
    ) -> None:
        self.games = games
        self.store = store
        self.limiter = Limiter(rate_limits)
        self.thinkers = Thinkers()
        self._bot_delay = bot_delay
        self._open: dict[str, _Open] = {}
        self._alive: WeakValueDictionary[str, Room] = WeakValueDictionary()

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
            return self._keep(room), answer

    async def get(self, typed_code: str) -> Room:
        code = read_code(typed_code) or ""
        room = self._open[code].room if code in self._open else await self._load(code)
        self._open[code].used_at = times.steady()
        await room.settle_doubt()
        return room

    async def glance_at(self, code: str) -> Room:
        """Without opening it, which would start its clocks and bots."""
        return self._open[code].room if code in self._open else await self._read(code)

    async def _load(self, code: str) -> Room:
        return self._keep(await self._read(code))

    async def _read(self, code: str) -> Room:
        row = await self.store.room(code) if code else None
        if row is None:
            raise Refusal("unknown_room", "There is no room with that code. Check it with your host.")
        try:
            return Room(self.games[row.game], self.store, row)
        except Exception:
            logger.exception("Room %s cannot be read", code)
            raise Refusal("unreadable_room", "This server cannot read that room. Its log says why.") from None

    def _keep(self, room: Room) -> Room:
        # Two requests can load a room at once, and a slow one can hold it past its idle time.
        # All must get the same one.
        room = self._alive.setdefault(room.code, room)
        if room.code not in self._open:
            bots = BotSeats(room, Sights(room, self.store), self.thinkers, self._bot_delay)
            self._open[room.code] = _Open(room, bots, times.steady())
        return room

    def let_go(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Forget the rooms that nobody follows or asks for. Their bots stop until someone returns."""
        now = times.steady()
        for code, kept in list(self._open.items()):
            if kept.room.listeners != {kept.bots}:
                kept.used_at = now
            elif now - kept.used_at >= idle_seconds:
                self._open.pop(code).bots.dismiss()

    async def sweep_for_ever(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            await self.sweep()

    async def sweep(self) -> None:
        self.let_go()
        self.limiter.forget_old()
        await self._settle_doubts()
        rooms = [kept.room for kept in self._open.values()]
        await self._save_clocks([room for room in rooms if clocks.is_running(room.state)])
        await asyncio.gather(*(steward.attend(room) for room in rooms if steward.duties(room)))
        for room in rooms:
            presence.announce(room)

    async def _save_clocks(self, timed: list[Room]) -> None:
        began = times.steady()
        try:
            await self.store.note_idle([(room.code, room.seq, room.idle) for room in timed])
        except Unavailable:
            # Nobody can move while the database is away, so that is downtime too.
            for room in timed:
                room.set_idle(max(0.0, room.idle - SWEEP_SECONDS - (times.steady() - began)))

    async def _settle_doubts(self) -> None:
        """Whoever sent a change in doubt may never ask again, and the rest of the table must still learn."""
        with contextlib.suppress(Unavailable):
            for room in [kept.room for kept in self._open.values() if kept.room.in_doubt]:
                await room.settle_doubt()

    async def close(self) -> None:
        for kept in self._open.values():
            kept.bots.dismiss()
        self.thinkers.close()
        await self.store.close()
