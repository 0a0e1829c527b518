"""Events in the log, and which of them are the room's own. Every other type is its game's."""

from msgspec import json

from app.engine.contract import Event
from app.store.rows import LogRow

ROOM_EVENTS = frozenset(
    {
        "seat_taken",
        "seat_left",
        "seat_moved",
        "seat_claimed",
        "claim_settled",
        "host_changed",
        "table_set",
        "watcher_removed",
        "stand_in",
        "seat_resumed",
        "pinged",
        "played_for",
        "chat",
        "rematch",
    }
)


def events_of(entry: LogRow) -> list[Event]:
    return json.decode(entry.events, type=list[Event])
