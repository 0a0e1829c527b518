"""Moves the current player's piece (KB-7)."""

from app.engine.karobar.agenda import Land
from app.engine.karobar.content import amounts
from app.engine.karobar.content.board import HOLD, SIZE
from app.engine.karobar.rules.core.play import BANK, Play


def meridian_pay(start: int, distance: int) -> int:
    """Returns the pay for going `distance` forward from `start`."""
    if start + distance == SIZE:
        return amounts.LANDING_ON_MERIDIAN
    return amounts.PASSING_MERIDIAN if start + distance > SIZE else 0


def _put(play: Play, space: int, how: str) -> None:
    play.tell("moved", seat=play.state.current, start=play.player.position, space=space, how=how)
    play.player.position = space


def go_forward(play: Play, distance: int, by_roll: bool = False) -> None:
    start = play.player.position
    _put(play, (start + distance) % SIZE, "forward")
    reason = "meridian_landing" if start + distance == SIZE else "meridian_passing"
    play.pay(BANK, play.state.current, meridian_pay(start, distance), reason)
    play.then(Land(by_roll))


def go_back(play: Play, distance: int) -> None:
    _put(play, (play.player.position - distance) % SIZE, "back")
    play.then(Land())


def fly_to(play: Play, airport: int) -> None:
    _put(play, airport, "flight")
    play.then(Land())


def go_to_hold(play: Play) -> None:
    """Sends the piece to the Hold, which also cancels a bonus roll (KB-5)."""
    _put(play, HOLD, "hold")
    play.player.held = True
    play.state.stage = "done"
