"""One player's deeds: what they earn, what can be borrowed on them, and what can be done to each.

It is most of what a table is shown, and few actions change it.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from msgspec import Struct

from app.engine.contract import Json
from app.engine.karobar import building, credit, mortgages, rent, timing, worth
from app.engine.karobar.board import BOARD
from app.engine.karobar.shown import DeedShown
from app.engine.karobar.state import Deed, State


class Work(NamedTuple):
    why_not_now: Callable[[State, int], str | None]
    why_not: Callable[[State, int, int], str | None]


WORKS = {
    "build": Work(timing.why_not_spend, building.why_not_build),
    "sell_building": Work(timing.why_not_raise, building.why_not_sell),
    "mortgage": Work(timing.why_not_raise, mortgages.why_not_mortgage),
    "lift_mortgage": Work(timing.why_not_spend, mortgages.why_not_lift),
}
_PAID_FOR = ("build", "lift_mortgage")


class Estate(Struct):
    basis: object
    """All of the state that the rest follows from, but for `cash`."""
    standing: credit.Standing
    actions: dict[str, list[Json]]
    """By kind, the works that can be done, timing aside."""
    works: dict[str, Json] = {}
    """By space and kind, what each costs or pays and why it cannot be done, timing aside."""
    deeds: dict[int, DeedShown] = {}
    worth: int = 0
    """Of the deeds and their buildings."""
    cash: int | None = None
    """The owner's, if it decides whether any work can be done."""


def estates_of(state: State, known: Sequence[Estate] | None = None) -> list[Estate]:
    """By seat. Those that are `known` are given again if they still hold."""
    owned: list[dict[int, Deed]] = [{} for _ in state.players]
    for space, deed in state.deeds.items():
        owned[deed.owner][space] = deed
    estates, news = [], (state.headline, state.final_quarter)
    for seat, player in enumerate(state.players):
        basis = (owned[seat], player.balance, news)
        if known and known[seat].basis == basis and known[seat].cash in (None, player.cash):
            estates.append(known[seat])
        else:
            estates.append(estate_of(state, seat, basis))
    return estates


def estate_of(state: State, seat: int, basis: object = None) -> Estate:
    estate = Estate(basis, credit.standing(state, seat), {kind: [] for kind in WORKS})
    for space in state.deeds_of(seat):
        estate.deeds[space] = shown = _shown(state, space)
        estate.worth += shown.worth
        estate.works[str(space)] = works = {}
        for kind, amount in _works_on(state, space):
            why_not = WORKS[kind].why_not(state, seat, space)
            works[kind] = {"amount": amount, "why_not": why_not}
            if not why_not:
                estate.actions[kind].append({"type": kind, "space": space})
            if kind in _PAID_FOR and why_not in (None, "not_enough_cash"):
                estate.cash = state.players[seat].cash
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
