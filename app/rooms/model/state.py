"""A room is stored as this data. Any change but a new field with a default needs a new `ROOM_FORMAT`."""

import hashlib
import hmac
from collections.abc import Collection
from typing import Literal, NamedTuple

import msgspec
from msgspec import Struct, field

from app import times
from app.engine.contract import Json, Refusal
from app.phrases import t
from app.rooms.model.deadline import DAY_CLOCKS, Deadline
from app.rooms.model.names import MAX_LENGTH, MOST_PARTS, likeness, read_the_same

ROOM_FORMAT = 1
KEY_SECONDS = 600


class Browser(NamedTuple):
    """Identifies a browser that is being given a seat. A program has none of these."""

    visitor: str | None = None
    recovery_code: str | None = None
    device: str | None = None
    is_borrowed: bool = False


NO_BROWSER = Browser()


class Holder(Struct, omit_defaults=True):
    """Holds what opens a seat for one of those who have had it."""

    token_hash: str | None
    recovery: list[str]
    device: str | None = None


class Watcher(Struct):
    name: str | None = None
    tv: bool = False


class Handover(Struct, omit_defaults=True):
    """Holds a key that can be exchanged, once, for a seat's token."""

    key_hash: str
    expires: float
    is_final: bool = False
    """The server's owner gave it, and so it settles whose seat this is."""


class Seat(Struct, omit_defaults=True):
    player: int
    """This stays the same when seats move down, and is never given out again in this room."""
    name: str
    piece: str
    level: str | None = None
    """A bot of this level plays here. A person's seat has None."""
    token_hash: str | None = None
    entropy: str | None = None
    last_acted: int = 0
    waited: float = 0
    """The present decision had taken this many seconds, as of the room's last change."""
    missed: int = 0
    """The clock or the table has made this many of its player's decisions in a row."""
    stand_in: Literal["absent", "stepped_away"] | None = None
    """This says why a bot is minding a person's seat."""
    latecomer: bool = False
    handover: Handover | None = None
    visitor: str | None = None
    """This browser was given the seat."""
    recovery: list[str] = []
    """These are the hashes of the recovery codes that open it."""
    ousted: list[Holder] = []
    """These lost it to a claim without saying yes, and may take it back. The earliest is first."""
    device: str | None = None
    """This device, and every one that is linked with it, opens the seat with no token."""
    last_own_move: int = 0
    """Unlike `last_acted`, this leaves out the moves that were made for its player."""
    deadline: Deadline | None = None
    away_until: float = 0
    away_used: float = 0
    """Its player has said that they are away for this many seconds of this game."""
    standing: Json = {}
    """These are its player's standing answers, which are a secret."""
    reminded_at: float = 0
    """A ping last sent its player a notice then."""
    claim_notice_at: float = 0
    """The latest claim's notice goes then."""
    is_on_loan: bool = False
    """It was recovered on a friend's device, which holds it by its token alone."""
    member: int | None = None
    """Its player is this member of the room's club."""
    moves: int = 0
    moves_before: int = 0
    """Its bot had made this many when a latecomer took over."""
    moves_by_others: int = 0
    """Since its player sat down, a stand-in, the clock or the table has made this many."""

    @property
    def is_played_by_bot(self) -> bool:
        return bool(self.level or self.stand_in)


class Claim(Struct, omit_defaults=True):
    """Someone says that a seat is theirs, and the table has yet to answer."""

    id: int
    player: int
    visitor: str | None
    number: str
    handover: Handover
    approvals: list[int] = []
    deadline: Deadline | None = None
    """In a game over days, anyone may object until then."""

    @property
    def has_lapsed(self) -> bool:
        return times.wall() >= self.handover.expires

    @property
    def age(self) -> float:
        return times.wall() - (self.handover.expires - KEY_SECONDS)


class HostRequest(Struct, omit_defaults=True):
    """A player asks to host, and the host has yet to answer."""

    player: int
    at: float
    deadline: Deadline | None = None
    """In a game over days, the host has until then."""


