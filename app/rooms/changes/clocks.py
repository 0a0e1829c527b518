"""The turn clocks count for how long the table has waited on each seat, and say when time has run out.

A seat stores its wait as of the room's last change. The rest is the room's idle time, which grows only
while a server has the room open, so downtime is never counted. Nor is the time before a player came back to
a table that everyone had left: that is what `counted` holds, from `Sitting`.
"""

from collections.abc import Mapping

from app import times
from app.engine.contract import Json
from app.rooms.model.deadline import DAY_CLOCKS
from app.rooms.model.draft import Draft
from app.rooms.model.state import RoomState, Seat
from app.rooms.sync.views import Views

SECONDS = {"off": None, "relaxed": 120, "brisk": 30, **dict.fromkeys(DAY_CLOCKS)}
"""Each decision may take this long. The clocks for days count real time instead, in `deadlines`."""
LEAST_SECONDS = 15
"""Whoever would come back to less than this gets the whole time."""

Counted = Mapping[int, float]


def waited(room: RoomState, number: int, idle: float, counted: Counted) -> float:
    """Gives the seconds waited, which are below zero while the table is shown what led to the decision."""
    seat = room.seats[number]
    seconds = seat.waited + (0 if room.table.paused else idle)
    return seconds if seat.is_played_by_bot else min(seconds, counted.get(seat.player, seconds))


def carried(room: RoomState, waits: Mapping[int, float]) -> dict[int, float]:
    """Gives the waits, by player, that go on from where they were when a room is loaded."""
    most = (SECONDS[room.table.clock] or 0) - LEAST_SECONDS
    return {room.seats[seat].player: seconds for seat, seconds in waits.items() if 0 < seconds <= most}


def is_running(room: RoomState) -> bool:
    return room.status == "playing" and bool(SECONDS[room.table.clock]) and not room.table.paused


def is_stopped(seat: Seat, counted: Counted) -> bool:
    """A person's clock waits until they are back, and a bot's until anyone is."""
    return not counted if seat.is_played_by_bot else seat.player not in counted


def has_run_out(room: RoomState, number: int, idle: float, counted: Counted) -> bool:
    return (
        is_running(room)
        and not is_stopped(room.seats[number], counted)
        and waited(room, number, idle, counted) >= (SECONDS[room.table.clock] or 0)
    )


def is_overdue(room: RoomState, seconds: float) -> bool:
    return seconds >= times.GRACE_SECONDS and not (room.table.paused or room.is_over_days)


def wind(draft: Draft, before: Views, after: Views, counted: Counted) -> None:
    """Carries each wait over a change, or starts it afresh."""
    for number, seat in enumerate(draft.room.seats):
        was_awaited, is_awaited = number in before.waiting_on, number in after.waiting_on
        if not (was_awaited or is_awaited or seat.waited):
            continue
        if is_awaited and starts_afresh(draft, seat, before, after):
            seat.waited = -draft.game_entry.bots.showing_time(draft.events)
        elif not is_awaited and _is_another_decision(seat, before, after):
            # Until then an answer may be taken back, and the wait goes on from where it stopped.
            seat.waited = 0
        elif was_awaited and not before.around["table"]["paused"]:
            seconds = seat.waited + draft.idle
            # One who is not back must find the whole time when a pause ends.
            most = counted.get(seat.player, 0 if draft.room.table.paused else seconds)
            seat.waited = round(seconds if seat.is_played_by_bot else min(seconds, most), 2)


def _decision(passive: Json | None) -> object:
    """A question stays the same when its passive answer changes, as a debtor's does with their means."""
    return passive and passive.get("question", passive)


def _is_another_decision(seat: Seat, before: Views, after: Views) -> bool:
    return bool(
        _decision(before.passive(seat.player)) != _decision(after.passive(seat.player))
        or before.around["table"]["clock"] != after.around["table"]["clock"]
    )


def starts_afresh(draft: Draft, seat: Seat, before: Views, after: Views) -> bool:
    """Building and bargaining buy no time, and a seat that the table has played for stays overdue."""
    number, passive, move = after.seats[seat.player], before.passive(seat.player), draft.move
    if not passive:
        return True
    if move and move.player == seat.player:
        if move.by == "table":
            return False
        if draft.draws or move.action["type"] == passive["type"]:
            return True
    was, now = before.around["seats"][number], after.around["seats"][number]
    # Whoever takes a seat over gets the whole time, but not by stepping away and back.
    has_changed_hands = was["bot"] != now["bot"] or (was["stand_in"], now["stand_in"]) == ("absent", None)
    return has_changed_hands or _is_another_decision(seat, before, after)
