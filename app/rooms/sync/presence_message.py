"""Encodes a room's presence once for all of its clients."""

from msgspec import json

from app.engine.contract import Json


class PresenceMessage:
    def __init__(self, presence: Json, seq: int) -> None:
        self.shows_a_wait = any(
            presence[key] for key in ("clocks", "overdue", "idle", "days", "asks_to_host")
        )
        # A client counts its clocks down itself, and needs telling only when a change may have wound them.
        self.gist = json.encode(presence | {"clocks": presence["clocks"] and seq})
        self._opening = json.encode({"type": "presence", **presence})[:-1]

    def message_for(self, held: list[int]) -> bytes:
        return b'%b,"held":%b}' % (self._opening, json.encode(held))
