"""Moves a seat to another device, by its player's one-time link or by a claim that the table approves.

Both end in a key that can be exchanged, once, for the seat's only token.
"""

import hmac
import secrets
import string
from collections.abc import Collection

from app import times
from app.engine.contract import Refusal
from app.phrases import t
from app.rooms.changes import lobby
from app.rooms.model.attendance import Attendance
from app.rooms.model.deadline import DAY, DAY_CLOCKS, HOUR
from app.rooms.model.draft import Draft
from app.rooms.model.state import KEY_SECONDS, Browser, Claim, Handover, Holder, RoomState, Seat, hash_token
from app.store.uptime import Uptime

MOST_CLAIMS = 3
MOST_OUSTED = 5
KEY_LENGTH = 24
OWNERS_KEY_SECONDS = DAY
DAYS_KEY_SECONDS = 7 * DAY
"""Over days, whoever waits for an answer is not sitting by the page, and gets no notice of it."""


def _new_key(seconds: float = KEY_SECONDS) -> tuple[str, Handover]:
    # It ends a link, from which a chat app would drop a last dash or underscore.
    key = "".join(secrets.choice(string.ascii_letters + string.digits) for _ in range(KEY_LENGTH))
    return key, Handover(hash_token(key), times.wall() + seconds)


def _opens(handover: Handover | None, key: str) -> bool:
    return bool(
        handover
        and hmac.compare_digest(handover.key_hash, hash_token(key))
        and times.wall() < handover.expires
    )


def offer_move(draft: Draft, player: int | None) -> str:
    """Gives a key to the player's own seat, which replaces any earlier one."""
    lobby.require_no_rematch(draft.room)
    key, draft.room.seats[draft.room.require_seat(player)].handover = _new_key()
    return key


def offer_by_owner(draft: Draft, name: str) -> tuple[str, str]:
    """Gives the named seat's name and a key. Its holder keeps the seat until the key is used."""
    lobby.require_no_rematch(draft.room)
    if not (seat := draft.room.person_named(name)):
        names = ", ".join(each.name for each in draft.room.people) or "nobody"
        raise Refusal("unknown_seat", f"Nobody plays in room {draft.code} under that name. It has {names}.")
    key, seat.handover = _new_key(OWNERS_KEY_SECONDS)
    seat.handover.is_final = True
    return seat.name, key


def seat_for(room: RoomState, key: str) -> int:
    lobby.require_no_rematch(room)
    key = key[:KEY_LENGTH]  # It ends its link, so the rest of a sentence may follow it.
    for number, seat in enumerate(room.seats):
        if _opens(seat.handover, key):
            return number
    if any(_opens(claim.handover, key) for claim in room.claims):
        # Translators: The table is the other players, who were asked for a seat.
        raise Refusal("not_approved", t("The table has not answered yet."))
    # Translators: "That" is a link or a request for a seat.
    raise Refusal("dead_key", t("That no longer opens a seat: it was used, was refused or has run out."))


def take_over(draft: Draft, key: str, browser: Browser) -> lobby.Ticket:
    number = seat_for(draft.room, key)
    seat = draft.room.seats[number]
    if seat.handover and seat.handover.is_final:
        seat.ousted = []
    seat.handover = None
    draft.tell("seat_moved", seat=number, name=seat.name)
    return lobby.issue_ticket(draft, seat, browser)


def voters(room: RoomState, seat: Seat) -> list[Seat]:
    """Gives those who may answer a claim. A latecomer may not, or a stranger could approve their own."""
    return [other for other in room.people if other is not seat and not other.latecomer]


def claim(draft: Draft, name: str, visitor: str | None) -> tuple[Claim, str]:
    room = draft.room
    if room.status == "lobby" and not room.table.locked:
        # A stranger could sit down and approve their own claim.
        raise Refusal("not_started", t("The game has not started yet. Take a new seat instead."))
    lobby.require_no_rematch(room)
    seat = room.person_named(name)
    if seat is None:
        raise Refusal("unknown_seat", t("Nobody plays here under that name. Type it as the table shows it."))
    if not voters(room, seat):
        raise Refusal(
            "nobody_to_ask", t("There is no other player who could vouch for you. Use your recovery code.")
        )
    room.claims = [
        other
        for other in room.claims
        if not other.has_lapsed and (visitor is None or other.visitor != visitor)
    ]
    if len(room.claims) >= MOST_CLAIMS:
        raise Refusal("too_many_claims", t("The table has other requests to answer first."))
    deadline = room.new_deadline(seat) if room.is_over_days else None
    key, handover = _new_key()
    if deadline:
        handover.expires = deadline.at + DAY_CLOCKS[room.table.clock]
    # Said aloud, the number tells the table which of two claimants is their friend.
    number = f"{secrets.randbelow(9000) + 1000}"
    room.claims.append(Claim(draft.seq, seat.player, visitor, number, handover, deadline=deadline))
    # A stranger must not be able to ring a phone all day, or to use up the only notice.
    if seat.claim_notice_at <= times.wall():
        seat.claim_notice_at = max(times.wall(), seat.claim_notice_at + HOUR)
    draft.tell("seat_claimed", seat=room.seats.index(seat), name=seat.name)
    return room.claims[-1], key


