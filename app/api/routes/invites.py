"""These routes give a room's invite links and QR code, and take the address that a host gives for them."""

from typing import Annotated, Literal

from fastapi import Depends, Query, Request, Response
from pydantic import BaseModel, Field

from app.access.messages import RequestModel
from app.api.dependencies import CurrentCaller, CurrentRoom
from app.api.invite_links import InviteLink, invite_links, qr_svg, read_address
from app.api.routing import api_router
from app.engine.contract import Refusal
from app.limits.metering import off_loop
from app.phrases import t
from app.rooms.changes import hosting

router = api_router("invites", "/api/rooms/{code}")


class Invite(BaseModel):
    links: list[InviteLink]
    ask: bool = Field(description="If true, no link is reachable, and the host should give an address.")


class InviteAddress(RequestModel):
    address: str | None = Field(description="Null clears the address.")


@router.get("/invite")
async def get_invite(request: Request, room: CurrentRoom) -> Invite:
    """List the links to the room, with the likeliest to work first."""
    links = invite_links(request, room)
    return Invite(links=links, ask=not links[0].reachable)


async def _require_say_on_address(caller: CurrentCaller) -> None:
    """As a dependency, this refuses a stranger before any work is done on the address."""
    hosting.require_say_on_address(caller.room.state, caller.player)


@router.put("/invite", dependencies=[Depends(_require_say_on_address)])
async def set_invite_address(request: Request, caller: CurrentCaller, body: InviteAddress) -> Invite:
    """Say where friends can reach the server, as the host or while the room has no host."""
    await caller.change(hosting.set_address, read_address(request, body.address))
    return await get_invite(request, caller.room)


@router.get(
    "/qr.svg",
    response_class=Response,
    responses={200: {"content": {"image/svg+xml": {"schema": {"type": "string"}}}}},
)
async def get_qr_code(
    request: Request,
    room: CurrentRoom,
    link: Annotated[int, Query(ge=0)] = 0,
    page: Literal["table", "story"] = "table",
) -> Response:
    """Draw the QR code of the first invite link, or with `link` of another. It may lead on to the story."""
    links = invite_links(request, room)
    if link >= len(links):
        raise Refusal("not_found", t("This room has no such invite link."))
    url = links[link].url + ("/story" if page == "story" else "")
    return Response(await off_loop(qr_svg, url), media_type="image/svg+xml")
