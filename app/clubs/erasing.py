"""Takes a member's name off the club's rooms, whose stories and replays go by the seats' present names."""

import contextlib
from functools import partial

from app.clubs.registry import Clubs
from app.clubs.state import Club, Member
from app.clubs.tables import open_tables
from app.engine.contract import Refusal
from app.rooms.changes import lobby
from app.rooms.model.draft import Draft

NO_NAME = "•••"


def _take_name_off(draft: Draft, club: Club, member: Member, played_at: list[int], names: set[str]) -> None:
    """`names` gathers what they have been called, which a later game's tally may hold."""
    room = draft.room
    marked = [seat for seat in room.everyone if club.state.now_known_as(seat.member) == member.id]
    if room.status == "lobby":
        for seat in (each for each in marked if each in room.seats):
            lobby.remove_seat(draft, seat.player, room.seats.index(seat), None)
    for seat in [
        *map(room.seat_at, played_at),
        *marked,
        *(seat for seat in room.bench if seat.name in names),
    ]:
        names.add(seat.name)
        seat.name = NO_NAME
    for earlier in room.earlier:
        earlier["winners"] = [NO_NAME if name in names else name for name in earlier["winners"]]


async def take_name_off_rooms(clubs: Clubs, club: Club, member: Member) -> None:
    played: dict[str, list[int]] = {}
    for game in reversed(await clubs.games(club)):
        if game.room and (seats := [at for at, seat in enumerate(game.seats) if seat.member == member.id]):
            played[game.room] = seats
    seen: set[str] = set()
    for first in [*played, *(table.code for table in await open_tables(clubs, club))]:
        code: str | None = first
        names: set[str] = set()
        # They may have sat out the rest of that evening.
        with contextlib.suppress(Refusal):
            while code and code not in seen:
                seen.add(code)
                room = await clubs.rooms.wake(code)
                await room.change(
                    partial(
                        _take_name_off, club=club, member=member, played_at=played.get(code, []), names=names
                    )
                )
                code = room.state.next
