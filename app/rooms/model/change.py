"""Other parts of the server can store rows of their own in the same transaction as a room's change."""

from collections.abc import Callable, Iterable

from msgspec import Struct

from app.rooms.model.attendance import Attendance
from app.rooms.model.draft import Draft
from app.store.rows import Statement


class Change(Struct, frozen=True):
    """Holds a room as it is stored, and as it is about to be. Both are only to be read."""

    before: Draft
    after: Draft
    was_waiting_on: list[int]
    waiting_on: list[int]
    is_plain_move: bool
    attendance: Attendance


SideWrites = Callable[[Change], Iterable[Statement]]
"""Gives what is to be committed with a change. It is called for every move, so it must be quick."""
