"""The `random` bot of every game: the yardstick for the others."""

from random import Random

from app.bots.contract import Sight
from app.engine.contract import Json, without_vary


def choose(sight: Sight) -> Json | None:
    """Each listed action is as likely as any other, and so is each number that it allows."""
    if not sight.waited_on:
        return None
    whim = Random(sight.whim)
    action = whim.choice(sight.legal)
    numbers = {
        key: whim.randrange(limits["min"], limits["max"] + 1, limits["step"])
        for key, limits in action.get("vary", {}).items()
    }
    return without_vary(action) | numbers
