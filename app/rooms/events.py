"""The events that are the room's own. Every other type is its game's."""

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
