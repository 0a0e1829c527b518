"""Every island gets the same tiles, so bots that always took the best would often build the same one."""

from collections.abc import Iterable
from random import Random

from app.bots.contract import Sight
from app.engine.contract import Json

OPENING_ROUNDS = 8
NEAR_ENOUGH = 0.5


def best(sight: Sight, rated: Iterable[tuple[float, Json]]) -> Json:
    """In the first rounds, whim decides between choices that are nearly as good."""
    whim, leeway = Random(sight.whim), NEAR_ENOUGH * (sight.view["round"] <= OPENING_ROUNDS)
    return max(rated, key=lambda each: each[0] + leeway * whim.random())[1]
