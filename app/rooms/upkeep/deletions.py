"""Finds the open rooms that `karavan rooms delete` has deleted, which tells no server."""

import contextlib
from collections.abc import Iterable

from app import times
from app.rooms.room import Room
from app.store.rows import Unavailable
from app.store.store import Store

LOOK_SECONDS = 2.0


class Deletions:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._next_look_at = 0.0

    async def look_over(self, rooms: Iterable[Room]) -> None:
        if times.steady() < self._next_look_at:
            return
        self._next_look_at = times.steady() + LOOK_SECONDS
        reached = {room: room.seq for room in rooms}
        with contextlib.suppress(Unavailable):
            stored = await self._store.seqs_of([room.code for room in reached])
            for room, seq in reached.items():
                # One that has gone back was deleted and then restored, and must be loaded afresh.
                if stored.get(room.code, 0) < seq:
                    room.note_deleted()
