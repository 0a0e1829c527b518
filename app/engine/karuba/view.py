"""What may be seen (KU-33 to KU-35), and what a seat may do."""

from typing import cast

from msgspec import to_builtins
from msgspec.structs import replace

from app.engine.contract import Json, Own, Shown
from app.engine.karuba import challenge, choices, flow, layout, paths
from app.engine.karuba.components import COLOURS
from app.engine.karuba.grid import CELLS
from app.engine.karuba.state import Island, State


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
