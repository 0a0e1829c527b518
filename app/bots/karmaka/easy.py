"""The `easy` bot is a newcomer, who plays sensibly but often looks at just one card of the Hand."""

from dataclasses import replace
from random import Random

from app.bots.contract import Observation
from app.bots.karmaka import normal
from app.engine.contract import Json

LAPSES = 0.7
"""This is the share of plays in which it makes the best of whichever card comes to hand."""
KINDNESS = 0.6
"""This is the share of plays in which it uses no ability."""


def choose(observation: Observation) -> Json | None:
    rng, noticed = Random(observation.whim), observation.legal
    if any(action["type"] == "play" for action in noticed):
        if rng.random() < LAPSES:
            card = rng.choice(observation.view["private"]["hand"])
            noticed = [action for action in noticed if action.get("card") == card]
        if rng.random() < KINDNESS:
            noticed = [action for action in noticed if action.get("way") != "ability"]
    return normal.choose(replace(observation, legal=noticed))
