"""Opens a round, and resolves it once everyone has chosen (KU-13, KU-15, KU-25 to KU-30)."""

from collections.abc import Iterator

from app.engine.contract import Json
from app.engine.karuba.actions import MoveExplorer, PlaceTile
from app.engine.karuba.content.components import COLOURS, TILES
from app.engine.karuba.content.grid import TEMPLE
from app.engine.karuba.rules import choices
from app.engine.karuba.state import State


def yet_to_choose(state: State) -> list[int]:
    """Whoever has resigned passes without being asked."""
    return [
        seat for seat, island in enumerate(state.islands) if not island.resigned and seat not in state.choices
    ]


def is_choosing(state: State, seat: int) -> bool:
    return bool(state.round) and not state.ended and not state.islands[seat].resigned


def open_round(state: State) -> Json:
    state.round += 1
    return {"type": "round", "round": state.round, "tile": state.tile}


def resolve(state: State) -> Iterator[Json]:
    yield from (_carry_out(state, seat) for seat, island in enumerate(state.islands) if not island.resigned)
    yield from _award_artifacts(state)
    state.choices = {}
    if any(len(island.artifacts) == len(COLOURS) for island in state.islands):
        state.ended = "all_temples"
    elif state.round == len(TILES):
        state.ended = "last_tile"
    yield {"type": "ended", "reason": state.ended} if state.ended else open_round(state)


def _carry_out(state: State, seat: int) -> Json:
    island, choice = state.islands[seat], state.choices[seat]
    match choice:
        case PlaceTile():
            island.tiles[choice.cell] = state.tile
            if treasure := TILES[state.tile].treasure:
                island.treasure[choice.cell] = treasure
            return {"type": "placed", "seat": seat, "cell": choice.cell, "tile": state.tile}
        case MoveExplorer():
            route = choices.routes(state, seat, choice.colour)[choice.to]
            island.explorers[choice.colour] = choice.to
            if treasure := island.treasure.pop(choice.to, None):
                island.collected[treasure] += 1
            return {
                "type": "moved",
                "seat": seat,
                "colour": choice.colour,
                "route": route,
                "treasure": treasure,
            }
    return {"type": "passed", "seat": seat}


def _award_artifacts(state: State) -> Iterator[Json]:
    """All who arrive together gain the top value, and the difference is made up in crystals (KU-28)."""
    for colour, stack in state.stacks.items():
        on_top = stack[:1]
        for seat, island in enumerate(state.islands):
            if island.explorers[colour] == TEMPLE and colour not in island.artifacts:
                value = island.artifacts[colour] = stack.pop(0)
                crystals = on_top[0] - value
                island.collected["crystal"] += crystals
                yield {
                    "type": "artifact",
                    "seat": seat,
                    "colour": colour,
                    "value": value,
                    "crystals": crystals,
                }
