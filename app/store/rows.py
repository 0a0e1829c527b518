"""These rows go in and out of the store, and these errors say how it can fail."""

from datetime import datetime

from msgspec import Struct
from sqlalchemy import Executable

Statement = Executable
"""The layers above pass these on, to be run in the transaction of a room's change, and never look inside."""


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
    """A server has had the room open for this long since then, as last noted."""
    due_at: float | None = None
    """From then on the room has something to do, even with no page open."""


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


class Locked(Unavailable):
    """Another server is in the middle of a commit to this room. Nothing was written."""
