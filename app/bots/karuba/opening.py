"""Varies the first rounds, since bots that always took the best choice would often build the same island."""

from collections.abc import Iterable
from random import Random

from app.bots.contract import Observation
from app.engine.contract import Json

OPENING_ROUNDS = 8
NEAR_ENOUGH = 0.5


def best(observation: Observation, rated: Iterable[tuple[float, Json]]) -> Json:
    """In the first rounds, chance decides between choices that are nearly as good."""
    rng, leeway = Random(observation.whim), NEAR_ENOUGH * (observation.view["round"] <= OPENING_ROUNDS)
    return max(rated, key=lambda each: each[0] + leeway * rng.random())[1]
