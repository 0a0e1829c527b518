"""A club is stored as this data. Any change but a new field with a default needs a migration."""

import logging
from collections.abc import Collection
from functools import lru_cache
from typing import Literal

import msgspec
from msgspec import Struct

from app.engine.contract import Refusal
from app.phrases import t
from app.rooms.model.draft import as_text
from app.store.clubs import ClubRow, GameRow

logger = logging.getLogger(__name__)


class Member(Struct, omit_defaults=True):
    id: int
    name: str | None
    """This is None for someone who has had their name taken off, or was merged."""
    pieces: dict[str, str] = {}
    """These are their favourites, by game."""
    devices: list[str] = []
    """Each of these, and every device that is linked with it, is theirs."""
    lost_devices: list[str] = []
    """These were theirs before they last came back by a link, and may still hold seats."""
    is_organiser: bool = False
    wants_notices: bool = True
    has_left: bool = False
    merged_into: int | None = None
    key_hash: str | None = None
    key_expires: float = 0
    """An organiser has made a link that lets them back in, until then."""
    key_from: int | None = None
    """This organiser made it. It is None if the server's owner did."""


class Usual(Struct):
    """A member's table opens with these."""

    game: str
    options: dict[str, str]
    clock: str = "off"


class ClosedSeason(Struct):
    ended_at: float
    champions: list[int]
    points: float


class OrganiserRequest(Struct):
    member: int
    due_at: float


class ClubState(Struct, omit_defaults=True):
    name: str
    started_at: float
    usual: Usual
    members: list[Member] = []
    """Nobody is ever taken out, so a member's id is their place here, from 1."""
    seasons: list[ClosedSeason] = []
    request: OrganiserRequest | None = None
    revision: str = ""
    """This is replaced whenever past games come to count differently, so that they are added up afresh."""

    def __post_init__(self) -> None:
        ids = range(1, len(self.members) + 1)
        named = [each.merged_into for each in self.members] + [self.request.member if self.request else None]
        if [each.id for each in self.members] != list(ids) or not {*named} <= {None, *ids}:
            raise ValueError("its members' ids do not fit together")

    @property
    def present(self) -> list[Member]:
        return [member for member in self.members if not member.has_left]

    @property
    def devices(self) -> set[str]:
        return {device for member in self.present for device in member.devices}

    @property
    def merges(self) -> int:
        return sum(bool(member.merged_into) for member in self.members)

    def member(self, number: int) -> Member:
        if not 0 < number <= len(self.members) or self.members[number - 1].merged_into:
            raise Refusal("unknown_member", t("The club has no such member."))
        return self.members[number - 1]

    def now_known_as(self, number: int | None) -> int | None:
        """Follows a member through any merge. A room that outlived a restore may name one who is not here."""
        if number is None or not 0 < number <= len(self.members):
            return None
        return self.members[number - 1].merged_into or number

    def name_of(self, seat: "SeatResult") -> str | None:
        return self.members[seat.member - 1].name if seat.member else seat.name

    def members_with(self, devices: Collection[str]) -> list[Member]:
        """Gives a person's members. There can be several, since a child may have no device of their own."""
        return [member for member in self.present if any(device in devices for device in member.devices)]


class SeatResult(Struct, omit_defaults=True):
    kind: Literal["person", "bot"]
    place: int
    score: int
    team: int
    member: int | None = None
    name: str | None = None
    """A guest or a bot has one. A member's is the club's to give, so that it can be taken off."""
    device: str | None = None
    """A guest played from this, and is known by it on joining."""
    is_forfeit: bool = False
    """Others made most of this player's moves."""

    @property
    def role(self) -> str:
        return "bot" if self.kind == "bot" else "member" if self.member else "guest"


class Strike(Struct):
    by: int
    at: float
    reason: str | None


class ClubGame(Struct):
    number: int
    season: int
    room: str | None
    game: str
    finished_at: float
    seats: list[SeatResult]
    strike: Strike | None
    records: dict[str, list[int]] | None
    commitment: str


class Club(Struct):
    """Holds a club as it was read. A change is made to a private one, and a refused change is thrown away."""

    id: str
    key: str
    version: int
    game_count: int
    state: ClubState

    @property
    def season(self) -> int:
        return len(self.state.seasons) + 1

    def as_row(self) -> ClubRow:
        return ClubRow(self.id, self.key, self.version, self.season, self.game_count, as_text(self.state))


_STATE = msgspec.json.Decoder(ClubState)
_SEATS = msgspec.json.Decoder(list[SeatResult])
_STRIKE = msgspec.json.Decoder(Strike)
_RECORDS = msgspec.json.Decoder(dict[str, list[int]])


@lru_cache(maxsize=1024)
def _log_once(club: str, cause: str) -> None:
    logger.error("Club %s cannot be read: %s", club, cause)


def _unreadable(club: str, cause: str) -> Refusal:
    _log_once(club, cause)
    # Translators: The log is the server's own, and not a game's.
    return Refusal("unreadable_club", t("This server cannot read that club. Its log says why."))


def load_club(row: ClubRow) -> Club:
    try:
        return Club(row.id, row.key, row.version, row.games, _STATE.decode(row.state))
    except (ValueError, TypeError, RecursionError) as error:
        raise _unreadable(row.id, str(error)) from None


def load_game(row: GameRow, state: ClubState) -> ClubGame:
    try:
        seats = _SEATS.decode(row.seats)
        strike = _STRIKE.decode(row.strike) if row.strike else None
        records = _RECORDS.decode(row.records) if row.records else None
    except (ValueError, TypeError, RecursionError) as error:
        raise _unreadable(row.club, f"game {row.number}: {error}") from None
    seated = set()
    for seat in seats:
        member = state.now_known_as(seat.member)
        # Two who were merged in the middle of a game, or after it was struck, must not score twice.
        seat.member = None if member in seated else member
        seated.add(member)
    return ClubGame(
        row.number, row.season, row.room, row.game, row.finished_at, seats, strike, records, row.commitment
    )
