"""The link and QR code that bring a friend's phone to a room."""

import io
import re
import unicodedata
from typing import Annotated
from urllib.parse import SplitResult, urlsplit

import segno
from fastapi import APIRouter, Query, Request, Response
from msgspec import Struct

from app import addresses, network
from app.api.exchange import Asker, StillSeated, ThisRoom, answer, read_body, root_of
from app.api.openapi import takes
from app.engine.contract import Malformed, Refusal
from app.rooms import hosting
from app.rooms.room import Room

router = APIRouter(prefix="/api/rooms/{code}")

_HOME_NAMES = r"[\d.]+|[^.]+|.*\.(local|lan|home|internal|home\.arpa|fritz\.box)"


class Link(Struct):
    url: str
    label: str
    reachable: bool = True
    """False if it can only work on the machine that runs the server."""


class Given(Struct):
    address: str | None


def _browsers_address(request: Request) -> SplitResult:
    # A tunnel that is no trusted proxy ends the TLS, and then only the page's own address shows it.
    host = request.headers.get("host", "")
    is_secure = addresses.is_origin_of(request.headers.get("referer", ""), f"https://{host}")
    try:
        origin = addresses.origin_of(f"{'https' if is_secure else request.scope['scheme']}://{host}")
        return urlsplit(addresses.clean_url(origin + root_of(request)))
    except ValueError:
        raise Malformed("bad_request", "That is no host name.") from None


def _own_addresses(request: Request) -> list[network.Address]:
    # Anyone can claim to have typed "localhost"; only this machine is told its addresses.
    asked_from_here = request.client is not None and network.is_this_machine(request.client.host)
    state = request.app.state
    return network.addresses(state.bound_to) if asked_from_here and not state.settings.container else []


def invite_links(request: Request, room: Room) -> list[Link]:
    """The likeliest to work first."""
    path = f"/r/{room.code}"
    if public_url := request.app.state.settings.public_url:
        return [Link(f"{public_url}{path}", "Public address")]
    here, address = _browsers_address(request), room.state.address
    given = [Link(f"{address}{path}", "The host's address")] if address not in (None, here.geturl()) else []
    if not network.is_this_machine(here.hostname or ""):
        # Theirs first, or a host could have another player's seat moved by way of a site of the host's own.
        return [Link(f"{here.geturl()}{path}", "This address"), *given]
    port = f":{here.port}" if here.port else ""
    own = [
        Link(f"{here.scheme}://{ip}{port}{here.path}{path}", label) for ip, label in _own_addresses(request)
    ]
    return [*given, *own] or [Link(f"{here.geturl()}{path}", "This computer only", reachable=False)]


def _completed(typed: str, here: SplitResult) -> str:
    """A bare address on the home network gets this page's port, and a bare domain gets HTTPS."""
    typed = re.sub(r"/r/\w+(/tv)?/?$", "", unicodedata.normalize("NFKC", typed).strip())
    if "://" not in typed:
        bare = urlsplit(f"//{typed}")
        at_home = re.fullmatch(_HOME_NAMES, bare.hostname or "")
        port = f":{here.port}" if at_home and here.port and not bare.port else ""
        secure = bare.port == 443 or not (at_home or bare.port)
        typed = f"{'https' if secure else 'http'}://{bare.netloc}{port}{bare.path}"
    url = addresses.clean_url(typed)
    if network.is_this_machine(urlsplit(url).hostname or ""):
        raise ValueError("on a friend's phone, it would mean that phone")
    return url if urlsplit(url).path else url + here.path


def _invitation(request: Request, room: Room) -> Response:
    links = invite_links(request, room)
    return answer({"links": links, "ask": not links[0].reachable})


def qr_svg(url: str) -> str:
    picture = io.BytesIO()
    segno.make_qr(url, error="m").save(picture, kind="svg", border=3, light="#fff", omitsize=True)
    return picture.getvalue().decode()


@router.get("/invite")
async def invite(request: Request, room: ThisRoom) -> Response:
    return _invitation(request, room)


@router.put("/invite", openapi_extra=takes(Given))
async def give_address(request: Request, room: ThisRoom, asker: Asker, seated: StillSeated) -> Response:
    typed = (await read_body(request, Given)).address
    try:
        address = _completed(typed, _browsers_address(request)) if typed and typed.strip() else None
    except ValueError as error:
        raise Malformed("invalid_address", f"That address will not do: {error!s:.200}.") from None
    await room.change(lambda draft: hosting.set_address(draft, asker, address), seated)
    return _invitation(request, room)


@router.get("/qr.svg", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}})
async def qr_code(request: Request, room: ThisRoom, link: Annotated[int, Query(ge=0)] = 0) -> Response:
    links = invite_links(request, room)
    if link >= len(links):
        raise Refusal("not_found", "This room has no such invite link.")
    return Response(
        qr_svg(links[link].url), media_type="image/svg+xml", headers={"Cache-Control": "no-store"}
    )
