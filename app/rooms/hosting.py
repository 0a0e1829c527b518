"""What a host can change at any time: the clock, the pause, the lock, who watches, and who hosts."""

from msgspec import Struct

from app.engine.contract import Refusal
from app.rooms import clocks, lobby
from app.rooms.attendance import Attendance
from app.rooms.draft import Draft
from app.rooms.names import one_of

SPEEDS = {"normal": 1, "fast": 4, "fastest": 100}
"""By how much the bots' waits are divided."""
MOST_REMEMBERED = 200


class TableChanges(Struct, forbid_unknown_fields=True):
    clock: str | None = None
    paused: bool | None = None
    locked: bool | None = None
    suggestions: bool | None = None
    speed: str | None = None


def set_table(draft: Draft, player: int | None, changes: TableChanges, attendance: Attendance) -> None:
    room = draft.room
    if changes == TableChanges(paused=False):
        # Anyone's to end, or a host who wandered off with the page open would freeze the game.
        if room.people:
            room.require_seat(player)
    else:
        lobby.require_say(draft, player)
    if changes.locked is not None:
        draft.room.require_host(player)
    words = {"clock": list(clocks.SECONDS), "speed": list(SPEEDS)}
    for name in changes.__struct_fields__:
        value = getattr(changes, name)
        if isinstance(value, str):
            value = one_of(words[name], value, "invalid_option", f"The {name}")
        if value is not None and value != getattr(room.table, name):
            setattr(room.table, name, value)
            draft.tell("table_set", setting=name, value=value)
    if changes.locked is not None:
        room.admitted = present(attendance) if changes.locked else []


def set_address(draft: Draft, player: int | None, address: str | None) -> None:
    """A room that a TV has opened has no host, and nobody can come until it has an address."""
    if draft.room.host is not None:
        draft.room.require_host(player)
    draft.room.address = address


def present(attendance: Attendance) -> list[str]:
    return list(dict.fromkeys(visit.visitor for visit in attendance.visits))[:MOST_REMEMBERED]


def remove_watcher(draft: Draft, player: int | None, visitor: str, attendance: Attendance) -> None:
    room = draft.room
    draft.room.require_host(player)
    if not (watcher := attendance.watchers().get(visitor)):
        raise Refusal("unknown_watcher", "That spectator is not here any more.")
    room.removed = [*room.removed[1 - MOST_REMEMBERED :], visitor]
    room.claims = [claim for claim in room.claims if claim.visitor != visitor]
    draft.tell("watcher_removed", name=watcher.name)


def hand_over_host(draft: Draft, player: int | None, number: int) -> None:
    draft.room.require_host(player)
    seat = draft.room.seat_at(number)
    if seat.is_played_by_bot:
        raise Refusal("not_a_person", "A bot cannot host.")
    draft.room.owner = None
    lobby.make_host(draft, seat)
