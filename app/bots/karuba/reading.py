"""Reads an observation into the shapes and trips that plans are made of."""

from app.bots.contract import Observation
from app.bots.karuba.plan import Plan, Trip
from app.bots.karuba.terrain import SIDES, shape_of
from app.engine.contract import Json
from app.engine.karuba.content.components import POINTS, TILES, Tile
from app.engine.karuba.content.grid import BEACH, BEACH_SPOTS, JUNGLE_SPOTS, TEMPLE

TILE_SHAPES = {number: shape_of(tile.exits) for number, tile in TILES.items()}


def to_come(observation: Observation) -> list[Tile]:
    return [tile for number, tile in TILES.items() if number not in observation.view["revealed"]]


def points(treasure: str | None) -> int:
    return next((worth for kind, worth in POINTS.items() if kind == treasure), 0)


def rivals(observation: Observation) -> list[Json]:
    """Returns the islands of those who are still playing."""
    islands = observation.view["islands"]
    return [
        island for seat, island in enumerate(islands) if seat != observation.seat and not island["resigned"]
    ]


def safe_placings(observation: Observation) -> dict[str, Json]:
    """Returns, by cell, the placings that cut nobody off."""
    cuts = observation.view["private"]["cuts"]
    return {
        each["cell"]: each
        for each in observation.legal
        if each["type"] == "place" and each["cell"] not in cuts
    }


def blank_plan(observation: Observation, island: Json, prices: list[float]) -> Plan:
    """Returns a plan with a trip for each explorer that has yet to arrive, and no ways."""
    return Plan(
        laid={cell: TILE_SHAPES[tile] for cell, tile in island["tiles"].items()},
        prices=prices,
        trips={
            colour: _trip(observation.view["layout"][colour], place)
            for colour in colours(observation)
            if (place := island["explorers"][colour]) != TEMPLE
        },
    )


def colours(observation: Observation) -> list[str]:
    """Each seat plans in an order of its own, or all the bots at a table would build the same island."""
    order: list[str] = observation.data["colours"][
        :: 1 if observation.seat < len(observation.data["colours"]) else -1
    ]
    first = observation.seat % len(order)
    return order[first:] + order[:first]


def _trip(pair: Json, place: str) -> Trip:
    beach, jungle = BEACH_SPOTS[pair["beach"]], JUNGLE_SPOTS[pair["jungle"]]
    cell, side = (beach.cell, SIDES[beach.side]) if place == BEACH else (place, 0)
    return Trip(cell, side, (jungle.cell, SIDES[jungle.side]))
