"""The routes that lead from one room to another: a rematch, and the tables at which a browser has a seat."""

import contextlib

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.api import cookies
from app.api.exchange import AllRooms, Asker, ThisRoom, answer, read_body
from app.engine.contract import Json, Refusal
from app.rooms import rematch
from app.rooms.identity import COOKIE_NAME, room_cookies
from app.rooms.room import Room

router = APIRouter(prefix="/api")


class Rematch(Struct):
    game: str | None = None
    players: list[int] | None = None


@router.post("/rooms/{code}/rematch")
async def open_rematch(request: Request, rooms: AllRooms, room: ThisRoom, asker: Asker) -> Response:
    body = await read_body(request, Rematch)
    opened = await rematch.open_next(rooms, room, asker, body.game, body.players)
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
async def your_tables(request: Request, rooms: AllRooms) -> Response:
    named = [found[1] for found in map(COOKIE_NAME.fullmatch, request.cookies) if found]
    tables = []
    for code in list(dict.fromkeys(named))[-cookies.KEEP_SEATS :]:
        with contextlib.suppress(Refusal):
            room = await rooms.glance_at(code)
            tokens = room_cookies(room, request.cookies).values()
            if players := [player for player in map(room.state.player_with, tokens) if player]:
                tables.append(_summary(room, players))
    return answer({"tables": sorted(tables, key=lambda table: table["changed_at"], reverse=True)})
