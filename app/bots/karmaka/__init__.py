"""Karmaka's bots."""

from app.bots import aimless
from app.bots.contract import Roster
from app.bots.karmaka import advice, easy, hard, normal

ROSTER = Roster(
    levels={"easy": easy.choose, "normal": normal.choose, "hard": hard.choose, "random": aimless.choose},
    pauses={
        "moved": 0.5,
        "died": 2.5,
        "reborn": 1.2,
        "climbed": 1,
        "copied": 1,
        "refused": 0.5,
        "targeted": 0.4,
    },
    searching=frozenset({"hard"}),
    advise=advice.advise,
)
