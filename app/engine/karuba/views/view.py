"""Builds the views, which list what may be seen (KU-33 to KU-35)."""

from msgspec import to_builtins

from app.engine.contract import Json
from app.engine.karuba.content.components import COLOURS
from app.engine.karuba.rules import challenge, choices, layout, rounds
from app.engine.karuba.state import Island, State
from app.engine.karuba.views import cut_off


def public_view(state: State) -> Json:
    return {
        "layout": to_builtins(state.layout),
        "picker": layout.picker(state),
        "round": state.round,
        "tile": state.tile if state.round else None,
        "revealed": state.order[: state.round],
        "stacks": state.stacks,
        "chosen": sorted(state.choices),
        "islands": [_island(state, island) for island in state.islands],
        "to_beat": state.to_beat,
        "challenge": challenge.write(state) if state.ended else None,
    }


def _island(state: State, island: Island) -> Json:
    return {
        "tiles": island.tiles,
        "treasure": island.treasure,
        "explorers": island.explorers,
        "artifacts": island.artifacts,
        "collected": island.collected,
        "score": island.score,
        "cut_off": cut_off.already_cut_off(island, state.layout),
        "resigned": island.resigned,
    }


def private_view(state: State, seat: int) -> Json:
    choosing = rounds.is_choosing(state, seat)
    return {
        "choice": to_builtins(state.choices.get(seat)),
        "routes": {colour: choices.routes(state, seat, colour) for colour in COLOURS if choosing},
        "cuts": cut_off.would_cut_off(state.islands[seat], state.layout, state.tile) if choosing else {},
    }
