"""A portfolio shows one player's deeds: their rents, the credit on them, and the price of each work."""

from collections.abc import Iterator

from msgspec import Struct

from app.engine.contract import Json
from app.engine.karobar.content.board import BOARD
from app.engine.karobar.rules.core import worth
from app.engine.karobar.rules.finance import credit
from app.engine.karobar.rules.property import building, rent, works
from app.engine.karobar.state import State
from app.engine.karobar.views.shapes import DeedView


class Portfolio(Struct, frozen=True):
    credit_line: credit.CreditLine
    deeds: dict[int, DeedView]
    works: dict[str, Json]
    """This gives, by space and kind, what each work costs or pays and why the deed does not allow it."""
    possible_works: dict[str, list[Json]]


def portfolio_of(state: State, seat: int) -> Portfolio:
    deeds = {space: _deed_view(state, space) for space in state.deeds_of(seat)}
    priced = {
        str(space): {
            kind: {**figures, "why_not": works.WORKS[kind].why_not(state, seat, space)}
            for kind, figures in _works_on(state, space, deed.rung)
        }
        for space, deed in deeds.items()
    }
    # It is what `works.possible` gives, without asking each question twice.
    possible: dict[str, list[Json]] = {kind: [] for kind in works.WORKS}
    for space, kinds in priced.items():
        for kind, work in kinds.items():
            if not work["why_not"]:
                possible[kind].append({"type": kind, "space": int(space)})
    return Portfolio(credit.credit_line(state, seat), deeds, priced, possible)


def _deed_view(state: State, space: int) -> DeedView:
    deed = state.deeds[space]
    return DeedView(
        owner=deed.owner,
        mortgaged=deed.mortgaged,
        buildings=len(deed.buildings),
        worth=worth.deed_worth(state, space),
        rung=rent.rung(state, space),
        rent=rent.rent(state, space, dice_total=1),
        passages={str(holder): left for holder, left in sorted(deed.passages.items())},
    )


def _works_on(state: State, space: int, rung: int) -> Iterator[tuple[str, Json]]:
    """Yields the works that make sense for a deed, allowed or not, with their sums and the rent after."""
    deed = state.deeds[space]

    def figures(amount: int, then: int) -> Json:
        return {"amount": amount, "rent": rent.rent_on_rung(state, space, then)}

    if BOARD[space].kind == "city":
        # The ladder's first two lines are for a city with no building.
        yield (
            "build",
            figures(building.building_cost(state, space), 1 + min(len(deed.buildings) + 1, building.TOWER)),
        )
    if deed.buildings:
        yield (
            "sell_building",
            figures(worth.refund(deed.buildings[-1]), rung - 1) | {"paid": deed.buildings[-1]},
        )
    elif deed.mortgaged:
        yield "lift_mortgage", figures(worth.lift_cost(space), rung)
    else:
        yield "mortgage", {"amount": worth.mortgage_value(space), "rent": 0}
