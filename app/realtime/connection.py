"""One client as its room sees it, and telling a room who is there."""

from app.engine.contract import Json, Refusal
from app.realtime.outbox import Outbox
from app.rooms.draft import as_text
from app.rooms.room import Room
from app.rooms.views import Update
from app.rooms.wire import error_of

NORMAL_CLOSE = 1000
TRY_AGAIN_LATER = 1013
CLOSE_CODES = {
    "unauthorized": 4401,
    "foreign_origin": 4403,
    "unknown_room": 4404,
    "server_error": 1011,
    "unavailable": TRY_AGAIN_LATER,
}


class Connection:
    def __init__(self) -> None:
        self.outbox = Outbox()
        self.room: Room | None = None
        self.player: int | None = None
        self.wants_presence = False
        self.last_presence: Json | None = None
        self.is_tv = False
        self.close_code = NORMAL_CLOSE

    def send(self, message: Json) -> None:
        self.outbox.put(as_text(message))

    def refuse(self, refusal: Refusal, action_id: str | None = None) -> None:
        self.send({"type": "error", "id": action_id, "error": error_of(refusal)})

    def hang_up(self, refusal: Refusal) -> None:
        self.refuse(refusal)
        self.close_code = CLOSE_CODES.get(refusal.code, 4400)
        self.outbox.put(None)

    def enter(self, room: Room, player: int | None) -> None:
        """With no wait between the snapshot and listening, so that no update is missed or doubled."""
        self.room, self.player = room, player
        room.listeners.add(self)
        self.resync()
        _announce_presence(room)

    def leave(self) -> None:
        if self.room:
            self.room.listeners.discard(self)
            _announce_presence(self.room)

    def hear(self, update: Update) -> None:
        self.outbox.put(update.message_for(self.player))

    def resync(self) -> None:
        assert self.room
        self.send({"type": "snapshot", **self.room.snapshot(self.player)})

    def dismiss(self) -> None:
        self.hang_up(Refusal("unauthorized", "You no longer have a seat in this room."))


def _announce_presence(room: Room) -> None:
    connections = [listener for listener in room.listeners if isinstance(listener, Connection)]
    message = {
        "type": "presence",
        "online": sorted({each.player for each in connections if each.player is not None}),
        "tv": any(each.is_tv for each in connections),
    }
    for each in connections:
        # Only a change, or a crowd of spectators arriving together would fill the players' outboxes.
        if each.wants_presence and each.last_presence != message:
            each.last_presence = message
            each.send(message)
