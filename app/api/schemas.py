"""These are the answers that several route files share. One that a single file uses is declared there."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from app.access.messages import Action
from app.engine.contract import Json

Status = Literal["lobby", "playing", "finished"]


class ErrorDetail(BaseModel):
    code: str = Field(description="This is stable, so a program can act on it.")
    message: str = Field(description="This is a sentence for the player.")
    retry_after: int | None = Field(None, description="A 429 or 503 says how many seconds to wait.")


class ErrorResponse(BaseModel):
    error: ErrorDetail


class Committed(BaseModel):
    """A change has been stored, and `seq` is the room's count of changes."""

    seq: int


class SeatToken(BaseModel):
    """The client now holds this seat, and sends `token` to act for it."""

    code: str
    seat: int
    token: str


class Event(BaseModel):
    """This is something that happened. Its other keys depend on its `type`."""

    model_config = ConfigDict(extra="allow")

    type: str


class LoggedEvent(Event):
    """This is an event with the `seq` of the change that it was part of."""

    seq: int


class Spectator(BaseModel):
    id: str
    name: str | None
    tv: bool


class Seat(BaseModel):
    seat: int = Field(description="This counts from 0, and moves down when a lobby seat is removed.")
    player: int = Field(description="This never changes, and is never reused in the room.")
    name: str
    piece: str
    bot: bool
    level: str | None
    host: bool
    entropy: str | None
    stand_in: Literal["absent", "stepped_away"] | None
    latecomer: bool


class Result(BaseModel):
    winners: list[int]
    scores: list[int]
    reason: str
    places: list[int]


class RoomSettings(BaseModel):
    clock: str
    paused: bool
    locked: bool
    suggestions: bool
    speed: str


class OpenClaim(BaseModel):
    id: int
    seat: int
    number: str
    approvals: list[int]


class BenchedPlayer(BaseModel):
    player: int
    name: str


class FinishedGame(BaseModel):
    code: str
    game: str
    winners: list[str]


class GameSetup(BaseModel):
    """These keys stay the same from a game's first move to its last."""

    code: str
    game: str
    options: dict[str, str]
    seats: list[Seat]
    commitment: str


class Position(GameSetup):
    """This is a game at one moment, as one seat or a spectator sees it."""

    status: Status
    you: int | None = Field(description="This is the client's seat, or null for a spectator.")
    waiting_on: list[int] = Field(description="These seats' decisions hold the game up.")
    view: Json | None = Field(description="Each game has its own keys here. It is null in the lobby.")
    legal: list[Action] = Field(description="Each of these can be sent as it stands.")
    result: Result | None


class Snapshot(Position):
    """This is the whole room, as the client may see it."""

    seq: int = Field(description="This is 1 when the room opens, and one more with every change.")
    entropy: list[str]
    seed: str | None
    table: RoomSettings
    claims: list[OpenClaim]
    bench: list[BenchedPlayer]
    evening: list[FinishedGame]
    next: str | None = Field(description="This is the code of the rematch.")
    address: str | None = Field(description="The host has given this address for invites.")
