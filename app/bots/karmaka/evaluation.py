"""Works out each player's odds of winning from a weighted sum of traits."""

import json
from collections.abc import Mapping
from functools import lru_cache
from math import exp
from pathlib import Path

from app.bots.karmaka.traits import Position, traits
from app.engine.karmaka.state import State

WEIGHTS = Path(__file__).with_name("weights.json")
"""The weights are written by training.py."""


def position(state: State, seat: int) -> Position:
    """Describes a player as the actor's turn ends. Nobody can see a Deck, so only its size counts."""
    player, seats = state.players[seat], len(state.players)
    return Position(
        player.rung,
        player.rings,
        tuple(player.deeds),
        tuple(player.hand),
        tuple(sorted(player.future)),
        len(player.deck),
        (seat - state.actor - 1) % seats / seats,
    )


class Judge:
    def __init__(self, weights: Mapping[str, float]) -> None:
        self.weights = weights
        self.strength = lru_cache(maxsize=4096)(self._strength)

    def _strength(self, of: Position) -> float:
        return exp(sum([self.weights.get(name, 0) * amount for name, amount in traits(of)]))

    def odds(self, state: State, seat: int) -> float:
        """Returns the odds that this seat's team wins."""
        team = state.players[seat].team
        if state.ended:
            return float(state.winning_team == team)
        ours = everyone = 0.0
        for each, player in enumerate(state.players):
            if not player.resigned:
                strength = self.strength(position(state, each))
                everyone += strength
                ours += strength * (player.team == team)
        return ours / everyone


TRAINED = Judge(json.loads(WEIGHTS.read_text(encoding="utf-8")))
