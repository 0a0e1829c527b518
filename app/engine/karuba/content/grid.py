"""Defines the island's thirty cells, and the spots around its rim (KU-5, KU-6)."""

from typing import NamedTuple

COLUMNS = "ABCDEF"
ROWS = "12345"
CELLS = tuple(column + row for row in ROWS for column in COLUMNS)

BEACH = "beach"
TEMPLE = "temple"
"""Besides the cells, these are the two places where an explorer can be."""

OPPOSITE = {"N": "S", "E": "W", "S": "N", "W": "E"}


def _neighbours(cell: str) -> dict[str, str]:
    x, y = COLUMNS.index(cell[0]), ROWS.index(cell[1])
    around = {"N": (x, y - 1), "E": (x + 1, y), "S": (x, y + 1), "W": (x - 1, y)}
    return {
        side: COLUMNS[column] + ROWS[row]
        for side, (column, row) in around.items()
        if 0 <= column < len(COLUMNS) and 0 <= row < len(ROWS)
    }


NEIGHBOURS = {cell: _neighbours(cell) for cell in CELLS}


class Spot(NamedTuple):
    """A spot is known by the cell that it touches, and on which side."""

    cell: str
    side: str


def _labelled(spots: list[Spot]) -> dict[int, Spot]:
    return {10 * number: spot for number, spot in enumerate(spots, start=1)}


BEACH_SPOTS = _labelled(
    [Spot(f"A{row}", "W") for row in ROWS] + [Spot(f"{column}5", "S") for column in COLUMNS]
)
JUNGLE_SPOTS = _labelled(
    [Spot(f"{column}1", "N") for column in COLUMNS] + [Spot(f"F{row}", "E") for row in ROWS]
)
LABELS = tuple(BEACH_SPOTS)
