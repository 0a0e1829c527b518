"""A room knows each socket as a listener, which turns its changes into messages for one client."""

import secrets

from msgspec import json
from msgspec.structs import replace

from app.access.identity import Caller, has_new_locks, require_admitted
from app.access.messages import error_of
from app.engine.contract import Json, Refusal
from app.limits.rates import RetryLater
from app.realtime.send_queue import SendQueue
from app.rooms.model.attendance import Visit
from app.rooms.model.errors import deleted_room
from app.rooms.room import Room
from app.rooms.sync.listener import Listener
from app.rooms.sync.presence_message import PresenceMessage
from app.rooms.sync.update import Update
from app.rooms.upkeep import presence
from app.translations.language import Language

NORMAL_CLOSE = 1000
MESSAGE_TOO_BIG = 1009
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
    def __init__(self, send_queue: SendQueue, language: Language) -> None:
        self.send_queue, self._language = send_queue, language
        self.room: Room | None = None
        self.caller = Caller(None, None, {})
        self._close_code = NORMAL_CLOSE
        self._visit = Visit("")
        self._last_presence: object = None
        self._shows_a_wait = False

    @property
    def close_code(self) -> int:
        return TRY_AGAIN_LATER if self.send_queue.has_overflowed else self._close_code

    def send(self, message: Json) -> None:
        self.send_queue.put(json.encode(message))

    def send_error(self, refusal: Refusal, action_id: str | None = None) -> None:
        self.send({"type": "error", "id": action_id, "error": error_of(refusal, self._language)})

    def close(self, code: int) -> None:
        self._close_code = code
        self.send_queue.close()

    def close_with_error(self, refusal: Refusal) -> None:
        self.send_error(refusal)
        self.close(
            TRY_AGAIN_LATER if isinstance(refusal, RetryLater) else CLOSE_CODES.get(refusal.code, 4400)
        )

    def enter(
        self, room: Room, caller: Caller, name: str | None, tv: bool, is_looking: bool, is_reading: bool
    ) -> None:
        """Sends the snapshot and starts listening with no wait between, so no update is missed or doubled."""
        require_admitted(room.state, caller)
        visitor = caller.visitor or secrets.token_hex(8)
        self.room, self.caller = room, caller._replace(visitor=visitor)
        held = () if caller.player is None else tuple(caller.token_hashes.values())
        self._visit = Visit(visitor, held, name, tv, self.wants_presence, is_looking, is_reading)
        if caller.player is None:
            self.send_queue.turns = room.spectator_turns
        room.listeners.add(self)
        room.attendance.arrive(self, self._visit)
        self.resync()
        if self._is_announced_at_once:
            presence.announce(room)

    def set_looking(self, is_looking: bool) -> None:
        assert self.room
        if is_looking != self._visit.is_looking:
            self._visit = replace(self._visit, is_looking=is_looking)
            self.room.attendance.change(self, self._visit)

    def set_reading(self, is_reading: bool) -> None:
        assert self.room
        if is_reading != self._visit.is_reading:
            self._visit = replace(self._visit, is_reading=is_reading)
            self.room.attendance.change(self, self._visit)
            if self._visit.token_hashes:
                presence.announce_soon(self.room)

    def leave(self) -> None:
        if self.room:
            self.room.listeners.discard(self)
            self.room.attendance.leave(self)
            if self._is_announced_at_once:
                presence.announce_soon(self.room)

    @property
    def _is_announced_at_once(self) -> bool:
        """Spectators wait for the next sweep, or a crowd of them would fill the players' send queues."""
        return bool(self._visit.token_hashes or self._visit.tv)

    def on_update(self, update: Update) -> None:
        player, move = self.caller.player, update.plain_move
        # A plain move costs nobody a seat, and to presence it matters only if a wait is on show.
        if move or self._is_still_welcome():
            self.send_queue.put(update.message_for(player), is_move=bool(move))
            if self.room and self.wants_presence and (self._shows_a_wait or not move):
                update.presence = update.presence or presence.presence_message(self.room)
                self.on_presence(update.presence)

    def resync(self) -> None:
        assert self.room
        if self._is_still_welcome():
            self.send({"type": "snapshot", **self.room.snapshot(self.caller.player)})
            if self.wants_presence:
                self.on_presence(presence.presence_message(self.room))

    def on_deleted(self) -> None:
        self.close_with_error(deleted_room())

    def _is_still_welcome(self) -> bool:
        assert self.room
        try:
            require_admitted(self.room.state, self.caller)
        except Refusal as refusal:
            self.room.listeners.discard(self)
            if has_new_locks(self.caller, self.room.state):
                # One of its person's devices is being removed. The next hello shows whether it is this one.
                self.close(TRY_AGAIN_LATER)
            else:
                self.close_with_error(refusal)
            return False
        return True

    def on_presence(self, presence: PresenceMessage) -> None:
        assert self.room
        held = self.room.attendance.players_at(self._visit)
        if (presence.gist, held) != self._last_presence:
            self._last_presence = presence.gist, held
            self._shows_a_wait = presence.shows_a_wait
            self.send_queue.put(presence.message_for(held))
