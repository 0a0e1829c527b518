"""Suggest a move: the `normal` bot's choice, and why."""

from app.bots.contract import Advice, Sight
from app.bots.karuba import normal, reading, setting_out
from app.bots.karuba.outlook import Outlook
from app.engine.karuba.grid import TEMPLE


def advise(sight: Sight) -> Advice:
    if not sight.view["round"]:
        pick = setting_out.pick(sight)
        where = f"on beach {pick['beach']} and its temple on jungle {pick['jungle']}"
        return Advice(pick, f"Put the {pick['colour']} explorer {where}: a fair trip, with room to build.")
    outlook = Outlook(sight)
    _, choice = normal.ranked(sight, outlook)[0]
    match choice:
        case {"type": "place", "cell": cell}:
            return Advice(choice, f"Place the tile on {cell}: {_why_place(outlook, cell)}.")
        case {"type": "move", "colour": colour, "to": to}:
            where = "into its temple" if to == TEMPLE else f"to {to}"
            return Advice(choice, f"Move the {colour} explorer {where}: {_why_move(outlook, colour, to)}.")
    return Advice(choice, "Pass: this tile is no help on your paths, and no move would help either.")


def _why_place(outlook: Outlook, cell: str) -> str:
    plan = outlook.plan.with_tile(cell, outlook.shape)
    served = sorted(colour for colour, way in plan.ways.items() if cell in way)
    if not served:
        return "it is in nobody's way there, and more tiles win a tie"
    finished = [colour for colour in served if plan.ways[colour].keys() <= plan.laid.keys()]
    *others, last = finished or served
    paths = f"{', '.join(others)} and {last} paths" if others else f"{last} path"
    treasure = f", with a {outlook.tile.treasure} to pick up" if outlook.tile.treasure else ""
    return f"it {'finishes' if finished else 'fits'} the {paths}{treasure}"


def _why_move(outlook: Outlook, colour: str, to: str) -> str:
    if to == TEMPLE:
        return f"the artifact there is worth {outlook.prize(colour)} points"
    if treasure := outlook.island["treasure"].get(to):
        points = reading.points(treasure)
        return f"it picks up a {treasure}, worth {points} {'point' if points == 1 else 'points'}"
    plan = outlook.plan
    if colour not in plan.ways or plan.with_move(colour, to).steps(colour) >= plan.steps(colour):
        return "that makes room for your explorers to get past each other"
    if outlook.at_stake(colour):
        return "someone else is racing for that temple too"
    return "that brings it closer to its temple"
