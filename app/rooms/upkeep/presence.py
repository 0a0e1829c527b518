"""Tells a table who is there and how the clocks stand, which is never stored."""

import asyncio
from weakref import WeakSet

from app import times
from app.engine.contract import Json
from app.rooms.changes import clocks, deadlines
from app.rooms.room import Room
from app.rooms.sync.presence_message import PresenceMessage

MOST_WATCHERS_LISTED = 50

_announcing: WeakSet[Room] = WeakSet()


def _days(room: Room) -> Json:
    state, outages, now = room.state, room.uptime.outages, times.wall()
    asked = state.host_request and state.host_request.deadline
    return {
        "deadlines": [
            {"seat": seat, "at": deadline.after(outages).at}
            for seat, deadline in deadlines.running(state).items()
        ],
        "away": [
            {"seat": number, "until": seat.away_until}
            for number, seat in enumerate(state.seats)
            if seat.away_until > now and state.status == "playing"
        ],
        "claims": [{"id": each.id, "at": each.deadline.at} for each in state.claims if each.deadline],
        "host_answers_by": asked.at if asked else None,
    }


def presence(room: Room) -> Json:
    state, attendance, waited = room.state, room.attendance, room.waited()
    limit = clocks.SECONDS[state.table.clock]
    counted = attendance.sitting.counted()
    stopped = [seat for seat in waited if clocks.is_stopped(state.seats[seat], counted)] if limit else []
    asker = state.host_request and state.host_request.player
    watchers = list(attendance.watchers().values())[:MOST_WATCHERS_LISTED]
    return {
        "online": sorted(attendance.online()),
        "reading": sorted(attendance.reading()),
        "tv": any(visit.tv for visit in attendance.visits),
        "absent": [seat.player for seat in state.people if attendance.is_gone(state, seat)],
        "overdue": [seat for seat, seconds in waited.items() if clocks.is_overdue(state, seconds)],
        "idle": [
            number
            for number, seat in enumerate(state.seats)
            if attendance.is_idle(state, seat, waited.get(number, 0))
        ],
        "clocks": [
            {"seat": seat, "left": limit if seat in stopped else round(max(0.0, limit - seconds), 1)}
            for seat, seconds in waited.items()
            if limit
        ],
        "stopped": stopped,
        "days": _days(room) if state.is_over_days else None,
        "asks_to_host": asker if asker != state.host else None,
        "watchers": [{"id": visit.visitor, "name": visit.name, "tv": visit.tv} for visit in watchers],
    }


def presence_message(room: Room) -> PresenceMessage:
    return PresenceMessage(presence(room), room.seq)


def announce(room: Room) -> None:
    if curious := [listener for listener in room.listeners if listener.wants_presence]:
        now = presence_message(room)
        for listener in curious:
            listener.on_presence(now)


def announce_soon(room: Room) -> None:
    """Announces once for all who leave at the same moment."""

    def now() -> None:
        _announcing.discard(room)
        announce(room)

    if room not in _announcing:
        _announcing.add(room)
        asyncio.get_running_loop().call_soon(now)
