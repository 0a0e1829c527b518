"""These changes keep a game going when someone is slow or gone."""

from app import times
from app.engine.contract import Refusal
from app.phrases import t
from app.rooms.changes import clocks, lobby, playing
from app.rooms.model.attendance import Attendance
from app.rooms.model.draft import Draft
from app.rooms.model.state import RoomState, Seat

REMINDER_SECONDS = 3600
"""However often a player is pinged, it sends them one notice in this long."""


def require_awaited(room: RoomState, waiting_on: list[int], number: int) -> Seat:
    seat = room.seat_at(number)
    if number not in waiting_on:
        raise Refusal("not_waited_on", t("The table is not waiting for {player}.", player=seat.name))
    return seat


def _awaited(draft: Draft, number: int) -> Seat:
    playing.require_playing(draft.room)
    return require_awaited(draft.room, draft.game.waiting_on(draft.play), number)


def ping(draft: Draft, name: str, number: int) -> None:
    seat = _awaited(draft, number)
    if seat.device and times.wall() - seat.reminded_at >= REMINDER_SECONDS:
        seat.reminded_at = times.wall()
    draft.tell("pinged", seat=number, name=seat.name, by=name)


def _waited(draft: Draft, number: int, attendance: Attendance) -> float:
    if number not in draft.game.waiting_on(draft.play):
        return 0
    return clocks.waited(draft.room, number, draft.idle, attendance.sitting.counted())


def play_for(draft: Draft, player: int | None, number: int, seen: int | None, attendance: Attendance) -> None:
    """`seen` keeps two people who tap together from making two moves."""
    room = draft.room
    asker, seat = room.seats[room.require_seat(player)], _awaited(draft, number)
    if seen is not None and seen < seat.last_acted:
        # Translators: The player has made a move in the game.
        raise Refusal("stale", t("{player} has moved since then. Look at the table again.", player=seat.name))
    if room.table.paused:
        raise Refusal("paused", t("The game is paused, so nobody is late."))
    if room.is_over_days:
        raise Refusal(
            "too_soon", t("{player} has until their deadline, and then the clock moves.", player=seat.name)
        )
    if not clocks.is_overdue(room, _waited(draft, number, attendance)):
        raise Refusal(
            "too_soon",
            t(
                "{player} gets {seconds} seconds to decide.",
                player=seat.name,
                seconds=round(times.GRACE_SECONDS),
            ),
        )
    draft.tell("played_for", seat=number, name=seat.name, by=asker.name)
    playing.move(draft, seat.player, None, draft.game.passive(draft.play, number), None, "table")


def time_out(draft: Draft, number: int, attendance: Attendance) -> None:
    """Plays the passive action for a seat whose clock has run out."""
    seat = _awaited(draft, number)
    if not clocks.has_run_out(draft.room, number, draft.idle, attendance.sitting.counted()):
        raise Refusal("too_soon", t("{player} still has time.", player=seat.name))
    draft.tell("played_for", seat=number, name=seat.name, by=None)
    playing.move(draft, seat.player, None, draft.game.passive(draft.play, number), None, "clock")


def seat_stand_in(draft: Draft, player: int | None, number: int, attendance: Attendance) -> None:
    """Has a bot mind a seat: one's own at any time, and another's once they are absent or idle."""
    room = draft.room
    asker, seat = room.seats[room.require_seat(player)], room.seat_at(number)
    playing.require_playing(room)
    if seat.is_played_by_bot:
        raise Refusal("stale", t("A bot already plays for {player}.", player=seat.name))
    is_absent = seat is not asker and attendance.is_gone(room, seat)
    if not (seat is asker or is_absent or attendance.is_idle(room, seat, _waited(draft, number, attendance))):
        if room.is_over_days:
            raise Refusal("too_soon", t("{player} has not missed a deadline.", player=seat.name))
        raise Refusal(
            "too_soon",
            # Translators: The player has neither been away for 1 minute, nor idle for 2 minutes.
            t("{player} has not been gone for a minute, or idle for two.", player=seat.name),
        )
    # An open page is no sign that an idle player is back, so they must say so.
    seat.stand_in = "absent" if is_absent else "stepped_away"
    draft.tell("stand_in", seat=number, name=seat.name, by=None if seat is asker else asker.name)


def take_back(draft: Draft, player: int | None, number: int) -> None:
    if draft.room.require_seat(player) != number:
        raise Refusal("not_your_seat", t("Only its own player can take a seat back."))
    if not draft.room.seats[number].stand_in:
        raise Refusal("stale", t("You are playing your own seat already."))
    playing.resume(draft, number)


def heir(room: RoomState, attendance: Attendance) -> Seat | None:
    """Gives the seat that should take over as host, or None if the host should stay."""
    # A program has a socket too, but would never press Start.
    at_a_page = attendance.at_a_page()
    able = [seat for seat in room.people if not seat.stand_in or room.status != "playing"]
    there = [seat for seat in able if seat.player in at_a_page]
    owner = next((seat for seat in there if seat.player == room.owner), None)
    # One who has wandered off is not back just because the game has ended.
    if owner and owner.stand_in != "stepped_away":
        return owner
    if any(seat.player == room.host and not attendance.is_gone(room, seat) for seat in able):
        return None
    return min(there, key=lambda seat: (bool(seat.stand_in), seat.missed, seat.latecomer), default=None)


def pass_host_on(draft: Draft, attendance: Attendance) -> None:
    room = draft.room
    if not (seat := heir(room, attendance)):
        raise Refusal("stale", t("The host is here."))
    room.owner = None if seat.player == room.owner else room.owner or room.host
    room.host_request = None
    lobby.make_host(draft, seat)
