"""Karuba's bots."""

from app.bots.contract import Roster
from app.bots.karuba import normal

ROSTER = Roster(levels={"normal": normal.choose}, pauses={"picked": 0.3, "round": 1.5})
