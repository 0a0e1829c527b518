"""Reading a request and writing an answer, the same way on every route."""

import asyncio
from functools import partial
from typing import Annotated, Any, TypeVar

import msgspec
from fastapi import Depends, Request, Response

from app.engine.contract import Malformed, Refusal
from app.rooms import wire
from app.rooms.door import Door
from app.rooms.identity import (
    SPECTATOR,
    Caller,
    address_of,
    foreign_origin,
    identify,
    is_own_page,
    require_still_held,
    require_welcome,
    tokens_sent,
)
from app.rooms.registry import Rooms
from app.rooms.room import Room, Vouch

T = TypeVar("T")

BODY_SECONDS = 20


def answer(body: Any, status: int = 200) -> Response:
    # Answers differ by seat, so no cache may keep one.
    return Response(msgspec.json.encode(body), status, {"Cache-Control": "no-store"}, "application/json")


async def read_body(request: Request, shape: type[T]) -> T:
    """Stops reading as soon as the body is too large. No body is the same as `{}`."""
    sent = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                sent += chunk
                if len(sent) > wire.MAX_BYTES:
                    raise Malformed(*wire.TOO_LARGE)
    except TimeoutError:
        raise Malformed("bad_request", f"The body did not arrive in {BODY_SECONDS} seconds.") from None
    return wire.shaped(wire.read_json(sent or b"{}"), shape)


async def _rooms(request: Request) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


AllRooms = Annotated[Rooms, Depends(_rooms)]


def door_of(request: Request) -> Door:
    door: Door = request.app.state.door
    return door


def _bearer(request: Request) -> tuple[str | None, str]:
    scheme, _, token = request.headers.get("authorization", "basic").partition(" ")
    # A proxy that asks for a password passes on the browser's answer, which is not for us.
    return (None, "") if scheme.lower() == "basic" else (scheme.lower(), token.strip())


async def _room(request: Request, code: str) -> Room:
    tokens = tokens_sent(_bearer(request)[1], request.cookies)
    request.state.room = room = await door_of(request).find(address_of(request.scope), code, tokens)
    return room


ThisRoom = Annotated[Room, Depends(_room)]


def _is_own_page(request: Request) -> bool:
    return is_own_page(request.headers, request.scope["scheme"], request.app.state.settings.public_url)


async def _require_own_page(request: Request) -> None:
    if not _is_own_page(request):
        raise foreign_origin()


FROM_OWN_PAGE = [Depends(_require_own_page)]
"""For a route that gives a seat's cookie, which no other site's page may plant in a browser."""


def root_of(request: Request) -> str:
    # Under /static, `root_path` is the mount's.
    return str(request.scope.get("app_root_path", request.scope.get("root_path", "")))


def _caller(request: Request, room: Room, wanted: str | None) -> Caller:
    scheme, token = _bearer(request)
    if scheme not in (None, "bearer"):
        raise Refusal("unauthorized", "Send the token as `Authorization: Bearer TOKEN`.")
    return identify(room, token if scheme else None, request.cookies, _is_own_page(request), wanted)


async def _welcome_caller(request: Request, room: ThisRoom) -> Caller:
    caller = _caller(request, room, request.query_params.get("as"))
    require_welcome(room.state, caller)
    if caller.player is not None:
        room.attendance.saw(caller.player)
    return caller


Welcome = Annotated[Caller, Depends(_welcome_caller)]


async def _asker(caller: Welcome) -> int | None:
    return caller.player


async def _vouch(caller: Welcome) -> Vouch:
    return partial(require_still_held, caller)


StillSeated = Annotated[Vouch, Depends(_vouch)]
"""For every change that is made in the asker's name."""

Asker = Annotated[int | None, Depends(_asker)]
"""The player who asks, or None for a spectator."""


async def _onlooker(request: Request, room: ThisRoom) -> Caller:
    return _caller(request, room, SPECTATOR)


Onlooker = Annotated[Caller, Depends(_onlooker)]
"""Whoever asks, as no seat. The route itself decides whether they are welcome."""