def withdraw(draft: Draft, claim_id: int, key: str) -> None:
    room = draft.room
    asked = next((each for each in room.claims if each.id == claim_id and _opens(each.handover, key)), None)
    if asked is None:
        raise Refusal("stale", t("That request is no longer open."))
    room.claims.remove(asked)
    number = room.require_seat(asked.player)
    draft.tell("claim_withdrawn", seat=number, name=room.seats[number].name)


def answer(
    draft: Draft,
    player: int | None,
    claim_id: int,
    approve: bool,
    attendance: Attendance,
    uptime: Uptime,
    token_hashes: Collection[str] = (),
) -> None:
    """One no refuses it. A yes from the device that holds the seat approves it, whoever gives it."""
    room = draft.room
    voter = room.seats[room.require_seat(player)]
    asked = next((claim for claim in room.claims if claim.id == claim_id and not claim.has_lapsed), None)
    if asked is None:
        raise Refusal("stale", t("That request is no longer open."))
    seat = room.seats[room.require_seat(asked.player)]
    if voter is not seat and voter not in voters(room, seat):
        raise Refusal("not_a_voter", t("Only those who have played from the start can answer this."))
    by_holder = voter is seat or seat.token_hash in token_hashes
    if approve and not by_holder:
        asked.approvals = sorted({*asked.approvals, voter.player})
        if verdict(room, asked, attendance, uptime) is None:
            return
    _settle(draft, asked, approve, by_holder)


def verdict(room: RoomState, asked: Claim, attendance: Attendance, uptime: Uptime) -> bool | None:
    """Gives None while the claim stays open. A minute is long enough for anyone there to object."""
    if asked.deadline:
        if not asked.deadline.has_passed(uptime):
            return None
        return True if asked.approvals else False if asked.has_lapsed else None
    if asked.has_lapsed:
        return False
    if asked.approvals and asked.age >= times.GRACE_SECONDS:
        return True
    seat, online = room.seats[room.require_seat(asked.player)], attendance.online()
    there = {other.player for other in voters(room, seat) if other.player in online and not other.stand_in}
    has_majority = 2 * len(asked.approvals) > len(there.union(asked.approvals))
    return True if has_majority and attendance.is_absent(seat.player) else None


def settle_in_time(draft: Draft, claim_id: int, attendance: Attendance, uptime: Uptime) -> None:
    asked = next((claim for claim in draft.room.claims if claim.id == claim_id), None)
    if asked is None or (approved := verdict(draft.room, asked, attendance, uptime)) is None:
        raise Refusal("stale", t("That request is not due."))
    _settle(draft, asked, approved)


def _settle(draft: Draft, asked: Claim, approved: bool, by_holder: bool = False) -> None:
    room = draft.room
    number = room.require_seat(asked.player)
    seat = room.seats[number]
    room.claims.remove(asked)
    if approved:
        room.claims = [other for other in room.claims if other.player != seat.player]
        if seat.token_hash and not by_holder:
            # The earliest stay, so that claim after claim cannot push the first holder out.
            seat.ousted = [*seat.ousted, Holder(seat.token_hash, seat.recovery, seat.device)][:MOST_OUSTED]
        seat.token_hash, seat.recovery, seat.device = None, [], None
        seconds = DAYS_KEY_SECONDS if asked.deadline else KEY_SECONDS
        seat.handover = Handover(asked.handover.key_hash, times.wall() + seconds)
    by = [other.name for other in room.seats if approved and other.player in asked.approvals]
    draft.tell("claim_settled", seat=number, name=seat.name, approved=approved, by=by)
