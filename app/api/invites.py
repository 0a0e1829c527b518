"""The link and QR code that bring a friend's phone to a room."""

import io
from typing import Annotated

import segno
from fastapi import APIRouter, Query, Request, Response
from msgspec import Struct

from app import network
from app.api.exchange import ThisRoom, answer
from app.engine.contract import Malformed, Refusal
from app.rooms.room import Room

router = APIRouter(prefix="/api/rooms/{code}")

LONGEST_HOST = 260


class Link(Struct):
    url: str
    label: str
    reachable: bool = True
    """False if it can only work on the machine that runs the server."""


def invite_links(request: Request, room: Room) -> list[Link]:
    """The likeliest to work first."""
    state, base, path = request.app.state, request.base_url, f"r/{room.code}"
    if state.settings.public_url:
        return [Link(f"{state.settings.public_url}/{path}", "Public address")]
    if len(base.netloc) > LONGEST_HOST:
        raise Malformed("bad_request", "That host name is too long.")
    if not network.is_this_machine(base.hostname or ""):
        return [Link(f"{base}{path}", "This address")]
    # Anyone can claim to have typed "localhost"; only this machine is told its addresses.
    asked_from_here = request.client is not None and network.is_this_machine(request.client.host)
    addresses = network.addresses(state.bound_to) if asked_from_here else []
    links = [Link(f"{base.replace(hostname=address.ip)}{path}", address.label) for address in addresses]
    return links or [Link(f"{base}{path}", "This computer only", reachable=False)]


def qr_svg(url: str) -> str:
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", border=3, light="#fff", omitsize=True)
    return picture.getvalue().decode()


@router.get("/invite")
async def invite(request: Request, room: ThisRoom) -> Response:
    return answer({"links": invite_links(request, room)})


@router.get("/qr.svg")
async def qr_code(request: Request, room: ThisRoom, link: Annotated[int, Query(ge=0)] = 0) -> Response:
    links = invite_links(request, room)
    if link >= len(links):
        raise Refusal("not_found", "This room has no such invite link.")
    return Response(
        qr_svg(links[link].url), media_type="image/svg+xml", headers={"Cache-Control": "no-store"}
    )
