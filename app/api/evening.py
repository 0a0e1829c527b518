"""The routes that lead from one room to another: a rematch, and the tables at which a browser has a seat."""

from functools import partial

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.api import cookies
from app.api.exchange import AllRooms, Asker, StillSeated, ThisRoom, answer, door_of, read_body
from app.api.openapi import takes
from app.engine.contract import Json
from app.rooms import rematch
from app.rooms.identity import COOKIE_NAME, address_of
from app.rooms.room import Room

router = APIRouter(prefix="/api")


class Rematch(Struct):
    game: str | None = None
    players: list[int] | None = None


@router.post("/rooms/{code}/rematch", status_code=201, openapi_extra=takes(Rematch))
async def open_rematch(
    request: Request, rooms: AllRooms, room: ThisRoom, asker: Asker, seated: StillSeated
) -> Response:
    body = await read_body(request, Rematch)
    allow = partial(door_of(request).allow_new_room, address_of(request.scope))
    opened = await rematch.open_next(rooms, room, asker, body.game, body.players, allow, seated)
    return answer({"code": opened.code, "game": opened.title.game.id}, 201)


def _summary(room: Room, players: list[int]) -> Json:
    shown = room.snapshot(None)
    return {
        **{key: shown[key] for key in ("code", "game", "status", "waiting_on", "result", "next")},
        "names": [seat.name for seat in room.state.seats],
        "yours": sorted(room.state.require_seat(player) for player in players),
        "changed_at": room.changed_at,
    }


@router.get("/tables")
async def your_tables(request: Request) -> Response:
    tokens: dict[str, list[str]] = {}
    for name, token in request.cookies.items():
        if found := COOKIE_NAME.fullmatch(name):
            tokens.setdefault(found[1], []).append(token)
    tables = []
    for code in list(tokens)[-cookies.KEEP_SEATS :]:
        if held := await door_of(request).seats_held(address_of(request.scope), code, tokens[code]):
            tables.append(_summary(*held))
    return answer({"tables": sorted(tables, key=lambda table: table["changed_at"], reverse=True)})
