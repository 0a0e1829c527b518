"""The routes for chat, reactions, pings and suggestions."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.api.exchange import AllRooms, Asker, StillSeated, ThisRoom, answer, read_body
from app.api.openapi import takes
from app.rooms import absence, chat, size, suggestion
from app.rooms.rates import Rate

router = APIRouter(prefix="/api/rooms/{code}")

LINES = Rate(8, 10, "messages")
SPECTATORS_LINES = Rate(40, 10, "messages from spectators")
"""Between them, since anyone can be any number of them."""
PINGS = Rate(1, 10, "pings for that player")
SUGGESTIONS = Rate(10, 10, "suggestions")


class Line(Struct):
    text: str | None = None
    reaction: str | None = None
    name: str | None = None


class Ping(Struct):
    name: str | None = None


@router.get("/chat")
async def read_chat(rooms: AllRooms, room: ThisRoom, _: Asker) -> Response:
    return answer({"lines": await chat.latest(rooms.store, room)})


@router.post("/chat", status_code=201, openapi_extra=takes(Line))
async def say(
    request: Request, rooms: AllRooms, room: ThisRoom, asker: Asker, seated: StillSeated
) -> Response:
    body = await read_body(request, Line)
    size.require_space_for_talk(room.seq)
    rooms.limiter.spend(SPECTATORS_LINES if asker is None else LINES, (room.code, asker))
    seq = await room.change(lambda draft: chat.say(draft, asker, body.name, body.text, body.reaction), seated)
    return answer({"seq": seq}, 201)


@router.post("/seats/{seat}/ping", openapi_extra=takes(Ping))
async def ping(
    request: Request, rooms: AllRooms, room: ThisRoom, asker: Asker, seated: StillSeated, seat: int
) -> Response:
    name = chat.speaker(room.state, asker, (await read_body(request, Ping)).name or "A spectator")
    absence.require_awaited(room.state, list(room.waited()), seat)
    size.require_space_for_talk(room.seq)
    rooms.limiter.spend(PINGS, (room.code, seat))
    await room.change(lambda draft: absence.ping(draft, name, seat), seated)
    return answer({"seq": room.seq})


@router.get("/suggestion")
async def suggest(rooms: AllRooms, room: ThisRoom, asker: Asker) -> Response:
    rooms.limiter.spend(SUGGESTIONS, (room.code, asker))
    return answer(await suggestion.suggest(rooms, room, asker))
