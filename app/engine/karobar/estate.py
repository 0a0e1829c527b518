"""One player's deeds: what they earn, what can be borrowed on them, and what can be done to each.

It is most of what a table is shown, and few actions change it.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec import Struct

from app.engine.contract import Json
from app.engine.karobar import building, credit, mortgages, rent, timing, worth
from app.engine.karobar.board import BOARD
from app.engine.karobar.shown import DeedShown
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


class Estate(Struct):
    basis: object
    """All of the state that the rest follows from."""
    worth: int
    """Net worth."""
    standing: credit.Standing
    deeds: dict[int, DeedShown]
    works: dict[str, Json]
    """By space and kind, what each costs or pays and why it cannot be done, timing aside."""
    actions: dict[str, list[Json]]
    """By kind, the works that can be done, timing aside."""


def estate_of(state: State, seat: int, known: Estate | None = None) -> Estate:
    """Gives the one that is `known` if it still holds."""
    player = state.players[seat]
    owned = {space: deed for space, deed in state.deeds.items() if deed.owner == seat}
    basis = (owned, player.cash, player.balance, state.headline, state.final_quarter)
    if known and known.basis == basis:
        return known
    estate = Estate(basis, player.cash - player.balance, credit.standing(state, seat), {}, {}, {})
    estate.actions = {kind: [] for kind in WORKS}
    for space in sorted(owned):
        estate.deeds[space] = shown = _shown(state, space)
        estate.worth += shown.worth
        estate.works[str(space)] = works = {}
        for kind, amount in _works_on(state, space):
            why_not = WORKS[kind].why_not(state, seat, space)
            works[kind] = {"amount": amount, "why_not": why_not}
            if not why_not:
                estate.actions[kind].append({"type": kind, "space": space})
    return estate


def _shown(state: State, space: int) -> DeedShown:
    deed = state.deeds[space]
    return DeedShown(
        owner=deed.owner,
        mortgaged=deed.mortgaged,
        buildings=len(deed.buildings),
        worth=worth.deed_worth(state, space),
        rung=rent.rung(state, space),
        rent=rent.rent(state, space, dice_total=1),
        passages={str(holder): left for holder, left in sorted(deed.passages.items())},
    )


def _works_on(state: State, space: int) -> Iterator[tuple[str, int]]:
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
