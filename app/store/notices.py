"""Stores the notices that have yet to be sent, and the server's keys for Web Push."""

from msgspec import Struct
from sqlalchemy import Float, bindparam, cast, literal, select

from app.store.devices import HAS_NOTICES, of_same_person
from app.store.queries import Queries
from app.store.rows import Statement
from app.store.tables import devices, notices, push_keys
from app.store.writer import Writer

_DUE = (
    select(notices)
    .where(notices.c.send_at <= bindparam("now"))
    .order_by(notices.c.send_at, notices.c.id)
    .limit(bindparam("most"))
)


class Notice(Struct, frozen=True):
    """Says what a player is to be told. It is put into words only when it is sent."""

    room: str
    player: int
    kind: str
    send_at: float
    deadline: float | None = None


class NoticeRow(Notice, frozen=True, kw_only=True):
    """Holds a notice on its way to one device."""

    id: int
    device: str
    failures: int


def queue(notice: Notice, device: str, is_for_linked: bool = True) -> list[Statement]:
    """Queues a notice for each of a person's devices that wants them, in place of any like it."""
    wanted = of_same_person(device) if is_for_linked else devices.c.id == device
    alike = notices.c.room == notice.room, notices.c.player == notice.player, notices.c.kind == notice.kind
    values = {name: literal(getattr(notice, name)) for name in ("room", "player", "kind", "send_at")}
    row = {"device": devices.c.id, "deadline": cast(notice.deadline, Float), "failures": literal(0), **values}
    return [
        notices.delete().where(*alike, notices.c.device.in_(select(devices.c.id).where(wanted))),
        notices.insert().from_select(list(row), select(*row.values()).where(wanted, HAS_NOTICES)),
    ]


class NoticeStore:
    def __init__(self, queries: Queries, writer: Writer) -> None:
        self._queries, self._writer = queries, writer

    async def queue_for_device(self, notice: Notice, device: str) -> None:
        statements = queue(notice, device, is_for_linked=False)
        await self._writer.transact(lambda connection: list(map(connection.execute, statements)))

    async def due(self, now: float, most: int) -> list[NoticeRow]:
        asked = {"now": now, "most": most}
        found = await self._queries.run(lambda connection: connection.execute(_DUE, asked).mappings().all())
        return [NoticeRow(**row) for row in found]

    async def take(self, notice: NoticeRow, until: float) -> bool:
        """Makes a notice this server's to send, until then. Gives False if another was first."""
        untaken = notices.c.id == notice.id, notices.c.send_at == notice.send_at
        return bool(await self._writer.execute(notices.update().where(*untaken).values(send_at=until)))

    async def put_off(self, notice: NoticeRow, until: float, has_failed: bool = False) -> None:
        later = {"send_at": until, "failures": notice.failures + has_failed}
        await self._writer.execute(notices.update().where(notices.c.id == notice.id).values(later))

    async def look_again(self, device: str, now: float, is_free_after: float) -> None:
        """Brings forward what a person's quiet hours may have put off. What is being sent is left alone."""
        theirs = notices.c.device.in_(select(devices.c.id).where(of_same_person(device)))
        await self._writer.execute(
            notices.update().where(theirs, notices.c.send_at > is_free_after).values(send_at=now)
        )

    async def delete(self, notice: NoticeRow) -> None:
        await self._writer.execute(notices.delete().where(notices.c.id == notice.id))

    async def keys(self) -> dict[str, str]:
        """Gives each private key by its public one. A restore adds the backup's to the server's own."""
        rows = await self._queries.read(select(push_keys).order_by(push_keys.c.public))
        return {row["public"]: row["private"] for row in rows}

    async def add_key(self, public: str, private: str) -> None:
        await self._writer.execute(push_keys.insert().values(public=public, private=private))
