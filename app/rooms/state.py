"""A room as plain data. This is a stored format: a change to it needs a new `ROOM_FORMAT` and an upgrade."""

import hashlib
import hmac
from typing import Literal

import msgspec
from msgspec import Struct

from app.engine.contract import Refusal

ROOM_FORMAT = 1


class Seat(Struct):
    player: int
    """Stays the same when seats move down, and is never given out again in this room."""
    name: str
    piece: str
    level: str | None = None
    """Of the bot that plays here."""
    token_hash: str | None = None
    entropy: str | None = None
    last_acted: int = 0


class RoomState(Struct):
    seed: str
    options: dict[str, str]
    status: Literal["lobby", "playing", "finished"] = "lobby"
    seats: list[Seat] = []
    host: int | None = None
    """A player, not a seat."""
    players_seen: int = 0
    start_entropy: str | None = None
    chance_position: int = 0

    @property
    def entropy(self) -> list[str]:
        """In the order in which it is mixed into the seed."""
        return [value for value in (*(seat.entropy for seat in self.seats), self.start_entropy) if value]

    def seat_of(self, player: int | None) -> int | None:
        return next((number for number, seat in enumerate(self.seats) if seat.player == player), None)

    def require_seat(self, player: int | None) -> int:
        number = self.seat_of(player)
        if number is None:
            raise Refusal("unauthorized", "You have no seat in this room.")
        return number

    def player_with(self, token: str) -> int | None:
        wanted = hash_token(token)
        return next(
            (seat.player for seat in self.seats if hmac.compare_digest(seat.token_hash or "", wanted)), None
        )


def hash_token(token: str) -> str:
    """Only this is stored, so a copy of the database opens no seat."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def load_room_state(saved: str, room_format: int) -> RoomState:
    if room_format != ROOM_FORMAT:
        raise ValueError(f"cannot read room format {room_format}")
    return msgspec.json.decode(saved, type=RoomState)
