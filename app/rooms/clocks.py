"""For how long the table has waited on each seat.

A seat stores its wait as of the room's last change. The rest is the room's idle time, which grows only
while a server has the room open, so downtime is never counted.
"""

from app.rooms import times
from app.rooms.draft import Draft
from app.rooms.state import RoomState, Seat
from app.rooms.views import Views

SECONDS = {"off": None, "relaxed": 120, "brisk": 30}
"""For each decision."""


def waited(room: RoomState, seat: int, idle: float) -> float:
    """Below zero while the table is still being shown what led to the decision."""
    return room.seats[seat].waited + (0 if room.table.paused else idle)


def is_running(room: RoomState) -> bool:
    return room.status == "playing" and room.table.clock != "off" and not room.table.paused


def has_run_out(room: RoomState, seconds: float) -> bool:
    return is_running(room) and seconds >= (SECONDS[room.table.clock] or 0)


def is_overdue(room: RoomState, seconds: float) -> bool:
    return seconds >= times.GRACE_SECONDS and not room.table.paused


def wind(draft: Draft, before: Views, after: Views) -> None:
    """Carry each wait over a change, or start it afresh."""
    awaited = after.waiting_on
    for number, seat in enumerate(draft.room.seats):
        if number not in awaited:
            seat.waited = 0
        elif number not in before.waiting_on or _starts_afresh(draft, seat, before, after):
            seat.waited = -draft.title.bots.showing_time(draft.events)
        elif not before.around["table"]["paused"]:
            seat.waited = round(seat.waited + draft.idle, 2)


def _starts_afresh(draft: Draft, seat: Seat, before: Views, after: Views) -> bool:
    """Building and bargaining buy no time, and a seat that the table has played for stays overdue."""
    number, passive, move = after.seats[seat.player], before.passive(seat.player), draft.move
    assert passive
    if move and move.player == seat.player:
        if move.by == "table":
            return False
        if draft.draws or move.action["type"] == passive["type"]:
            return True
    was, now = before.around["seats"][number], after.around["seats"][number]
    # Whoever takes a seat over gets the whole time, but not by stepping away and back.
    has_changed_hands = was["bot"] != now["bot"] or (was["stand_in"], now["stand_in"]) == ("absent", None)
    return bool(
        has_changed_hands
        or passive != after.passive(seat.player)
        or before.around["table"]["clock"] != after.around["table"]["clock"]
    )
