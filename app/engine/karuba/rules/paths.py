"""Finds where an explorer can walk (KU-19 to KU-23)."""

from collections.abc import Container, Iterator, Mapping

from app.engine.karuba.content.components import TILES, Colour
from app.engine.karuba.content.grid import (
    BEACH,
    BEACH_SPOTS,
    CELLS,
    JUNGLE_SPOTS,
    NEIGHBOURS,
    OPPOSITE,
    TEMPLE,
)
from app.engine.karuba.state import Island, Pair

Exits = Mapping[str, str]
"""This gives, for every cell, the sides on which it can be entered and left."""


def exits_of(island: Island, empty: str) -> dict[str, str]:
    return dict.fromkeys(CELLS, empty) | {cell: TILES[tile].exits for cell, tile in island.tiles.items()}


def _one_step(exits: Exits, pair: Pair, place: str) -> Iterator[str]:
    if place == BEACH:
        cell, side = BEACH_SPOTS[pair.beach]
        if side in exits[cell]:
            yield cell
    elif place != TEMPLE:
        for side in exits[place]:
            beyond = NEIGHBOURS[place].get(side)
            if beyond and OPPOSITE[side] in exits[beyond]:
                yield beyond
            elif (place, side) == JUNGLE_SPOTS[pair.jungle]:
                yield TEMPLE


def shortest_routes(
    exits: Exits, pair: Pair, start: str, steps: int, blocked: Container[str] = ()
) -> dict[str, list[str]]:
    routes: dict[str, list[str]] = {start: []}
    frontier = [start]
    for place in frontier:
        if len(routes[place]) < steps:
            for beyond in _one_step(exits, pair, place):
                if beyond not in routes and beyond not in blocked:
                    routes[beyond] = [*routes[place], beyond]
                    frontier.append(beyond)
    del routes[start]
    return routes


def destinations(island: Island, pair: Pair, colour: Colour, steps: int) -> dict[str, list[str]]:
    """Returns each place where this explorer could end its move, with one way there."""
    occupied = set(island.explorers.values()) - {BEACH, TEMPLE}
    return shortest_routes(exits_of(island, ""), pair, island.explorers[colour], steps, occupied)
