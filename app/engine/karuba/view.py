"""What may be seen (KU-33 to KU-35), and what a seat may do."""

from msgspec import to_builtins

from app.engine.contract import Json
from app.engine.karuba import challenge, choices, layout, paths
from app.engine.karuba.components import COLOURS
from app.engine.karuba.grid import CELLS
from app.engine.karuba.state import Island, State


def public_view(state: State) -> Json:
    return {
        "layout": to_builtins(state.layout),
        "picker": layout.picker(state),
        "round": state.round,
        "tile": state.tile if state.round else None,
        "revealed": state.order[: state.round],
        "stacks": {colour: list(stack) for colour, stack in state.stacks.items()},
        "chosen": sorted(state.choices),
        "islands": [_island(state, island) for island in state.islands],
        "to_beat": state.to_beat,
        "challenge": challenge.write(state) if state.ended else None,
    }


def _island(state: State, island: Island) -> Json:
    return {
        "tiles": dict(island.tiles),
        "treasure": dict(island.treasure),
        "explorers": dict(island.explorers),
        "artifacts": dict(island.artifacts),
        "collected": dict(island.collected),
        "score": island.score,
        "cut_off": paths.cut_off(island, state.layout),
        "resigned": island.resigned,
    }


def _is_choosing(state: State, seat: int) -> bool:
    return bool(state.round) and not state.ended and not state.islands[seat].resigned


def private_view(state: State, seat: int) -> Json:
    choosing = _is_choosing(state, seat)
    return {
        "choice": to_builtins(state.choices.get(seat)),
        "routes": {colour: choices.routes(state, seat, colour) for colour in COLOURS if choosing},
        "cuts": paths.would_cut_off(state.islands[seat], state.layout, state.tile) if choosing else {},
    }


def legal(state: State, seat: int) -> list[Json]:
    """A choice can be replaced, so all of them stay listed until the round resolves."""
    if seat == layout.picker(state):
        return [
            {
                "type": "pick",
                "pick": len(state.layout) + 1,
                "colour": colour,
                "beach": pair.beach,
                "jungle": pair.jungle,
            }
            for colour in layout.free_colours(state.layout)
            for pair in layout.free_pairs(state.layout)
        ]
    if not _is_choosing(state, seat):
        return []
    listed: list[Json] = [{"type": "pass"}]
    listed += ({"type": "place", "cell": cell} for cell in CELLS if cell not in state.islands[seat].tiles)
    listed += (
        {"type": "move", "colour": colour, "to": to}
        for colour in COLOURS
        for to in choices.routes(state, seat, colour)
    )
    if seat in state.choices:
        listed.append({"type": "withdraw"})
    return [{**action, "round": state.round} for action in listed]
