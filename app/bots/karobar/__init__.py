"""Karobar's bots."""

from functools import partial

from app.bots import aimless
from app.bots.contract import Roster
from app.bots.karobar.advice import advise
from app.bots.karobar.easy import Easy
from app.bots.karobar.hard import Hard
from app.bots.karobar.normal import Normal
from app.bots.karobar.pace import patience
from app.bots.karobar.stand_in import StandIn
from app.bots.karobar.turn import choose

ROSTER = Roster(
    levels={
        "easy": partial(choose, Easy),
        "normal": partial(choose, Normal),
        "hard": partial(choose, Hard),
        "random": aimless.choose,
    },
    searching=frozenset({"hard"}),
    stand_in=partial(choose, StandIn),
    advise=advise,
    patience=patience,
    cues=frozenset({"offer", "deal"}),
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
