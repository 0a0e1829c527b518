"""Lists the kinds of notice, and says whether one still holds when its time to be sent has come."""

from enum import StrEnum

from app.rooms.changes import ahead
from app.rooms.model.draft import Draft
from app.store.notices import Notice


class Kind(StrEnum):
    TURN = "turn"
    DEADLINE = "deadline"
    OFFER = "offer"
    CLAIM = "claim"
    VOTE = "vote"
    """Someone has claimed another player's seat, and it takes an approval."""
    END = "end"
    HOST = "host"
    JOINED = "joined"
    TRIAL = "trial"
    """The player has asked for it, to see that notices arrive. It is about no room."""


def still_holds(notice: Notice, now: Draft, number: int) -> bool:
    room, seat = now.room, now.room.seats[number]
    match notice.kind:
        case Kind.TURN:
            return ahead.needs_player(now, number) and not room.table.paused
        case Kind.DEADLINE:
            return ahead.needs_player(now, number) and (seat.deadline and seat.deadline.at) == notice.deadline
        case Kind.OFFER:
            return not seat.is_played_by_bot and number in now.game.over_days.open_offers(now.play).values()
        case Kind.CLAIM:
            return any(claim.player == seat.player for claim in room.claims)
        case Kind.VOTE:
            return any(claim.player != seat.player and not claim.approvals for claim in room.claims)
        case Kind.HOST:
            return bool(room.host_request) and room.host == seat.player
        case Kind.JOINED:
            return room.status == "lobby"
    return True
