"""Finds the explorers that can never reach their temples, so that the views can warn of them."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from app.engine.karuba.content.components import COLOURS, TILES, Colour
from app.engine.karuba.content.grid import CELLS, TEMPLE
from app.engine.karuba.rules.paths import exits_of, shortest_routes
from app.engine.karuba.state import Island, Pair

_CROSSROADS = "NESW"


# Views ask these two of every island at every action, and an island changes only once a round.
@lru_cache(maxsize=4096)
def _open_route(exits: tuple[str, ...], pair: Pair, start: str) -> list[str] | None:
    """Returns a way to the temple if every empty cell were given whatever tile it needs."""
    return shortest_routes(dict(zip(CELLS, exits, strict=True)), pair, start, len(CELLS) + 1).get(TEMPLE)


@lru_cache(maxsize=4096)
def _fatal_cells(exits: tuple[str, ...], pair: Pair, start: str, placed: str) -> frozenset[str]:
    """Returns the cells on which a tile with these exits would close the last way."""
    cells = dict(zip(CELLS, exits, strict=True))
    # A tile anywhere else leaves this route open.
    route = _open_route(exits, pair, start) or []
    return frozenset(
        cell
        for cell in route[:-1]
        if TEMPLE not in shortest_routes(cells | {cell: placed}, pair, start, len(CELLS) + 1)
    )


def _under_way(island: Island) -> Iterator[tuple[Colour, str]]:
    return ((colour, island.explorers[colour]) for colour in COLOURS if island.explorers[colour] != TEMPLE)


def already_cut_off(island: Island, layout: Mapping[Colour, Pair]) -> list[Colour]:
    """Returns the explorers that no tiles could ever lead to their temples."""
    exits = tuple(exits_of(island, _CROSSROADS).values())
    return [
        colour
        for colour, start in _under_way(island)
        if colour in layout and not _open_route(exits, layout[colour], start)
    ]


def would_cut_off(island: Island, layout: Mapping[Colour, Pair], tile: int) -> dict[str, list[Colour]]:
    """Returns, for each empty cell where this tile would newly cut explorers off, which ones it would."""
    exits = tuple(exits_of(island, _CROSSROADS).values())
    cuts: dict[str, list[Colour]] = {}
    for colour, start in _under_way(island):
        for cell in sorted(
            _fatal_cells(exits, layout[colour], start, TILES[tile].exits) - island.tiles.keys()
        ):
            cuts.setdefault(cell, []).append(colour)
    return cuts
