"""The life of an action: wait in line, copy, apply, commit, swap in, and only then tell anyone."""

import asyncio
import logging
from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any, TypeVar

from app.engine.contract import Json, Refusal, without_vary
from app.rooms import clocks, playing, times
from app.rooms.attendance import Attendance
from app.rooms.catalogue import Title
from app.rooms.draft import Draft, action_text
from app.rooms.state import RoomState
from app.rooms.views import Update, Views, views_of
from app.store.rows import Conflict, LogRow, RoomRow, Unavailable
from app.store.store import Store

logger = logging.getLogger(__name__)

T = TypeVar("T")

MOST_CHANGES = 50_000
MOST_CHANGES_FOR_TALK = 20_000
"""What a spectator can add stops sooner, so that none can use up a game's log."""
MOST_STATE_LENGTH = 64 * 1024
"""A game's state is rewritten with every move, and a list in it may grow for as long as a player cares to."""
MOST_UPDATES_AT_ONCE = 50
"""Listeners who are further behind get a snapshot."""


def unknown_room() -> Refusal:
    return Refusal("unknown_room", "There is no room with that code. Check it with your host.")


def unreadable_room(code: str, error: Exception) -> Refusal:
    _log_once(code, f"{type(error).__name__}: {error}")
    return Refusal("unreadable_room", "This server cannot read that room. Its log says why.")


@lru_cache(maxsize=1024)
def _log_once(code: str, cause: str) -> None:
    logger.error("Room %s cannot be read: %s", code, cause)


def _end_unheard(changing: asyncio.Task[Any]) -> None:
    """Whoever asked for the change has gone, so only a fault of our own is worth a line in the log."""
    failure = None if changing.cancelled() else changing.exception()
    if failure and not isinstance(failure, Refusal | Conflict | Unavailable):
        logger.error("A change failed", exc_info=failure)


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

    @property
    def has_space(self) -> bool:
        return self.seq < MOST_CHANGES

    def require_space_for_talk(self) -> None:
        if self.seq >= MOST_CHANGES_FOR_TALK:
            raise Refusal("room_too_long", "This room has gone on for so long that it takes only moves.")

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
    ) -> int:
        """Make a move exactly once, and give the `seq` at which it was committed. `allow` may refuse it."""
        self.state.require_seat(player)
        assert player is not None
        action = without_vary(action)
        try:
            if allow:
                allow()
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
        changing = asyncio.create_task(self._change_in_turn(make))
        try:
            return await asyncio.shield(changing)
        except asyncio.CancelledError:
            changing.add_done_callback(_end_unheard)
            raise

    async def settle_doubt(self) -> None:
        """After a commit whose outcome is unknown, find out from the database what it was."""
        if self.in_doubt:
            async with self._line:
                await self._reload_if_in_doubt()

    async def catch_up(self, seq: int) -> None:
        """With what another server has committed."""
        if self.seq < seq:
            async with self._line:
                if self.seq < seq:
                    await self._reload()

    async def _change_in_turn(self, make: Callable[[Draft], T]) -> T:
        async with self._line:
            await self._reload_if_in_doubt()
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

    async def _commit(self, make: Callable[[Draft], T]) -> T:
        if not self.has_space:
            raise Refusal("room_too_long", "This room has gone on for as long as one can. Open a new one.")
        draft = Draft(self.title, self._row, self.idle)
        draft.seq += 1
        answer = make(draft)
        views = views_of(draft, self._views if draft.is_plain_move else None)
        clocks.wind(draft, self._views, views)
        update = Update.between(self._views, views, draft.events)
        row, entry = draft.rows(update.patches())
        if row.game_state and len(row.game_state) > MOST_STATE_LENGTH:
            self._require_no_needless_growth(row, draft)
        await self._write(row, entry)
        self._swap_in(row, draft, views)
        self._tell(update)
        return answer

    def _require_no_needless_growth(self, row: RoomRow, draft: Draft) -> None:
        """The passive action and resigning always go through, so the game can still move on and end."""
        if (move := draft.move) and len(row.game_state or "") > len(self._row.game_state or ""):
            passive = self._views.private[move.player].passive
            if move.action not in (passive and without_vary(passive), {"type": "resign"}):
                raise Refusal("room_too_long", "This game has too much to remember. Let play move on first.")

    def _tell(self, update: Update) -> None:
        for listener in list(self.listeners):
            listener.hear(update)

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
            views = views_of(now) if row.seq else Views({})
        except Exception as error:
            raise unreadable_room(row.code, error) from None
        self._swap_in(row, now, views)

    def _swap_in(self, row: RoomRow, now: Draft, views: Views) -> None:
        self._row, self._now, self._views = row, now, views
        self.set_idle(row.idle_seconds)
        if not now.is_plain_move:
            self.attendance.follow(now.room)
