"""Stores devices. Those of one person share a `person`, and each opens the seats of them all."""

from collections.abc import Collection
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, bindparam, func, select

from app.store.queries import Queries
from app.store.rows import Statement
from app.store.statements import insert_if_missing
from app.store.tables import devices, room_devices, rooms
from app.store.writer import Writer


class DeviceRow(Struct, frozen=True):
    id: str
    """This is a hash of the secret in its cookie."""
    person: str
    seen_at: float
    is_removed: bool = False
    """It opens nothing any more. Its row stays, so that the seats which it took remain its person's."""
    has_ended_code: bool = False
    """A device that was removed may know the recovery code in this one's cookie, so it must get another."""
    label: str | None = None
    language: str = "en"
    time_zone: str = "UTC"
    quiet_from: int = 22 * 60
    quiet_until: int = 8 * 60
    """Both are minutes after midnight. If they are equal, no hour is quiet."""
    link_hash: str | None = None
    link_expires: float | None = None
    site: str | None = None
    """It reached the server at this address when it asked for notices."""
    endpoint: str | None = None
    p256dh: str | None = None
    auth: str | None = None
    push_key: str | None = None
    """These four are its Web Push subscription, with the server's public key for which that was made."""
    topic: str | None = None
    """This is its topic on the ntfy server."""
    retry_at: float = 0
    """Its service has asked to be sent nothing until then."""

    @property
    def has_notices(self) -> bool:
        return bool(self.endpoint or self.topic)


NO_NOTICES: dict[str, Any] = dict.fromkeys(("endpoint", "p256dh", "auth", "push_key", "topic"))
HAS_NOTICES = devices.c.endpoint.is_not(None) | devices.c.topic.is_not(None)


def of_same_person(device: Any) -> ColumnElement[bool]:
    own = devices.alias()
    return devices.c.person == select(own.c.person).where(own.c.id == device).scalar_subquery()


_LINKED = select(devices).where(of_same_person(bindparam("device"))).order_by(devices.c.seen_at.desc())


def list_in_room(code: str, held_by: Collection[str]) -> list[Statement]:
    rows = [{"room": code, "device": device} for device in sorted(held_by)]
    cleared = room_devices.delete().where(room_devices.c.room == code)
    return [cleared, room_devices.insert().values(rows)] if rows else [cleared]


class DeviceStore:
    def __init__(self, queries: Queries, writer: Writer) -> None:
        self._queries, self._writer = queries, writer

    async def linked_with(self, device: str) -> list[DeviceRow]:
        """Gives the rows of this device's person, with its own. One that has never checked in has none."""
        found = await self._queries.run(lambda on: on.execute(_LINKED, {"device": device}).mappings().all())
        return [DeviceRow(**row) for row in found]

    async def add(self, row: DeviceRow) -> None:
        await self._writer.transact(lambda on: on.execute(insert_if_missing(on, devices), asdict(row)))

    async def update(self, device: str, **values: Any) -> None:
        # A removal may have come in between, and must not get its notices back.
        wanted = devices.c.id == device, ~devices.c.is_removed
        await self._writer.execute(devices.update().where(*wanted).values(values))

    async def update_person(self, device: str, **values: Any) -> None:
        await self._writer.execute(devices.update().where(of_same_person(device)).values(values))

    async def forget_endpoint(self, endpoint: str) -> None:
        await self._writer.execute(devices.update().where(devices.c.endpoint == endpoint).values(NO_NOTICES))

    async def offering_link(self, link_hash: str, now: float) -> DeviceRow | None:
        query = select(devices).where(devices.c.link_hash == link_hash, devices.c.link_expires > now)
        return next((DeviceRow(**row) for row in await self._queries.read(query)), None)

    async def link(self, offering: DeviceRow, joining: str) -> bool:
        """Uses up a link, and makes two people one. Gives False if it has been used meanwhile."""

        def run(connection: Connection) -> bool:
            unused = devices.c.id == offering.id, devices.c.link_hash == offering.link_hash
            if not connection.execute(devices.update().where(*unused).values(link_hash=None)).rowcount:
                return False
            theirs = connection.scalar(select(devices.c.person).where(devices.c.id == joining))
            ours = connection.scalar(select(devices.c.person).where(devices.c.id == offering.id))
            quiet = {"quiet_from": offering.quiet_from, "quiet_until": offering.quiet_until}
            connection.execute(
                devices.update().where(devices.c.person == theirs).values(person=ours, **quiet)
            )
            return True

        return await self._writer.transact(run)

    async def remove(self, device: str, by: str) -> bool:
        """Gives False if `by` has itself been removed, so that of two who remove each other one remains."""

        def run(connection: Connection) -> bool:
            linked = (
                select(devices.c.id, devices.c.is_removed).where(of_same_person(by)).order_by(devices.c.id)
            )
            if (by, False) not in connection.execute(linked.with_for_update(of=devices)).all():
                return False
            connection.execute(
                devices.update().where(of_same_person(by), devices.c.id != by).values(has_ended_code=True)
            )
            gone = {"is_removed": True, "link_hash": None, "label": None, **NO_NOTICES}
            connection.execute(devices.update().where(devices.c.id == device).values(gone))
            return True

        return await self._writer.transact(run)

    async def rooms_of(self, held_by: Collection[str], limit: int | None = None) -> list[str]:
        """Lists the rooms that know these devices: those with a deadline, and then the latest first."""
        theirs = select(room_devices.c.room).where(room_devices.c.device.in_(held_by))
        order = rooms.c.due_at.is_(None), rooms.c.changed_at.desc()
        query = select(rooms.c.code).where(rooms.c.code.in_(theirs)).order_by(*order).limit(limit)
        return [row["code"] for row in await self._queries.read(query)]

    async def unlisted_among(self, codes: Collection[str], held_by: Collection[str]) -> list[str]:
        """Finds which of these rooms are stored but do not know these devices, the oldest first."""
        theirs = select(room_devices.c.room).where(room_devices.c.device.in_(held_by))
        query = select(rooms.c.code).where(rooms.c.code.in_(codes), rooms.c.code.not_in(theirs))
        return [row["code"] for row in await self._queries.read(query.order_by(rooms.c.changed_at))]

    async def forget_unseen(self, since: float) -> None:
        """Deletes the people of whose devices none has been seen since then."""
        gone = select(devices.c.person).group_by(devices.c.person).having(func.max(devices.c.seen_at) < since)
        await self._writer.execute(devices.delete().where(devices.c.person.in_(gone)))
