"""Builds every view after an action, and reuses those that the action did not change.

This is only for speed, and no other module of the game knows of it. Random play checks that it gives just
what `legal`, `public_view` and `private_view` give.
"""

from typing import cast

from msgspec import to_builtins
from msgspec.structs import replace

from app.engine.contract import Json, Own, Shown
from app.engine.karuba.rules import flow
from app.engine.karuba.rules.legal import legal
from app.engine.karuba.state import State
from app.engine.karuba.views.view import private_view, public_view


def show(state: State, before: Shown | None) -> Shown:
    """Within a round, one seat's choice changes nothing for the others."""
    if before and _is_same_round(before.kept, state):
        public = {**cast(Json, before.public), "chosen": sorted(state.choices)}
        seats = [
            own
            if before.kept.choices.get(seat) == state.choices.get(seat)
            else _with_choice(state, seat, own)
            for seat, own in enumerate(before.seats)
        ]
    else:
        public = public_view(state)
        seats = [Own(legal(state, seat), private_view(state, seat)) for seat in range(len(state.islands))]
    return Shown(flow.waiting_on(state), public, seats, kept=state)


def _with_choice(state: State, seat: int, own: Own) -> Own:
    return Own(legal(state, seat), {**cast(Json, own.view), "choice": to_builtins(state.choices.get(seat))})


def _is_same_round(was: State, now: State) -> bool:
    return was == replace(now, choices=was.choices)
