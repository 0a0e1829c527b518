"""Lists everything that a seat may send now, with the passive action first."""

from app.engine.contract import Json
from app.engine.karuba.content.components import COLOURS
from app.engine.karuba.content.grid import CELLS
from app.engine.karuba.rules import choices, layout, rounds
from app.engine.karuba.state import State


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
    if not rounds.is_choosing(state, seat):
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
