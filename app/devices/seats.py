"""Keeps track of which device was given each seat, and takes seats away from one that is removed."""

import secrets
from collections.abc import Collection

from app.devices.person import Person
from app.rooms.model.change import Change
from app.rooms.model.draft import Draft, as_text
from app.rooms.model.state import RoomState, Seat, hash_token, load_room_state
from app.store import devices
from app.store.rows import Statement


def _devices_in(room: RoomState) -> set[str]:
    return {holder.device for holder in room.holders if holder.device}


def list_devices(change: Change) -> list[Statement]:
    """Stores which devices a room knows, with the change that makes it so."""
    if change.is_plain_move or (now := _devices_in(change.after.room)) == _devices_in(change.before.room):
        return []
    return devices.list_in_room(change.after.code, now)


def adopt(draft: Draft, token_hashes: Collection[str], person: Person) -> None:
    """Takes in what a browser was given by an earlier release, or before it had its present cookie."""
    for holder in draft.room.holders:
        is_on_loan = isinstance(holder, Seat) and holder.is_on_loan
        if holder.token_hash in token_hashes and holder.device not in person.devices and not is_on_loan:
            holder.device = person.device


def change_locks(room: RoomState, held_by: Collection[str], recovery_code: str | None) -> None:
    """Ends every token, recovery code and link for these devices' seats, since a lost one may know them.

    The devices that remain need no token. `recovery_code` is the only one that goes on working.
    """
    for holder in room.holders:
        if holder.device in held_by:
            holder.token_hash = hash_token(secrets.token_urlsafe(24))
            holder.recovery = [hash_token(recovery_code)] if recovery_code else []
            if isinstance(holder, Seat) and holder.handover and not holder.handover.is_final:
                holder.handover = None


def with_new_locks(room_format: int, room_state: str, held_by: Collection[str]) -> str:
    """Changes the locks of a room that is being restored. One that cannot be read opens to nobody anyway."""
    try:
        room = load_room_state(room_state, room_format)
    except ValueError:
        return room_state
    change_locks(room, held_by, None)
    return as_text(room)
