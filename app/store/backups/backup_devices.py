"""Merges a backup's devices with the database's. A link or a removal holds, whichever of them knows it."""

from collections.abc import Callable, Collection, Container
from itertools import groupby

from sqlalchemy import Connection, Select, select

from app.store.devices import HAS_NOTICES, of_same_person
from app.store.tables import devices, push_keys, room_devices, rooms

Relock = Callable[[int, str, Collection[str]], str]
"""Takes a room's format and state, and gives the state with new locks on these devices' seats."""

_ALL = select(devices.c.id)
_REMOVED = _ALL.where(devices.c.is_removed)


def _found(connection: Connection, query: Select[tuple[str]]) -> set[str]:
    return set(connection.scalars(query))


def make_way(backup: Connection, connection: Connection) -> None:
    """Updates the rows of devices that came to a new server before the restore did."""
    replaced = _found(backup, _REMOVED) & _found(connection, _ALL.where(~devices.c.is_removed))
    for device in replaced:
        connection.execute(devices.delete().where(devices.c.id == device))
    # A server that has the backup's key is the one that made it, and what its players have set is newer.
    if _found(backup, select(push_keys.c.public)) & _found(connection, select(push_keys.c.public)):
        return
    unset = _found(connection, _ALL.where(~HAS_NOTICES, ~devices.c.is_removed))
    for row in backup.execute(select(devices)).mappings():
        if row["id"] in unset:
            settings = {name: value for name, value in row.items() if name != "person"}
            connection.execute(devices.update().where(devices.c.id == row["id"]).values(settings))


def link_again(backup: Connection, connection: Connection) -> None:
    """Makes one person of the devices that are one in the backup, and of all that are linked with them."""
    saved = backup.execute(select(devices.c.person, devices.c.id).order_by(devices.c.person)).all()
    for _, rows in groupby(saved, lambda row: row.person):
        if len(linked := [row.id for row in rows]) > 1:
            first, *rest = _found(connection, select(devices.c.person).where(devices.c.id.in_(linked)))
            connection.execute(devices.update().where(devices.c.person.in_(rest)).values(person=first))


def keep_removed_out(
    backup: Connection, connection: Connection, codes: Container[str], relock: Relock
) -> None:
    """The rooms have come back with tokens and recovery codes that a device removed since may know."""
    for device in _found(connection, _REMOVED) - _found(backup, _REMOVED):
        linked = _found(connection, _ALL.where(of_same_person(device)))
        theirs = rooms.c.code.in_(select(room_devices.c.room).where(room_devices.c.device.in_(linked)))
        stored = select(rooms.c.code, rooms.c.room_format, rooms.c.room_state).where(theirs)
        for code, room_format, state in connection.execute(stored).all():
            if code in codes:
                relocked = relock(room_format, state, linked)
                connection.execute(rooms.update().where(rooms.c.code == code).values(room_state=relocked))
