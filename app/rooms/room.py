"""The life of an action: wait in line, copy, apply, commit, swap in, and only then tell anyone."""

import asyncio
import contextlib
import logging
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from typing import TypeVar

from app import times
from app.engine.contract import Json, Refusal, without_vary
from app.phrases import t
from app.rooms.catalogue import GameEntry
from app.rooms.changes import clocks, deadlines, growth, playing
from app.rooms.model.attendance import Attendance
from app.rooms.model.change import Change, SideWrites
from app.rooms.model.draft import Draft, action_text
from app.rooms.model.errors import deleted_room, reading, unreadable_room
from app.rooms.model.events import GameEvents
from app.rooms.model.state import RoomState
from app.rooms.sync.listener import Listener
from app.rooms.sync.stored_patches import encode_whole_views, view_version
from app.rooms.sync.update import Update
from app.rooms.sync.views import Views, views_of
from app.store.rows import Conflict, Locked, LogRow, RoomRow, Unavailable
from app.store.store import Store

logger = logging.getLogger(__name__)

T = TypeVar("T")

MOST_UPDATES_AT_ONCE = 50
"""Listeners who are further behind get a snapshot."""
_UNLOADED = Views({}, {})


class Room:
    _row: RoomRow
    _now: Draft

    def __init__(
        self, entry: GameEntry, store: Store, row: RoomRow, side_writes: Sequence[SideWrites] = ()
    ) -> None:
        self.game_entry = entry
        self.code = row.code
        self.listeners: set[Listener] = set()
        self.attendance = Attendance()
        self.game_events = GameEvents()
        self.asked_from: str | None = None
        """The address in whose share its bots think: a player's, or else its first visitor's."""
        self.spectator_turns = asyncio.Semaphore(4)
        """Spectators are sent to a few at a time, or a crowd of them would stop the server at each change."""
        self.rematching = asyncio.Lock()
        self.uptime = store.uptime
        self._store, self._side_writes = store, side_writes
        self._line = asyncio.Lock()
        self.in_doubt = False
        self.is_deleted = False
        self._views = _UNLOADED
        self._view_version = view_version(entry.game)
        self._load(row)
        self.attendance.sitting.carried = clocks.carried(self.state, self.waited())

    @property
    def state(self) -> RoomState:
        return self._now.room

    @property
    def now(self) -> Draft:
        """The room and its game as they stand. Unlike a change's draft, it is only to be read."""
        return self._now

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
        counted = self.attendance.sitting.counted()
        return {seat: clocks.waited(self.state, seat, self.idle, counted) for seat in self._views.waiting_on}

    def is_waiting_on(self, player: int) -> bool:
        return self._views.seats.get(player) in self._views.waiting_on

    def may_act(self, player: int) -> bool:
        return bool(self._views.own(self._views.seats.get(player)).legal)

    def snapshot(self, player: int | None) -> Json:
        return self._views.snapshot(player)

    def preview(self, player: int | None, action: Json) -> Json:
        seat = self.state.require_seat(player)
        playing.require_started(self.state)
        return self.game_entry.game.preview(self._now.play, seat, action)

    async def act(
        self,
        player: int | None,
        action_id: str | None,
        action: Json,
        seen: int | None = None,
        allow: Callable[[], None] | None = None,
        check_seat: Callable[[RoomState], None] | None = None,
    ) -> int:
        """Make a move exactly once, and give the `seq` at which it was committed.

        `allow` may refuse it at once, and `check_seat` may refuse it when its turn comes.
        """
        self.state.require_seat(player)
        assert player is not None
        action = without_vary(action)

        def move(draft: Draft) -> int:
            if check_seat:
                check_seat(draft.room)
            return playing.move(draft, player, action_id, action, seen)

        try:
            if allow:
                allow()
            return await self.change(move)
        except (Refusal, Conflict):
            # A resent move is refused by the rules or by the log's key, so only now is its id looked up.
            with reading(self.code):
                first = await self._store.entry_with_id(self.code, player, action_id) if action_id else None
            if first is None:
                raise
        if first.action != action_text(action):
            raise Refusal("id_reused", t("That id was already used for another action. Use a new one."))
        return first.seq

    async def change(self, make: Callable[[Draft], T]) -> T:
        """Commit what `make` does. A client's change in a seat's name comes through `AuthorizedCaller`."""
        async with self._line:
            self.require_stored()
            if self.in_doubt:
                await self._reload()
            while True:
                tried_at = self._row.seq
                try:
                    return await self._commit(make)
                except (Conflict, Refusal) as failure:
                    # Another writer may have moved the room on, unless it is new and its code is taken.
                    if tried_at and (self._store.peers or isinstance(failure, Conflict)):
                        await self._reload()
                    if self._row.seq == tried_at:
                        raise

    def note_deleted(self) -> None:
        """The database no longer has it. It takes no more changes, and its listeners are told."""
        self.is_deleted, self.in_doubt = True, False
        for listener in list(self.listeners):
            listener.on_deleted()

    def require_stored(self) -> None:
        if self.is_deleted:
            raise deleted_room()

    async def settle_doubt(self) -> None:
        """After a commit whose outcome is unknown, find out from the database what it was."""
        if self.in_doubt:
            async with self._line:
                if self.in_doubt:
                    await self._reload()

    async def wait_for_changes(self) -> None:
        """A commit can be read in the database a moment before the room has swapped it in."""
        async with self._line:
            pass

    async def catch_up(self, seq: int) -> None:
        """With what another server has committed."""
        if self.seq < seq:
            async with self._line:
                if self.seq < seq:
                    await self._reload()

    async def _commit(self, make: Callable[[Draft], T]) -> T:
        draft = Draft(self.game_entry, self._row, self.idle)
        draft.seq += 1
        answer = make(draft)
        if self.seq and not (draft.move or draft.events) and draft.room == self.state:
            return answer  # It is so already, and there is nothing to store or to tell.
        growth.require_space(draft, self.state)
        plain_move = draft.plain_move()
        views = views_of(draft, self._views if plain_move else None)
        clocks.wind(draft, self._views, views, self.attendance.sitting.counted())
        if draft.room.is_over_days or self.state.is_over_days or self._row.due_at:
            deadlines.wind(draft, self._views, views)
        update = Update.between(self._views, views, draft.events, plain_move)
        row, entry = draft.rows(self._patches_to_store(draft, update, views))
        if draft.move and row.game_state and self._row.game_state:
            growth.require_no_needless_growth(draft.move, self._views, self._row.game_state, row.game_state)
        change = Change(
            self._now, draft, self._views.waiting_on, views.waiting_on, bool(plain_move), self.attendance
        )
        draft.side_writes += [each for give in self._side_writes for each in give(change)]
        written = self._store.write(row, entry, draft.side_writes)
        try:
            await written
        finally:
            # A write cannot be cancelled, so it has ended even if whoever asked for it has gone.
            failure = written.exception()
            self.in_doubt = isinstance(failure, Unavailable) and not isinstance(failure, Locked)
            if failure is None:
                self._swap_in(row, draft, views)
                self._tell(update)
        return answer

    def _patches_to_store(self, draft: Draft, update: Update, views: Views) -> str:
        if draft.room.view_version == self._view_version:
            return update.patches(self._view_version)
        draft.room.view_version = self._view_version
        return encode_whole_views(self._view_version, views)

    def _tell(self, update: Update) -> None:
        for listener in list(self.listeners):
            try:
                listener.on_update(update)
            except Exception:
                # It is committed, so the rest must hear. This one finds a gap, and asks for a snapshot.
                logger.exception("A listener in room %s failed", self.code)

    async def _reload(self) -> None:
        with reading(self.code):
            row = await self._store.room(self.code)
        if row is None:
            self.note_deleted()
            raise deleted_room()
        behind = row.seq - self.seq
        is_near = 0 < behind <= MOST_UPDATES_AT_ONCE
        missed: list[LogRow] = []
        with contextlib.suppress(Refusal), reading(self.code):
            missed = await self._store.entries(self.code, self.seq, behind) if is_near else []
        if behind > 0:
            self._load(row)
            if updates := self._updates_in(missed):
                for update in updates:
                    self._tell(update)
            else:
                for listener in list(self.listeners):
                    listener.resync()
        self.in_doubt = False

    def _updates_in(self, entries: list[LogRow]) -> list[Update]:
        """None at all if one cannot be used, and then a snapshot must do."""
        with contextlib.suppress(Refusal), reading(self.code):
            updates = [Update.stored(entry, self._views, self._view_version) for entry in entries]
            if all(updates):
                return list(filter(None, updates))
        return []

    def _load(self, row: RoomRow) -> None:
        try:
            now = Draft(self.game_entry, row)
            views = views_of(now) if row.seq else Views({}, {})
        except Exception as error:
            raise unreadable_room(row.code, error) from None
        self._swap_in(row, now, views)

    def _swap_in(self, row: RoomRow, now: Draft, views: Views) -> None:
        if views.around is not self._views.around:
            self.attendance.follow(now.room, just_loaded=self._views is _UNLOADED)
        self.attendance.seats = now.room.seats
        self._row, self._now, self._views = row, now, views
        self.set_idle(row.idle_seconds)
