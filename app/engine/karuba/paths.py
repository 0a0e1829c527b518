"""Where an explorer can walk (KU-19 to KU-23), and whether it can ever reach its temple."""

from collections.abc import Container, Iterator, Mapping
from functools import lru_cache

from app.engine.karuba.components import COLOURS, TILES, Colour
from app.engine.karuba.grid import BEACH, BEACH_SPOTS, CELLS, JUNGLE_SPOTS, NEIGHBOURS, OPPOSITE, TEMPLE
from app.engine.karuba.state import Island, Pair

Exits = Mapping[str, str]
"""For every cell, the sides on which it can be entered and left."""

_CROSSROADS = "NESW"


def _exits(island: Island, empty: str) -> dict[str, str]:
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


def _shortest_routes(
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
    """Each place where this explorer could end its move, with one way there."""
    occupied = set(island.explorers.values()) - {BEACH, TEMPLE}
    return _shortest_routes(_exits(island, ""), pair, island.explorers[colour], steps, occupied)


# Views ask these two of every island at every action, and an island changes only once a round.
@lru_cache(maxsize=4096)
def _open_route(exits: tuple[str, ...], pair: Pair, start: str) -> list[str] | None:
    """A way to the temple if every empty cell were given whatever tile it needs."""
    return _shortest_routes(dict(zip(CELLS, exits, strict=True)), pair, start, len(CELLS) + 1).get(TEMPLE)


@lru_cache(maxsize=4096)
def _fatal_cells(exits: tuple[str, ...], pair: Pair, start: str, placed: str) -> frozenset[str]:
    """The cells on which a tile with these exits would close the last way."""
    cells = dict(zip(CELLS, exits, strict=True))
    # A tile anywhere else leaves this route open.
    route = _open_route(exits, pair, start) or []
    return frozenset(
        cell
        for cell in route[:-1]
        if TEMPLE not in _shortest_routes(cells | {cell: placed}, pair, start, len(CELLS) + 1)
    )


def _under_way(island: Island) -> Iterator[tuple[Colour, str]]:
    return ((colour, island.explorers[colour]) for colour in COLOURS if island.explorers[colour] != TEMPLE)


def cut_off(island: Island, layout: Mapping[Colour, Pair]) -> list[Colour]:
    """The explorers that no tiles could ever lead to their temples."""
    exits = tuple(_exits(island, _CROSSROADS).values())
    return [
        colour
        for colour, start in _under_way(island)
        if colour in layout and not _open_route(exits, layout[colour], start)
    ]


def would_cut_off(island: Island, layout: Mapping[Colour, Pair], tile: int) -> dict[str, list[Colour]]:
    """For each empty cell where this tile would cut off an explorer that is not cut off yet, which ones."""
    exits = tuple(_exits(island, _CROSSROADS).values())
    cuts: dict[str, list[Colour]] = {}
    for colour, start in _under_way(island):
        for cell in sorted(
            _fatal_cells(exits, layout[colour], start, TILES[tile].exits) - island.tiles.keys()
        ):
            cuts.setdefault(cell, []).append(colour)
    return cuts
