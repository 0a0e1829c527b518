"""The `normal` bot: it plans afresh each round, and takes the choice that saves its plan the most rounds."""

from collections.abc import Iterator
from itertools import permutations
from math import inf

from app.bots.contract import Sight
from app.bots.karuba.outlook import Outlook
from app.bots.karuba.terrain import STEP, Survey, sides_of
from app.engine.contract import Json
from app.engine.karuba.grid import TEMPLE

CELLS_TRIED = 3
# What things are worth, in rounds.
TREASURE_POINT = 0.6
TREASURE_ON_THE_WAY = 0.2
ARRIVING = 0.5
RACE_POINT = 0.1
IN_THE_WAY = 0.3
PLACING = 0.0

Rated = Iterator[tuple[float, Json]]


def choose(sight: Sight) -> Json | None:
    if not sight.waited_on:
        return None
    if not sight.view["round"]:
        return min(sight.legal, key=lambda pick: _awkwardness(sight, pick))
    outlook = Outlook(sight)
    homeward = {colour: outlook.plan.from_temple(colour) for colour in outlook.plan.ways}
    rated = [
        (0.0, sight.legal[0]),
        *_placements(outlook, homeward, [each for each in sight.legal if each["type"] == "place"]),
        *_moves(outlook, homeward, [each for each in sight.legal if each["type"] == "move"]),
    ]
    return max(rated, key=lambda each: each[0])[1]


def _awkwardness(sight: Sight, pick: Json) -> tuple[int, int]:
    """Every island gets the pick, so it is only a fair one: a middling trip, away from the other pieces."""
    start, end = (sight.data[rim][str(pick[rim])]["cell"] for rim in ("beach", "jungle"))
    distance = sum(abs(ord(one) - ord(other)) for one, other in zip(start, end, strict=True))
    gaps = [abs(pick[rim] - pair[rim]) for pair in sight.view["layout"].values() for rim in pair]
    return abs(distance - 5), -min(gaps, default=0)


def _placements(outlook: Outlook, homeward: dict[str, Survey], legal: list[Json]) -> Rated:
    plan, cuts = outlook.plan, outlook.view["private"]["cuts"]
    safe = {action["cell"]: action for action in legal if action["cell"] not in cuts}
    promise = _promise(outlook, homeward, list(safe))
    for cell in sorted(safe, key=lambda cell: -promise[cell])[:CELLS_TRIED]:
        after = plan.with_tile(cell, outlook.shape)
        used = any(cell in way for way in after.ways.values())
        treasure = TREASURE_ON_THE_WAY * outlook.points(outlook.tile["treasure"]) * used
        # A tile that does no harm beats a pass, as tiles break ties.
        yield plan.work() - after.work() + treasure + PLACING * used + 0.01, safe[cell]


def _promise(outlook: Outlook, homeward: dict[str, Survey], cells: list[str]) -> dict[str, float]:
    """A quick guess at what the tile saves on each cell, since planning again for all of them is slow."""
    plan, needs = outlook.plan, outlook.plan.needs()
    promise = {cell: plan.prices[needs.get(cell, 0)] for cell in cells}
    crossings = list(permutations(sides_of(outlook.shape), 2))
    for colour, way in plan.ways.items():
        back, out = homeward[colour].cost, plan.from_explorer(colour).cost
        tolls = plan.tolls(colour)
        ahead = [cell for cell in way if cell not in plan.laid]
        if not ahead:
            continue
        first = ahead[0]
        now = tolls[first][way[first]] + min(
            out[first, one] + back[first, other] for one, other in permutations(sides_of(way[first]), 2)
        )
        for cell in cells:
            saved = now - min(out[cell, one] + back[cell, other] for one, other in crossings)
            promise[cell] += saved - tolls[cell][way[cell]] if cell in way else max(0.0, saved)
    return promise


def _moves(outlook: Outlook, homeward: dict[str, Survey], legal: list[Json]) -> Rated:
    plan = outlook.plan

    def left(colour: str, cell: str) -> float:
        return min((homeward[colour].cost[cell, side] for side in sides_of(plan.laid[cell])), default=inf)

    def blocks(colour: str, cell: str) -> int:
        return sum(cell in way for other, way in plan.ways.items() if other != colour)

    for move in legal:
        colour, to = move["colour"], move["to"]
        trip = plan.trips[colour]
        worth = TREASURE_POINT * outlook.points(outlook.island["treasure"].get(to))
        worth += IN_THE_WAY * ((0 if trip.side else blocks(colour, trip.cell)) - blocks(colour, to))
        if colour in plan.ways:
            before = left(colour, trip.cell) + STEP * bool(trip.side)
            progress = before + STEP if to == TEMPLE else before - left(colour, to)
            worth += progress * (1 + RACE_POINT * outlook.at_stake(colour))
        if to == TEMPLE:
            worth += outlook.prize(colour) if outlook.rounds_left <= len(plan.ways) else ARRIVING
        yield worth, move
