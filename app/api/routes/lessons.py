"""These routes play a game's lesson. They store nothing, and touch no room."""

from typing import Annotated

from fastapi import Depends, Request, Response
from pydantic import BaseModel, Field

from app.access.identity import address_of
from app.access.messages import Action, RequestModel
from app.api.dependencies import AllRooms, AskedLanguage
from app.api.requests import admission_of
from app.api.responses import json_response, translated_response
from app.api.routing import api_router
from app.api.schemas import Snapshot
from app.engine.contract import Json, Refusal
from app.lessons.attempt import Attempt
from app.lessons.script import Lesson
from app.phrases import t
from app.rooms.catalogue import GameEntry, find_game

router = api_router("lessons", "/api/lessons/{game}")


class LessonMoves(RequestModel):
    moves: list[Action] = Field([], fail_fast=True, description="These are all the learner's moves so far.")


class LessonPreviewRequest(LessonMoves):
    action: Action


class LessonTask(BaseModel):
    id: str
    title: str
    text: str
    ask: str | None = Field(description="If this is null, the only move is of the type `go_on`.")


class LessonProgress(BaseModel):
    tasks: int = Field(description="The lesson has this many, and each move does one.")
    task: LessonTask | None = Field(description="This is null once all are done.")
    closing: str
    positions: list[Snapshot] = Field(description="The last move and each reply to it led to these.")
    events: list[Json] = Field(description="These are all so far, each with the `seq` of its position.")


def lesson_of(request: Request, rooms: AllRooms, game: str) -> tuple[GameEntry, Lesson]:
    entry = find_game(rooms.games, game)
    if (lesson := request.app.state.lessons.get(entry.game.id)) is None:
        raise Refusal("not_found", t("{game} has no lesson.", game=entry.game.title))
    return entry, lesson


async def find_lesson(request: Request, rooms: AllRooms, game: str) -> tuple[GameEntry, Lesson]:
    admission_of(request).count_request(address_of(request.scope))
    return lesson_of(request, rooms, game)


CurrentLesson = Annotated[tuple[GameEntry, Lesson], Depends(find_lesson)]


@router.post("", response_model=LessonProgress)
async def play_lesson(lesson: CurrentLesson, body: LessonMoves, language: AskedLanguage) -> Response:
    """Play the lesson from its start through these moves, and say what comes next."""
    attempt = Attempt(*lesson, body.moves)
    task = attempt.task
    progress = {
        "tasks": len(attempt.lesson.tasks),
        "task": task and {name: getattr(task, name) for name in LessonTask.model_fields},
        "closing": attempt.lesson.closing,
        "positions": attempt.positions,
        "events": attempt.events,
    }
    return translated_response(progress, language)


@router.post("/preview", response_model=Json)
async def preview_in_lesson(lesson: CurrentLesson, body: LessonPreviewRequest) -> Response:
    """Show what an action would come to after these moves."""
    return json_response(Attempt(*lesson, body.moves).preview(body.action))
