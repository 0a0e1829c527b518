"""A room as plain data. It is stored: any change but a new field with a default needs a new `ROOM_FORMAT`."""

import hashlib
import hmac
from typing import Literal

import msgspec
from msgspec import Struct, field

from app.engine.contract import Json, Refusal
from app.rooms import times
from app.rooms.names import likeness

ROOM_FORMAT = 1
KEY_SECONDS = 600


class Handover(Struct):
    """A key that can be exchanged, once, for a seat's token."""

    key_hash: str
    expires: float


class Seat(Struct, omit_defaults=True):
    player: int
    """Stays the same when seats move down, and is never given out again in this room."""
    name: str
    piece: str
    level: str | None = None
    """Of the bot that plays here."""
    token_hash: str | None = None
    entropy: str | None = None
    last_acted: int = 0
    waited: float = 0
    """Seconds spent on the present decision, as of the room's last change."""
    stand_in: Literal["absent", "stepped_away"] | None = None
    """Why a bot is minding this person's seat."""
    latecomer: bool = False
    handover: Handover | None = None

    @property
    def is_played_by_bot(self) -> bool:
        return bool(self.level or self.stand_in)


class Claim(Struct):
    """Someone says that a seat is theirs, and the table has yet to answer."""

    id: int
    player: int
    visitor: str | None
    number: str
    handover: Handover
    approvals: list[int] = []

    @property
    def age(self) -> float:
        return times.wall() - (self.handover.expires - KEY_SECONDS)


class Table(Struct):
    """What the host has chosen, whatever the game."""

    clock: str = "off"
    paused: bool = False
    locked: bool = False
    suggestions: bool = False
    speed: str = "normal"


class RoomState(Struct, omit_defaults=True):
    seed: str
    options: dict[str, str]
    status: Literal["lobby", "playing", "finished"] = "lobby"
    seats: list[Seat] = []
    host: int | None = None
    """A player, not a seat."""
    owner: int | None = None
    """The host who lost the role by being away, and gets it back by returning."""
    players_seen: int = 0
    start_entropy: str | None = None
    chance_position: int = 0
    table: Table = field(default_factory=Table)
    claims: list[Claim] = []
    admitted: list[str] = []
    """The visitors who were here when the room was locked."""
    removed: list[str] = []
    chat: list[int] = []
    """The `seq` of each of the latest lines."""
    bench: list[Seat] = []
    """Those who came along from the last game and sit this one out."""
    earlier: list[Json] = []
    """The evening's earlier games."""
    next: str | None = None
    """The code of the rematch."""
    address: str | None = None
    """Where the host says that friends can reach the server."""

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.level]

    @property
    def entropy(self) -> list[str]:
        """In the order in which it is mixed into the seed."""
        return [value for value in (*(seat.entropy for seat in self.seats), self.start_entropy) if value]

    def seat_of(self, player: int | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.player == player:
                return number
        return None

    def require_seat(self, player: int | None) -> int:
        number = self.seat_of(player)
        if number is None:
            raise Refusal("unauthorized", "You have no seat in this room.")
        return number

    def seat_at(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refusal("unknown_seat", "There is no such seat.")
        return self.seats[number]

    def require_host(self, player: int | None) -> None:
        self.require_seat(player)
        if player != self.host:
            raise Refusal("not_host", "Only the host can do that.")

    def has_name(self, name: str) -> bool:
        return any(likeness(seat.name) == likeness(name) for seat in self.seats)

    def player_with(self, token: str) -> int | None:
        wanted = hash_token(token)
        return next(
            (seat.player for seat in self.seats if hmac.compare_digest(seat.token_hash or "", wanted)), None
        )


_READER = msgspec.json.Decoder(RoomState)


def hash_token(token: str) -> str:
    """Only this is stored, so a copy of the database opens no seat."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def load_room_state(saved: str, room_format: int) -> RoomState:
    if room_format != ROOM_FORMAT:
        raise ValueError(f"cannot read room format {room_format}")
    return _READER.decode(saved)
