"""Works out which notices a room's change calls for. They are queued in the same transaction."""

from collections.abc import Iterator

from app import times
from app.notices.kinds import Kind
from app.notices.timing import REMINDER_NOTICE
from app.rooms.changes import handover
from app.rooms.model.change import Change
from app.rooms.model.draft import Draft
from app.rooms.model.state import Seat
from app.store import notices
from app.store.notices import Notice
from app.store.rows import Statement

SETTLE_SECONDS = 2.0
"""By then the server has made the moves that need no visit, and a page that was locked has said so."""


def reminder_for(code: str, seat: Seat) -> Notice:
    assert seat.deadline
    at = seat.deadline.at
    return Notice(
        code, seat.player, Kind.DEADLINE, max(at - REMINDER_NOTICE, times.wall() + SETTLE_SECONDS), at
    )


def queue_notices(change: Change) -> Iterator[Statement]:
    room, code = change.after.room, change.after.code
    if not any(seat.device for seat in room.seats):
        return
    for seat, kind in _causes(change):
        # At a live table nearly everyone is looking, and each move would write a row for nothing.
        if seat.device and (room.is_over_days or not change.attendance.is_looking(seat.player)):
            claimed = _just_claimed(change.after)
            send_at = max(times.wall() + SETTLE_SECONDS, claimed.claim_notice_at if claimed else 0)
            yield from notices.queue(Notice(code, seat.player, kind, send_at), seat.device)
    for seat, was in _seats_then_and_now(change):
        if seat.device and seat.deadline and _reminded_of(seat) != _reminded_of(was):
            yield from notices.queue(reminder_for(code, seat), seat.device)


def _just_claimed(draft: Draft) -> Seat | None:
    claimed = [claim.player for claim in draft.room.claims if claim.id == draft.seq]
    return next((seat for seat in draft.room.people if seat.player in claimed), None)


def _reminded_of(seat: Seat) -> tuple[str | None, float | None]:
    return seat.device, seat.deadline.at if seat.deadline else None


def _seats_then_and_now(change: Change) -> Iterator[tuple[Seat, Seat]]:
    """Seats move only in the lobby."""
    room = change.after.room
    return zip(room.seats, [] if room.status == "lobby" else change.before.room.seats, strict=False)


def _causes(change: Change) -> Iterator[tuple[Seat, Kind]]:
    before, after = change.before, change.after
    room, offers = after.room, after.game.over_days.open_offers
    for number, (seat, was) in enumerate(_seats_then_and_now(change)):
        if number in change.waiting_on and _is_new_wait(change, number, seat, was):
            yield seat, Kind.TURN
    # A bot takes its offer back within seconds, so that would lead to nothing.
    if after.move and after.move.by == "player" and room.status == "playing":
        known = offers(before.play)
        receivers = {seat for offer, seat in offers(after.play).items() if offer not in known}
        yield from ((room.seats[seat], Kind.OFFER) for seat in receivers)
    if change.is_plain_move:
        return
    if room.status == "finished" and before.room.status != "finished":
        yield from ((seat, Kind.END) for seat in room.people)
    if claimed := _just_claimed(after):
        yield claimed, Kind.CLAIM
        yield from ((seat, Kind.VOTE) for seat in handover.voters(room, claimed) if room.is_over_days)
    for host in (seat for seat in room.people if seat.player == room.host and room.is_over_days):
        if room.host_request and not before.room.host_request:
            yield host, Kind.HOST
        # A rematch opens with everyone seated, and nobody has joined it.
        if room.status == "lobby" and len(room.people) > len(before.room.people) > 0:
            yield host, Kind.JOINED


def _is_new_wait(change: Change, number: int, seat: Seat, was: Seat) -> bool:
    """Whoever has just moved knows that it is still their turn, but not if the move was made for them."""
    move = change.after.move
    if move and move.seat == number:
        return move.by != "player"
    has_new_clock = bool(seat.deadline and not was.deadline)
    return number not in change.was_waiting_on or has_new_clock or seat.reminded_at != was.reminded_at
