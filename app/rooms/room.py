"""The life of an action: wait in line, copy, apply, commit, swap in, and only then tell anyone."""

import asyncio
from collections.abc import Callable
from typing import Protocol, TypeVar

from app.engine.contract import Json, Refusal, without_vary
from app.rooms import playing
from app.rooms.catalogue import Title
from app.rooms.draft import Draft, action_text
from app.rooms.state import RoomState
from app.rooms.views import Update, Views, views_of
from app.store.rows import Conflict, LogRow, RoomRow, Unavailable
from app.store.store import Store

T = TypeVar("T")


class Listener(Protocol):
    """Someone who follows a room. None of these may wait, or the whole table would."""

    @property
    def player(self) -> int | None: ...

    def hear(self, update: Update) -> None: ...

    def resync(self) -> None:
        """The room was reloaded, and may have moved on without updates."""

    def dismiss(self) -> None:
        """The player no longer has a seat."""


class Room:
    _row: RoomRow
    _now: Draft
    _views: Views

    def __init__(self, title: Title, store: Store, row: RoomRow) -> None:
        self.title = title
        self.code = row.code
        self.listeners: set[Listener] = set()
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
        draft = Draft(self.title, self._row)
        draft.seq += 1
        answer = make(draft)
        views = views_of(draft)
        update = Update(self._views, views, draft.events)
        row, entry = draft.rows(update.patches())
        await self._write(row, entry)
        self._row, self._now, self._views = row, draft, views
        self._tell(lambda listener: listener.hear(update))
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
            self._tell(lambda listener: listener.resync())

    def _load(self, row: RoomRow) -> None:
        self._row = row
        self._now = Draft(self.title, row)
        self._views = views_of(self._now) if row.seq else Views({}, {})

    def _tell(self, news: Callable[[Listener], None]) -> None:
        for listener in list(self.listeners):
            if listener.player is None or listener.player in self._views.private:
                news(listener)
            else:
                self.listeners.discard(listener)
                listener.dismiss()
