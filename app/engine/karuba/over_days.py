"""Lets a game of Karuba that is played over days wait less.

Each round turns on a tile that nobody has seen, so nothing can be answered ahead.
"""

from collections.abc import Mapping

from app.engine.contract import Json, OverDays
from app.engine.karuba.content.grid import CELLS
from app.engine.karuba.rules import flow, legal
from app.engine.karuba.state import State
from app.engine.length import Length

_LENGTHS = {"random": Length(14.6, 0.4, -0.05), "chosen": Length(18.1, 0.4, -0.1)}
"""These come from `python -m bench.waits --fit --games 5`."""


class KarubaOverDays(OverDays[State]):
    def only_answer(self, state: State, seat: int) -> Json | None:
        """Passes for a player whose island is full, and whose explorers cannot move."""
        if len(state.islands[seat].tiles) < len(CELLS) or seat not in flow.waiting_on(state):
            return None
        passing, *others = legal.legal(state, seat)
        return None if others else passing

    def days(self, seats: int, people: int, options: Mapping[str, str]) -> int:
        """A challenge has no `setup`, and starts at once as a random one does."""
        return _LENGTHS[options.get("setup", "random")].days(seats, people)
