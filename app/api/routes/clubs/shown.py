"""Most of a club's routes answer with the club, as whoever has its link may see it."""

from fastapi import Request
from pydantic import BaseModel, Field

from app import times
from app.api.invite_links import links_to
from app.api.schemas import Status
from app.clubs import tables
from app.clubs.members import Devices
from app.clubs.registry import Clubs
from app.clubs.state import Club

HERE_SECONDS = 45
"""A member is here for this long after their page last said so."""


class ClubMember(BaseModel):
    id: int
    name: str | None = Field(description="This is null if it has been taken off the club's history.")
    pieces: dict[str, str] = Field(description="These are their favourites, by game.")
    organiser: bool
    left: bool
    here: bool = Field(description="They have the club's page open, or sit at one of its live tables.")


class OwnMember(BaseModel):
    id: int
    notices: bool


class UsualGame(BaseModel):
    game: str
    options: dict[str, str]
    clock: str


class TableSeat(BaseModel):
    name: str
    piece: str
    bot: bool
    member: int | None
    yours: bool


class ClubTable(BaseModel):
    code: str
    game: str
    status: Status
    clock: str
    locked: bool
    live: bool = Field(description="It is not played over days, and has changed in the last 15 minutes.")
    free_seats: int
    seats: list[TableSeat]


class ClosedSeason(BaseModel):
    season: int
    ended_at: float
    champions: list[int]
    points: float


class OrganiserRequest(BaseModel):
    member: int
    due_at: float = Field(description="Unless an organiser has refused by then, they become one.")


class ShownClub(BaseModel):
    """Its times are in Unix time."""

    id: str = Field(description="This stays the same when the link is replaced, and opens nothing.")
    key: str
    url: str
    reachable: bool = Field(description="This is false if `url` works only on the server's own machine.")
    version: int = Field(description="This goes up with every change to the members or the results.")
    name: str
    started_at: float
    usual: UsualGame
    members: list[ClubMember]
    you: list[OwnMember] = Field(description="These members are this device's. A guest has none.")
    tables: list[ClubTable]
    season: int
    closed_seasons: list[ClosedSeason]
    games: int
    request: OrganiserRequest | None


def link_to(request: Request, club: Club) -> tuple[str, bool]:
    link = links_to(request, f"/c/{club.key}")[0]
    return link.url, link.reachable


def _table(clubs: Clubs, club: Club, table: tables.Table, devices: Devices) -> ClubTable:
    room, entry = table.room, clubs.rooms.games.get(table.game)
    return ClubTable(
        code=table.code,
        game=table.game,
        status=room.status,
        clock=room.table.clock,
        locked=room.table.locked,
        live=table.is_live,
        free_seats=entry.game.max_seats - len(room.seats) if entry and room.status == "lobby" else 0,
        seats=[
            TableSeat(
                name=seat.name,
                piece=seat.piece,
                bot=bool(seat.level),
                member=club.state.now_known_as(seat.member),
                yours=seat.device in devices,
            )
            for seat in room.seats
        ],
    )


async def shown(request: Request, clubs: Clubs, club: Club, devices: Devices) -> ShownClub:
    state, (url, reachable) = club.state, link_to(request, club)
    listed = [_table(clubs, club, table, devices) for table in await tables.open_tables(clubs, club)]
    visits = await clubs.store.visits(club.id)
    here = {member for member, at in visits.items() if times.wall() - at < HERE_SECONDS}
    here |= {seat.member for table in listed if table.live for seat in table.seats if seat.member}
    return ShownClub(
        id=club.id,
        key=club.key,
        url=url,
        reachable=reachable,
        version=club.version,
        name=state.name,
        started_at=state.started_at,
        usual=UsualGame.model_validate(state.usual, from_attributes=True),
        members=[
            ClubMember(
                id=each.id,
                name=each.name,
                pieces=each.pieces,
                organiser=each.is_organiser,
                left=each.has_left,
                here=each.id in here and not each.has_left,
            )
            for each in state.members
            if not each.merged_into
        ],
        you=[OwnMember(id=each.id, notices=each.wants_notices) for each in state.members_with(devices)],
        tables=listed,
        season=club.season,
        closed_seasons=[
            ClosedSeason(
                season=number,
                ended_at=each.ended_at,
                champions=sorted({state.now_known_as(champion) or champion for champion in each.champions}),
                points=each.points,
            )
            for number, each in enumerate(state.seasons, 1)
        ],
        games=club.game_count,
        request=OrganiserRequest.model_validate(state.request, from_attributes=True)
        if state.request
        else None,
    )
