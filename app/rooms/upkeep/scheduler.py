"""Does what has fallen due in a room: a clock runs out, a player returns, or a host stays away."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from functools import partial
from weakref import WeakKeyDictionary

from app import times
from app.engine.contract import Refusal
from app.rooms.changes import absence, ahead, clocks, deadlines, handover, hosting
from app.rooms.model.draft import Draft
from app.rooms.room import Room
from app.rooms.upkeep import presence
from app.store.rows import Unavailable

logger = logging.getLogger(__name__)

ROOMS_AT_A_STRETCH = 50
MOST_ROUNDS = 30
"""Over days one task can make the next due at once, as each step of a missed turn does."""
REST_SECONDS = 300.0
"""Over days a room stays open while anything is due, so a fault in it would be logged each second."""

DueTask = Callable[[Draft], None]

_failed_at: WeakKeyDictionary[Room, float] = WeakKeyDictionary()


def due_tasks(room: Room) -> list[DueTask]:
    """Lists what is due. Each task checks again when it runs, so that only one server does it."""
    state, attendance, uptime = room.state, room.attendance, room.uptime
    due: list[DueTask] = []
    if deadlines.lacks_outage(state, uptime):
        due.append(partial(deadlines.make_up_for_outages, uptime=uptime))
    due += [
        partial(absence.take_back, player=seat.player, number=number)
        for number, seat in enumerate(state.seats)
        if seat.stand_in == "absent" and state.status == "playing" and seat.player in attendance.online()
    ]
    due += [
        partial(handover.settle_in_time, claim_id=claim.id, attendance=attendance, uptime=uptime)
        for claim in state.claims
        if handover.verdict(state, claim, attendance, uptime) is not None
    ]
    if absence.heir(state, attendance):
        due.append(partial(absence.pass_host_on, attendance=attendance))
    if hosting.is_request_due(state, uptime):
        due.append(partial(hosting.settle_request, attendance=attendance, uptime=uptime))
    if clocks.is_running(state):
        counted = attendance.sitting.counted()
        due += [
            partial(absence.time_out, number=seat, attendance=attendance)
            for seat in room.waited()
            if clocks.has_run_out(state, seat, room.idle, counted)
        ]
    if state.is_over_days:
        due += [
            partial(ahead.answer, number=seat, attendance=attendance)
            for seat in ahead.due(room.now, attendance)
        ]
        due += [
            partial(deadlines.time_out, number=seat, uptime=uptime)
            for seat, deadline in deadlines.running(state).items()
            if deadline.has_passed(uptime)
        ]
    return due


async def run_due(room: Room) -> None:
    for _ in range(MOST_ROUNDS):
        seq = room.seq
        for task in due_tasks(room):
            try:
                with contextlib.suppress(Refusal, Unavailable):
                    await room.change(task)
            except Exception:
                _note_failure(room)
        if room.seq == seq or not room.state.is_over_days:
            return


def _note_failure(room: Room) -> None:
    logger.exception("Room %s could not be kept going", room.code)
    if room.state.is_over_days:
        _failed_at[room] = times.steady()


def _is_resting(room: Room) -> bool:
    return room in _failed_at and times.steady() - _failed_at[room] < REST_SECONDS


def _is_calm(room: Room) -> bool:
    """Says whether everyone is here and nobody is late, as at nearly every table at nearly every moment."""
    return (
        room.attendance.is_complete
        and not (room.state.claims or room.state.host_request)
        and room.state.table.clock == "off"
        and room.idle + max([seat.waited for seat in room.state.seats], default=0) < times.GRACE_SECONDS
    )


def _look_over(room: Room) -> bool:
    """Says whether anything is due, and otherwise announces presence."""
    if due_tasks(room):
        return True
    presence.announce(room)
    room.attendance.is_complete = len(room.attendance.online()) == len(room.state.people)
    return False


async def run_all_due(rooms: list[Room], most_seconds: float | None = None) -> None:
    """Runs each second. A room that fails, or takes longer than `most_seconds`, stops no other's clock."""
    busy = []
    for number, room in enumerate(rooms, 1):
        try:
            if not (_is_calm(room) or _is_resting(room)) and _look_over(room):
                busy.append(room)
        except Exception:
            _note_failure(room)
        if number % ROOMS_AT_A_STRETCH == 0:
            await asyncio.sleep(0)
    if busy:
        await asyncio.wait([asyncio.create_task(run_due(room)) for room in busy], timeout=most_seconds)
    for room in busy:
        presence.announce(room)
