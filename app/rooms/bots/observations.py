"""Builds what a bot is shown: its seat's snapshot, and the events that the seat has been told of."""

import contextlib
import secrets

from app.bots.contract import Observation
from app.engine.contract import Event, Json, Refusal
from app.rooms.model.errors import reading
from app.rooms.model.events import events_of
from app.rooms.room import Room
from app.store.rows import LogRow
from app.store.store import Store

PAGE = 200
"""The log is read this many rows at a time, and other rooms get their turn in between."""


class Observer:
    """The room keeps the history at hand. All of it is in the log, so a restart loses nothing."""

    def __init__(self, room: Room, store: Store) -> None:
        self._room, self._store, self._known = room, store, room.game_events

    def add(self, seq: int, events: list[Event]) -> None:
        if seq == self._known.known_to + 1:
            self._known.add(seq, events)

    async def _catch_up(self) -> None:
        """What is damaged is logged and left out, since a bot that cannot play would stop the table."""
        room, known = self._room, self._known
        while (after := known.known_to) < room.seq:
            until = min(room.seq, after + PAGE)
            entries: list[LogRow] = []
            with contextlib.suppress(Refusal), reading(room.code):
                entries = await self._store.entries(room.code, after, PAGE)
            for entry in entries:
                if known.known_to < entry.seq <= until:
                    with contextlib.suppress(Refusal):
                        known.add(entry.seq, events_of(entry))
            known.known_to = max(known.known_to, until)

    async def of(self, player: int) -> Observation:
        """As the room stands at the moment at which this returns."""
        room = self._room
        await self._catch_up()
        seen = room.snapshot(player)
        seat = seen["you"]
        history: list[Json] = [event.body for event in self._known.events if event.is_for(seat)]
        return Observation(
            seat=seat,
            waited_on=seat in seen["waiting_on"],
            view=seen["view"],
            legal=seen["legal"],
            data=room.game_entry.game.data(),
            history=history,
            whim=secrets.randbits(64),
        )
