"""How far a room's log and its game's state may grow."""

from app.engine.contract import Refusal, without_vary
from app.rooms.draft import Move
from app.rooms.views import Views

MOST_CHANGES = 50_000
MOST_CHANGES_FOR_TALK = 20_000
"""What a spectator can add stops sooner, so that none can use up a game's log."""
MOST_STATE_LENGTH = 64 * 1024
"""A game's state is rewritten with every move, and a list in it may grow for as long as a player cares to."""


def has_space(seq: int) -> bool:
    return seq < MOST_CHANGES


def require_space(seq: int) -> None:
    if not has_space(seq):
        raise Refusal("room_too_long", "This room has gone on for as long as one can. Open a new one.")


def require_space_for_talk(seq: int) -> None:
    if seq >= MOST_CHANGES_FOR_TALK:
        raise Refusal("room_too_long", "This room has gone on for so long that it takes only moves.")


def require_no_needless_growth(move: Move, views: Views, old_state: str, new_state: str) -> None:
    """The passive action and resigning always go through, so the game can still move on and end."""
    if len(new_state) > MOST_STATE_LENGTH and len(new_state) > len(old_state):
        passive = views.passive(move.player)
        if move.action not in (passive and without_vary(passive), {"type": "resign"}):
            raise Refusal("room_too_long", "This game has too much to remember. Let play move on first.")
