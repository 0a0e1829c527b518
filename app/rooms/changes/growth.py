"""Limits how far a room's log and its game's state may grow."""

from app.engine.contract import Refusal, without_vary
from app.phrases import t
from app.rooms.model.draft import Draft, Move
from app.rooms.model.state import RoomState
from app.rooms.sync.views import Views

MOST_CHANGES = 50_000
MOST_CHANGES_FOR_TALK = 20_000
"""What a spectator can add stops sooner, so that none can use up a game's log."""
MOST_STATE_LENGTH = 64 * 1024
"""A game's state is rewritten with every move, and a list in it may grow for as long as a player cares to."""

_RESIGN = {"type": "resign"}


def has_space(seq: int) -> bool:
    return seq < MOST_CHANGES


def require_space(draft: Draft, before: RoomState) -> None:
    """There is always space to resign and to go on to a rematch, neither of which can be done twice."""
    is_way_out = (draft.move and draft.move.action == _RESIGN) or draft.room.next != before.next
    if not (has_space(draft.seq - 1) or is_way_out):
        raise Refusal(
            "room_too_long", t("This room has gone on for as long as one can. Resign, or open a new one.")
        )


def require_space_for_talk(seq: int) -> None:
    if seq >= MOST_CHANGES_FOR_TALK:
        # Translators: It takes moves in the game, but no more chat.
        raise Refusal("room_too_long", t("This room has gone on for so long that it takes only moves."))


def require_no_needless_growth(move: Move, views: Views, old_state: str, new_state: str) -> None:
    """The passive action and resigning always go through, so the game can still move on and end."""
    if len(new_state) > MOST_STATE_LENGTH and len(new_state) > len(old_state):
        passive = views.passive(move.player)
        if move.action not in (passive and without_vary(passive), _RESIGN):
            raise Refusal("room_too_long", t("This game has too much to remember. Let play move on first."))
