"""The four things that an owner can do to a deed, in one table for the legal actions and the view."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from app.engine.karobar import building, mortgages, timing, worth
from app.engine.karobar.board import BOARD
from app.engine.karobar.state import State


class Work(NamedTuple):
    why_not_now: Callable[[State, int], str | None]
    why_not: Callable[[State, int, int], str | None]


WORKS = {
    "build": Work(timing.why_not_spend, building.why_not_build),
    "sell_building": Work(timing.why_not_raise, building.why_not_sell),
    "mortgage": Work(timing.why_not_raise, mortgages.why_not_mortgage),
    "lift_mortgage": Work(timing.why_not_spend, mortgages.why_not_lift),
}


def works_on(state: State, space: int) -> Iterator[tuple[str, int]]:
    """The actions that make sense for an owned deed, allowed or not, and what each costs or pays."""
    deed = state.deeds[space]
    if BOARD[space].kind == "city":
        yield "build", building.building_cost(state, space)
    if deed.buildings:
        yield "sell_building", worth.refund(deed.buildings[-1])
    elif deed.mortgaged:
        yield "lift_mortgage", worth.lift_cost(space)
    else:
        yield "mortgage", worth.mortgage_value(space)
