"""Finds the rooms that know a browser, by its tokens or by its person's devices."""

import contextlib
from collections.abc import Collection
from functools import partial

from fastapi import Request

from app.access.identity import Credentials, address_of
from app.api import cookies
from app.api.requests import admission_of
from app.devices import seats
from app.devices.person import Person
from app.engine.contract import Refusal
from app.notices import causes
from app.rooms.changes import deadlines, growth
from app.rooms.model.state import hash_token
from app.rooms.registry import Rooms
from app.rooms.room import Room

MOST_LISTED = 100


async def rooms_that_know(request: Request, rooms: Rooms, person: Person) -> list[tuple[Room, set[str]]]:
    """Gives each room with the hashes of the tokens that the browser has, or counts as having."""
    tokens, address, found = cookies.tokens_by_room(request), address_of(request.scope), []
    by_device = await rooms.store.devices.rooms_of(person.devices, MOST_LISTED) if person.device else []
    for code in dict.fromkeys([*tokens, *by_device]):
        shown = Credentials(tokens.get(code, []), person.devices)
        if room := await admission_of(request).room_that_knows(address, code, shown):
            found.append((room, shown.hashes_in(room.state)))
    return found


async def adopt_seats(request: Request, rooms: Rooms, person: Person) -> None:
    """Makes the seats for which a browser has only tokens its device's, so that they no longer expire."""
    tokens, address = cookies.tokens_by_room(request), address_of(request.scope)
    for code in await rooms.store.devices.unlisted_among(tokens, person.devices) if tokens else []:
        shown = Credentials(tokens[code])
        room = await admission_of(request).room_that_knows(address, code, shown)
        if room and growth.has_space(room.seq):
            adopt = partial(seats.adopt, token_hashes=shown.hashes_in(room.state), person=person)
            await (await rooms.wake(code)).change(adopt)


async def spare_tokens(request: Request, rooms: Rooms, person: Person) -> set[str]:
    """Gives the browser's tokens that its device stands in for. A seat that is on loan has only its token."""
    tokens, spare = cookies.tokens_by_room(request), set[str]()
    for code in tokens.keys() & await rooms.store.devices.rooms_of(person.devices, MOST_LISTED):
        with contextlib.suppress(Refusal):
            hashes = (await rooms.peek(code)).state.hashes_of(person.devices)
            spare |= {token for token in tokens[code] if hash_token(token) in hashes}
    return spare


async def queue_reminders(request: Request, rooms: Rooms, person: Person, devices: Collection[str]) -> None:
    """Has these devices reminded of the deadlines that were set before they took the person's notices."""
    for room, _ in await rooms_that_know(request, rooms, person) if devices else []:
        timed = map(room.state.seat_at, deadlines.running(room.state))
        for seat in (seat for seat in timed if seat.device in person.devices):
            for device in devices:
                await rooms.store.notices.queue_for_device(causes.reminder_for(room.code, seat), device)
