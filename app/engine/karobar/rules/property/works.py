"""The works are the four things that an owner can do to a deed: build, sell a building, mortgage and lift."""

from collections.abc import Callable
from typing import NamedTuple

from app.engine.contract import Json
from app.engine.karobar.rules.core import timing
from app.engine.karobar.rules.property import building, mortgages
from app.engine.karobar.state import State


class Work(NamedTuple):
    """A work has two checks: one on the moment, and one on the deed."""

    why_not_now: Callable[[State, int], str | None]
    why_not: Callable[[State, int, int], str | None]


WORKS = {
    "build": Work(timing.why_not_spend, building.why_not_build),
    "sell_building": Work(timing.why_not_raise, building.why_not_sell),
    "mortgage": Work(timing.why_not_raise, mortgages.why_not_mortgage),
    "lift_mortgage": Work(timing.why_not_spend, mortgages.why_not_lift),
}


def possible(state: State, seat: int) -> dict[str, list[Json]]:
    """Lists by kind the works that the seat's deeds and cash allow, whatever is being settled."""
    spaces = state.deeds_of(seat)
    return {
        kind: [{"type": kind, "space": space} for space in spaces if not work.why_not(state, seat, space)]
        for kind, work in WORKS.items()
    }


def allowed_now(state: State, seat: int, by_kind: dict[str, list[Json]]) -> list[Json]:
    """Picks out the works that the seat may do at this moment (KB-9)."""
    allowed: list[Json] = []
    if state.is_playing(seat):
        for kind, actions in by_kind.items():
            if actions and not WORKS[kind].why_not_now(state, seat):
                allowed += actions
    return allowed
