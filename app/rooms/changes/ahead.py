"""In a game over days, the server makes the moves that need no visit: only answers and standing answers."""

from app.engine.contract import Json, Refusal
from app.phrases import t
from app.rooms.changes import playing
from app.rooms.model.attendance import Attendance
from app.rooms.model.draft import Draft
from app.rooms.model.state import RoomState


def is_running(room: RoomState) -> bool:
    return room.is_over_days and room.status == "playing" and not room.table.paused


def require_over_days(room: RoomState) -> None:
    playing.require_playing(room)
    if not room.is_over_days:
        raise Refusal("not_over_days", t("That is only for a game that is played over days."))


def set_standing(draft: Draft, player: int | None, sent: Json) -> None:
    number = draft.room.require_seat(player)
    require_over_days(draft.room)
    draft.room.seats[number].standing = sent and draft.game.over_days.read_standing(draft.play, number, sent)


def _only_answer(draft: Draft, number: int) -> Json | None:
    is_person = not draft.room.seats[number].is_played_by_bot
    return draft.game.over_days.only_answer(draft.play, number) if is_person else None


def answer_of(draft: Draft, number: int) -> Json | None:
    """Gives the move that a seat which is waited on will make with no visit from its player."""
    seat = draft.room.seats[number]
    if not is_running(draft.room) or seat.is_played_by_bot:
        return None
    given = seat.standing and draft.game.over_days.standing_answer(draft.play, number, seat.standing)
    return given or _only_answer(draft, number)


def needs_player(draft: Draft, number: int) -> bool:
    """Says whether the game waits for this seat's player in person."""
    return (
        draft.room.status == "playing"
        and not draft.room.seats[number].is_played_by_bot
        and number in draft.game.waiting_on(draft.play)
        and not answer_of(draft, number)
    )


def ready(draft: Draft) -> list[int]:
    """Lists the seats whose answers can go in. A standing one waits for the rest, or its haste would show."""
    awaited = draft.game.waiting_on(draft.play) if is_running(draft.room) else []
    if all(answer_of(draft, number) for number in awaited):
        return awaited
    return [number for number in awaited if _only_answer(draft, number)]


def due(draft: Draft, attendance: Attendance) -> list[int]:
    """Leaves out a player who is at the table, and may want to do something before their only answer."""
    seats = draft.room.seats
    return [
        number
        for number in ready(draft)
        if not (_only_answer(draft, number) and attendance.has_just_looked(seats[number].player))
    ]


def answer(draft: Draft, number: int, attendance: Attendance) -> None:
    if not (number in due(draft, attendance) and (action := answer_of(draft, number))):
        raise Refusal("stale", t("That request is not due."))
    playing.move(draft, draft.room.seats[number].player, None, action, None, "ahead")


def drop_used_up(draft: Draft) -> None:
    for number, seat in enumerate(draft.room.seats):
        if seat.standing:
            is_kept = draft.room.is_over_days and draft.room.status == "playing"
            over_days = draft.game.over_days
            seat.standing = over_days.still_standing(draft.play, number, seat.standing) if is_kept else {}
