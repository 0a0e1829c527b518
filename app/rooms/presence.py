"""What a table is told that is no committed change: who is there, and how the clocks stand."""

from app.engine.contract import Json
from app.rooms import clocks
from app.rooms.room import Room

MOST_WATCHERS_LISTED = 50


def presence(room: Room) -> Json:
    state, attendance, waited = room.state, room.attendance, room.waited()
    limit = clocks.SECONDS[state.table.clock]
    watchers = list(attendance.watchers().values())[:MOST_WATCHERS_LISTED]
    return {
        "online": sorted(attendance.online()),
        "tv": any(visit.tv for visit in attendance.visits),
        "absent": [seat.player for seat in state.people if attendance.is_absent(seat.player)],
        "overdue": [seat for seat, seconds in waited.items() if clocks.is_overdue(state, seconds)],
        "clocks": [
            {"seat": seat, "left": round(max(0.0, limit - seconds), 1)} for seat, seconds in waited.items()
        ]
        if limit
        else [],
        "watchers": [{"id": visit.visitor, "name": visit.name, "tv": visit.tv} for visit in watchers],
    }


def announce(room: Room) -> None:
    if curious := [listener for listener in room.listeners if listener.wants_presence]:
        now = presence(room)
        for listener in curious:
            listener.notice(now)
