"""Links a device with a person's others by a short code, and removes one."""

import contextlib
import re
import secrets
import unicodedata
from collections.abc import AsyncIterator, Collection

from app import times
from app.devices import seats
from app.devices.person import Person, person_of
from app.engine.contract import Malformed, Refusal
from app.phrases import t
from app.rooms.model.codes import ALPHABET, LONGEST_READ
from app.rooms.model.state import KEY_SECONDS, hash_token
from app.rooms.registry import Rooms
from app.rooms.room import Room
from app.store.devices import DeviceRow
from app.store.store import Store

CODE_LENGTH = 8
"""That is 33 bits, against a hundred guesses from an address in the ten minutes for which it works."""
MOST_DEVICES = 10
MOST_EVER = 100
"""A removed device keeps its row, and all of a person's rows are read with each request."""
MOST_ROOMS_COMPARED = 100

_CODE = re.compile(rf"(?<![A-Z0-9])[{ALPHABET}](?:[\W_]*[{ALPHABET}]){{{CODE_LENGTH - 1}}}(?![A-Z0-9])")


async def offer(store: Store, device: str) -> str:
    """Gives a code that links one more device with this one. It replaces any earlier code."""
    code = "".join(secrets.choice(ALPHABET) for _ in range(CODE_LENGTH))
    await store.devices.update(device, link_hash=hash_token(code), link_expires=times.wall() + KEY_SECONDS)
    return f"{code[: CODE_LENGTH // 2]}-{code[CODE_LENGTH // 2 :]}"


def read_code(typed: str) -> str:
    """Takes any letter case and spacing, or the whole link, even in a sentence."""
    text = unicodedata.normalize("NFKC", typed.rpartition("#link=")[2][:LONGEST_READ]).upper()
    if not (found := _CODE.search(text)):
        raise Malformed(
            "invalid_link",
            t(
                "The code for a device has {length} letters and digits. Check each of them.",
                length=CODE_LENGTH,
            ),
        )
    return "".join(filter(str.isalnum, found[0]))


def dead_link() -> Refusal:
    return Refusal(
        "dead_link", t("That code is wrong, was used or has run out. Make a new one on your other device.")
    )


async def offered_with(store: Store, code: str) -> DeviceRow | None:
    return await store.devices.offering_link(hash_token(code), times.wall())


async def _readable(rooms: Rooms, codes: Collection[str]) -> AsyncIterator[Room]:
    for code in codes:
        try:
            room = await rooms.peek(code)
        except Refusal:
            continue
        yield room


async def names_of(rooms: Rooms, person: Person) -> list[str]:
    """Gives the names under which a person has lately played, by which they can be recognised."""
    latest = _readable(rooms, await rooms.store.devices.rooms_of(person.devices, 5))
    names = [
        seat.name async for room in latest for seat in room.state.everyone if seat.device in person.devices
    ]
    return list(dict.fromkeys(names))


async def require_linkable(rooms: Rooms, one: Person, other: Person) -> None:
    if one.devices & other.devices:
        raise Refusal(
            "already_linked", t("That code is for another device. This one has your seats already.")
        )
    if len(one.in_use) + len(other.in_use) > MOST_DEVICES or len(one.rows) + len(other.rows) > MOST_EVER:
        raise Refusal(
            "too_many_devices", t("A player can have at most {most} devices. Remove one.", most=MOST_DEVICES)
        )
    ours, theirs = [
        await rooms.store.devices.rooms_of(each.devices, MOST_ROOMS_COMPARED) for each in (one, other)
    ]
    async for room in _readable(rooms, set(ours) & set(theirs)):
        seated = {seat.device for seat in room.state.seats}
        if room.state.status == "playing" and seated & one.devices and seated & other.devices:
            raise Refusal(
                "rivals",
                t(
                    "These two devices play against each other in room {code}. Link them after that game.",
                    code=room.code,
                ),
            )


async def remove(rooms: Rooms, person: Person, device: str, recovery_code: str) -> None:
    """The locks are changed first, so that a removal which is cut short can be asked for again."""
    if device == person.device or device not in {row.id for row in person.in_use}:
        raise Refusal("unknown_device", t("That is none of your other devices."))
    assert person.device
    await _change_locks(rooms, person, recovery_code, ("lobby", "playing", "finished"))
    if not await rooms.store.devices.remove(device, person.device):
        raise Refusal("unknown_device", t("This device has just been removed."))
    # Meanwhile it may have opened a socket again.
    await _change_locks(
        rooms, await person_of(rooms.store, person.device), recovery_code, ("lobby", "playing")
    )


async def _change_locks(rooms: Rooms, person: Person, recovery_code: str, statuses: Collection[str]) -> None:
    # The oldest go first, so that "Your tables" keeps its order.
    async for room in _readable(rooms, (await rooms.store.devices.rooms_of(person.devices))[::-1]):
        if room.state.status in statuses:
            # A room whose log is full takes no change, and no move either.
            with contextlib.suppress(Refusal):
                woken = await rooms.wake(room.code)
                await woken.change(
                    lambda draft: seats.change_locks(draft.room, person.devices, recovery_code)
                )
