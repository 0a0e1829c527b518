"""A private copy of a room, on which one change is tried. If the change is refused, it is thrown away."""

from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

import msgspec

from app.engine.chance import Draw
from app.engine.contract import Event, Json
from app.rooms.catalogue import Title
from app.rooms.events import ROOM_EVENTS
from app.rooms.state import ROOM_FORMAT, RoomState, load_room_state
from app.store.rows import LogRow, RoomRow

Mover = Literal["player", "bot", "clock", "table"]


class Move(NamedTuple):
    player: int
    seat: int
    action_id: str | None
    action: Json
    by: Mover


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def action_text(action: Json) -> str:
    """The same for the same action, in whatever order its keys were sent."""
    return msgspec.json.encode(action, order="sorted").decode()


def unwritten_row(title: Title, code: str, room: RoomState) -> RoomRow:
    """A room before its first change, which is the first that the store hears of it."""
    game = title.game
    return RoomRow(code, game.id, 0, ROOM_FORMAT, as_text(room), game.state_format, None, datetime.now(UTC))


class Draft:
    def __init__(self, title: Title, row: RoomRow, idle: float = 0) -> None:
        self.title = title
        self.game = title.game
        self.code = row.code
        self.seq = row.seq
        self.room = load_room_state(row.room_state, row.room_format)
        self.play: Any = row.game_state and self.game.load(row.game_state.encode(), row.game_format)
        """The game's own state, or None in the lobby."""
        self.idle = idle
        """Seconds since the last change, without any downtime."""
        self.events: list[Event] = []
        self.draws: list[Draw] = []
        self.move: Move | None = None

    def plain_move(self) -> Move | None:
        """Once the change is made: its move, if the game has moved on and all else is as it was."""
        told_by_room = not ROOM_EVENTS.isdisjoint([event.body["type"] for event in self.events])
        return None if told_by_room or self.room.status != "playing" else self.move

    def tell(self, kind: str, /, **facts: Any) -> None:
        self.events.append(Event({"type": kind, **facts}))

    def rows(self, patches: str) -> tuple[RoomRow, LogRow]:
        now, move = datetime.now(UTC), self.move
        room = RoomRow(
            code=self.code,
            game=self.game.id,
            seq=self.seq,
            room_format=ROOM_FORMAT,
            room_state=as_text(self.room),
            game_format=self.game.state_format,
            game_state=None if self.play is None else self.game.save(self.play).decode(),
            changed_at=now,
        )
        entry = LogRow(
            room=self.code,
            seq=self.seq,
            at=now,
            rules_version=self.game.rules_version,
            player=move.player if move else None,
            seat=move.seat if move else None,
            action_id=move.action_id if move else None,
            action=action_text(move.action) if move else None,
            draws=as_text(self.draws),
            events=as_text(self.events),
            patches=patches,
        )
        return room, entry
