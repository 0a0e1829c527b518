"""Builds every view after an action, and reuses the portfolios that the action did not change.

This is only for speed, and no other module of the game knows of it. Random play checks that it gives just
what `legal`, `public_view` and `private_view` give.
"""

import sys
from collections.abc import Sequence
from typing import NamedTuple

from app.engine.contract import Own, Shown
from app.engine.karobar.rules import legal
from app.engine.karobar.rules.core import timing, worth
from app.engine.karobar.rules.property import works
from app.engine.karobar.state import Deed, State
from app.engine.karobar.views import view
from app.engine.karobar.views.portfolio import Portfolio, portfolio_of

_PAID_FOR = ("build", "lift_mortgage")


class _Entry(NamedTuple):
    portfolio: Portfolio
    key: object
    """The key holds all of the state that the portfolio follows from, except the owner's cash."""
    cash: range
    """With any cash in this range, the owner can afford the same works."""


def show(state: State, before: Shown | None) -> Shown:
    entries = _entries(state, before.kept if before else None)
    portfolios, worths = [entry.portfolio for entry in entries], worth.everyones_worth(state)
    in_game = {seat: worths[seat] for seat in state.in_game()}
    seats = [
        Own(
            legal.besides_works(state, seat) + works.allowed_now(state, seat, portfolio.possible_works),
            view.private_view(state, seat, portfolio, in_game),
        )
        for seat, portfolio in enumerate(portfolios)
    ]
    return Shown(timing.waiting_on(state), view.public_view(state, portfolios, worths), seats, kept=entries)


def _entries(state: State, kept: Sequence[_Entry] | None) -> list[_Entry]:
    owned: list[dict[int, Deed]] = [{} for _ in state.players]
    for space, deed in state.deeds.items():
        owned[deed.owner][space] = deed
    entries, news = [], (state.headline, state.final_quarter)
    for seat, player in enumerate(state.players):
        key = (owned[seat], player.balance, news)
        if kept and kept[seat].key == key and player.cash in kept[seat].cash:
            entries.append(kept[seat])
        else:
            portfolio = portfolio_of(state, seat)
            entries.append(_Entry(portfolio, key, _cash_range(portfolio)))
    return entries


def _cash_range(portfolio: Portfolio) -> range:
    paid_for = [kinds[kind] for kinds in portfolio.works.values() for kind in _PAID_FOR if kind in kinds]
    affordable = [work["amount"] for work in paid_for if work["why_not"] is None]
    too_dear = [work["amount"] for work in paid_for if work["why_not"] == "not_enough_cash"]
    return range(max(affordable, default=0), min(too_dear, default=sys.maxsize))
