"""Tests secrecy by changing the secret: all that anyone else can learn must stay the same.

A game lists its `SECRETS` and its `probes` in tests/engine/<game>/hidden.py. Each secret is then tried on the
engine by tests/engine/test_secrecy.py, and on the wire by tests/system/test_secrecy.py.
"""

import importlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import msgspec
import pytest

from app.engine.chance import HashChance
from app.engine.contract import Refusal
from app.games import GAMES
from tests.support.staging import chance_with

SEED = "5e" * 32
SPECTATOR = None


@dataclass(frozen=True)
class Secret:
    name: str
    values: Sequence
    """The secret might be any of these."""
    world: Callable
    """This turns a value into a staged table, and the (seat, action) moves that are then made at it."""
    keepers: Sequence[int] = ()
    """These seats may know."""
    telling: tuple[int, dict] | None = None
    """This further move tells everyone."""
    dice: Sequence[int] = ()


def secrets_of(game_id):
    return importlib.import_module(f"tests.engine.{game_id}.hidden")


def every_secret():
    return [
        pytest.param(entry.game, secret, id=f"{game_id}-{secret.name}")
        for game_id, entry in GAMES.items()
        for secret in secrets_of(game_id).SECRETS
    ]


def _answer(attempt, *arguments):
    try:
        return attempt(*arguments)
    except Refusal as refusal:
        return {"refused": refusal.code, "message": refusal.message}


class World:
    """A world is the game with one value of the secret, after its moves."""

    def __init__(self, game, secret, value):
        table, moves = secret.world(value)
        self.game, self.secret, self.state, self.events = game, secret, table.state, list(table.events)
        self.chance = chance_with(secret.dice, SEED)
        self.watchers = [*range(table.seats), SPECTATOR]
        for move in moves:
            self.play(*move)
        self.probes = secrets_of(game.id).probes(table)

    def play(self, seat, action):
        self.events += self.game.apply(self.state, seat, action, self.chance)

    def _tried(self, seat, action):
        state = self.game.load(self.game.save(self.state))
        events = self.game.apply(state, seat, action, HashChance(b"probe"))
        # The seat that can end the secret learns it by acting, as it should.
        if self.secret.telling and seat == self.secret.telling[0]:
            return {}
        return {
            "heard": [each.body for each in events if each.is_for(seat)],
            "view": self.game.view(state, seat),
        }

    def refused(self, seat):
        """Returns one probe for each way in which this seat's can be refused."""
        codes = [(_answer(self._tried, seat, probe).get("refused"), probe) for probe in self.probes]
        return list({(probe["type"], code): probe for code, probe in codes if code}.values())

    def known_to(self, seat):
        game, state = self.game, self.state
        heard = [event.body for event in self.events if event.is_for(seat)]
        known = [game.view(state, seat), heard, game.waiting_on(state), game.result(state)]
        if seat is not SPECTATOR:
            known.append(game.legal(state, seat))
            for probe in self.probes:
                known += [_answer(game.preview, state, seat, probe), _answer(self._tried, seat, probe)]
        return msgspec.json.encode(known)


def knowers(one, other):
    """Returns those who can tell two worlds apart."""
    return [seat for seat in one.watchers if one.known_to(seat) != other.known_to(seat)]
