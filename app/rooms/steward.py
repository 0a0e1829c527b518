"""What the server does for a room unasked: clocks that run out, players who return, and hosts who do not."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from functools import partial

from app.engine.contract import Refusal
from app.rooms import absence, clocks, handover, presence, times
from app.rooms.draft import Draft
from app.rooms.room import Room
from app.store.rows import Unavailable

logger = logging.getLogger(__name__)

ROOMS_AT_A_STRETCH = 50

Duty = Callable[[Draft], None]


def _is_deserted(room: Room) -> bool:
    return all(room.attendance.is_absent(seat.player) for seat in room.state.people)


def duties(room: Room) -> list[Duty]:
    """Each checks again when its turn comes, so that it is done once however many servers notice it."""
    state, attendance = room.state, room.attendance
    due: list[Duty] = [
        partial(absence.take_back, player=seat.player, number=number)
        for number, seat in enumerate(state.seats)
        if seat.stand_in == "absent" and state.status == "playing" and seat.player in attendance.online()
    ]
    due += [
        partial(handover.settle_in_time, claim_id=claim.id, attendance=attendance)
        for claim in state.claims
        if handover.verdict(state, claim, attendance) is not None
    ]
    if absence.heir(state, attendance):
        due.append(partial(absence.pass_host_on, attendance=attendance))
    if clocks.is_running(state) and not _is_deserted(room):
        due += [
            partial(absence.time_out, number=seat)
            for seat, seconds in room.waited().items()
            if clocks.has_run_out(state, seconds)
        ]
    return due


async def attend(room: Room) -> None:
    for duty in duties(room):
        try:
            with contextlib.suppress(Refusal, Unavailable):
                await room.change(duty)
        except Exception:
            logger.exception("Room %s could not be kept going", room.code)


def _is_calm(room: Room) -> bool:
    """Everyone is here and nobody is late, as at nearly every table at nearly every moment."""
    return (
        room.attendance.is_complete
        and not room.state.claims
        and room.state.table.clock == "off"
        and room.idle + max([seat.waited for seat in room.state.seats], default=0) < times.GRACE_SECONDS
    )


def _look_over(room: Room) -> bool:
    """Whether anything is due."""
    if duties(room):
        return True
    if clocks.is_running(room.state) and _is_deserted(room):
        # With the router down or everyone at dinner, the clocks must not play the game out.
        room.set_idle(0)
    presence.announce(room)
    room.attendance.is_complete = len(room.attendance.online()) == len(room.state.people)
    return False


async def attend_all(rooms: list[Room]) -> None:
    """Each second. A fault in one room must not stop the clocks of the rest."""
    busy = []
    for number, room in enumerate(rooms, 1):
        try:
            if not _is_calm(room) and _look_over(room):
                busy.append(room)
        except Exception:
            logger.exception("Room %s could not be kept going", room.code)
        if number % ROOMS_AT_A_STRETCH == 0:
            await asyncio.sleep(0)
    await asyncio.gather(*map(attend, busy))
    for room in busy:
        presence.announce(room)
