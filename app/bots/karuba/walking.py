"""Estimates what a move is worth, in rounds."""

from app.bots.karuba.outlook import Outlook
from app.bots.karuba.reading import points
from app.bots.karuba.terrain import STEP, Gate, sides_of
from app.engine.karuba.content.grid import TEMPLE

TREASURE_POINT = 0.6
RACE_POINT = 0.1
"""A step counts this much more for each point that rivals could take away by arriving first."""
IN_THE_WAY = 0.3
JAM = 1.5
JAM_PER_CELL = 1.5 * STEP
"""This is more than a step, so that backing out of a jam pays at every step."""


def worth(outlook: Outlook, colour: str, to: str) -> float:
    plan, trip = outlook.plan, outlook.plan.trips[colour]
    gain = TREASURE_POINT * points(outlook.island["treasure"].get(to))
    if not trip.side:
        gain += _nuisance(outlook, colour, trip.cell)
    if to != TEMPLE:
        gain -= _nuisance(outlook, colour, to)
    elif outlook.rounds_left <= len(plan.ways):
        gain += outlook.prize(colour)
    if colour in plan.ways:
        progress = _left(outlook, colour, trip.cell) + STEP * bool(trip.side) - _left(outlook, colour, to)
        gain += progress * (1 + RACE_POINT * outlook.at_stake(colour))
    return gain


def _way_out(outlook: Outlook, colour: str, cell: str) -> Gate:
    gates = ((cell, side) for side in sides_of(outlook.plan.laid[cell]))
    return min(gates, key=outlook.homeward[colour].cost.__getitem__)


def _left(outlook: Outlook, colour: str, place: str) -> float:
    """Returns the cost of the rest of the way, counted to the cell before the temple."""
    return -STEP if place == TEMPLE else outlook.homeward[colour].cost[_way_out(outlook, colour, place)]


def _nuisance(outlook: Outlook, colour: str, cell: str) -> float:
    """Rates blocking another's way: a delay, or a jam if the two must pass or this one is going nowhere."""
    plan, going = outlook.plan, colour in outlook.plan.ways
    ahead = (
        [at for at, _ in outlook.homeward[colour].back_from(_way_out(outlook, colour, cell))] if going else []
    )
    nuisance = 0.0
    for other, way in plan.ways.items():
        if other != colour and cell in way:
            nuisance += IN_THE_WAY
            if not going or (not plan.trips[other].side and plan.trips[other].cell in ahead):
                nuisance += JAM + JAM_PER_CELL * list(way)[::-1].index(cell)
    return nuisance
