"""Stores clubs and their results. Every write raises a club's version, which orders them on all servers."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict
from sqlalchemy import Connection, exists, func, literal, select

from app.store.queries import Queries
from app.store.rows import Statement
from app.store.statements import insert_if_missing
from app.store.tables import club_devices, club_games, club_tables, club_visits, clubs, kept_clubs, rooms
from app.store.writer import Writer

MOST_ROOMS_KEPT = 200
"""The rooms of this many of a club's latest games, with their stories and replays, never expire."""

IS_KEPT_BY_A_CLUB = exists().where(
    club_games.c.room == rooms.c.code,
    clubs.c.id == club_games.c.club,
    (club_games.c.number > clubs.c.games - MOST_ROOMS_KEPT) | clubs.c.id.in_(select(kept_clubs.c.club)),
)


class ClubRow(Struct, frozen=True):
    id: str
    key: str
    version: int
    season: int
    games: int
    state: str


class GameRow(Struct, frozen=True):
    club: str
    number: int
    season: int
    room: str | None
    """This is None once the room has been deleted."""
    game: str
    finished_at: float
    seats: str
    strike: str | None
    records: str | None
    """This is None until the room's log has been read for them."""
    commitment: str


class TableRow(Struct, frozen=True):
    code: str
    game: str
    room_format: int
    room_state: str
    changed_at: Any
    opened_at: float


def _list_devices(club: str, devices: Collection[str]) -> list[Statement]:
    rows = [{"club": club, "device": device} for device in sorted(devices)]
    return [club_devices.insert().values(rows)] if rows else []


def _next_version(club: str, **values: Any) -> Any:
    return clubs.update().where(clubs.c.id == club).values(version=clubs.c.version + 1, **values)


def add_club(row: ClubRow, devices: Collection[str]) -> list[Statement]:
    return [clubs.insert().values(asdict(row)), *_list_devices(row.id, devices)]


def delete_club(club: str) -> list[Statement]:
    return [clubs.delete().where(clubs.c.id == club), club_tables.delete().where(club_tables.c.club == club)]


def add_table(club: str, room: str, now: float) -> Statement:
    return club_tables.insert().values(room=room, club=club, opened_at=now)


def add_game(
    club: str, room: str, commitment: str, game: str, finished_at: float, seats: str
) -> list[Statement]:
    """Counts a game in the season that is open as it commits. If the club is gone, it writes nothing.

    A restore can bring back a room from before its end, and then the first result stands.
    """
    earlier = club_games.alias()
    is_new = ~exists().where(earlier.c.club == club, earlier.c.commitment == commitment)
    row: dict[str, Any] = {
        "club": clubs.c.id,
        "number": clubs.c.games,
        "season": clubs.c.season,
        "room": select(rooms.c.code).where(rooms.c.code == room).scalar_subquery(),
        "commitment": literal(commitment),
        "game": literal(game),
        "finished_at": literal(finished_at),
        "seats": literal(seats),
    }
    return [
        _next_version(club, games=clubs.c.games + 1).where(is_new),
        club_games.insert().from_select(list(row), select(*row.values()).where(clubs.c.id == club, is_new)),
        club_tables.delete().where(club_tables.c.room == room),
    ]


