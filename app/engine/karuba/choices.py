"""Checking a round's choice against the island as it stood when the round opened (KU-14)."""

from app.engine.contract import Refusal
from app.engine.karuba import paths
from app.engine.karuba.actions import Choice, Move, Place
from app.engine.karuba.components import TILES, Colour
from app.engine.karuba.grid import CELLS, TEMPLE
from app.engine.karuba.state import State


def routes(state: State, seat: int, colour: Colour) -> dict[str, list[str]]:
    return paths.destinations(state.islands[seat], state.layout[colour], colour, TILES[state.tile].steps)


def _read_place(typed: str, allowed: tuple[str, ...]) -> str:
    """In any letter case."""
    for place in allowed:
        if place.lower() == typed.strip().lower():
            return place
    raise Refusal("no_such_cell", f"The island's cells run from {CELLS[0]} to {CELLS[-1]}.")


def checked(state: State, seat: int, choice: Choice) -> Choice:
    island = state.islands[seat]
    match choice:
        case Place():
            cell = _read_place(choice.cell, CELLS)
            if cell in island.tiles:
                raise Refusal("cell_taken", f"There is already a tile on {cell}.")
            return Place(choice.round, cell)
        case Move():
            to = _read_place(choice.to, (*CELLS, TEMPLE))
            if island.explorers[choice.colour] == TEMPLE:
                raise Refusal(
                    "in_temple", f"The {choice.colour} explorer has reached its temple, and stays there."
                )
            if to not in routes(state, seat, choice.colour):
                where, steps = "its temple" if to == TEMPLE else to, TILES[state.tile].steps
                raise Refusal(
                    "no_route",
                    f"No free path takes the {choice.colour} explorer to {where} in 1 to {steps} steps.",
                )
            return Move(choice.round, choice.colour, to)
    return choice
