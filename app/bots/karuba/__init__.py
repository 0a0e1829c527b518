"""This package holds Karuba's bots, and the roster that offers them to the server."""

from app.bots import random_bot
from app.bots.contract import Roster
from app.bots.karuba import advice, easy, hard, normal

ROSTER = Roster(
    levels={"easy": easy.choose, "normal": normal.choose, "hard": hard.choose, "random": random_bot.choose},
    pauses={"picked": 0.3, "round": 1.5},
    advise=advice.advise,
    searching=frozenset({"hard"}),
)
