"""Works out walking and being cut off the slow way, from the view and none of the engine's geometry."""

from tests.engine.karuba.table import CELLS, GAME

DATA = GAME.data()
HEADINGS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}


def _beyond(cell, side):
    """Finds the next square even off the island, so that a spot is one more square."""
    return "".join(chr(ord(part) + by) for part, by in zip(cell, HEADINGS[side], strict=True))


def _arms(island, pair, empty):
    """Returns the squares that each square's paths point at, and the explorer's and the temple's spots."""
    tiles = island["tiles"]
    exits = {cell: DATA["tiles"][str(tiles[cell])]["exits"] if cell in tiles else empty for cell in CELLS}
    arms = {cell: {_beyond(cell, side) for side in sides} for cell, sides in exits.items()}
    spots = [DATA[rim][str(pair[rim])] for rim in ("beach", "jungle")]
    arms |= {_beyond(**spot): {spot["cell"]} for spot in spots}
    return arms, *(_beyond(**spot) for spot in spots)


def _step(arms, squares):
    return {there for here in squares for there in arms[here] if here in arms.get(there, ())}


def destinations(island, layout, colour, steps):
    arms, beach, temple = _arms(island, layout[colour], "")
    start = island["explorers"][colour]
    closed = {beach, *(place for other, place in island["explorers"].items() if other != colour)}
    walkers, reached = {"temple": set(), "beach": {beach}}.get(start, {start}), set()
    for _ in range(steps):
        walkers = _step(arms, walkers - {temple}) - closed
        reached |= walkers
    return {"temple" if square == temple else square for square in reached - {start}}


def cut_off(island, layout):
    def is_cut_off(colour, place):
        arms, beach, temple = _arms(island, layout[colour], "NESW")
        flooded = {beach if place == "beach" else place}
        while more := _step(arms, flooded) - flooded:
            flooded |= more
        return temple not in flooded

    return [
        colour
        for colour, place in island["explorers"].items()
        if place != "temple" and is_cut_off(colour, place)
    ]


def cuts(island, layout, tile):
    """Finds the cuts by trying the tile on every empty cell."""
    already = cut_off(island, layout)
    after = {
        cell: cut_off(island | {"tiles": island["tiles"] | {cell: tile}}, layout)
        for cell in CELLS
        if cell not in island["tiles"]
    }
    newly = {cell: [colour for colour in colours if colour not in already] for cell, colours in after.items()}
    return {cell: colours for cell, colours in newly.items() if colours}
