"""This package holds Karmaka's bots, and the roster that offers them to the server."""

from app.bots import random_bot
from app.bots.contract import Roster
from app.bots.karmaka import advice, easy, hard, normal

ROSTER = Roster(
    levels={"easy": easy.choose, "normal": normal.choose, "hard": hard.choose, "random": random_bot.choose},
    pauses={
        "moved": 0.5,
        "died": 2.5,
        "reborn": 1.2,
        "climbed": 1.8,
        "copied": 1,
        "refused": 0.5,
        "passed": 0.5,
        "refilled": 0.7,
        "targeted": 0.4,
    },
    searching=frozenset({"hard"}),
    advise=advice.advise,
)