class ClubStore:
    def __init__(self, queries: Queries, writer: Writer) -> None:
        self._queries, self._writer = queries, writer

    async def with_key(self, key: str) -> ClubRow | None:
        return next(iter(await self._clubs(clubs.c.key == key)), None)

    async def with_id(self, club: str) -> ClubRow | None:
        return next(iter(await self._clubs(clubs.c.id == club)), None)

    async def known_to(self, devices: Collection[str]) -> list[ClubRow]:
        return await self._clubs(
            clubs.c.id.in_(select(club_devices.c.club).where(club_devices.c.device.in_(devices)))
        )

    async def all(self) -> list[ClubRow]:
        return await self._clubs()

    async def count(self) -> int:
        query = select(func.count()).select_from(clubs)
        return await self._queries.run(lambda connection: connection.execute(query).scalar_one())

    async def run(self, statements: Sequence[Statement]) -> None:
        await self._writer.transact(lambda connection: list(map(connection.execute, statements)))

    async def save(
        self, row: ClubRow, devices: Collection[str], games: Sequence[GameRow], more: Sequence[Statement]
    ) -> bool:
        """Writes a club and its changed games. Gives False if it has moved on from `row.version`."""

        def run(connection: Connection) -> bool:
            saving = _next_version(row.id, key=row.key, season=row.season, state=row.state)
            if not connection.execute(saving.where(clubs.c.version == row.version)).rowcount:
                return False
            connection.execute(club_devices.delete().where(club_devices.c.club == row.id))
            for statement in [*_list_devices(row.id, devices), *more]:
                connection.execute(statement)
            for game in games:
                connection.execute(_update(game).values(seats=game.seats, strike=game.strike))
            return True

        return await self._writer.transact(run)

    async def delete(self, club: str) -> None:
        await self.run(delete_club(club))

    async def games(
        self,
        club: str,
        season: int | None = None,
        before: int | None = None,
        limit: int | None = None,
        since: int = 1,
    ) -> list[GameRow]:
        """Lists a club's games, the latest first."""
        query = select(club_games).where(club_games.c.club == club, club_games.c.number >= since)
        query = query.order_by(club_games.c.number.desc())
        query = query if season is None else query.where(club_games.c.season == season)
        query = query if before is None else query.where(club_games.c.number < before)
        return await self._queries.run(lambda on: [GameRow(*row) for row in on.execute(query.limit(limit))])

    async def rooms_of(self, club: str, numbers: Collection[int]) -> dict[int, str | None]:
        which = club_games.c.club == club, club_games.c.number.in_(numbers)
        rows = await self._queries.read(select(club_games.c.number, club_games.c.room).where(*which))
        return {row["number"]: row["room"] for row in rows}

    async def game_without_records(self) -> GameRow | None:
        query = select(club_games).where(club_games.c.records.is_(None)).order_by(club_games.c.finished_at)
        return next((GameRow(**row) for row in await self._queries.read(query.limit(1))), None)

    async def add_records(self, game: GameRow, records: str) -> None:
        await self.run([_next_version(game.club), _update(game).values(records=records)])

    async def tables(self, club: str, limit: int) -> list[TableRow]:
        """Lists a club's unfinished rooms, the latest to change first."""
        of_room = [rooms.c[name] for name in TableRow.__struct_fields__ if name in rooms.c]
        query = select(*of_room, club_tables.c.opened_at).join_from(club_tables, rooms)
        query = query.where(club_tables.c.club == club).order_by(rooms.c.changed_at.desc()).limit(limit)
        return [TableRow(**row) for row in await self._queries.read(query)]

    async def visits(self, club: str) -> dict[int, float]:
        """Gives, by member, when they last had the club's page open."""
        rows = await self._queries.read(select(club_visits).where(club_visits.c.club == club))
        return {row["member"]: row["at"] for row in rows}

    async def note_visit(self, club: str, member: int, now: float) -> None:
        def run(connection: Connection) -> None:
            row = select(clubs.c.id, literal(member), literal(now)).where(clubs.c.id == club)
            connection.execute(
                insert_if_missing(connection, club_visits).from_select(club_visits.c.keys(), row)
            )
            theirs = club_visits.c.club == club, club_visits.c.member == member
            connection.execute(club_visits.update().where(*theirs).values(at=now))

        await self._writer.transact(run)

    async def _clubs(self, *conditions: Any) -> list[ClubRow]:
        return [ClubRow(**row) for row in await self._queries.read(select(clubs).where(*conditions))]


def _update(game: GameRow) -> Any:
    return club_games.update().where(club_games.c.club == game.club, club_games.c.number == game.number)
