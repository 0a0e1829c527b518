"""These routes read a room's log: its events, and a finished game's record, replay, story and finale."""

from functools import partial
from typing import Annotated, Any, Literal

from fastapi import Query, Request, Response
from pydantic import BaseModel, Field

from app.access.messages import MAX_SEQ, Action
from app.api.dependencies import AllRooms, AskedLanguage, CurrentCaller, CurrentRoom, UncheckedCaller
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


class Mark(BaseModel):
    score: int
    label: str


class Race(BaseModel):
    label: str
    scores: list[list[int]] = Field(description="This has every seat's score at each point, from the start.")
    steps: list[int] = Field(description="This has the replay's step at each point.")
    times: list[str] = Field(description="This names each point.")
    totals: list[str] = Field(description="This words each seat's last score.")
    out: list[int | None] = Field(description="This has the point by which each seat had left, if it did.")
    sides: list[int] = Field(description="Partners have the same number.")
    marks: list[Mark]


class TurningPoint(BaseModel):
    kind: Literal["lead", "pulled_away", "surge", "resignation", "tie", "finish"]
    at: int = Field(description="This is its point in the race.")
    step: int
    seats: list[int]
    title: str
    text: str | None


class Award(BaseModel):
    seat: int
    kind: str
    title: str
    text: str
    figure: int | None
    step: int | None
    is_best: bool = Field(description="No other seat has a better figure, and the title says so.")
    shared_with: list[int]


class Finale(BaseModel):
    race: Race
    turning_point: TurningPoint
    awards: list[Award] = Field(description="Each seat has one, in the order of the seats.")


class FinaleAnswer(BaseModel):
    finale: Finale | None = Field(description="Some games have none.")


class Story(FinaleAnswer):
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


@router.get("/finale", response_model=FinaleAnswer)
async def get_finale(
    request: Request, rooms: AllRooms, room: CurrentRoom, language: AskedLanguage
) -> Response:
    """Give a finished game's race, turning point and awards, in the language that is asked for."""
    return await log_response(request, room, "finale", partial(replay.finale, rooms.store, room), language)
