"""These routes show who is there, and keep a game going when a player is slow or gone."""

from fastapi import Response
from pydantic import BaseModel, Field

from app.access.messages import RequestModel, Seq
from app.api.dependencies import AllRooms, CurrentCaller
from app.api.responses import json_response
from app.api.routing import api_router
from app.api.schemas import Committed, Snapshot, Spectator
from app.limits.rates import Rate
from app.phrases import t
from app.rooms import chat
from app.rooms.changes import absence, growth
from app.rooms.upkeep import presence

router = api_router("absence", "/api/rooms/{code}")

# Translators: A ping reminds a player that the table is waiting.
PINGS = Rate(1, 10, t("Too many pings for that player."))


class Clock(BaseModel):
    seat: int
    left: float = Field(description="This is in seconds.")


class SeatDeadline(BaseModel):
    seat: int
    at: float


class Away(BaseModel):
    seat: int
    until: float


class ClaimDeadline(BaseModel):
    id: int
    at: float = Field(description="From then on, one approval is enough.")


class Days(BaseModel):
    """These are the moments of a game over days, in Unix time."""

    deadlines: list[SeatDeadline]
    away: list[Away]
    claims: list[ClaimDeadline]
    host_answers_by: float | None


class Pinged(Committed):
    has_notices: bool = Field(description="This is false if no device of that player's takes notices.")


class Presence(BaseModel):
    """`online`, `reading`, `absent` and `asks_to_host` name players. Other lists of numbers name seats."""

    online: list[int]
    reading: list[int]
    tv: bool
    absent: list[int]
    overdue: list[int]
    idle: list[int]
    clocks: list[Clock]
    stopped: list[int]
    days: Days | None
    asks_to_host: int | None
    watchers: list[Spectator]


class PingRequest(RequestModel):
    name: str | None = Field(None, description="A spectator may give a name.")


class PassiveMoveRequest(RequestModel):
    seen: Seq | None = Field(None, description="With this `seq`, two who ask together make one move.")


@router.get("/presence", response_model=Presence)
async def get_presence(caller: CurrentCaller) -> Response:
    """Show who is there, and how the clocks stand."""
    return json_response(presence.presence(caller.room))


@router.post("/seats/{seat}/ping")
async def ping_seat(rooms: AllRooms, caller: CurrentCaller, seat: int, body: PingRequest) -> Pinged:
    """Remind a player that the table is waiting."""
    room = caller.room
    name = chat.speaker(room.state, caller.player, body.name or "A spectator")
    absence.require_awaited(room.state, list(room.waited()), seat)
    growth.require_space_for_talk(room.seq)
    rooms.limiter.spend(PINGS, (room.code, seat))
    await caller.change(lambda draft, _: absence.ping(draft, name, seat))
    seq, device = room.seq, room.state.seats[seat].device
    linked = await rooms.store.devices.linked_with(device) if device else []
    return Pinged(seq=seq, has_notices=any(each.has_notices for each in linked))


@router.post("/seats/{seat}/passive", response_model=Snapshot)
async def make_passive_move(caller: CurrentCaller, seat: int, body: PassiveMoveRequest) -> Response:
    """Make the passive move for a player who has kept the table waiting."""
    await caller.change(absence.play_for, seat, body.seen, caller.room.attendance)
    return json_response(caller.snapshot())


@router.post("/seats/{seat}/stand-in", response_model=Snapshot)
async def add_stand_in(caller: CurrentCaller, seat: int) -> Response:
    """Have a bot play a seat until its player is back."""
    await caller.change(absence.seat_stand_in, seat, caller.room.attendance)
    return json_response(caller.snapshot())


@router.delete("/seats/{seat}/stand-in", response_model=Snapshot)
async def remove_stand_in(caller: CurrentCaller, seat: int) -> Response:
    """Take your own seat back from its stand-in."""
    await caller.change(absence.take_back, seat)
    return json_response(caller.snapshot())
