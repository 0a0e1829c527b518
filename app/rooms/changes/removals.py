"""These changes put a player or a spectator out, and let them back in."""

from app.engine.contract import Json, Refusal
from app.phrases import t
from app.rooms.changes import hosting, lobby
from app.rooms.model.attendance import Attendance
from app.rooms.model.draft import Draft
from app.rooms.model.state import RoomState, Seat, Watcher


def browsers_of(seat: Seat, attendance: Attendance) -> list[str]:
    """Gives the visitors that hold a seat. One from an earlier release knows none until a page is open."""
    open_now = [visit.visitor for visit in attendance.visits if seat.token_hash in visit.token_hashes]
    return [seat.visitor, *open_now] if seat.visitor else open_now


def remove_seat(
    draft: Draft, player: int | None, number: int, expected: int | None, attendance: Attendance
) -> None:
    """A locked room stops admitting whoever is removed, or they would sit straight down again."""
    room, seat = draft.room, lobby.remove_seat(draft, player, number, expected)
    if seat.player != player:
        theirs = browsers_of(seat, attendance)
        room.admitted = [visitor for visitor in room.admitted if visitor not in theirs]


def remove_watcher(draft: Draft, player: int | None, visitor: str, attendance: Attendance) -> None:
    room, visit = draft.room, attendance.watchers().get(visitor)
    hosting.remove_watcher(draft, player, visitor, attendance)
    assert visit
    known = room.removed_as | {visitor: Watcher(visit.name, visit.tv)}
    room.removed_as = {each: known[each] for each in room.removed if each in known}


def removed(room: RoomState, player: int | None) -> list[Json]:
    """Lists the spectators who are kept out, the latest first."""
    room.require_host(player)
    watchers = {visitor: room.removed_as.get(visitor, Watcher()) for visitor in reversed(room.removed)}
    return [{"id": visitor, "name": each.name, "tv": each.tv} for visitor, each in watchers.items()]


def let_back_in(draft: Draft, player: int | None, visitor: str) -> None:
    room = draft.room
    room.require_host(player)
    if visitor not in room.removed:
        # Translators: The spectator is not among those whom the host has removed.
        raise Refusal("unknown_watcher", t("That spectator is not kept out."))
    room.removed = [each for each in room.removed if each != visitor]
    if room.table.locked and visitor not in room.admitted:
        room.admitted.append(visitor)
    draft.tell("watcher_readmitted", name=room.removed_as.pop(visitor, Watcher()).name)
