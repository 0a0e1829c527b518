"""Suggests the move that the `normal` bot would make, and says why."""

from app.bots.contract import Advice, Observation
from app.bots.karuba import normal, reading, setting_out
from app.bots.karuba.outlook import Outlook
from app.engine.contract import Json
from app.engine.karuba.content.components import COLOUR_NAMES
from app.engine.karuba.content.grid import TEMPLE
from app.phrases import Phrase, t, tc, tn

_TREASURES = {"crystal": tc("picked up", "a crystal"), "nugget": tc("picked up", "a nugget")}


def advise(observation: Observation) -> Advice:
    if not observation.view["round"]:
        pick = setting_out.pick(observation)
        return Advice(pick, _set_out(pick))
    outlook = Outlook(observation)
    _, choice = normal.ranked(observation, outlook)[0]
    match choice:
        case {"type": "place", "cell": cell}:
            return Advice(
                choice, t("Lay the tile on {cell}: {reason}.", cell=cell, reason=_why_place(outlook, cell))
            )
        case {"type": "move", "colour": colour, "to": to}:
            return Advice(choice, _move(outlook, colour, to))
    return Advice(choice, t("Pass: this tile is no help on your paths, and no move would help either."))


def _set_out(pick: Json) -> Phrase:
    # Translators: {beach} and {jungle} are the numbers of spots on the island's rim.
    return t(
        "Put the {colour} explorer on beach {beach} and its temple on jungle {jungle}: "
        "a fair trip, with room to build.",
        colour=COLOUR_NAMES[pick["colour"]],
        beach=pick["beach"],
        jungle=pick["jungle"],
    )


def _why_place(outlook: Outlook, cell: str) -> Phrase:
    plan = outlook.plan.with_tile(cell, outlook.shape)
    served = sorted(colour for colour, way in plan.ways.items() if cell in way)
    if not served:
        # Translators: "It" is the tile. Of players with equal scores, the one who laid more tiles wins.
        return t("it is in nobody's way there, and more tiles win a tie")
    finished = [colour for colour in served if plan.ways[colour].keys() <= plan.laid.keys()]
    names = [COLOUR_NAMES[colour] for colour in finished or served]
    colours, paths, treasure = _listed(names), len(names), _TREASURES.get(outlook.tile.treasure or "")
    if finished and treasure:
        return tn(
            "it finishes the {colours} path, with {treasure} to pick up",
            "it finishes the {colours} paths, with {treasure} to pick up",
            paths,
            colours=colours,
            treasure=treasure,
        )
    if finished:
        # Translators: Here and in the like, "it" is the tile, and {colours} is such as "blue and brown".
        return tn("it finishes the {colours} path", "it finishes the {colours} paths", paths, colours=colours)
    if treasure:
        return tn(
            "it fits the {colours} path, with {treasure} to pick up",
            "it fits the {colours} paths, with {treasure} to pick up",
            paths,
            colours=colours,
            treasure=treasure,
        )
    return tn("it fits the {colours} path", "it fits the {colours} paths", paths, colours=colours)


def _listed(colours: list[Phrase]) -> Phrase:
    first, *others = colours
    if len(others) > 1:
        # Translators: The start of a list of colours, as in "blue, brown and yellow".
        return t("{colour}, {colours}", colour=first, colours=_listed(others))
    # Translators: The last two of a list of colours.
    return t("{colour} and {last}", colour=first, last=others[0]) if others else first


def _move(outlook: Outlook, colour: str, to: str) -> Phrase:
    name = COLOUR_NAMES[colour]
    if to == TEMPLE:
        return tn(
            "Move the {colour} explorer into its temple: the artifact there is worth {count} point.",
            "Move the {colour} explorer into its temple: the artifact there is worth {count} points.",
            outlook.prize(colour),
            colour=name,
        )
    reason = _why_move(outlook, colour, to)
    return t("Move the {colour} explorer to {cell}: {reason}.", colour=name, cell=to, reason=reason)


def _why_move(outlook: Outlook, colour: str, to: str) -> Phrase:
    if treasure := outlook.island["treasure"].get(to):
        # Translators: "It" is the explorer.
        return tn(
            "it picks up {treasure}, worth {count} point",
            "it picks up {treasure}, worth {count} points",
            reading.points(treasure),
            treasure=_TREASURES[treasure],
        )
    plan = outlook.plan
    if colour not in plan.ways or plan.with_move(colour, to).steps(colour) >= plan.steps(colour):
        return t("that makes room for your explorers to get past each other")
    if outlook.at_stake(colour):
        return t("someone else is racing for that temple too")
    # Translators: "It" is the explorer.
    return t("that brings it closer to its temple")
