"""The rooms that are in memory: opening one, loading one when it is asked for, and letting idle ones go."""

import asyncio
import contextlib
import logging
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from weakref import WeakValueDictionary

from app.engine.contract import Refusal
from app.rooms import lobby
from app.rooms.bot_seats import BotSeats
from app.rooms.catalogue import Catalogue, find_title
from app.rooms.codes import new_code, read_code
from app.rooms.draft import Draft, unwritten_row
from app.rooms.room import Room
from app.rooms.state import RoomState
from app.store.rows import Conflict, Unavailable
from app.store.store import Store

logger = logging.getLogger(__name__)

IDLE_SECONDS = 300.0
SWEEP_SECONDS = 1.0


@dataclass
class _Open:
    room: Room
    bots: BotSeats
    used_at: float


def _first_seat(name: str | None, draft: Draft) -> lobby.Ticket | None:
    return None if name is None else lobby.join(draft, name)


class Rooms:
    def __init__(self, games: Catalogue, store: Store, bot_delay: float | None = None) -> None:
        self.games = games
        self.store = store
        self._bot_delay = bot_delay
        self._open: dict[str, _Open] = {}
        self._alive: WeakValueDictionary[str, Room] = WeakValueDictionary()

    async def create(
        self, game: str, name: str | None, options: Mapping[str, object]
    ) -> tuple[Room, lobby.Ticket | None]:
        title = find_title(self.games, game)
        state = RoomState(secrets.token_hex(32), title.game.settle_options(options))
        while True:
            room = Room(title, self.store, unwritten_row(title, new_code(), state))
            try:
                ticket = await room.change(partial(_first_seat, name))
            except Conflict:
                continue  # The code is taken.
            return self._keep(room), ticket

    async def get(self, typed_code: str) -> Room:
        code = read_code(typed_code) or ""
        room = self._open[code].room if code in self._open else await self._load(code)
        self._open[code].used_at = time.monotonic()
        await room.settle_doubt()
        return room

    async def _load(self, code: str) -> Room:
        row = await self.store.room(code) if code else None
        if row is None:
            raise Refusal("unknown_room", "There is no room with that code. Check it with your host.")
        try:
            room = Room(self.games[row.game], self.store, row)
        except Exception:
            logger.exception("Room %s cannot be read", code)
            raise Refusal("unreadable_room", "This server cannot read that room. Its log says why.") from None
        return self._keep(room)

    def _keep(self, room: Room) -> Room:
        # Two requests can load a room at once, and a slow one can hold it past its idle time.
        # All must get the same one.
        room = self._alive.setdefault(room.code, room)
        if room.code not in self._open:
            self._open[room.code] = _Open(room, BotSeats(room, self._bot_delay), time.monotonic())
        return room

    def let_go(self, idle_seconds: float = IDLE_SECONDS) -> None:
        """Forget the rooms that nobody follows or asks for. Their bots stop until someone returns."""
        now = time.monotonic()
        for code, kept in list(self._open.items()):
            if kept.room.listeners != {kept.bots}:
                kept.used_at = now
            elif now - kept.used_at >= idle_seconds:
                self._open.pop(code).bots.dismiss()

    async def sweep_for_ever(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self.let_go()
            await self._settle_doubts()

    async def _settle_doubts(self) -> None:
        """Whoever sent a change in doubt may never ask again, and the rest of the table must still learn."""
        with contextlib.suppress(Unavailable):
            for room in [kept.room for kept in self._open.values() if kept.room.in_doubt]:
                await room.settle_doubt()

    async def close(self) -> None:
        for kept in self._open.values():
            kept.bots.dismiss()
        await self.store.close()
