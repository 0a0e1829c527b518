"""The `easy` bot: a newcomer, who plays sensibly but often looks at just one card of the Hand."""

from dataclasses import replace
from random import Random

from app.bots.contract import Sight
from app.bots.karmaka import normal
from app.engine.contract import Json

LAPSES = 0.7
"""The share of plays in which it makes the best of whichever card comes to hand."""
KINDNESS = 0.6
"""The share in which no ability occurs to it."""


def choose(sight: Sight) -> Json | None:
    whim, noticed = Random(sight.whim), sight.legal
    if any(action["type"] == "play" for action in noticed):
        if whim.random() < LAPSES:
            card = whim.choice(sight.view["private"]["hand"])
            noticed = [action for action in noticed if action.get("card") == card]
        if whim.random() < KINDNESS:
            noticed = [action for action in noticed if action.get("way") != "ability"]
    return normal.choose(replace(sight, legal=noticed))
