"""Keeps the deadlines of a game over days. They are stored, and fall due whether or not anyone is there."""

import contextlib
import math

from msgspec.structs import replace

from app import times
from app.engine.contract import Refusal
from app.phrases import t, tn
from app.rooms.changes import ahead, clocks, growth, playing
from app.rooms.model.deadline import DAY, Deadline
from app.rooms.model.draft import Draft, Move
from app.rooms.model.state import Claim, HostRequest, RoomState, Seat
from app.rooms.sync.views import Views
from app.store.uptime import Uptime

MOST_AWAY_DAYS = 14
"""A player has this many in all, in each game, so that nobody can hold one up for ever."""
ABANDONED_SECONDS = 30 * DAY
"""With no move by anyone for this long, the game is paused. It then sends no notices, and can expire."""
MOST_MOVES_AT_ONCE = 12
"""That is more than a turn takes, so that no missed deadline can play out a whole game."""


def _timed(room: RoomState) -> list[Seat | Claim | HostRequest]:
    return [*room.seats, *room.claims, *filter(None, [room.host_request])]


def running(room: RoomState) -> dict[int, Deadline]:
    """Gives, by seat, the deadlines of the people who are waited on."""
    return {
        number: seat.deadline
        for number, seat in enumerate(room.seats)
        if seat.deadline and not seat.is_played_by_bot
    }


def wind(draft: Draft, before: Views, after: Views) -> None:
    """Starts and ends the deadlines after a change, and says when the room must next be looked at."""
    # A full room takes no more changes, so whatever fell due in it would stay due for ever.
    room, has_space = draft.room, growth.has_space(draft.seq)
    is_running = has_space and ahead.is_running(room)
    ahead.drop_used_up(draft)
    for number, seat in enumerate(room.seats):
        if not (is_running and number in after.waiting_on and not seat.level):
            seat.deadline = None
        elif seat.deadline and _is_still_late(draft, seat, before, after):
            seat.deadline = replace(seat.deadline, moves_made=seat.deadline.moves_made + 1)
        elif not seat.deadline or clocks.starts_afresh(draft, seat, before, after):
            seat.deadline = replace(room.new_deadline(seat), is_shared=len(after.waiting_on) > 1)
    if is_running and (
        before.around["table"] != after.around["table"]
        or not room.attended_at
        or (draft.move and draft.move.by == "player")
    ):
        room.attended_at = round(times.wall())
    draft.due_at = min(_moments_due(draft, after), default=None) if has_space else None


def _is_still_late(draft: Draft, seat: Seat, before: Views, after: Views) -> bool:
    """The clock plays on until the game waits for someone else, or each step of a turn would take a day."""
    move, deadline = draft.move, seat.deadline
    return bool(
        move
        and deadline
        and move.player == seat.player
        and (move.by == "clock" or (move.by == "ahead" and deadline.moves_made))
        # A turn that follows an auction is a decision of its own.
        and not deadline.is_shared
        and set(after.waiting_on) <= set(before.waiting_on)
        and not _is_next_round(draft, move, after)
        and deadline.moves_made + 1 < MOST_MOVES_AT_ONCE
    )


def _is_next_round(draft: Draft, move: Move, after: Views) -> bool:
    """Whoever plays on alone is asked the same again, and with no roll between, as doubles would have."""
    passive = after.passive(move.player)
    return bool(passive and passive["type"] == move.action["type"] and not draft.draws)


def _moments_due(draft: Draft, after: Views) -> list[float]:
    room = draft.room
    moments = [deadline.at for deadline in running(room).values()]
    moments += [
        claim.deadline.at if claim.approvals else claim.handover.expires
        for claim in room.claims
        if claim.deadline
    ]
    if room.host_request and room.host_request.deadline:
        moments.append(room.host_request.deadline.at)
    has_bot = any(room.seats[number].is_played_by_bot for number in after.waiting_on)
    if ahead.is_running(room) and (has_bot or ahead.ready(draft)):
        moments.append(times.wall())
    return moments


def lacks_outage(room: RoomState, uptime: Uptime) -> bool:
    return any(
        each.deadline and each.deadline.after(uptime.outages) != each.deadline for each in _timed(room)
    )


def make_up_for_outages(draft: Draft, uptime: Uptime) -> None:
    for each in _timed(draft.room):
        if old := each.deadline:
            each.deadline = old.after(uptime.outages)
            if isinstance(each, Claim):
                each.handover.expires += each.deadline.at - old.at


def time_out(draft: Draft, number: int, uptime: Uptime) -> None:
    """Makes the move of a seat whose deadline has passed: the one that it has ready, or the passive one."""
    seat, deadline = draft.room.seats[number], running(draft.room).get(number)
    if not (deadline and deadline.has_passed(uptime)):
        raise Refusal("too_soon", t("{player} still has time.", player=seat.name))
    if times.wall() - draft.room.attended_at > ABANDONED_SECONDS:
        draft.room.table.paused = True
        draft.tell("table_set", setting="paused", value=True)
        return
    if action := ahead.answer_of(draft, number):
        with contextlib.suppress(Refusal):
            playing.move(draft, seat.player, None, action, None, "ahead")
            return
    if not deadline.moves_made:
        draft.tell("played_for", seat=number, name=seat.name, by=None)
    playing.move(draft, seat.player, None, draft.game.passive(draft.play, number), None, "clock")


def away_days_left(seat: Seat) -> int:
    """Counts the days that the player could ask for now, in place of what is left of their present time."""
    used = seat.away_used - max(0.0, seat.away_until - times.wall())
    return max(0, MOST_AWAY_DAYS - math.ceil(round(used / DAY, 2)))


def set_away(draft: Draft, player: int | None, days: int) -> None:
    """A player's clock stands still until they are back. With no days, they are back now."""
    room, number, now = draft.room, draft.room.require_seat(player), times.wall()
    seat = room.seats[number]
    ahead.require_over_days(room)
    if days > (left := away_days_left(seat)):
        raise Refusal(
            "too_long_away",
            tn(
                "You have {count} day away left in this game.",
                "You have {count} days away left in this game.",
                left,
            ),
        )
    was_away = seat.away_until > now
    if not (days or was_away):
        return
    until = round(now + days * DAY) if days else 0
    gained = round(days * DAY - max(0.0, seat.away_until - now))
    seat.away_until, seat.away_used, seat.missed = until, seat.away_used + gained, 0
    if seat.deadline:
        seat.deadline = replace(seat.deadline, at=seat.deadline.at + gained)
    draft.tell("away", seat=number, name=seat.name, until=until or None)
