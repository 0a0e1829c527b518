"""The `random` bot plays any game, and is the yardstick for the others."""

from random import Random

from app.bots.contract import Observation
from app.engine.contract import Json, without_vary


def choose(observation: Observation) -> Json | None:
    """Each listed action is as likely as any other, and so is each number that it allows."""
    if not observation.waited_on:
        return None
    rng = Random(observation.whim)
    action = rng.choice(observation.legal)
    numbers = {
        key: rng.randrange(limits["min"], limits["max"] + 1, limits["step"])
        for key, limits in action.get("vary", {}).items()
    }
    return without_vary(action) | numbers
