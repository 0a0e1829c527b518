"""What a bot is shown: its seat's snapshot, and the events that the seat has been told of."""

import secrets

from app.bots.contract import Sight
from app.engine.contract import Event, Json
from app.rooms.events import ROOM_EVENTS, events_of
from app.rooms.room import Room
from app.store.store import Store


class Sights:
    """Keeps the history at hand. All of it is in the log, so a restart loses nothing."""

    def __init__(self, room: Room, store: Store) -> None:
        self._room, self._store = room, store
        self._events: list[Event] = []
        self._known_to = 0

    def add(self, seq: int, events: list[Event]) -> None:
        if seq == self._known_to + 1:
            self._events += [event for event in events if event.body["type"] not in ROOM_EVENTS]
            self._known_to = seq

    async def of(self, player: int) -> Sight:
        """As the room stands at the moment at which this returns."""
        room = self._room
        while self._known_to < (now := room.seq):
            for entry in await self._store.entries(room.code, self._known_to):
                if entry.seq <= now:
                    self.add(entry.seq, events_of(entry))
            self._known_to = max(self._known_to, now)
        seen = room.snapshot(player)
        seat = seen["you"]
        history: list[Json] = [event.body for event in self._events if event.is_for(seat)]
        return Sight(
            seat=seat,
            waited_on=seat in seen["waiting_on"],
            view=seen["view"],
            legal=seen["legal"],
            data=room.title.game.data(),
            history=history,
            whim=secrets.randbits(64),
        )