class RoomSettings(Struct):
    """Holds what the host has chosen, whatever the game."""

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
    """This is a player's number, and not a seat's."""
    owner: int | None = None
    """This host lost the role by being away, and gets it back by returning."""
    host_request: HostRequest | None = None
    players_seen: int = 0
    start_entropy: str | None = None
    chance_position: int = 0
    table: RoomSettings = field(default_factory=RoomSettings)
    claims: list[Claim] = []
    admitted: list[str] = []
    """These visitors were here when the room was locked."""
    removed: list[str] = []
    removed_as: dict[str, Watcher] = {}
    """The host saw each as this, and knows them by it when letting one back in."""
    chat: list[int] = []
    """The latest lines are in the log at these values of `seq`."""
    bench: list[Seat] = []
    """These came along from the last game, and sit this one out."""
    earlier: list[Json] = []
    """These are the evening's earlier games."""
    next: str | None = None
    """The rematch has this code."""
    address: str | None = None
    """The host says that friends can reach the server here."""
    view_version: str | None = None
    """The latest patches in the log are of this version."""
    attended_at: float = 0
    """Over days, a person last moved or changed the table's settings then."""
    club: str | None = None
    """This is the id of the club whose table it is, which may since have been deleted."""

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if not seat.level]

    @property
    def is_played_by_bots(self) -> bool:
        """Stand-ins count too, so it may have people who are all away."""
        return all(seat.is_played_by_bot for seat in self.seats)

    @property
    def everyone(self) -> list[Seat]:
        return self.people + self.bench

    @property
    def is_over_days(self) -> bool:
        return self.table.clock in DAY_CLOCKS

    @property
    def holders(self) -> list[Seat | Holder]:
        """Lists all that opens anything here: each person's seat, and those whom a claim has ousted."""
        return [*self.everyone, *(holder for seat in self.everyone for holder in seat.ousted)]

    def hashes_of(self, devices: Collection[str]) -> set[str]:
        """Gives the hashes of the tokens that these devices were given, and so stand in for."""
        return {each.token_hash for each in self.holders if each.token_hash and each.device in devices}

    def new_deadline(self, seat: Seat) -> Deadline:
        """Gives the seat's player the whole time, from now or from when they are back."""
        now = times.wall()
        return Deadline(round(max(now, seat.away_until)) + DAY_CLOCKS[self.table.clock], now)

    @property
    def entropy(self) -> list[str]:
        """Gives the values in the order in which they are mixed into the seed."""
        return [value for value in (*(seat.entropy for seat in self.seats), self.start_entropy) if value]

    def seat_of(self, player: int | None) -> int | None:
        for number, seat in enumerate(self.seats):
            if seat.player == player:
                return number
        return None

    def require_seat(self, player: int | None) -> int:
        number = self.seat_of(player)
        if number is None:
            raise Refusal("unauthorized", t("You have no seat in this room."))
        return number

    def seat_at(self, number: int) -> Seat:
        if not 0 <= number < len(self.seats):
            raise Refusal("unknown_seat", t("There is no such seat."))
        return self.seats[number]

    def require_host(self, player: int | None) -> None:
        self.require_seat(player)
        if player != self.host:
            raise Refusal("not_host", t("Only the host can do that."))

    def has_name(self, name: str) -> bool:
        return any(read_the_same(seat.name, name) for seat in self.seats)

    def person_named(self, typed: str) -> Seat | None:
        """Finds the closest match, since a stored room may hold two names that read the same."""
        name = " ".join(typed.split())[: MAX_LENGTH * MOST_PARTS]
        alike = [seat for seat in self.people if read_the_same(seat.name, name)]
        return max(
            alike, key=lambda seat: (seat.name == name, likeness(seat.name) == likeness(name)), default=None
        )

    def player_with(self, token: str) -> int | None:
        wanted = hash_token(token)
        return next(
            (seat.player for seat in self.seats if hmac.compare_digest(seat.token_hash or "", wanted)), None
        )

    def unseated(self) -> dict[str, int]:
        """Gives the players, by token hash, who belong here without a seat: the benched and the ousted."""
        ousted = [(holder.token_hash, seat.player) for seat in self.everyone for holder in seat.ousted]
        benched = [(seat.token_hash, seat.player) for seat in self.bench]
        return {token_hash: player for token_hash, player in ousted + benched if token_hash}

    def player_known_by(self, token: str) -> int | None:
        return self.player_with(token) or self.unseated().get(hash_token(token))


_READER = msgspec.json.Decoder(RoomState)


def hash_token(token: str) -> str:
    """Only this is stored, so a copy of the database opens no seat."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def load_room_state(saved: str, room_format: int) -> RoomState:
    if room_format != ROOM_FORMAT:
        raise ValueError(f"cannot read room format {room_format}")
    return _READER.decode(saved)
