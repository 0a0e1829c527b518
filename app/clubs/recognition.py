"""Marks each seat at a club's table with the member who sits in it, so that its result is theirs."""

import contextlib
from collections.abc import Callable, Collection
from functools import partial

from app.clubs.registry import Clubs, require_space
from app.clubs.state import Club, Member
from app.clubs.tables import open_tables
from app.engine.contract import Refusal
from app.rooms.changes import lobby
from app.rooms.model.draft import Draft
from app.rooms.model.names import likeness
from app.rooms.model.state import Browser, RoomState, Seat


def _seat_of(member: Member, seats: list[Seat], is_only_member: bool) -> Seat | None:
    """Goes by the name on a shared device. One person's only seat is theirs under any name."""
    named = [seat for seat in seats if likeness(seat.name) == likeness(member.name or "")]
    return named[0] if named else seats[0] if is_only_member and len(seats) == 1 else None


def recognise_members(draft: Draft, club: Club, devices: Collection[str]) -> None:
    """Marks the seats that one person's devices hold."""
    room, theirs = draft.room, club.state.members_with(devices)
    seats = [seat for seat in room.people if seat.device in devices and room.status != "finished"]
    for member in theirs:
        seat = _seat_of(member, seats, len(theirs) == 1)
        marked = [each for each in room.people if club.state.now_known_as(each.member) == member.id]
        if not seat or seat.member or any(each not in seats for each in marked):
            continue
        # Someone else sat down first on this device, and was taken for the member.
        for other in marked:
            other.member = None
        seat.member = member.id
        if room.status == "lobby" and (piece := member.pieces.get(draft.game.id)):
            # Whoever sat down first keeps it.
            with contextlib.suppress(Refusal):
                lobby.choose_piece(draft, seat.player, room.seats.index(seat), piece)


async def recognise_at_open_tables(clubs: Clubs, club: Club, devices: Collection[str]) -> None:
    """Marks the seat of someone who joins in the middle of a game that they began as a guest."""
    for table in await open_tables(clubs, club):
        if any(seat.device in devices and not seat.member for seat in table.room.people):
            with contextlib.suppress(Refusal):
                room = await clubs.rooms.wake(table.code)
                await room.change(partial(recognise_members, club=club, devices=devices))


async def move_lobby_seats(clubs: Clubs, club: Club, member: Member, device: str) -> None:
    """Takes them from a lost device. A seat in mid-game holds secrets, so no organiser's link may move it."""

    def move(draft: Draft) -> None:
        for number, seat in enumerate(draft.room.seats if draft.room.status == "lobby" else []):
            if club.state.now_known_as(seat.member) == member.id and seat.device != device:
                lobby.issue_token(seat, Browser(device=device))
                draft.tell("seat_moved", seat=number, name=seat.name)

    for table in await open_tables(clubs, club):
        with contextlib.suppress(Refusal):
            await (await clubs.rooms.wake(table.code)).change(move)


async def for_rematch(clubs: Clubs, last: RoomState) -> Callable[[Draft], None]:
    """Gives the change that marks a rematch's seats afresh, since people join and leave between games."""
    club, people = await clubs.with_id(last.club), []
    if club:
        require_space(club)
        for device in {seat.device for seat in last.everyone if seat.device}:
            people.append({device, *(row.id for row in await clubs.rooms.store.devices.linked_with(device))})
    return partial(_mark_afresh, club, people)


def _mark_afresh(club: Club | None, people: list[set[str]], draft: Draft) -> None:
    room = draft.room
    for seat in room.everyone:
        number = club.state.now_known_as(seat.member) if club else None
        member = club.state.member(number) if club and number else None
        is_theirs = member and not member.has_left and seat.device not in member.lost_devices
        seat.member = member.id if member and is_theirs else None
    if club:
        for devices in people:
            recognise_members(draft, club, devices)
    # Or someone who has been removed could go on adding games.
    if not any(seat.member for seat in room.everyone):
        room.club = None
