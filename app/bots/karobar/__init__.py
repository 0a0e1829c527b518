"""Karobar's bots."""

from app.bots.contract import Roster
from app.bots.karobar import normal

ROSTER = Roster(
    levels={"normal": normal.choose},
    pauses={
        "rolled": 0.7,
        "moved": 0.8,
        "payment": 0.9,
        "deed": 0.4,
        "dispatch": 2.2,
        "envelopes_opened": 4.5,
        "headline": 3.8,
        "deal": 1.5,
        "bankrupt": 2.0,
    },
)
