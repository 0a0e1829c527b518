"""This package holds Karobar's bots, and the roster that offers them to the server."""

from functools import partial

from app.bots import random_bot
from app.bots.contract import Roster
from app.bots.karobar.advice import advise
from app.bots.karobar.decisions.turn import choose
from app.bots.karobar.delays import patience
from app.bots.karobar.drafts import drafts
from app.bots.karobar.levels.cautious import Cautious
from app.bots.karobar.levels.easy import Easy
from app.bots.karobar.levels.hard import Hard
from app.bots.karobar.levels.normal import Normal
from app.bots.karobar.levels.stand_in import StandIn
from app.bots.karobar.statistics import KarobarStatistics

ROSTER = Roster(
    levels={
        "easy": partial(choose, Easy),
        "normal": partial(choose, Normal),
        "hard": partial(choose, Hard),
        "random": random_bot.choose,
    },
    simulated_only={"cautious": partial(choose, Cautious)},
    statistics=KarobarStatistics,
    searching=frozenset({"hard"}),
    stand_in=partial(choose, StandIn),
    advise=advise,
    drafts=drafts,
    patience=patience,
    cues=frozenset({"offer", "deal"}),
    pauses={
        "dealt": 0.6,
        "lot_visited": 0.9,
        "rolled": 0.7,
        "moved": 0.85,
        "payment": 0.9,
        "deed": 0.4,
        "dispatch": 2.2,
        "envelopes_opened": 4.5,
        "headline": 3.8,
        "nudge_gained": 0.4,
        "missed": 0.4,
        "interest": 0.5,
        "loan_due": 1.2,
        "debt": 0.5,
        "passage_used": 1.2,
        "deal": 1.8,
        "bankrupt": 2.0,
    },
)
