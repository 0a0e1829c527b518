"""The `easy` bot always does something of use, but often misses the best choice."""

from random import Random

from app.bots.contract import Observation
from app.bots.karuba import normal, setting_out
from app.bots.karuba.outlook import Outlook
from app.engine.contract import Json

LAPSES = 0.3
"""This is the share of rounds in which it takes any useful choice."""


@setting_out.as_bot
def choose(observation: Observation) -> Json:
    rng, useful = Random(observation.whim), normal.ranked(observation, Outlook(observation))
    _, choice = rng.choice(useful) if rng.random() < LAPSES else useful[0]
    return choice
