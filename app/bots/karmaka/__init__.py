"""Karmaka's bots."""

from app.bots.contract import Roster
from app.bots.karmaka import normal

ROSTER = Roster(
    levels={"normal": normal.choose},
    pauses={
        "moved": 0.5,
        "died": 2.5,
        "reborn": 1.2,
        "climbed": 1,
        "copied": 1,
        "refused": 0.5,
        "targeted": 0.4,
    },
)
