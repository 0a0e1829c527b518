"""Estimates what laying the tile is worth, in rounds."""

from itertools import permutations

from app.bots.karuba.outlook import Outlook
from app.bots.karuba.plan import Plan
from app.bots.karuba.reading import points
from app.bots.karuba.terrain import Survey, sides_of

TILE_IN_USE = 0.4
TREASURE_POINT = 0.2
CLUTTER = -0.3
TIE_BREAK = 0.01


def worth(outlook: Outlook, cell: str) -> float:
    plan = outlook.plan
    after = plan.with_tile(cell, outlook.shape)
    saved = plan.work() - after.work()
    if after.crosses(cell):
        return saved + TILE_IN_USE + TREASURE_POINT * points(outlook.tile.treasure)
    # A spare tile narrows the ways round, so it is laid only once no more are needed.
    return saved + (CLUTTER if plan.needs() else TIE_BREAK)


def likeliest(plan: Plan, homeward: dict[str, Survey], shape: int, cells: list[str]) -> list[str]:
    """Sorts the cells by a guess at what the tile saves there, since planning for every cell is slow."""
    needs = plan.needs()
    promise = {cell: plan.prices[needs.get(cell, 0)] for cell in cells}
    crossings = list(permutations(sides_of(shape), 2))
    for colour, way in plan.ways.items():
        gap = next((cell for cell in way if cell not in plan.laid), None)
        if gap is None:
            continue
        out, back, tolls = plan.from_explorer(colour).cost, homeward[colour].cost, plan.tolls(colour)
        as_planned = tolls[gap][way[gap]] + min(
            out[gap, one] + back[gap, other] for one, other in permutations(sides_of(way[gap]), 2)
        )
        for cell in cells:
            saved = as_planned - min(out[cell, one] + back[cell, other] for one, other in crossings)
            promise[cell] += saved - tolls[cell][way[cell]] if cell in way else max(0.0, saved)
    return sorted(cells, key=lambda cell: -promise[cell])
