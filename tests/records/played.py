"""Whole seeded games: as steps straight from the engine, and played into a room over HTTP."""

import hashlib
import random
from collections import Counter
from functools import cached_property
from unittest import mock

from app.engine.chance import HashChance, stream_key
from app.engine.contract import Refusal, Step
from app.games import GAMES
from app.rooms import registry
from tests.engine.random_play import hooks_for
from tests.support.client import NAMES, ok

ENTROPY = ["b0b0", "a5"]


def seed_of(number):
    return hashlib.sha256(f"afterwards {number}".encode()).hexdigest()


class Played:
    """By the random-play suite's choices, or by `choose(game, state)`."""

    def __init__(self, game_id, seats, number=0, choose=None, **options):
        self.game, self.seats, self.seed = GAMES[game_id].game, seats, seed_of(number)
        game, self.options = self.game, options
        self.entropy = ENTROPY[-seats:]
        hooks = hooks_for(game)(game, random.Random(number), Counter())
        self.chance = chance = HashChance(
            stream_key(bytes.fromhex(self.seed), map(bytes.fromhex, self.entropy))
        )
        self.state, events = game.start(seats, game.settle_options(options), chance)
        self.moves, self.steps, self.saved = [], [], []
        self._keep(events)
        while not game.result(self.state):
            seat, action = choose(game, self.state) if choose else hooks.choose(self.state)
            try:
                events = game.apply(self.state, seat, action, chance)
            except Refusal:
                continue
            self.moves.append((seat, action))
            self._keep(events)
        self.result = game.result(self.state)

    def _keep(self, events):
        self.steps.append(step_of(self.game, self.state, events))
        self.saved.append(self.game.save(self.state))

    @cached_property
    def story(self):
        return self.game.story(self.steps, self.result)

    def told(self, kind):
        return [event for step in self.steps for event in step.events if event["type"] == kind]

    def in_a_room(self, client, names=NAMES, meanwhile=lambda seats, number: None):
        """The same game on a server in this process. Gives its seats."""
        with mock.patch.object(registry, "secrets", wraps=registry.secrets) as secrets:
            secrets.token_hex.return_value = self.seed
            host = client.open_room(names[0], self.game.id, **self.options)
        guests = enumerate(names[1 : self.seats])
        seats = [host, *(host.invite(name, entropy=None if at else ENTROPY[0]) for at, name in guests)]
        ok(host.post("/start", entropy=ENTROPY[1]))
        for number, (seat, action) in enumerate(self.moves):
            meanwhile(seats, number)
            ok(seats[seat].act(action))
        return seats


def step_of(game, state, events):
    return Step([event.body for event in events if event.audience is None], game.view(state, None))


def recorded(table):
    """A staging table whose moves from here on are kept in `table.steps`."""
    send = table.send

    def send_and_keep(seat, action):
        # Whatever has been staged since the last move is what this one is made on.
        table.steps[-1] = Step(table.steps[-1].events, table.view())
        send(seat, action)
        table.steps.append(step_of(table.game, table.state, table.events))

    table.steps, table.send = [Step([], table.view())], send_and_keep
    return table
