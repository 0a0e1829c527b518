"""The `hard` bot plans again after each choice that it might make, and takes the best prospects."""

from collections.abc import Iterator

from app.bots.contract import Observation
from app.bots.karuba import opening, placing, reading, setting_out
from app.bots.karuba.plan import Plan
from app.bots.karuba.prospects import Prospects
from app.engine.contract import Json
from app.engine.karuba.content.components import TILES
from app.engine.karuba.content.grid import TEMPLE

CELLS_TRIED = 5
TILE_IN_USE = 0.7
CLUTTER = -0.2
VICTORY = 6.0
"""This is gained by ending the game in the lead, and lost by ending it behind."""


@setting_out.as_bot
def choose(observation: Observation) -> Json:
    island, prospects = observation.view["islands"][observation.seat], Prospects(observation)
    as_it_is, plan = _best_plan(observation, island, prospects)
    rated = [
        (as_it_is, observation.legal[0]),
        *_placings(observation, island, prospects, plan),
        *_moves(observation, island, prospects, plan),
    ]
    return opening.best(observation, rated)


def _best_plan(observation: Observation, island: Json, prospects: Prospects) -> tuple[float, Plan]:
    """Later ways bend to earlier ones, so it tries the colours in both directions."""
    drafts = []
    for direction in (1, -1):
        plan = reading.blank_plan(observation, island, prospects.pace.prices)
        plan.reroute(2 * list(plan.trips)[::direction])
        drafts.append((prospects.of(plan, island["treasure"]), plan))
    worth, plan = max(drafts, key=lambda each: each[0])
    while len(plan.ways) > 1 and plan.work() > prospects.pace.rounds_left:
        lesser = plan.with_one_given_up(prospects.race.prize)
        if (lesser_worth := prospects.of(lesser, island["treasure"])) <= worth:
            break
        worth, plan = lesser_worth, lesser
    return worth, plan


def _placings(
    observation: Observation, island: Json, prospects: Prospects, plan: Plan
) -> Iterator[tuple[float, Json]]:
    safe, tile = reading.safe_placings(observation), observation.view["tile"]
    shape, homeward = reading.TILE_SHAPES[tile], {colour: plan.from_temple(colour) for colour in plan.ways}
    for cell in placing.likeliest(plan, homeward, shape, list(safe))[:CELLS_TRIED]:
        after = plan.with_tile(cell, shape)
        use = TILE_IN_USE if after.crosses(cell) else CLUTTER if plan.needs() else placing.TIE_BREAK
        yield use + prospects.of(after, island["treasure"] | {cell: TILES[tile].treasure}), safe[cell]


def _moves(
    observation: Observation, island: Json, prospects: Prospects, plan: Plan
) -> Iterator[tuple[float, Json]]:
    for move in (each for each in observation.legal if each["type"] == "move"):
        colour, to = move["colour"], move["to"]
        after = plan.with_move(colour, to)
        gain = prospects.race.prize(colour) if to == TEMPLE else reading.points(island["treasure"].get(to))
        if after.trips:
            yield gain + prospects.of(after, island["treasure"] | {to: None}), move
        else:
            yield (
                gain
                + _ending(observation, island["score"] + observation.view["stacks"][colour][0], prospects),
                move,
            )


def _ending(observation: Observation, score: int, prospects: Prospects) -> float:
    scores = [rival["score"] for rival in reading.rivals(observation)]
    if not scores or not prospects.pace.rounds_left:
        return 0
    return VICTORY if score > max(scores) else -VICTORY
