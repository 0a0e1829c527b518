"""Opens a club's tables, and lists those that are open."""

import contextlib
from datetime import UTC, datetime
from typing import NamedTuple

from app.clubs import notices, preferences
from app.clubs.registry import Clubs, require_space
from app.clubs.state import Club, Member
from app.engine.contract import Refusal
from app.rooms.catalogue import find_game
from app.rooms.changes import lobby
from app.rooms.model.deadline import DAY, HOUR
from app.rooms.model.draft import Draft
from app.rooms.model.errors import reading
from app.rooms.model.state import Browser, RoomState, load_room_state
from app.rooms.room import Room

MOST_LISTED = 12
MOST_READ = 60
"""Some are lobbies that everyone has left, which must not hide a game."""
LOBBY_SECONDS = 6 * HOUR
GAME_SECONDS = 15 * DAY
"""A table in which nothing has happened for this long is no longer listed, though its game still counts."""
LIVE_SECONDS = 15 * 60
"""A table that has changed within this long has people at it."""


class Table(NamedTuple):
    code: str
    game: str
    room: RoomState
    opened_at: float
    is_live: bool


async def open_tables(clubs: Clubs, club: Club) -> list[Table]:
    """Lists them in the order in which they were opened. No room is loaded for it."""
    tables = []
    for row in await clubs.store.tables(club.id, MOST_READ):
        with contextlib.suppress(Refusal), reading(row.code):
            room = load_room_state(row.room_state, row.room_format)
            # SQLite forgets the zone.
            changed_at = row.changed_at.replace(tzinfo=row.changed_at.tzinfo or UTC)
            idle = (datetime.now(UTC) - changed_at).total_seconds()
            is_brief = room.status == "lobby" and not room.is_over_days
            is_timed = room.status == "playing" and room.is_over_days and not room.table.paused
            is_recent = is_timed or idle < (LOBBY_SECONDS if is_brief else GAME_SECONDS)
            # A restore can list a room that has finished since the backup.
            if room.people and is_recent and room.status != "finished":
                is_live = idle < LIVE_SECONDS and not room.is_over_days
                tables.append(Table(row.code, row.game, room, row.opened_at, is_live))
    return sorted(tables[:MOST_LISTED], key=lambda table: table.opened_at)


async def open_table(
    clubs: Clubs, club: Club, member: Member, game: str | None, browser: Browser
) -> tuple[Room, lobby.Ticket]:
    require_space(club)
    entry = find_game(clubs.rooms.games, game or club.state.usual.game)
    usual = preferences.usual_for(entry, club.state.usual, {})

    def set_up(draft: Draft) -> lobby.Ticket:
        room = draft.room
        room.club, room.table.clock = club.id, usual.clock
        room.options = entry.game.settle_options(usual.options)
        ticket = lobby.join(draft, member.name or "", browser=browser)
        room.seats[ticket.seat].member = member.id
        if piece := member.pieces.get(entry.game.id):
            room.seats[ticket.seat].piece = piece
        draft.side_writes += notices.of_table(club, draft.code, member)
        return ticket

    return await clubs.rooms.open(entry.game.id, set_up)
