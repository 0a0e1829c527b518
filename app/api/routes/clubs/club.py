"""These routes start a club, show it, change it and delete it."""

import logging

from fastapi import Request, Response
from pydantic import BaseModel, Field

from app import times
from app.access.identity import address_of
from app.access.messages import RequestModel
from app.api.dependencies import FROM_OWN_PAGE, AllClubs, CurrentCaller, CurrentPerson
from app.api.invite_links import qr_svg
from app.api.requests import admission_of
from app.api.routes.clubs.dependencies import ClubToChange, CurrentClub
from app.api.routes.clubs.shown import HERE_SECONDS, ShownClub, link_to, shown
from app.api.routing import api_router
from app.api.this_device import ThisDevice
from app.clubs import founding, keys, members, preferences, tables
from app.clubs.registry import Clubs
from app.clubs.state import Club
from app.engine.contract import Json
from app.limits.metering import off_loop
from app.rooms.catalogue import find_game

logger = logging.getLogger(__name__)

router = api_router("clubs", "/api", FROM_OWN_PAGE)


class ClubFromEvening(RequestModel):
    name: str
    password: str | None = Field(None, description="This is the server's password, if it has one.")


class NewClub(ClubFromEvening):
    member: str = Field(description="This is your own name. You are its first organiser.")
    game: str | None = Field(None, description="This is its usual game.")


class ClubChanges(RequestModel):
    """All but `name` are of the table that a member opens."""

    name: str | None = None
    game: str | None = None
    options: Json | None = None
    clock: str | None = None


class ClubSummary(BaseModel):
    id: str
    key: str
    name: str
    game: str
    members: int
    open_tables: int


class YourClubs(BaseModel):
    clubs: list[ClubSummary]


class OwnName(BaseModel):
    id: int
    name: str | None


class ClubOfRoom(BaseModel):
    name: str
    key: str | None = Field(description="Only a member is told this.")
    you: list[OwnName] = Field(description="These members are this device's.")


class RoomsClub(BaseModel):
    club: ClubOfRoom | None


class Deleted(BaseModel):
    id: str


async def _allow_new_club(
    request: Request, clubs: Clubs, devices: members.Devices, password: str | None
) -> None:
    admission, address = admission_of(request), address_of(request.scope)
    admission.require_password(address, password)
    await founding.require_space_for(clubs, devices)
    await admission.allow_new_club(address)


@router.post("/clubs", status_code=201)
async def start_club(
    request: Request, clubs: AllClubs, person: CurrentPerson, device: ThisDevice, body: NewClub
) -> ShownClub:
    """Start a club. Its members are known by the cookie that this sets."""
    games = clubs.rooms.games
    club = founding.new_club(
        body.name, preferences.usual_for(find_game(games, body.game or next(iter(games))), None, {})
    )
    members.add(club.state, body.member, device)
    await _allow_new_club(request, clubs, person.devices, body.password)
    await founding.found(clubs, club)
    return await shown(request, clubs, club, [device])


@router.post("/rooms/{code}/club", status_code=201)
async def start_club_from_evening(
    request: Request,
    clubs: AllClubs,
    person: CurrentPerson,
    device: ThisDevice,
    caller: CurrentCaller,
    body: ClubFromEvening,
) -> ShownClub:
    """Start a club with a finished room's players as its members, and the evening's games as its first."""
    await _allow_new_club(request, clubs, person.devices, body.password)
    club = await founding.found_from_evening(clubs, caller, body.name, device)
    return await shown(request, clubs, club, {device, *person.devices})


@router.get("/rooms/{code}/club")
async def get_club_of_room(clubs: AllClubs, person: CurrentPerson, caller: CurrentCaller) -> RoomsClub:
    """Say whose table a room is."""
    if not (club := await clubs.with_id(caller.room.state.club)):
        return RoomsClub(club=None)
    you = [OwnName(id=member.id, name=member.name) for member in club.state.members_with(person.devices)]
    return RoomsClub(club=ClubOfRoom(name=club.state.name, key=club.key if you else None, you=you))


@router.get("/clubs")
async def list_your_clubs(request: Request, clubs: AllClubs, person: CurrentPerson) -> YourClubs:
    """List the clubs in which this browser, or a device that is linked with it, has a member."""
    admission_of(request).count_request(address_of(request.scope))
    return YourClubs(
        clubs=[
            ClubSummary(
                id=club.id,
                key=club.key,
                name=club.state.name,
                game=club.state.usual.game,
                members=len(club.state.present),
                open_tables=len(await tables.open_tables(clubs, club)),
            )
            for club in (await clubs.of_person(person.devices) if person.device else [])
        ]
    )


@router.get("/clubs/{key}")
async def get_club(request: Request, clubs: AllClubs, club: CurrentClub, person: CurrentPerson) -> ShownClub:
    """Show a club to whoever has its link. It changes nothing."""
    return await shown(request, clubs, club, person.devices)


@router.put("/clubs/{key}/here")
async def visit_club(
    request: Request, clubs: AllClubs, club: CurrentClub, person: CurrentPerson
) -> ShownClub:
    """Show a club, and say that this device's first member has its page open."""
    for member in club.state.members_with(person.devices)[:1]:
        if times.wall() - (await clubs.store.visits(club.id)).get(member.id, 0) > HERE_SECONDS / 2:
            await clubs.store.note_visit(club.id, member.id, times.wall())
    return await shown(request, clubs, club, person.devices)


@router.get(
    "/clubs/{key}/qr.svg",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {"schema": {"type": "string"}}}}},
)
async def get_club_qr(request: Request, club: CurrentClub) -> Response:
    """Draw the QR code of the club's link."""
    return Response(await off_loop(qr_svg, link_to(request, club)[0]), media_type="image/svg+xml")


@router.patch("/clubs/{key}")
async def change_club(
    request: Request, clubs: AllClubs, club: ClubToChange, person: CurrentPerson, body: ClubChanges
) -> ShownClub:
    """Rename the club or set its usual game, as an organiser."""

    def change(draft: Club) -> None:
        state = draft.state
        members.require_organiser(state, person.devices)
        if body.name is not None:
            state.name = preferences.clean_club_name(body.name)
        entry = find_game(clubs.rooms.games, body.game or state.usual.game)
        state.usual = preferences.usual_for(entry, state.usual, body.options or {}, body.clock)

    club, _ = await clubs.change(club, change)
    return await shown(request, clubs, club, person.devices)


@router.post("/clubs/{key}/key")
async def replace_club_link(
    request: Request, clubs: AllClubs, club: ClubToChange, person: CurrentPerson
) -> ShownClub:
    """Give the club a new link, as an organiser. The old one stops working, and members stay members."""

    def change(draft: Club) -> None:
        members.require_organiser(draft.state, person.devices)
        draft.key = keys.new_key()

    club, _ = await clubs.change(club, change)
    return await shown(request, clubs, club, person.devices)


@router.delete("/clubs/{key}")
async def delete_club(clubs: AllClubs, club: ClubToChange, person: CurrentPerson) -> Deleted:
    """Delete the club and its results, as an organiser. Its rooms go on as ordinary ones."""
    members.require_organiser(club.state, person.devices)
    await clubs.store.delete(club.id)
    logger.info("Club %s deleted", club.id)
    return Deleted(id=club.id)
