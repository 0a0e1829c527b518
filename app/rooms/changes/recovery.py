"""Gives a seat back with nobody's help, by a browser's recovery code or by the token that a claim ended.

A room stores only hashes of both. The code itself is in a cookie, and wherever its owner has written it down.
"""

import re
import secrets
import unicodedata
from collections.abc import Collection

from app.engine.contract import Malformed, Refusal
from app.phrases import t
from app.rooms.changes import lobby
from app.rooms.model.codes import ALPHABET
from app.rooms.model.draft import Draft
from app.rooms.model.state import Browser, Holder, RoomState, Seat, hash_token

GROUPS = 4
GROUP_LENGTH = 5
"""Twenty characters are 83 bits, which is too many to try even against a copy of the database."""
LONGEST_READ = 300

_CODE = re.compile(
    rf"(?<![A-Z0-9])[{ALPHABET}](?:[\W_]*[{ALPHABET}]){{{GROUPS * GROUP_LENGTH - 1}}}(?![A-Z0-9])"
)


def _grouped(characters: str) -> str:
    return "-".join(re.findall("." * GROUP_LENGTH, characters))


def new_code() -> str:
    return _grouped("".join(secrets.choice(ALPHABET) for _ in range(GROUPS * GROUP_LENGTH)))


def read_code(typed: str) -> str | None:
    """Gives the code as it was issued, from any letter case and spacing, or out of a sentence."""
    found = _CODE.search(unicodedata.normalize("NFKC", typed[:LONGEST_READ]).upper())
    return _grouped("".join(filter(str.isalnum, found[0]))) if found else None


def require_code(typed: str) -> str:
    if code := read_code(typed):
        return code
    raise Malformed(
        "invalid_recovery",
        t(
            "A recovery code is {groups} groups of {length} letters and digits. Check each of them.",
            groups=GROUPS,
            length=GROUP_LENGTH,
        ),
    )


def _earliest_opened(seat: Seat, hashes: Collection[str]) -> int | None:
    """Gives a place among the seat's holders: those whom a claim ousted, and then the present one."""
    holders = [*seat.ousted, Holder(seat.token_hash, seat.recovery)]
    opened = (at for at, each in enumerate(holders) if {each.token_hash, *each.recovery} & {*hashes})
    return next(opened, None)


def opens_a_seat(room: RoomState, code: str) -> bool:
    return any(_earliest_opened(seat, [hash_token(code)]) is not None for seat in room.everyone)


def taken_from(room: RoomState, token_hashes: Collection[str]) -> list[int]:
    """Gives the seats that a claim took from whoever has these tokens."""
    return [
        number
        for number, seat in enumerate(room.seats)
        if any(holder.token_hash in token_hashes for holder in seat.ousted)
    ]


def _give_back(draft: Draft, seat: Seat, hashes: Collection[str], browser: Browser) -> tuple[int, str]:
    """Whoever has held it since loses every way back to it, and so cannot take it again in turn."""
    place = _earliest_opened(seat, hashes)
    assert place is not None
    codes = seat.ousted[place].recovery if place < len(seat.ousted) else seat.recovery
    token = lobby.issue_token(seat, browser)
    # The code that was used goes on working, since this may be only a friend's phone.
    used = [each for each in codes if each in hashes] or codes[:1]
    seat.recovery = list(dict.fromkeys(used + seat.recovery))
    seat.ousted, seat.handover = seat.ousted[:place], None
    draft.room.claims = [claim for claim in draft.room.claims if claim.player != seat.player]
    if (number := draft.room.seat_of(seat.player)) is not None:
        draft.tell("seat_recovered", seat=number, name=seat.name)
    return seat.player, token


def by_code(draft: Draft, code: str, browser: Browser) -> dict[int, str]:
    """Issues a new token, by player, for every seat that the code opens here."""
    hashes = [hash_token(code)]
    seats = [seat for seat in draft.room.everyone if _earliest_opened(seat, hashes) is not None]
    if not seats:
        raise Refusal(
            "unknown_recovery", t("That recovery code opens no seat in this room. Check each character.")
        )
    return dict(_give_back(draft, seat, hashes, browser) for seat in seats)


def by_ended_token(draft: Draft, token_hashes: Collection[str], browser: Browser) -> dict[int, str]:
    room = draft.room
    lobby.require_no_rematch(room)
    if not (numbers := taken_from(room, token_hashes)):
        raise Refusal("nothing_taken", t("No seat here has been taken from this device."))
    return dict(_give_back(draft, room.seats[number], token_hashes, browser) for number in numbers)


def let_go(draft: Draft, token_hashes: Collection[str]) -> None:
    """Ends these tokens' right to take a seat back, since their player made the claim."""
    for seat in draft.room.everyone:
        seat.ousted = [holder for holder in seat.ousted if holder.token_hash not in token_hashes]


def uncovered(room: RoomState, token_hashes: Collection[str], code: str) -> list[Seat]:
    held = [seat for seat in room.everyone if seat.token_hash in token_hashes]
    return [seat for seat in held if hash_token(code) not in seat.recovery]


def cover(draft: Draft, token_hashes: Collection[str], code: str, replaced: str | None) -> None:
    """Makes the code open the seats that these tokens hold, and ends the one that it has `replaced`.

    A seat keeps its first code otherwise, since it may be a friend's seat that this browser only minds.
    """
    for seat in uncovered(draft.room, token_hashes, code):
        kept = [each for each in seat.recovery if not (replaced and each == hash_token(replaced))]
        seat.recovery = [*kept[:1], hash_token(code)]
