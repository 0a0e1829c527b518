"""These routes tell a browser about its own cookies: whether they are kept, and which tables they open."""

from datetime import datetime

from fastapi import Request, Response
from pydantic import BaseModel, Field

from app.api import cookies
from app.api.dependencies import FROM_OWN_PAGE, AllRooms, CurrentPerson
from app.api.own_rooms import rooms_that_know
from app.api.routing import api_router
from app.api.schemas import Result, Status
from app.rooms.changes import ahead, deadlines, recovery
from app.rooms.room import Room

router = api_router("browser", "/api")


class CookieCheck(BaseModel):
    keeps_cookies: bool


class RoomSummary(BaseModel):
    code: str
    game: str
    status: Status
    waiting_on: list[int]
    result: Result | None
    next: str | None
    names: list[str]
    yours: list[int] = Field(description="This browser holds these seats.")
    taken: list[int] = Field(description="A claim took these seats from this browser.")
    changed_at: datetime
    clock: str
    paused: bool
    waits_for_you: bool = Field(description="It waits on a seat of yours that has not answered ahead.")
    has_offer: bool = Field(description="An offer to a seat of yours is open.")
    deadline: float | None = Field(
        description="This is yours if it waits for you, or else the next, in Unix time."
    )


class YourTables(BaseModel):
    tables: list[RoomSummary]


@router.post("/browser", dependencies=FROM_OWN_PAGE)
async def check_cookies(request: Request, response: Response, person: CurrentPerson) -> CookieCheck:
    """Say whether the cookie from the last call has come back, which no page can tell by itself."""
    cookies.set_probe_and_visitor(request, response)
    cookies.renew_device(request, response, person)
    return CookieCheck(keeps_cookies=cookies.PROBE in request.cookies)


def _summary(room: Room, hashes: set[str]) -> RoomSummary:
    shown, state = room.snapshot(None), room.state
    yours = [number for number, seat in enumerate(state.seats) if seat.token_hash in hashes]
    needed = [number for number in yours if ahead.needs_player(room.now, number) and not state.table.paused]
    offers = room.game_entry.game.over_days.open_offers(room.now.play) if state.status == "playing" else {}
    moments = [
        deadline.after(room.uptime.outages).at
        for number, deadline in deadlines.running(state).items()
        if number in needed or not needed
    ]
    return RoomSummary(
        **{key: shown[key] for key in ("code", "game", "status", "waiting_on", "result", "next")},
        names=[seat.name for seat in room.state.seats],
        yours=yours,
        taken=recovery.taken_from(room.state, hashes),
        changed_at=room.changed_at,
        clock=state.table.clock,
        paused=state.table.paused,
        waits_for_you=bool(needed),
        has_offer=any(number in yours for number in offers.values()),
        deadline=min(moments, default=None),
    )


@router.get("/tables")
async def list_your_tables(request: Request, rooms: AllRooms, person: CurrentPerson) -> YourTables:
    """List the rooms that know this browser or a device that is linked with it, the latest first."""
    tables = [_summary(room, hashes) for room, hashes in await rooms_that_know(request, rooms, person)]
    return YourTables(tables=sorted(tables, key=lambda table: table.changed_at, reverse=True))
