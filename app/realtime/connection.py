"""One client as its room sees it."""

import secrets

from msgspec import json

from app.engine.contract import Json, Refusal
from app.realtime.outbox import Outbox
from app.rooms import presence
from app.rooms.attendance import Visit
from app.rooms.identity import Caller, require_welcome
from app.rooms.listener import Listener
from app.rooms.rates import NotNow
from app.rooms.room import Room
from app.rooms.update import Update
from app.rooms.wire import error_of

NORMAL_CLOSE = 1000
TRY_AGAIN_LATER = 1013
CLOSE_CODES = {
    "unauthorized": 4401,
    "foreign_origin": 4403,
    "locked": 4403,
    "removed": 4403,
    "unknown_room": 4404,
    "server_error": 1011,
}


class Connection(Listener):
    def __init__(self, outbox: Outbox) -> None:
        self.outbox = outbox
        self.room: Room | None = None
        self.caller = Caller(None, None, {})
        self.acting: str | None = None
        """The id of the action that it has yet to be answered for."""
        self._close_code = NORMAL_CLOSE
        self._visit = Visit("")
        self._last_presence: object = None
        self._shows_a_wait = False

    @property
    def close_code(self) -> int:
        return TRY_AGAIN_LATER if self.outbox.has_overflowed else self._close_code

    def send(self, message: Json) -> None:
        self.outbox.put(json.encode(message))

    def refuse(self, refusal: Refusal, action_id: str | None = None) -> None:
        self.send({"type": "error", "id": action_id, "error": error_of(refusal)})

    def hang_up(self, refusal: Refusal) -> None:
        self.refuse(refusal)
        self._close_code = (
            TRY_AGAIN_LATER if isinstance(refusal, NotNow) else CLOSE_CODES.get(refusal.code, 4400)
        )
        self.outbox.close()

    def enter(self, room: Room, caller: Caller, name: str | None, tv: bool) -> None:
        """With no wait between the snapshot and listening, so that no update is missed or doubled."""
        require_welcome(room.state, caller)
        visitor = caller.visitor or secrets.token_hex(8)
        self.room, self.caller = room, caller._replace(visitor=visitor)
        held = () if caller.player is None else tuple(caller.token_hashes.values())
        self._visit = Visit(visitor, held, name, tv, self.wants_presence)
        room.listeners.add(self)
        room.attendance.arrive(self, self._visit)
        self.resync()
        self._announce(room)

    def leave(self) -> None:
        if self.room:
            self.room.listeners.discard(self)
            self.room.attendance.leave(self)
            self._announce(self.room)

    def _announce(self, room: Room) -> None:
        # Spectators wait for the next sweep, or a crowd of them would fill the players' outboxes.
        if self._visit.token_hashes or self._visit.tv:
            presence.announce(room)

    def hear(self, update: Update) -> None:
        player, move = self.caller.player, update.plain_move
        # A plain move costs nobody a seat, and to presence it matters only if a wait is on show.
        if move or self._is_still_welcome():
            ack_follows = bool(
                self.acting and move and (move.player, move.action_id) == (player, self.acting)
            )
            self.outbox.put(update.message_for(player), ack_follows)
            if self._shows_a_wait or not move:
                self._follow_with_presence()

    def resync(self) -> None:
        assert self.room
        if self._is_still_welcome():
            self.send({"type": "snapshot", **self.room.snapshot(self.caller.player)})
            self._follow_with_presence()

    def _is_still_welcome(self) -> bool:
        assert self.room
        try:
            require_welcome(self.room.state, self.caller)
        except Refusal as refusal:
            self.room.listeners.discard(self)
            self.hang_up(refusal)
            return False
        return True

    def _follow_with_presence(self) -> None:
        if self.room and self.wants_presence:
            self.notice(presence.presence(self.room))

    def notice(self, presence: Json) -> None:
        assert self.room
        message = {"type": "presence", **presence, "held": self.room.attendance.players_at(self._visit)}
        # A client counts its clocks down itself, and needs telling only when a change may have wound them.
        gist = message | {"clocks": presence["clocks"] and self.room.seq}
        if gist != self._last_presence:
            self._last_presence = gist
            self._shows_a_wait = bool(presence["clocks"] or presence["overdue"])
            self.send(message)
