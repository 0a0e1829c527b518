"""Lists, keeps and deletes clubs."""

from typing import NamedTuple

from sqlalchemy import Connection, exists, func, select

from app.store.admin.rooms import as_bytes
from app.store.clubs import ClubRow, delete_club
from app.store.statements import insert_if_missing
from app.store.tables import club_games, club_tables, clubs, kept_clubs


class StoredClub(NamedTuple):
    row: ClubRow
    last_game_at: float | None
    is_kept: bool


def find(connection: Connection) -> list[StoredClub]:
    its_last = club_games.c.club == clubs.c.id, club_games.c.number == clubs.c.games
    query = select(
        *(clubs.c.id, clubs.c.key, clubs.c.version, clubs.c.season, clubs.c.games),
        as_bytes(connection, clubs.c.state).label("state"),
        select(func.max(club_games.c.finished_at)).where(*its_last).scalar_subquery(),
        exists().where(kept_clubs.c.club == clubs.c.id),
    )
    return [
        StoredClub(ClubRow(club, key, version, season, games, state.decode(errors="replace")), at, is_kept)
        for club, key, version, season, games, state, at, is_kept in connection.execute(query)
    ]


def ids(connection: Connection) -> set[str]:
    return set(connection.scalars(select(clubs.c.id)))


def room_codes(connection: Connection, club: str) -> list[str]:
    """Lists its open tables, and those of its games' rooms that are still there."""
    tables = select(club_tables.c.room).where(club_tables.c.club == club)
    games = select(club_games.c.room).where(club_games.c.club == club, club_games.c.room.is_not(None))
    return list(connection.scalars(tables.union(games)))


def keep(connection: Connection, club: str, is_kept: bool) -> None:
    if is_kept:
        it = select(clubs.c.id).where(clubs.c.id == club)
        connection.execute(insert_if_missing(connection, kept_clubs).from_select(["club"], it))
    else:
        connection.execute(kept_clubs.delete().where(kept_clubs.c.club == club))


def delete(connection: Connection, club: str) -> None:
    for statement in delete_club(club):
        connection.execute(statement)
