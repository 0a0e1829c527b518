"""The `easy` bot: whatever it does is of some use, but it often misses the best."""

from random import Random

from app.bots.contract import Sight
from app.bots.karuba import normal, setting_out
from app.bots.karuba.outlook import Outlook
from app.engine.contract import Json

LAPSES = 0.3
"""The share of rounds in which it takes any useful choice."""


@setting_out.as_bot
def choose(sight: Sight) -> Json:
    whim, useful = Random(sight.whim), normal.ranked(sight, Outlook(sight))
    _, choice = whim.choice(useful) if whim.random() < LAPSES else useful[0]
    return choice
