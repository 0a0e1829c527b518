"""These routes are for a game over days: being away, answering ahead, and how long it will take."""

from fastapi import Response
from pydantic import BaseModel, Field

from app import times
from app.access.authorized import AuthorizedCaller
from app.access.messages import RequestModel
from app.api.dependencies import AllRooms, AskedLanguage, CurrentCaller
from app.api.responses import json_response, translated_response
from app.api.routing import api_router
from app.engine.contract import Json
from app.limits.rates import Rate
from app.phrases import t
from app.rooms.changes import ahead, deadlines, growth

router = api_router("days", "/api/rooms/{code}")

# Translators: These are changes to what you have answered ahead, or to the days for which you are away.
CHANGES = Rate(30, 60, t("Too many changes to your seat."))


class OwnSeat(BaseModel):
    """Only the seat's own player is shown this."""

    last_move: int = Field(description="This is the `seq` of the last move that you made yourself, or 0.")
    waits_for_you: bool = Field(description="The game waits on you, and you have not answered ahead.")
    away_until: float | None = Field(description="This is in Unix time.")
    away_days_left: int
    standing: Json = Field(description="These are your standing answers. Each game has its own keys.")
    standing_choices: Json | None = Field(description="This says what can be answered ahead just now.")


class AwayRequest(RequestModel):
    days: int = Field(ge=0, le=deadlines.MOST_AWAY_DAYS, description="With 0, you are back.")


class StandingAnswers(RequestModel):
    standing: Json = Field(description="These replace all earlier ones.")


class Rounds(BaseModel):
    low: int
    high: int
    text: str = Field(description="This says the same in the game's own words.")


class Estimate(BaseModel):
    days: int | None = Field(description="This holds if each person looks in twice a day.")
    minutes: int | None = Field(description="This is for a game in one sitting.")
    rounds: Rounds | None = Field(description="Play usually goes round the table this often.")


def _own_seat(caller: AuthorizedCaller) -> Response:
    now, room = caller.room.now, caller.room.state
    number = room.require_seat(caller.player)
    seat, is_on = room.seats[number], room.is_over_days and room.status == "playing"
    return json_response(
        {
            "last_move": seat.last_own_move,
            "waits_for_you": ahead.needs_player(now, number),
            "away_until": seat.away_until if seat.away_until > times.wall() else None,
            "away_days_left": deadlines.away_days_left(seat),
            "standing": seat.standing,
            "standing_choices": now.game.over_days.standing_choices(now.play, number) if is_on else None,
        }
    )


def _allow_change(rooms: AllRooms, caller: AuthorizedCaller) -> None:
    caller.room.state.require_seat(caller.player)
    growth.require_space_for_talk(caller.room.seq)
    rooms.limiter.spend(CHANGES, (caller.room.code, caller.player))


@router.get("/you", response_model=OwnSeat)
async def get_own_seat(caller: CurrentCaller) -> Response:
    """Show what the room keeps for you, beside the game."""
    return _own_seat(caller)


@router.put("/you/away", response_model=OwnSeat)
async def set_away(rooms: AllRooms, caller: CurrentCaller, body: AwayRequest) -> Response:
    """Say for how many days from now you are away. Your clock starts when you are back."""
    _allow_change(rooms, caller)
    await caller.change(deadlines.set_away, body.days)
    return _own_seat(caller)


@router.put("/you/standing", response_model=OwnSeat)
async def set_standing_answers(rooms: AllRooms, caller: CurrentCaller, body: StandingAnswers) -> Response:
    """Answer ahead, in secret, so that the game need not wait for you."""
    _allow_change(rooms, caller)
    await caller.change(ahead.set_standing, body.standing)
    return _own_seat(caller)


@router.get("/estimate", response_model=Estimate)
async def estimate_length(caller: CurrentCaller, language: AskedLanguage) -> Response:
    """Say about how long the game would take with the present seats and options, over days and at once."""
    room, game = caller.room.state, caller.room.game_entry.game
    missing = max(0, game.min_seats - len(room.seats))
    people = max(1, len(room.people) + missing)
    table = len(room.seats) + missing, people, room.options
    sitting = game.estimate(*table)
    lengths = {"minutes": sitting and sitting.minutes, "rounds": sitting and sitting.rounds}
    return translated_response({"days": game.over_days.days(*table), **lengths}, language)
