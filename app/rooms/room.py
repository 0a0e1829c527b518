"""The life of an action: wait in line, copy, apply, commit, swap in, and only then tell anyone."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime
from typing import TypeVar

from app.engine.contract import Json, Refusal, without_vary
from app.rooms import clocks, playing, times
from app.rooms.attendance import Attendance
from app.rooms.catalogue import Title
from app.rooms.draft import Draft, action_text
from app.rooms.state import RoomState
from app.rooms.views import Update, Views, views_of
from app.store.rows import Conflict, LogRow, RoomRow, Unavailable
from app.store.store import Store

T = TypeVar("T")


class Listener:
    """Someone who follows a room. None of these may wait, or the whole table would."""

    wants_presence = False

    def hear(self, update: Update) -> None:
        """A change has been committed."""

    def resync(self) -> None:
        """The room was reloaded, and may have moved on without updates."""

    def notice(self, presence: Json) -> None:
        """Who is there and how the clocks stand, which may be just as before."""


class Room:
    _row: RoomRow
    _now: Draft
    _views: Views

    def __init__(self, title: Title, store: Store, row: RoomRow) -> None:
        self.title = title
        self.code = row.code
        self.listeners: set[Listener] = set()
        self.attendance = Attendance()
        self._store = store
        self._line = asyncio.Lock()
        self.in_doubt = False
        self._load(row)

    @property
    def state(self) -> RoomState:
        return self._now.room

    @property
    def seq(self) -> int:
        return self._row.seq

    @property
    def changed_at(self) -> datetime:
        # SQLite forgets the zone.
        at = self._row.changed_at
        return at if at.tzinfo else at.replace(tzinfo=UTC)

    @property
    def idle(self) -> float:
        """Seconds since the last change, without any downtime."""
        return times.steady() - self._idle_since

    def set_idle(self, seconds: float) -> None:
        self._idle_since = times.steady() - seconds

    def waited(self) -> dict[int, float]:
        """By seat, for those that the table waits on."""
        return {seat: clocks.waited(self.state, seat, self.idle) for seat in self._views.public["waiting_on"]}

    def snapshot(self, player: int | None) -> Json:
        return self._views.snapshot(player)

    def preview(self, player: int | None, action: Json) -> Json:
        seat = self.state.require_seat(player)
        playing.require_started(self.state)
        return self.title.game.preview(self._now.play, seat, action)

    async def act(
        self, player: int | None, action_id: str | None, action: Json, seen: int | None = None
    ) -> int:
        """Make a move exactly once, and give the `seq` at which it was committed."""
        self.state.require_seat(player)
        assert player is not None
        action = without_vary(action)
        try:
            return await self.change(lambda draft: playing.move(draft, player, action_id, action, seen))
        except (Refusal, Conflict):
            # A resent move is refused by the rules or by the log's key, so only now is its id looked up.
            first = await self._store.entry_with_id(self.code, player, action_id) if action_id else None
            if first is None:
                raise
        if first.action != action_text(action):
            raise Refusal("id_reused", "That id was already used for another action. Use a new one.")
        return first.seq

    async def change(self, make: Callable[[Draft], T]) -> T:
        # Shielded, so that a client who hangs up cannot stop us between the commit and the swap.
        return await asyncio.shield(self._change_in_turn(make))

    async def settle_doubt(self) -> None:
        """After a commit whose outcome is unknown, find out from the database what it was."""
        if self.in_doubt:
            async with self._line:
                await self._reload_if_in_doubt()

    async def _change_in_turn(self, make: Callable[[Draft], T]) -> T:
        async with self._line:
            await self._reload_if_in_doubt()
            while True:
                tried_at = self._row.seq
                try:
                    return await self._commit(make)
                except Conflict:
                    # Another writer may have moved the room on, unless it is new and its code is taken.
                    if tried_at:
                        await self._reload()
                    if self._row.seq == tried_at:
                        raise

    async def _commit(self, make: Callable[[Draft], T]) -> T:
        draft = Draft(self.title, self._row, self.idle)
        draft.seq += 1
        answer = make(draft)
        views = views_of(draft)
        clocks.wind(draft, self._views, views)
        update = Update(self._views, views, draft.events)
        row, entry = draft.rows(update.patches())
        await self._write(row, entry)
        self._swap_in(row, draft, views)
        for listener in list(self.listeners):
            listener.hear(update)
        return answer

    async def _write(self, row: RoomRow, entry: LogRow) -> None:
        try:
            await self._store.write(row, entry)
        except Unavailable:
            self.in_doubt = True
            raise

    async def _reload_if_in_doubt(self) -> None:
        if self.in_doubt:
            await self._reload()

    async def _reload(self) -> None:
        row = await self._store.room(self.code)
        self.in_doubt = False
        if row and row.seq > self._row.seq:
            self._load(row)
            for listener in list(self.listeners):
                listener.resync()

    def _load(self, row: RoomRow) -> None:
        now = Draft(self.title, row)
        self._swap_in(row, now, views_of(now) if row.seq else Views({}, {}))

    def _swap_in(self, row: RoomRow, now: Draft, views: Views) -> None:
        self._row, self._now, self._views = row, now, views
        self.set_idle(row.idle_seconds)
        self.attendance.follow(now.room)
