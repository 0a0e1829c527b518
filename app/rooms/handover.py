"""A seat going to another device: by its player's one-time link, or by a claim that the table approves.

Both end in a key that can be exchanged, once, for the seat's only token.
"""

import hmac
import secrets

from app.engine.contract import Refusal
from app.rooms import lobby, playing, times
from app.rooms.attendance import Attendance
from app.rooms.draft import Draft
from app.rooms.names import likeness
from app.rooms.state import KEY_SECONDS, Claim, Handover, RoomState, Seat, hash_token

MOST_CLAIMS = 3


def _new_key() -> tuple[str, Handover]:
    key = secrets.token_urlsafe(18)
    return key, Handover(hash_token(key), times.wall() + KEY_SECONDS)


def _opens(handover: Handover | None, key: str) -> bool:
    return bool(
        handover
        and hmac.compare_digest(handover.key_hash, hash_token(key))
        and times.wall() < handover.expires
    )


def _require_no_rematch(room: RoomState) -> None:
    """It has copied the tokens, and would go on taking the old one."""
    if room.next:
        raise Refusal(
            "moved_on", f"The table has gone on to room {room.next}. Move or ask for your seat there."
        )


def offer_move(draft: Draft, player: int | None) -> str:
    """A new key replaces the last."""
    _require_no_rematch(draft.room)
    key, draft.room.seats[draft.room.require_seat(player)].handover = _new_key()
    return key


def seat_for(room: RoomState, key: str) -> int:
    _require_no_rematch(room)
    for number, seat in enumerate(room.seats):
        if _opens(seat.handover, key):
            return number
    if any(_opens(claim.handover, key) for claim in room.claims):
        raise Refusal("not_approved", "The table has not answered yet.")
    raise Refusal("dead_key", "That no longer opens a seat: it was used, was refused or has run out.")


def take_over(draft: Draft, key: str) -> lobby.Ticket:
    number = seat_for(draft.room, key)
    seat = draft.room.seats[number]
    seat.handover = None
    draft.tell("seat_moved", seat=number, name=seat.name)
    return lobby.issue_ticket(draft, seat)


def voters(room: RoomState, seat: Seat) -> list[Seat]:
    """Not latecomers, or a stranger could take a bot's seat and approve their own claim."""
    return [other for other in room.people if other is not seat and not other.latecomer]


def claim(draft: Draft, name: str, visitor: str | None) -> tuple[Claim, str]:
    room = draft.room
    playing.require_started(room)
    _require_no_rematch(room)
    seat = next((seat for seat in room.people if likeness(seat.name) == likeness(name)), None)
    if seat is None:
        raise Refusal("unknown_seat", "Nobody plays here under that name. Type it as the table shows it.")
    if not voters(room, seat):
        raise Refusal("nobody_to_ask", "There is no other player who could vouch for you.")
    room.claims = [
        other
        for other in room.claims
        if times.wall() < other.handover.expires and (visitor is None or other.visitor != visitor)
    ]
    if len(room.claims) >= MOST_CLAIMS:
        raise Refusal("too_many_claims", "The table has other requests to answer first.")
    key, handover = _new_key()
    # Said aloud, the number tells the table which of two claimants is their friend.
    number = f"{secrets.randbelow(9000) + 1000}"
    room.claims.append(Claim(draft.seq, seat.player, visitor, number, handover))
    draft.tell("seat_claimed", seat=room.seats.index(seat), name=seat.name)
    return room.claims[-1], key


def answer(draft: Draft, player: int | None, claim_id: int, approve: bool, attendance: Attendance) -> None:
    """One no refuses it, and the holder's own yes approves it."""
    room = draft.room
    voter = room.seats[room.require_seat(player)]
    asked = next((claim for claim in room.claims if claim.id == claim_id and claim.age < KEY_SECONDS), None)
    if asked is None:
        raise Refusal("stale", "That request is no longer open.")
    seat = room.seats[room.require_seat(asked.player)]
    if voter is not seat and voter not in voters(room, seat):
        raise Refusal("not_a_voter", "Only those who have played from the start can answer this.")
    if approve and voter is not seat:
        asked.approvals = sorted({*asked.approvals, voter.player})
        if verdict(room, asked, attendance) is None:
            return
    _settle(draft, asked, approve)


def verdict(room: RoomState, asked: Claim, attendance: Attendance) -> bool | None:
    """None while it stays open. A minute is long enough for anyone who is there to object."""
    if asked.age >= KEY_SECONDS:
        return False
    if asked.approvals and asked.age >= times.GRACE_SECONDS:
        return True
    seat, online = room.seats[room.require_seat(asked.player)], attendance.online()
    there = {other.player for other in voters(room, seat) if other.player in online and not other.stand_in}
    has_majority = 2 * len(asked.approvals) > len(there.union(asked.approvals))
    return True if has_majority and attendance.is_absent(seat.player) else None


def settle_in_time(draft: Draft, claim_id: int, attendance: Attendance) -> None:
    asked = next((claim for claim in draft.room.claims if claim.id == claim_id), None)
    if asked is None or (approved := verdict(draft.room, asked, attendance)) is None:
        raise Refusal("stale", "That request is not due.")
    _settle(draft, asked, approved)


def _settle(draft: Draft, asked: Claim, approved: bool) -> None:
    room = draft.room
    number = room.require_seat(asked.player)
    seat = room.seats[number]
    room.claims.remove(asked)
    if approved:
        room.claims = [other for other in room.claims if other.player != seat.player]
        seat.token_hash = None
        seat.handover = Handover(asked.handover.key_hash, times.wall() + KEY_SECONDS)
    draft.tell("claim_settled", seat=number, name=seat.name, approved=approved)
