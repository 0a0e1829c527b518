"""The changes that keep a game going when someone is slow or gone."""

from app.engine.contract import Refusal
from app.rooms import clocks, lobby, playing, times
from app.rooms.attendance import Attendance
from app.rooms.draft import Draft
from app.rooms.state import RoomState, Seat


def require_awaited(room: RoomState, waiting_on: list[int], number: int) -> Seat:
    seat = room.seat_at(number)
    if number not in waiting_on:
        raise Refusal("not_waited_on", f"The table is not waiting for {seat.name}.")
    return seat


def _awaited(draft: Draft, number: int) -> Seat:
    playing.require_playing(draft.room)
    return require_awaited(draft.room, draft.game.waiting_on(draft.play), number)


def ping(draft: Draft, name: str, number: int) -> None:
    draft.tell("pinged", seat=number, name=_awaited(draft, number).name, by=name)


def play_for(draft: Draft, player: int | None, number: int, seen: int | None) -> None:
    """`seen` keeps two people who tap together from making two moves."""
    room = draft.room
    asker, seat = room.seats[room.require_seat(player)], _awaited(draft, number)
    if seen is not None and seen < seat.last_acted:
        raise Refusal("stale", f"{seat.name} has moved since then. Look at the table again.")
    if room.table.paused:
        raise Refusal("paused", "The game is paused, so nobody is late.")
    if not clocks.is_overdue(room, clocks.waited(room, number, draft.idle)):
        raise Refusal("too_soon", f"{seat.name} gets {times.GRACE_SECONDS:.0f} seconds to decide.")
    draft.tell("played_for", seat=number, name=seat.name, by=asker.name)
    playing.move(draft, seat.player, None, draft.game.passive(draft.play, number), None, "table")


def time_out(draft: Draft, number: int) -> None:
    seat = _awaited(draft, number)
    if not clocks.has_run_out(draft.room, clocks.waited(draft.room, number, draft.idle)):
        raise Refusal("too_soon", f"{seat.name} still has time.")
    draft.tell("played_for", seat=number, name=seat.name, by=None)
    playing.move(draft, seat.player, None, draft.game.passive(draft.play, number), None, "clock")


def seat_stand_in(draft: Draft, player: int | None, number: int, attendance: Attendance) -> None:
    """In one's own seat at any time, and in another's once they are absent."""
    room = draft.room
    asker, seat = room.seats[room.require_seat(player)], room.seat_at(number)
    playing.require_playing(room)
    if seat.is_played_by_bot:
        raise Refusal("stale", f"A bot already plays for {seat.name}.")
    if seat is not asker and not attendance.is_absent(seat.player):
        raise Refusal("too_soon", f"{seat.name} has not been gone for {times.GRACE_SECONDS:.0f} seconds.")
    seat.stand_in = "stepped_away" if seat is asker else "absent"
    draft.tell("stand_in", seat=number, name=seat.name, by=None if seat is asker else asker.name)


def take_back(draft: Draft, player: int | None, number: int) -> None:
    if draft.room.require_seat(player) != number:
        raise Refusal("not_your_seat", "Only its own player can take a seat back.")
    if not draft.room.seats[number].stand_in:
        raise Refusal("stale", "You are playing your own seat already.")
    playing.resume(draft, number)


def heir(room: RoomState, attendance: Attendance) -> Seat | None:
    """Who should host, if that is not who does."""
    # A program has a socket too, but would never press Start.
    at_a_page = attendance.at_a_page()
    able = [seat for seat in room.people if not seat.stand_in or room.status != "playing"]
    there = [seat for seat in able if seat.player in at_a_page]
    if owner := next((seat for seat in there if seat.player == room.owner), None):
        return owner
    if any(seat.player == room.host and not attendance.is_absent(seat.player) for seat in able):
        return None
    return min(there, key=lambda seat: seat.latecomer, default=None)


def pass_host_on(draft: Draft, attendance: Attendance) -> None:
    room = draft.room
    if not (seat := heir(room, attendance)):
        raise Refusal("stale", "The host is here.")
    room.owner = None if seat.player == room.owner else room.owner or room.host
    lobby.make_host(draft, seat)
