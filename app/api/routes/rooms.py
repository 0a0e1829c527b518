"""These routes open a room, show it, change its settings and start its game."""

from typing import Self

from fastapi import Request, Response
from pydantic import BaseModel, Field, model_validator

from app.access.identity import address_of
from app.access.messages import RequestModel
from app.api import cookies
from app.api.dependencies import FROM_OWN_PAGE, AllRooms, CurrentBrowser, CurrentCaller
from app.api.requests import admission_of
from app.api.responses import json_response
from app.api.routing import api_router
from app.api.schemas import Snapshot
from app.engine.contract import Json
from app.rooms.changes import hosting, lobby, playing
from app.rooms.model.draft import Draft
from app.rooms.upkeep import presence

router = api_router("rooms", "/api/rooms")


class NewRoom(RequestModel):
    game: str
    name: str | None = Field(None, description="Without a name, the client takes no seat.")
    options: Json | None = None
    bots: list[str] = Field([], fail_fast=True, description="This lists a level for each bot.")
    password: str | None = Field(None, description="This is the server's password, if it has one.")


class OpenedRoom(BaseModel):
    """`seat` and `token` are null if the room was opened without a name."""

    code: str
    seat: int | None
    token: str | None


class RoomChanges(RequestModel):
    options: Json | None = None
    table: hosting.SettingsChanges | None = None

    @model_validator(mode="after")
    def _require_a_change(self) -> Self:
        if self.options is None and self.table is None:
            raise ValueError("Give `options` or `table`")
        return self


class StartRequest(RequestModel):
    entropy: str | None = None


@router.post("", status_code=201, dependencies=FROM_OWN_PAGE)
async def open_room(
    request: Request, response: Response, rooms: AllRooms, browser: CurrentBrowser, body: NewRoom
) -> OpenedRoom:
    """Open a room. Whoever is first to take a seat in it is its host."""
    admission, address = admission_of(request), address_of(request.scope)
    admission.require_password(address, body.password)
    await admission.allow_new_room(address)
    room, ticket = await rooms.create(body.game, body.name, body.options or {}, body.bots, browser)
    if ticket is None:
        return OpenedRoom(code=room.code, seat=None, token=None)
    cookies.give_seats(request, response, room, {ticket.player: ticket.token}, browser)
    return OpenedRoom(code=room.code, seat=ticket.seat, token=ticket.token)


@router.get("/{code}", response_model=Snapshot)
async def get_room(caller: CurrentCaller) -> Response:
    """Show the room as the client may see it."""
    return json_response(caller.snapshot())


@router.patch("/{code}", response_model=Snapshot)
async def change_room(caller: CurrentCaller, body: RoomChanges) -> Response:
    """Change the game's options or the table's settings, as the host."""

    def change(draft: Draft, player: int | None) -> None:
        if body.options is not None:
            lobby.set_options(draft, player, body.options)
        if body.table is not None:
            hosting.change_settings(draft, player, body.table, caller.room.attendance)

    await caller.change(change)
    # Going on without those who are away starts their clocks, and commits nothing.
    presence.announce(caller.room)
    return json_response(caller.snapshot())


@router.post("/{code}/start", response_model=Snapshot)
async def start_game(caller: CurrentCaller, body: StartRequest) -> Response:
    """Start the game, as the host."""
    await caller.change(playing.start, body.entropy)
    return json_response(caller.snapshot())
