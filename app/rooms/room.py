"""The life of an action: wait in line, copy, apply, commit, swap in, and only then tell anyone."""

import asyncio
import logging
from collections.abc import Callable
from datetime import UTC, datetime
from typing import TypeVar

from app.engine.contract import Json, Refusal, without_vary
from app.rooms import clocks, playing, size, times
from app.rooms.attendance import Attendance
from app.rooms.catalogue import Title
from app.rooms.draft import Draft, action_text
from app.rooms.listener import Listener
from app.rooms.missing import unknown_room, unreadable_room
from app.rooms.state import RoomState
from app.rooms.update import Update
from app.rooms.views import Views, views_of
from app.store.rows import Conflict, RoomRow, Unavailable
from app.store.store import Store

logger = logging.getLogger(__name__)

T = TypeVar("T")
Vouch = Callable[[RoomState], None]
"""It may refuse whoever asks for a change, as the room stands when their turn comes."""

MOST_UPDATES_AT_ONCE = 50
"""Listeners who are further behind get a snapshot."""


class Room:
    _row: RoomRow
    _now: Draft

    def __init__(self, title: Title, store: Store, row: RoomRow) -> None:
        self.title = title
        self.code = row.code
        self.listeners: set[Listener] = set()
        self.attendance = Attendance()
        self._store = store
        self._line = asyncio.Lock()
        self.in_doubt = False
        self._views = Views({}, {})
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
        return {seat: clocks.waited(self.state, seat, self.idle) for seat in self._views.waiting_on}

    def snapshot(self, player: int | None) -> Json:
        return self._views.snapshot(player)

    def preview(self, player: int | None, action: Json) -> Json:
        seat = self.state.require_seat(player)
        playing.require_started(self.state)
        return self.title.game.preview(self._now.play, seat, action)

    async def act(
        self,
        player: int | None,
        action_id: str | None,
        action: Json,
        seen: int | None = None,
        allow: Callable[[], None] | None = None,
        vouch: Vouch | None = None,
    ) -> int:
        """Make a move exactly once, and give the `seq` at which it was committed. `allow` may refuse it."""
        self.state.require_seat(player)
        assert player is not None
        action = without_vary(action)
        try:
            if allow:
                allow()
            return await self.change(
                lambda draft: playing.move(draft, player, action_id, action, seen), vouch
            )
        except (Refusal, Conflict):
            # A resent move is refused by the rules or by the log's key, so only now is its id looked up.
            first = await self._store.entry_with_id(self.code, player, action_id) if action_id else None
            if first is None:
                raise
        if first.action != action_text(action):
            raise Refusal("id_reused", "That id was already used for another action. Use a new one.")
        return first.seq

    async def change(self, make: Callable[[Draft], T], vouch: Vouch | None = None) -> T:
        async with self._line:
            if self.in_doubt:
                await self._reload()
            while True:
                tried_at = self._row.seq
                try:
                    if vouch:
                        vouch(self._now.room)
                    return await self._commit(make)
                except (Conflict, Refusal) as failure:
                    # Another writer may have moved the room on, unless it is new and its code is taken.
                    if tried_at and (self._store.peers or isinstance(failure, Conflict)):
                        await self._reload()
                    if self._row.seq == tried_at:
                        raise

    async def settle_doubt(self) -> None:
        """After a commit whose outcome is unknown, find out from the database what it was."""
        if self.in_doubt:
            async with self._line:
                if self.in_doubt:
                    await self._reload()

    async def catch_up(self, seq: int) -> None:
        """With what another server has committed."""
        if self.seq < seq:
            async with self._line:
                if self.seq < seq:
                    await self._reload()

    async def _commit(self, make: Callable[[Draft], T]) -> T:
        size.require_space(self._row.seq)
        draft = Draft(self.title, self._row, self.idle)
        draft.seq += 1
        answer = make(draft)
        plain_move = draft.plain_move()
        views = views_of(draft, self._views if plain_move else None)
        clocks.wind(draft, self._views, views)
        update = Update.between(self._views, views, draft.events, plain_move)
        row, entry = draft.rows(update.patches())
        if draft.move and row.game_state and self._row.game_state:
            size.require_no_needless_growth(draft.move, self._views, self._row.game_state, row.game_state)
        written = self._store.write(row, entry)
        try:
            await written
        finally:
            # A write cannot be cancelled, so it has ended even if whoever asked for it has gone.
            failure = written.exception()
            self.in_doubt = isinstance(failure, Unavailable)
            if failure is None:
                self._swap_in(row, draft, views)
                self._tell(update)
        return answer

    def _tell(self, update: Update) -> None:
        for listener in list(self.listeners):
            try:
                listener.hear(update)
            except Exception:
                # It is committed, so the rest must hear. This one finds a gap, and asks for a snapshot.
                logger.exception("A listener in room %s failed", self.code)

    async def _reload(self) -> None:
        row = await self._store.room(self.code)
        if row is None:
            self.in_doubt = False
            raise unknown_room()
        behind = row.seq - self.seq
        is_near = 0 < behind <= MOST_UPDATES_AT_ONCE
        missed = await self._store.entries(self.code, self.seq, behind) if is_near else []
        if behind > 0:
            self._load(row)
            # Another release's patches may not fit the snapshots that this one has sent.
            if missed and all(entry.rules_version == self.title.game.rules_version for entry in missed):
                for entry in missed:
                    self._tell(Update.stored(entry, self._views))
            else:
                for listener in list(self.listeners):
                    listener.resync()
        self.in_doubt = False

    def _load(self, row: RoomRow) -> None:
        try:
            now = Draft(self.title, row)
            views = views_of(now) if row.seq else Views({}, {})
        except Exception as error:
            raise unreadable_room(row.code, error) from None
        self._swap_in(row, now, views)

    def _swap_in(self, row: RoomRow, now: Draft, views: Views) -> None:
        if views.around is not self._views.around:
            self.attendance.follow(now.room)
        self._row, self._now, self._views = row, now, views
        self.set_idle(row.idle_seconds)
