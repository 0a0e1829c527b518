"""Karuba's bots."""

from app.bots import aimless
from app.bots.contract import Roster
from app.bots.karuba import advice, easy, hard, normal

ROSTER = Roster(
    levels={"easy": easy.choose, "normal": normal.choose, "hard": hard.choose, "random": aimless.choose},
    pauses={"picked": 0.3, "round": 1.5},
    advise=advice.advise,
)
