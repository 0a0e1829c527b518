"""With these routes a browser gets its seats back, with nobody's help."""

from functools import partial

from fastapi import Request, Response
from pydantic import BaseModel, Field

from app.access.identity import address_of
from app.access.messages import RequestModel
from app.api import cookies
from app.api.dependencies import (
    FROM_OWN_PAGE,
    AllRooms,
    CurrentBrowser,
    CurrentPerson,
    CurrentRoom,
    SentCredentials,
)
from app.api.own_rooms import rooms_that_know
from app.api.requests import admission_of
from app.api.routing import api_router
from app.engine.contract import Refusal
from app.phrases import t
from app.rooms.changes import growth, recovery
from app.rooms.model.state import hash_token

router = api_router("recovery", "/api", FROM_OWN_PAGE)


class RecoveryCodeRequest(RequestModel):
    renew: bool = Field(False, description="If true, a new code takes the place of the old one.")


class RecoveryCode(BaseModel):
    recovery: str


class RecoverableRoomsRequest(RequestModel):
    recovery: str


class RecoverableRooms(BaseModel):
    tables: list[str] = Field(description="These are the rooms' codes, the latest first.")


class TakenSeats(BaseModel):
    taken: list[int]


class RecoverSeatsRequest(RequestModel):
    recovery: str | None = Field(None, description="Without a code, the token or cookies sent are used.")
    own: bool = Field(False, description="If true, this browser keeps the code as its own from now on.")


class RecoveredSeat(BaseModel):
    seat: int | None = Field(description="This is null for a player on the bench.")
    token: str


class RecoveredSeats(BaseModel):
    code: str
    seats: list[RecoveredSeat]
    next: str | None = Field(description="This is the code of the rematch.")


@router.post("/recovery")
async def issue_recovery_code(
    request: Request, response: Response, rooms: AllRooms, person: CurrentPerson, body: RecoveryCodeRequest
) -> RecoveryCode:
    """Give this browser's recovery code, which from now on opens all of its seats."""
    admission_of(request).count_recovery(address_of(request.scope))
    old = cookies.own_recovery_code(request, person)
    code, replaced = (old, None) if old and not body.renew else (recovery.new_code(), old)
    held = await rooms_that_know(request, rooms, person)
    # A seat from an earlier release has no code. The oldest go first, so that "Your tables" keeps its order.
    for room, hashes in sorted(held, key=lambda each: each[0].changed_at):
        if recovery.uncovered(room.state, hashes, code) and growth.has_space(room.seq):
            entered = await rooms.enter(room)
            await entered.change(partial(recovery.cover, token_hashes=hashes, code=code, replaced=replaced))
    if person.device and person.has_ended_code:
        await rooms.store.devices.update(person.device, has_ended_code=False)
    cookies.keep_recovery_code(request, response, code)
    return RecoveryCode(recovery=code)


@router.post("/recovery/tables")
async def find_recoverable_rooms(
    request: Request, rooms: AllRooms, body: RecoverableRoomsRequest
) -> RecoverableRooms:
    """List the rooms in which a recovery code opens a seat. No seat moves."""
    code = recovery.require_code(body.recovery)
    admission_of(request).count_recovery(address_of(request.scope))
    found = await rooms.store.rooms_holding(hash_token(code), cookies.KEEP_SEATS)
    if not found:
        raise Refusal(
            "unknown_recovery", t("That recovery code opens no seat on this server. Check each character.")
        )
    return RecoverableRooms(tables=found)


@router.get("/rooms/{code}/recover")
async def list_taken_seats(room: CurrentRoom, sent: SentCredentials) -> TakenSeats:
    """List the seats that a claim took from the token or cookies sent."""
    return TakenSeats(taken=recovery.taken_from(room.state, sent.hashes_in(room.state)))


@router.delete("/rooms/{code}/recover")
async def release_taken_seats(room: CurrentRoom, sent: SentCredentials) -> TakenSeats:
    """Give up the right to take back the seats that a claim took from the token or cookies sent."""
    await room.change(partial(recovery.let_go, token_hashes=sent.hashes_in(room.state)))
    return TakenSeats(taken=[])


@router.post("/rooms/{code}/recover", status_code=201)
async def recover_seats(
    request: Request,
    response: Response,
    room: CurrentRoom,
    sent: SentCredentials,
    browser: CurrentBrowser,
    body: RecoverSeatsRequest,
) -> RecoveredSeats:
    """Take back the seats that a recovery code opens, or those that a claim took from this client."""
    if body.recovery is None:
        hashes = sent.hashes_in(room.state)
        tokens = await room.change(lambda draft: recovery.by_ended_token(draft, hashes, browser))
    else:
        code = recovery.require_code(body.recovery)
        admission, address = admission_of(request), address_of(request.scope)
        admission.check_recovery(address)
        if not recovery.opens_a_seat(room.state, code):
            admission.count_recovery(address)
        if body.own and browser.visitor:
            browser = browser._replace(recovery_code=code)
        browser = browser._replace(is_borrowed=browser.recovery_code != code)
        tokens = await room.change(lambda draft: recovery.by_code(draft, code, browser))
    cookies.give_seats(request, response, room, tokens, browser)
    seats = [RecoveredSeat(seat=room.state.seat_of(player), token=token) for player, token in tokens.items()]
    return RecoveredSeats(code=room.code, seats=seats, next=room.state.next)
