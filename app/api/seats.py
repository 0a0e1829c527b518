"""The routes for a seat whose player is slow, gone, or at another device."""

from fastapi import APIRouter, Request, Response
from msgspec import Struct

from app.api import cookies, invites
from app.api.exchange import (
    FROM_OWN_PAGE,
    AllRooms,
    Asker,
    Onlooker,
    StillSeated,
    ThisRoom,
    answer,
    read_body,
)
from app.api.openapi import takes
from app.rooms import absence, handover, hosting, presence, size
from app.rooms.identity import require_not_removed
from app.rooms.rates import Rate
from app.rooms.state import KEY_SECONDS
from app.rooms.wire import Seq

router = APIRouter(prefix="/api/rooms/{code}")

CLAIMS = Rate(20, 60, "requests for a seat")


class Seen(Struct):
    seen: Seq | None = None


class Key(Struct):
    key: str
    peek: bool = False


class NewClaim(Struct):
    name: str


class Verdict(Struct):
    approve: bool


@router.get("/presence")
async def who_is_there(room: ThisRoom, _: Asker) -> Response:
    return answer(presence.presence(room))


@router.post("/seats/{seat}/passive", openapi_extra=takes(Seen))
async def play_for(
    request: Request, room: ThisRoom, asker: Asker, seated: StillSeated, seat: int
) -> Response:
    body = await read_body(request, Seen)
    await room.change(lambda draft: absence.play_for(draft, asker, seat, body.seen), seated)
    return answer(room.snapshot(asker))


@router.post("/seats/{seat}/stand-in")
async def seat_stand_in(room: ThisRoom, asker: Asker, seated: StillSeated, seat: int) -> Response:
    await room.change(lambda draft: absence.seat_stand_in(draft, asker, seat, room.attendance), seated)
    return answer(room.snapshot(asker))


@router.delete("/seats/{seat}/stand-in")
async def take_back(room: ThisRoom, asker: Asker, seated: StillSeated, seat: int) -> Response:
    await room.change(lambda draft: absence.take_back(draft, asker, seat), seated)
    return answer(room.snapshot(asker))


@router.post("/seats/{seat}/host")
async def hand_over_host(room: ThisRoom, asker: Asker, seated: StillSeated, seat: int) -> Response:
    await room.change(lambda draft: hosting.hand_over_host(draft, asker, seat), seated)
    return answer(room.snapshot(asker))


@router.post("/move", status_code=201)
async def offer_move(request: Request, room: ThisRoom, asker: Asker, seated: StillSeated) -> Response:
    link = invites.invite_links(request, room)[0]
    key = await room.change(lambda draft: handover.offer_move(draft, asker), seated)
    # After the #, the key reaches no proxy's log and no chat app's preview.
    url = f"{link.url}#move={key}"
    return answer({"key": key, "url": url, "qr": invites.qr_svg(url), "seconds": KEY_SECONDS}, 201)


@router.post(
    "/handover",
    dependencies=FROM_OWN_PAGE,
    responses={200: {"description": "With `peek`"}},
    status_code=201,
    openapi_extra=takes(Key),
)
async def take_over(request: Request, room: ThisRoom) -> Response:
    body = await read_body(request, Key)
    seat = handover.seat_for(room.state, body.key)
    if body.peek:
        return answer({"seat": seat, "name": room.state.seats[seat].name})
    return cookies.seated(request, room, await room.change(lambda draft: handover.take_over(draft, body.key)))


@router.post("/claims", status_code=201, openapi_extra=takes(NewClaim))
async def claim(request: Request, rooms: AllRooms, room: ThisRoom, caller: Onlooker) -> Response:
    body = await read_body(request, NewClaim)
    require_not_removed(room.state, caller)
    size.require_space_for_talk(room.seq)
    rooms.limiter.spend(CLAIMS, room.code)
    made, key = await room.change(lambda draft: handover.claim(draft, body.name, caller.visitor))
    return answer({"id": made.id, "number": made.number, "key": key}, 201)


@router.post("/claims/{claim}", openapi_extra=takes(Verdict))
async def answer_claim(
    request: Request, room: ThisRoom, asker: Asker, seated: StillSeated, claim: int
) -> Response:
    body = await read_body(request, Verdict)
    await room.change(
        lambda draft: handover.answer(draft, asker, claim, body.approve, room.attendance), seated
    )
    return answer({"seq": room.seq})


@router.delete("/watchers/{watcher}")
async def remove_watcher(room: ThisRoom, asker: Asker, seated: StillSeated, watcher: str) -> Response:
    await room.change(lambda draft: hosting.remove_watcher(draft, asker, watcher, room.attendance), seated)
    return answer(room.snapshot(asker))
