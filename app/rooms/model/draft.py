"""A draft is a private copy of a room, on which one change is tried. A refused one is thrown away."""

from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple

import msgspec

from app.engine.chance import Draw
from app.engine.contract import Event, Json
from app.rooms.catalogue import GameEntry
from app.rooms.model.events import ROOM_EVENTS
from app.rooms.model.state import ROOM_FORMAT, RoomState, load_room_state
from app.store.rows import LogRow, RoomRow, Statement

Mover = Literal["player", "bot", "clock", "table", "ahead"]
"""A move is `ahead` if it was the only answer, or its player gave it beforehand."""


class Move(NamedTuple):
    player: int
    seat: int
    action_id: str | None
    action: Json
    by: Mover


def as_text(value: object) -> str:
    return msgspec.json.encode(value).decode()


def action_text(action: Json) -> str:
    """Gives the same text for the same action, in whatever order its keys were sent."""
    return msgspec.json.encode(action, order="sorted").decode()


def unwritten_row(entry: GameEntry, code: str, room: RoomState) -> RoomRow:
    """Gives a room's row as it is before its first change, which is the first to be stored."""
    game = entry.game
    return RoomRow(code, game.id, 0, ROOM_FORMAT, as_text(room), game.state_format, None, datetime.now(UTC))


class Draft:
    def __init__(self, entry: GameEntry, row: RoomRow, idle: float = 0) -> None:
        self.game_entry = entry
        self.game = entry.game
        self.code = row.code
        self.seq = row.seq
        self.room = load_room_state(row.room_state, row.room_format)
        for name in self.game.later_options:
            self.room.options.setdefault(name, self.game.options[name].default)
        self.play: Any = row.game_state and self.game.load(row.game_state.encode(), row.game_format)
        """This is the game's own state, or None in the lobby."""
        self.idle = idle
        """This many seconds have passed since the last change, without any downtime."""
        self.events: list[Event] = []
        self.draws: list[Draw] = []
        self.move: Move | None = None
        self.due_at: float | None = None
        self.side_writes: list[Statement] = []
        """These are committed with the change, or not at all."""

    def plain_move(self) -> Move | None:
        """Gives the change's move, if the game has moved on and all else is as it was."""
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
            due_at=self.due_at,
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
