"""These routes move a seat to another device, by its player's link or by a claim that the table approves."""

from fastapi import Request, Response
from pydantic import BaseModel, Field

from app.access.identity import require_not_removed
from app.access.messages import RequestModel
from app.api import cookies
from app.api.dependencies import (
    FROM_OWN_PAGE,
    AllRooms,
    CurrentBrowser,
    CurrentCaller,
    CurrentRoom,
    UncheckedCaller,
)
from app.api.invite_links import invite_links, secret_qr_svg
from app.api.responses import json_response
from app.api.routing import api_router
from app.api.schemas import Committed, SeatToken
from app.limits.rates import Rate
from app.phrases import t
from app.rooms.changes import growth, handover
from app.rooms.model.state import KEY_SECONDS

router = api_router("handover", "/api/rooms/{code}")

CLAIMS = Rate(20, 60, t("Too many requests for a seat."))


class MoveLink(BaseModel):
    key: str
    url: str
    qr: str = Field(description="This is the link's QR code, as SVG.")
    seconds: int = Field(description="The key works for this long.")
    reachable: bool


class HandoverRequest(RequestModel):
    key: str
    peek: bool = Field(False, description="If true, the answer only names the seat, and nothing changes.")


class HandoverPreview(BaseModel):
    seat: int
    name: str


class NewClaim(RequestModel):
    name: str


class ClaimReceipt(BaseModel):
    id: int
    number: str = Field(description="The claimant says this aloud, so that the table knows whose it is.")
    key: str = Field(description="This opens the seat once the claim is approved.")


class ClaimVote(RequestModel):
    approve: bool


class ClaimWithdrawal(RequestModel):
    key: str


@router.post("/move", status_code=201)
async def create_move_link(request: Request, caller: CurrentCaller) -> MoveLink:
    """Make a one-time link that moves your seat to another device. It replaces any earlier one."""
    link = invite_links(request, caller.room)[0]
    key = await caller.change(handover.offer_move)
    # After the #, the key reaches no proxy's log and no chat app's preview.
    url = f"{link.url}#move={key}"
    picture = await secret_qr_svg(url)
    return MoveLink(key=key, url=url, qr=picture, seconds=KEY_SECONDS, reachable=link.reachable)


@router.post(
    "/handover",
    status_code=201,
    dependencies=FROM_OWN_PAGE,
    response_model=SeatToken,
    responses={200: {"model": HandoverPreview, "description": "This is the answer to `peek`."}},
)
async def take_over_seat(
    request: Request,
    response: Response,
    rooms: AllRooms,
    room: CurrentRoom,
    browser: CurrentBrowser,
    body: HandoverRequest,
) -> SeatToken | Response:
    """Exchange the key of a move link or an approved claim for the seat's only token."""
    # `karavan seat` writes its key straight to the database, and tells no server.
    if stored := await rooms.store.room(room.code):
        await room.catch_up(stored.seq)
    seat = handover.seat_for(room.state, body.key)
    if body.peek:
        return json_response(HandoverPreview(seat=seat, name=room.state.seats[seat].name).model_dump())
    ticket = await room.change(lambda draft: handover.take_over(draft, body.key, browser))
    cookies.give_seats(request, response, room, {ticket.player: ticket.token}, browser)
    return SeatToken(code=room.code, seat=ticket.seat, token=ticket.token)


@router.post("/claims", status_code=201)
async def claim_seat(
    rooms: AllRooms, room: CurrentRoom, claimant: UncheckedCaller, body: NewClaim
) -> ClaimReceipt:
    """Ask the table for the seat that has this name."""
    require_not_removed(room.state, claimant)
    growth.require_space_for_talk(room.seq)
    rooms.limiter.spend(CLAIMS, room.code)
    claim, key = await room.change(lambda draft: handover.claim(draft, body.name, claimant.visitor))
    return ClaimReceipt(id=claim.id, number=claim.number, key=key)


@router.post("/claims/{claim}")
async def vote_on_claim(caller: CurrentCaller, claim: int, body: ClaimVote) -> Committed:
    """Approve or refuse a claim to a seat."""
    held = caller.identity.token_hashes.values()
    await caller.change(
        handover.answer, claim, body.approve, caller.room.attendance, caller.room.uptime, held
    )
    return Committed(seq=caller.room.seq)


@router.post("/claims/{claim}/withdraw")
async def withdraw_claim(room: CurrentRoom, claim: int, body: ClaimWithdrawal) -> Committed:
    """Withdraw your own claim, by its key."""
    await room.change(lambda draft: handover.withdraw(draft, claim, body.key))
    return Committed(seq=room.seq)
