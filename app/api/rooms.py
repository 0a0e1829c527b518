"""The routes under /api/rooms."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from msgspec import Struct

from app.api import cookies
from app.api.exchange import AllRooms, Asker, ThisRoom, answer, read_body
from app.engine.contract import Json
from app.rooms import history, lobby, playing, wire
from app.rooms.room import Room

router = APIRouter(prefix="/api/rooms")


class NewRoom(Struct):
    game: str
    name: str | None = None
    options: Json | None = None


class NewSeat(Struct):
    name: str
    entropy: str | None = None


class NewBot(Struct):
    level: str = "normal"


class NewOptions(Struct):
    options: Json


class NewPiece(Struct):
    piece: str


class Start(Struct):
    entropy: str | None = None


class Drafted(Struct):
    action: Json


def _seated(request: Request, room: Room, ticket: lobby.Ticket | None) -> Response:
    if ticket is None:
        return answer({"code": room.code, "seat": None, "token": None}, 201)
    response = answer({"code": room.code, "seat": ticket.seat, "token": ticket.token}, 201)
    cookies.remember_seat(request, response, room, ticket)
    return response


@router.post("")
async def open_room(request: Request, rooms: AllRooms) -> Response:
    body = await read_body(request, NewRoom)
    return _seated(request, *await rooms.create(body.game, body.name, body.options or {}))


@router.get("/{code}")
async def show_room(room: ThisRoom, asker: Asker) -> Response:
    return answer(room.snapshot(asker))


@router.patch("/{code}")
async def set_options(request: Request, room: ThisRoom, asker: Asker) -> Response:
    body = await read_body(request, NewOptions)
    await room.change(lambda draft: lobby.set_options(draft, asker, body.options))
    return answer(room.snapshot(asker))


@router.post("/{code}/seats")
async def join(request: Request, room: ThisRoom) -> Response:
    body = await read_body(request, NewSeat)
    return _seated(request, room, await room.change(lambda draft: lobby.join(draft, body.name, body.entropy)))


@router.patch("/{code}/seats/{seat}")
async def choose_piece(request: Request, room: ThisRoom, asker: Asker, seat: int) -> Response:
    body = await read_body(request, NewPiece)
    await room.change(lambda draft: lobby.choose_piece(draft, asker, seat, body.piece))
    return answer(room.snapshot(asker))


@router.delete("/{code}/seats/{seat}")
async def remove_seat(
    request: Request, room: ThisRoom, asker: Asker, seat: int, player: int | None = None
) -> Response:
    await room.change(lambda draft: lobby.remove_seat(draft, asker, seat, player))
    response = answer(room.snapshot(asker))
    cookies.forget_lost_seats(request, response, room)
    return response


@router.post("/{code}/bots")
async def add_bot(request: Request, room: ThisRoom, asker: Asker) -> Response:
    body = await read_body(request, NewBot)
    seat = await room.change(lambda draft: lobby.add_bot(draft, asker, body.level))
    return answer({"code": room.code, "seat": seat}, 201)


@router.post("/{code}/start")
async def start(request: Request, room: ThisRoom, asker: Asker) -> Response:
    body = await read_body(request, Start)
    await room.change(lambda draft: playing.start(draft, asker, body.entropy))
    return answer(room.snapshot(asker))


@router.post("/{code}/actions")
async def act(request: Request, room: ThisRoom, asker: Asker) -> Response:
    body = await read_body(request, wire.ActionRequest)
    return answer({"id": body.id, "seq": await room.act(asker, body.id, body.action, body.seen)})


@router.post("/{code}/preview")
async def preview(request: Request, room: ThisRoom, asker: Asker) -> Response:
    body = await read_body(request, Drafted)
    return answer(room.preview(asker, body.action))


@router.get("/{code}/events")
async def events(
    rooms: AllRooms, room: ThisRoom, asker: Asker, after: Annotated[int, Query(ge=0, le=wire.MAX_SEQ)] = 0
) -> Response:
    return answer(await history.events_page(rooms.store, room, asker, after))


@router.get("/{code}/record")
async def record(rooms: AllRooms, room: ThisRoom, _: Asker) -> Response:
    return answer(await history.record(rooms.store, room))
