"""Reads events from the log, and tells the room's own from its game's."""

from msgspec import json

from app.engine.contract import Event
from app.rooms.model.errors import reading
from app.store.rows import LogRow

ROOM_EVENTS = frozenset(
    {
        "seat_taken",
        "seat_left",
        "seat_moved",
        "seat_recovered",
        "seat_claimed",
        "claim_withdrawn",
        "claim_settled",
        "host_changed",
        "table_set",
        "watcher_removed",
        "watcher_readmitted",
        "stand_in",
        "seat_resumed",
        "away",
        "pinged",
        "played_for",
        "chat",
        "rematch",
        "club_started",
    }
)


def events_of(entry: LogRow) -> list[Event]:
    with reading(entry.room, entry.seq):
        events = json.decode(entry.events, type=list[Event])
        if not all("type" in event.body for event in events):
            raise ValueError("an event has no type")
        return events


class GameEvents:
    """Keeps a game's events as far as someone has needed them, so that the log is read only once."""

    def __init__(self) -> None:
        self.events: list[Event] = []
        self.known_to = 0

    def add(self, seq: int, events: list[Event]) -> None:
        self.events += [event for event in events if event.body["type"] not in ROOM_EVENTS]
        self.known_to = seq
