"""These routes read a room's log: its events and, once the game is over, its record, replay and story."""

from functools import partial
from typing import Annotated, Any, Literal

from fastapi import Query, Request, Response
from pydantic import BaseModel, Field

from app.access.messages import MAX_SEQ, Action
from app.api.dependencies import AllRooms, CurrentCaller, CurrentRoom, UncheckedCaller
from app.api.log_responses import log_response
from app.api.responses import json_response
from app.api.routing import api_router
from app.api.schemas import Event, GameSetup, LoggedEvent, Position, Result
from app.engine.contract import Json
from app.records import history, replay

router = api_router("history", "/api/rooms/{code}")


class EventPage(BaseModel):
    events: list[LoggedEvent]
    next: int | None = Field(description="This is the `after` for the next page, or null on the last.")


class RecordedDraw(BaseModel):
    seq: int
    purpose: str
    below: int
    value: int


class RecordedAction(BaseModel):
    seq: int
    seat: int
    action: Action


class Record(GameSetup):
    seed: str
    entropy: list[str]
    result: Result
    rules_versions: list[int]
    draws: list[RecordedDraw]
    actions: list[RecordedAction]


class PatchOperation(BaseModel):
    """This is one operation of a JSON Patch (RFC 6902)."""

    op: Literal["add", "remove", "replace"]
    path: str
    value: Any = None


class ReplayStep(BaseModel):
    events: list[Event]
    patch: list[PatchOperation]


class Replay(BaseModel):
    start: Position
    steps: list[ReplayStep]


class Story(BaseModel):
    end: Position
    story: Json | None = Field(description="Each game has its own figures, and some have none.")


@router.get("/events", response_model=EventPage)
async def list_events(
    rooms: AllRooms, caller: CurrentCaller, after: Annotated[int, Query(ge=0, le=MAX_SEQ)] = 0
) -> Response:
    """List the events after a `seq` that the client may see, a page at a time."""
    return json_response(await history.events_page(rooms.store, caller.room, caller.player, after))


@router.get("/record", response_model=Record)
async def get_record(request: Request, rooms: AllRooms, room: CurrentRoom, _: UncheckedCaller) -> Response:
    """Give a finished game's seed, draws and actions, from which anyone can check it."""
    return await log_response(request, room, "record", partial(history.record, rooms.store, room))


@router.get("/replay", response_model=Replay)
async def get_replay(
    request: Request, rooms: AllRooms, room: CurrentRoom, seat: int | None = None
) -> Response:
    """Give a finished game step by step. With `seat`, it is shown as that seat saw it."""
    work_out = partial(replay.replay, rooms.store, room, seat)
    return await log_response(request, room, ("replay", seat), work_out)


@router.get("/story", response_model=Story)
async def get_story(request: Request, rooms: AllRooms, room: CurrentRoom) -> Response:
    """Give a finished game's last position, and the figures for its charts."""
    return await log_response(request, room, "story", partial(replay.story, rooms.store, room))
