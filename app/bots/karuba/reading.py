"""A sight, read as shapes and trips."""

from app.bots.contract import Sight
from app.bots.karuba.plan import Plan, Trip
from app.bots.karuba.terrain import SIDES, shape_of
from app.engine.contract import Json
from app.engine.karuba.components import POINTS, TILES, Tile
from app.engine.karuba.grid import BEACH, BEACH_SPOTS, JUNGLE_SPOTS, TEMPLE

TILE_SHAPES = {number: shape_of(tile.exits) for number, tile in TILES.items()}


def to_come(sight: Sight) -> list[Tile]:
    return [tile for number, tile in TILES.items() if number not in sight.view["revealed"]]


def points(treasure: str | None) -> int:
    return next((worth for kind, worth in POINTS.items() if kind == treasure), 0)


def rivals(sight: Sight) -> list[Json]:
    """The islands of those who are still playing."""
    islands = sight.view["islands"]
    return [island for seat, island in enumerate(islands) if seat != sight.seat and not island["resigned"]]


def safe_placings(sight: Sight) -> dict[str, Json]:
    """By cell, those that cut nobody off."""
    cuts = sight.view["private"]["cuts"]
    return {
        each["cell"]: each for each in sight.legal if each["type"] == "place" and each["cell"] not in cuts
    }


def blank_plan(sight: Sight, island: Json, prices: list[float]) -> Plan:
    """With a trip for each explorer that has yet to arrive, and no ways."""
    return Plan(
        laid={cell: TILE_SHAPES[tile] for cell, tile in island["tiles"].items()},
        prices=prices,
        trips={
            colour: _trip(sight.view["layout"][colour], place)
            for colour in colours(sight)
            if (place := island["explorers"][colour]) != TEMPLE
        },
    )


def colours(sight: Sight) -> list[str]:
    """Each seat plans in an order of its own, or all the bots at a table would build the same island."""
    order: list[str] = sight.data["colours"][:: 1 if sight.seat < len(sight.data["colours"]) else -1]
    first = sight.seat % len(order)
    return order[first:] + order[:first]


def _trip(pair: Json, place: str) -> Trip:
    beach, jungle = BEACH_SPOTS[pair["beach"]], JUNGLE_SPOTS[pair["jungle"]]
    cell, side = (beach.cell, SIDES[beach.side]) if place == BEACH else (place, 0)
    return Trip(cell, side, (jungle.cell, SIDES[jungle.side]))
