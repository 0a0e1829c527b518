"""What a host can change at any time: the clock, the pause, the lock, who watches, and who hosts."""

from pydantic import BaseModel, ConfigDict

from app import times
from app.engine.contract import Refusal
from app.phrases import t
from app.rooms.changes import clocks, growth, lobby
from app.rooms.model.attendance import Attendance
from app.rooms.model.draft import Draft
from app.rooms.model.names import one_of
from app.rooms.model.state import HostRequest, RoomState, Seat
from app.store.uptime import Uptime

SPEEDS = {"normal": 1, "fast": 4, "fastest": 100}
"""By how much the bots' waits are divided."""
MOST_REMEMBERED = 200


class SettingsChanges(BaseModel):
    """A setting that is left out, or null, stays as it is."""

    model_config = ConfigDict(strict=True, extra="forbid")

    clock: str | None = None
    paused: bool | None = None
    locked: bool | None = None
    suggestions: bool | None = None
    speed: str | None = None


def known_clock(typed: str) -> str:
    return one_of(
        clocks.SECONDS,
        typed,
        "invalid_option",
        lambda choices: t("The clock is one of: {choices}.", choices=choices),
    )


def _known_word(setting: str, typed: str) -> str:
    if setting == "clock":
        return known_clock(typed)
    return one_of(
        SPEEDS, typed, "invalid_option", lambda choices: t("The speed is one of: {choices}.", choices=choices)
    )


def change_settings(
    draft: Draft, player: int | None, changes: SettingsChanges, attendance: Attendance
) -> None:
    room, given = draft.room, changes.model_dump(exclude_none=True)
    if given == {"paused": False}:
        # Anyone's to end, or a host who wandered off with the page open would freeze the game.
        if room.people:
            room.seats[room.require_seat(player)].missed = 0
    else:
        lobby.require_say(draft, player)
    if changes.locked is not None:
        draft.room.require_host(player)
    was_over_days = room.is_over_days
    clock, goes_on = room.table.clock, changes.paused is False and clocks.is_running(room)
    for name, value in given.items():
        if isinstance(value, str):
            value = _known_word(name, value)
        if value != getattr(room.table, name):
            setattr(room.table, name, value)
            draft.tell("table_set", setting=name, value=value)
    if changes.locked is not None:
        room.admitted = present(attendance) if changes.locked else []
    if was_over_days and not room.is_over_days:
        _require_nobody_elsewhere(room, player, attendance)
    if room.is_over_days and not was_over_days:
        for seat in room.seats:
            seat.missed = 0
    # One who has missed a deadline is still elsewhere, and a short clock must wait for them.
    if not was_over_days and (goes_on or room.table.clock not in (clock, "off")):
        attendance.go_on_without_the_rest()


def _require_nobody_elsewhere(room: RoomState, host: int | None, attendance: Attendance) -> None:
    """Or a minute later the host could move for them, or claim their seat and read its secrets."""
    here = {host, *attendance.online()}
    for seat in room.people if room.status == "playing" else []:
        if not (seat.player in here or seat.missed or seat.stand_in):
            raise Refusal(
                "not_here",
                t(
                    "{player} is not here. The game goes on over days until everyone has it open.",
                    player=seat.name,
                ),
            )


def require_say_on_address(room: RoomState, player: int | None) -> None:
    """A room that a TV has opened has no host, and nobody can come until it has an address."""
    if room.host is not None:
        room.require_host(player)


def set_address(draft: Draft, player: int | None, address: str | None) -> None:
    require_say_on_address(draft.room, player)
    draft.room.address = address


def present(attendance: Attendance) -> list[str]:
    return list(dict.fromkeys(visit.visitor for visit in attendance.visits))[:MOST_REMEMBERED]


def remove_watcher(draft: Draft, player: int | None, visitor: str, attendance: Attendance) -> None:
    room = draft.room
    draft.room.require_host(player)
    if not (watcher := attendance.watchers().get(visitor)):
        raise Refusal("unknown_watcher", t("That spectator is not here any more."))
    room.removed = [*room.removed[1 - MOST_REMEMBERED :], visitor]
    room.claims = [claim for claim in room.claims if claim.visitor != visitor]
    draft.tell("watcher_removed", name=watcher.name)


def hand_over_host(draft: Draft, player: int | None, number: int, attendance: Attendance) -> None:
    """For one's own seat, a guest asks for the role and the host says that they keep it."""
    room = draft.room
    is_own = room.require_seat(player) == number
    # A program that hosts would not know to answer.
    is_asking = is_own and player != room.host and (room.is_over_days or room.host in attendance.at_a_page())
    if not is_asking:
        room.require_host(player)
    seat = room.seat_at(number)
    if seat.level or (seat.stand_in and not (is_own and room.status != "playing")):
        raise Refusal("not_a_person", t("A bot cannot host."))
    if is_asking:
        _ask_to_host(draft, seat)
    elif is_own and room.host_request:
        room.host_request = None
    else:
        room.owner = room.host_request = None
        if not is_own:
            lobby.make_host(draft, seat)


def _ask_to_host(draft: Draft, asker: Seat) -> None:
    room = draft.room
    if room.host_request is None:
        growth.require_space_for_talk(draft.seq)
        number = room.require_seat(room.host)
        deadline = room.new_deadline(room.seats[number]) if room.is_over_days else None
        room.host_request = HostRequest(asker.player, times.wall(), deadline)
        draft.tell("pinged", seat=number, name=room.seats[number].name, by=asker.name)


def note_sign_of_life(room: RoomState, player: int | None) -> None:
    """Anything that the host does answers a request for the role."""
    if player == room.host:
        room.host_request = None


def is_request_due(room: RoomState, uptime: Uptime) -> bool:
    if not (asked := room.host_request):
        return False
    return (
        asked.deadline.has_passed(uptime)
        if asked.deadline
        else times.wall() - asked.at >= times.GRACE_SECONDS
    )


def settle_request(draft: Draft, attendance: Attendance, uptime: Uptime) -> None:
    """The host has let their time pass. A minute counts only with the room open and the asker still there."""
    room, asked = draft.room, draft.room.host_request
    if not (asked and is_request_due(room, uptime)):
        raise Refusal("stale", t("Nobody's request to host is due."))
    room.host_request = None
    is_fresh = attendance.open_since <= asked.at and asked.player in attendance.online()
    is_seated = room.seat_of(asked.player) is not None
    if (asked.deadline or is_fresh) and is_seated and not room.next and asked.player != room.host:
        # For good, or the open page that did not answer would have it straight back.
        room.owner = None
        lobby.make_host(draft, room.seats[room.require_seat(asked.player)])
