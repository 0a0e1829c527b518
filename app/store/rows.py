"""What goes in and out of the store, and how it can fail."""

from datetime import datetime

from msgspec import Struct


class RoomRow(Struct, frozen=True):
    code: str
    game: str
    seq: int
    room_format: int
    room_state: str
    game_format: int
    game_state: str | None
    changed_at: datetime
    idle_seconds: float = 0
    """For which a server has had the room open since, as last noted."""


class LogRow(Struct, frozen=True):
    room: str
    seq: int
    at: datetime
    rules_version: int
    player: int | None
    seat: int | None
    action_id: str | None
    action: str | None
    draws: str
    events: str
    patches: str


class Conflict(Exception):
    """A key was taken: the room's code, its next `seq`, or the action's id. Nothing was written."""


class Unavailable(Exception):
    """The database did not answer or would not write. A write may or may not have happened."""
