"""This route opens a club's table. Members and guests then sit down at it as in any room."""

from fastapi import Request, Response
from pydantic import Field

from app.access.identity import address_of
from app.access.messages import RequestModel
from app.api import cookies
from app.api.dependencies import FROM_OWN_PAGE, AllClubs, CurrentBrowser, CurrentPerson
from app.api.requests import admission_of
from app.api.routes.clubs.dependencies import CurrentClub
from app.api.routing import api_router
from app.api.schemas import SeatToken
from app.clubs import members, tables
from app.limits.rates import Rate
from app.phrases import t

router = api_router("clubs", "/api/clubs/{key}", FROM_OWN_PAGE)

TABLES = Rate(20, 3600, t("Too many new tables."))
"""Each of them sends a notice to every other member."""


class NewTable(RequestModel):
    game: str | None = Field(None, description="By default it is the club's usual game.")
    member: int | None = Field(None, description="On a shared device, this member sits down.")


@router.post("/tables", status_code=201)
async def open_club_table(
    request: Request,
    response: Response,
    clubs: AllClubs,
    club: CurrentClub,
    person: CurrentPerson,
    browser: CurrentBrowser,
    body: NewTable,
) -> SeatToken:
    """Open a table as a member, and host it. Like a rematch, it needs no password."""
    member = members.require_member(club.state, person.devices, body.member)
    clubs.rooms.limiter.spend(TABLES, (club.id, member.id))
    await admission_of(request).allow_new_room(address_of(request.scope))
    room, ticket = await tables.open_table(clubs, club, member, body.game, browser)
    cookies.give_seats(request, response, room, {ticket.player: ticket.token}, browser)
    return SeatToken(code=room.code, seat=ticket.seat, token=ticket.token)
