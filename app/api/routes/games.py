"""These routes describe the games that this server has."""

from fastapi import Request, Response
from pydantic import BaseModel, Field

from app.api.dependencies import AllRooms, AskedLanguage
from app.api.responses import translated_response
from app.api.routing import api_router
from app.engine.contract import Json
from app.rooms.catalogue import GameEntry, find_game

router = api_router("games", "/api/games")


class SeatRange(BaseModel):
    min: int
    max: int


class MinuteRange(BaseModel):
    min: int
    max: int


class Choice(BaseModel):
    value: str
    label: str
    detail: str
    teams: list[list[int]] = Field([], description="Each gives the seats' teams, for one size of table.")


class Option(BaseModel):
    label: str
    default: str
    choices: list[Choice]
    preselected: str | None = Field(description="The browser picks this in place of the default.")


class Piece(BaseModel):
    id: str
    name: str


class GameSummary(BaseModel):
    id: str
    title: str
    blurb: str
    credit: str | None = Field(description="This names the game's makers, if it is not this project's own.")
    seats: SeatRange
    minutes: MinuteRange | None = Field(description="A game between people usually takes this long.")
    min_age: int | None
    feel: list[str] = Field(description="These few words say what it is like to play.")
    options: dict[str, Option]
    pieces: list[Piece]
    bots: list[str] = Field(description="These are the levels at which its bots play.")
    lesson: bool = Field(description="If this is true, /learn/{id} teaches the game.")
    rules_version: int


class GameDetail(GameSummary):
    pauses: dict[str, float] = Field(description="Each type of event takes this many seconds to show.")
    data: Json = Field(description="This holds the board, tiles and cards that views name by id.")


def _summary(request: Request, entry: GameEntry) -> Json:
    game = entry.game
    return {
        "id": game.id,
        "title": game.title,
        "blurb": game.blurb,
        "credit": game.credit,
        "seats": {"min": game.min_seats, "max": game.max_seats},
        "minutes": game.usual_minutes and dict(zip(("min", "max"), game.usual_minutes, strict=True)),
        "min_age": game.min_age,
        "feel": game.feel,
        "options": game.options,
        "pieces": game.pieces,
        "bots": list(entry.bots.levels),
        "lesson": game.id in request.app.state.lessons,
        "rules_version": game.rules_version,
    }


@router.get("", response_model=list[GameSummary])
async def list_games(request: Request, rooms: AllRooms, language: AskedLanguage) -> Response:
    """List the games, with their options, pieces and bots."""
    return translated_response([_summary(request, entry) for entry in rooms.games.values()], language)


@router.get("/{game}", response_model=GameDetail)
async def get_game(request: Request, rooms: AllRooms, game: str, language: AskedLanguage) -> Response:
    """Describe one game, with its fixed data."""
    entry = find_game(rooms.games, game)
    detail = {"pauses": dict(entry.bots.pauses), "data": entry.game.phrased_data()}
    return translated_response(_summary(request, entry) | detail, language)
