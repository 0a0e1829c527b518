"""These routes lead from a finished game to the evening's next one."""

from collections.abc import Callable

from fastapi import Request
from pydantic import BaseModel, Field

from app.access.identity import address_of
from app.access.messages import RequestModel
from app.api.dependencies import AllClubs, AllRooms, CurrentCaller
from app.api.requests import admission_of
from app.api.routing import api_router
from app.clubs import recognition
from app.engine.contract import Json
from app.rooms import rematch
from app.rooms.model.draft import Draft

router = api_router("rematch", "/api/rooms/{code}")


class NewRematch(RequestModel):
    game: str | None = None
    players: list[int] | None = Field(
        None, fail_fast=True, description="These people play, and the rest watch. Each is named by `player`."
    )
    options: Json | None = None


class Rematch(BaseModel):
    code: str
    game: str


class PresentPlayers(BaseModel):
    here: list[int]


@router.post("/rematch", status_code=201)
async def open_rematch(
    request: Request, rooms: AllRooms, clubs: AllClubs, caller: CurrentCaller, body: NewRematch
) -> Rematch:
    """Open the next game's room, as the host. Asking again gives the same room."""

    async def prepare() -> Callable[[Draft], None]:
        await admission_of(request).allow_new_room(address_of(request.scope))
        return await recognition.for_rematch(clubs, caller.room.state)

    opened = await rematch.open_next(rooms, caller, body.game, body.players, body.options or {}, prepare)
    return Rematch(code=opened.code, game=opened.game_entry.game.id)


@router.get("/rematch")
async def list_present_players(caller: CurrentCaller) -> PresentPlayers:
    """List the players who have a socket open, including those on the bench."""
    return PresentPlayers(here=rematch.who_is_here(caller.room))
