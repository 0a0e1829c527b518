"""Checks a round's choice against the island as it stood when the round opened (KU-14)."""

from app.engine.contract import Refusal
from app.engine.karuba.actions import MoveExplorer, PlaceTile, RoundChoice
from app.engine.karuba.content.components import COLOUR_NAMES, TILES, Colour
from app.engine.karuba.content.grid import CELLS, TEMPLE
from app.engine.karuba.rules import paths
from app.engine.karuba.state import State
from app.phrases import Phrase, t


def routes(state: State, seat: int, colour: Colour) -> dict[str, list[str]]:
    return paths.destinations(state.islands[seat], state.layout[colour], colour, TILES[state.tile].steps)


def _read_place(typed: str, allowed: tuple[str, ...]) -> str:
    """Reads the name of a place in any letter case."""
    for place in allowed:
        if place.lower() == typed.strip().lower():
            return place
    raise Refusal(
        "no_such_cell", t("The island's cells run from {first} to {last}.", first=CELLS[0], last=CELLS[-1])
    )


def _no_route(colour: Phrase, to: str, steps: int) -> Phrase:
    if to == TEMPLE:
        return t(
            "No free path takes the {colour} explorer to its temple in 1 to {steps} steps.",
            colour=colour,
            steps=steps,
        )
    return t(
        "No free path takes the {colour} explorer to {cell} in 1 to {steps} steps.",
        colour=colour,
        cell=to,
        steps=steps,
    )


def checked(state: State, seat: int, choice: RoundChoice) -> RoundChoice:
    island = state.islands[seat]
    match choice:
        case PlaceTile():
            cell = _read_place(choice.cell, CELLS)
            if cell in island.tiles:
                raise Refusal("cell_taken", t("There is already a tile on {cell}.", cell=cell))
            return PlaceTile(choice.round, cell)
        case MoveExplorer():
            to, colour = _read_place(choice.to, (*CELLS, TEMPLE)), COLOUR_NAMES[choice.colour]
            if island.explorers[choice.colour] == TEMPLE:
                raise Refusal(
                    "in_temple",
                    t("The {colour} explorer has reached its temple, and stays there.", colour=colour),
                )
            if to not in routes(state, seat, choice.colour):
                raise Refusal("no_route", _no_route(colour, to, TILES[state.tile].steps))
            return MoveExplorer(choice.round, choice.colour, to)
    return choice
