"""These routes take, change and remove seats, and say whose seat is the host's."""

from typing import Self

from fastapi import Request, Response
from pydantic import BaseModel, Field, model_validator

from app.access.identity import require_admitted
from app.access.messages import RequestModel
from app.api import cookies
from app.api.dependencies import (
    FROM_OWN_PAGE,
    AllClubs,
    CurrentBrowser,
    CurrentCaller,
    CurrentPerson,
    CurrentRoom,
    UncheckedCaller,
)
from app.api.responses import json_response
from app.api.routing import api_router
from app.api.schemas import SeatToken, Snapshot
from app.clubs import recognition
from app.rooms.changes import hosting, lobby, removals
from app.rooms.model.draft import Draft

router = api_router("seats", "/api/rooms/{code}")


class NewSeat(RequestModel):
    name: str
    entropy: str | None = None
    seat: int | None = Field(None, description="This is the seat of a bot to take over, even mid-game.")


class SeatChanges(RequestModel):
    piece: str | None = None
    level: str | None = None
    entropy: str | None = None
    partner: int | None = Field(None, description="The seat moves to the team of this `player`.")

    @model_validator(mode="after")
    def _require_a_change(self) -> Self:
        if (self.piece, self.level, self.entropy, self.partner) == (None, None, None, None):
            raise ValueError("Give `piece`, `level`, `entropy` or `partner`")
        return self


class NewBot(RequestModel):
    level: str = lobby.USUAL_LEVEL


class SeatedBot(BaseModel):
    code: str
    seat: int


@router.post("/seats", status_code=201, dependencies=FROM_OWN_PAGE)
async def take_seat(
    request: Request,
    response: Response,
    room: CurrentRoom,
    newcomer: UncheckedCaller,
    browser: CurrentBrowser,
    clubs: AllClubs,
    person: CurrentPerson,
    body: NewSeat,
) -> SeatToken:
    """Join the room in a new seat, or in a bot's."""
    club = await clubs.with_id(room.state.club)

    def sit(draft: Draft) -> lobby.Ticket:
        require_admitted(draft.room, newcomer)
        if body.seat is None:
            ticket = lobby.join(draft, body.name, body.entropy, browser)
        else:
            ticket = lobby.relieve_bot(draft, body.name, body.seat, browser)
        if club:
            recognition.recognise_members(draft, club, person.devices)
        return ticket

    ticket = await room.change(sit)
    cookies.give_seats(request, response, room, {ticket.player: ticket.token}, browser)
    return SeatToken(code=room.code, seat=ticket.seat, token=ticket.token)


@router.patch("/seats/{seat}", response_model=Snapshot)
async def change_seat(caller: CurrentCaller, seat: int, body: SeatChanges) -> Response:
    """Change your own seat in the lobby, or as the host any seat."""

    def change(draft: Draft, player: int | None) -> None:
        if body.piece is not None:
            lobby.choose_piece(draft, player, seat, body.piece)
        if body.level is not None:
            lobby.set_level(draft, player, seat, body.level)
        if body.entropy is not None:
            lobby.add_entropy(draft, player, seat, body.entropy)
        # This comes last, since it changes the seat's number.
        if body.partner is not None:
            lobby.choose_partner(draft, player, seat, body.partner)

    await caller.change(change)
    return json_response(caller.snapshot())


@router.delete("/seats/{seat}", response_model=Snapshot)
async def remove_seat(
    request: Request, caller: CurrentCaller, seat: int, player: int | None = None
) -> Response:
    """Remove your own seat, or as the host any seat. With `player`, that player must still sit there."""
    await caller.change(removals.remove_seat, seat, player, caller.room.attendance)
    response = json_response(caller.snapshot())
    cookies.forget_lost_seats(request, response, caller.room)
    return response


@router.post("/bots", status_code=201)
async def add_bot(caller: CurrentCaller, body: NewBot) -> SeatedBot:
    """Give a new seat to a bot, as the host."""
    return SeatedBot(code=caller.room.code, seat=await caller.change(lobby.add_bot, body.level))


@router.post("/seats/{seat}/host", response_model=Snapshot)
async def hand_over_host(caller: CurrentCaller, seat: int) -> Response:
    """Hand the host's role on. For your own seat, a guest asks for the role and the host keeps it."""
    await caller.change(hosting.hand_over_host, seat, caller.room.attendance)
    return json_response(caller.snapshot())
