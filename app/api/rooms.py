"""The routes under /api/rooms."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from msgspec import Struct

from app.api import cookies
from app.api.exchange import (
    FROM_OWN_PAGE,
    AllRooms,
    Asker,
    Onlooker,
    StillSeated,
    ThisRoom,
    Welcome,
    answer,
    door_of,
    read_body,
)
from app.api.openapi import takes
from app.engine.contract import Json
from app.rooms import history, hosting, lobby, playing, wire
from app.rooms.draft import Draft
from app.rooms.identity import address_of, require_welcome

router = APIRouter(prefix="/api/rooms")


class NewRoom(Struct):
    game: str
    name: str | None = None
    options: Json | None = None
    bots: list[str] = []
    password: str | None = None


class NewSeat(Struct):
    name: str
    entropy: str | None = None
    seat: int | None = None


class NewBot(Struct):
    level: str = lobby.USUAL_LEVEL


class RoomChanges(Struct):
    options: Json | None = None
    table: hosting.TableChanges | None = None

    def __post_init__(self) -> None:
        if self.options is None and self.table is None:
            raise ValueError("Give `options` or `table`")


class SeatChanges(Struct):
    piece: str | None = None
    level: str | None = None
    entropy: str | None = None

    def __post_init__(self) -> None:
        if self.piece is None and self.level is None and self.entropy is None:
            raise ValueError("Give `piece`, `level` or `entropy`")


class Start(Struct):
    entropy: str | None = None


class Drafted(Struct):
    action: Json


@router.post("", dependencies=FROM_OWN_PAGE, status_code=201, openapi_extra=takes(NewRoom))
async def open_room(request: Request, rooms: AllRooms) -> Response:
    body = await read_body(request, NewRoom)
    door, address = door_of(request), address_of(request.scope)
    door.require_password(address, body.password)
    await door.allow_new_room(address)
    return cookies.seated(request, *await rooms.create(body.game, body.name, body.options or {}, body.bots))


@router.get("/{code}")
async def show_room(room: ThisRoom, asker: Asker) -> Response:
    return answer(room.snapshot(asker))


@router.patch("/{code}", openapi_extra=takes(RoomChanges))
async def change_room(request: Request, room: ThisRoom, asker: Asker, seated: StillSeated) -> Response:
    body = await read_body(request, RoomChanges)

    def change(draft: Draft) -> None:
        if body.options is not None:
            lobby.set_options(draft, asker, body.options)
        if body.table is not None:
            hosting.set_table(draft, asker, body.table, room.attendance)

    await room.change(change, seated)
    return answer(room.snapshot(asker))


@router.post("/{code}/seats", dependencies=FROM_OWN_PAGE, status_code=201, openapi_extra=takes(NewSeat))
async def join(request: Request, room: ThisRoom, caller: Onlooker) -> Response:
    body = await read_body(request, NewSeat)

    def sit(draft: Draft) -> lobby.Ticket:
        require_welcome(draft.room, caller)
        if body.seat is None:
            return lobby.join(draft, body.name, body.entropy)
        return lobby.relieve_bot(draft, body.name, body.seat)

    return cookies.seated(request, room, await room.change(sit))


@router.patch("/{code}/seats/{seat}", openapi_extra=takes(SeatChanges))
async def change_seat(
    request: Request, room: ThisRoom, asker: Asker, seated: StillSeated, seat: int
) -> Response:
    body = await read_body(request, SeatChanges)

    def change(draft: Draft) -> None:
        if body.piece is not None:
            lobby.choose_piece(draft, asker, seat, body.piece)
        if body.level is not None:
            lobby.set_level(draft, asker, seat, body.level)
        if body.entropy is not None:
            lobby.add_entropy(draft, asker, seat, body.entropy)

    await room.change(change, seated)
    return answer(room.snapshot(asker))


@router.delete("/{code}/seats/{seat}")
async def remove_seat(
    request: Request, room: ThisRoom, asker: Asker, seated: StillSeated, seat: int, player: int | None = None
) -> Response:
    await room.change(lambda draft: lobby.remove_seat(draft, asker, seat, player), seated)
    response = answer(room.snapshot(asker))
    cookies.forget_lost_seats(request, response, room)
    return response


@router.post("/{code}/bots", status_code=201, openapi_extra=takes(NewBot))
async def add_bot(request: Request, room: ThisRoom, asker: Asker, seated: StillSeated) -> Response:
    body = await read_body(request, NewBot)
    seat = await room.change(lambda draft: lobby.add_bot(draft, asker, body.level), seated)
    return answer({"code": room.code, "seat": seat}, 201)


@router.post("/{code}/start", openapi_extra=takes(Start))
async def start(request: Request, room: ThisRoom, asker: Asker, seated: StillSeated) -> Response:
    body = await read_body(request, Start)
    await room.change(lambda draft: playing.start(draft, asker, body.entropy), seated)
    return answer(room.snapshot(asker))


@router.post("/{code}/actions", openapi_extra=takes(wire.ActionRequest))
async def act(request: Request, room: ThisRoom, caller: Welcome) -> Response:
    body = await read_body(request, wire.ActionRequest)
    return answer({"id": body.id, "seq": await door_of(request).act(room, caller, body)})


@router.post("/{code}/preview", openapi_extra=takes(Drafted))
async def preview(request: Request, room: ThisRoom, asker: Asker) -> Response:
    body = await read_body(request, Drafted)
    return answer(room.preview(asker, body.action))


@router.get("/{code}/events")
async def events(
    rooms: AllRooms, room: ThisRoom, asker: Asker, after: Annotated[int, Query(ge=0, le=wire.MAX_SEQ)] = 0
) -> Response:
    return answer(await history.events_page(rooms.store, room, asker, after))


@router.get("/{code}/record")
async def record(rooms: AllRooms, room: ThisRoom, _: Onlooker) -> Response:
    return answer(await history.record(rooms.store, room))
