"""Holds Karuba's part of the random-play suite: who does what next, and what is counted."""

from app.bots.karuba import normal
from app.bots.matches import observation
from tests.engine import random_play
from tests.engine.karuba.invariants import Chronicle
from tests.engine.karuba.table import CELLS, LAYOUT, as_action


class Hooks(random_play.Hooks):
    def __init__(self, game, rng, tally):
        super().__init__(game, rng, tally)
        self.chronicle = None
        # Tiles laid at random seldom join up, so in two games of three the first seat follows the bot.
        self.lapses = rng.choice([0, 0.1, 1])
        self.planned = {}

    def choose(self, state):
        rng, luck, anyone = self.rng, self.rng.random(), self.rng.randrange(len(state.islands))
        if luck < 0.001:
            return anyone, {"type": "resign"}
        if luck < 0.06:
            wild = rng.choice([rng.choice(CELLS), (rng.choice(list(LAYOUT)), rng.choice([*CELLS, "temple"]))])
            return anyone, as_action(wild, max(0, state.round + rng.choice([0, 0, 0, -1, 1])))
        if luck < 0.12 and anyone in state.choices:
            return anyone, {"type": "withdraw", "round": state.round}
        waited_on = self.game.waiting_on(state)
        seat = rng.choice(waited_on) if self.lapses == 1 else waited_on[0]
        legal = self.game.legal(state, seat)
        if state.round and rng.random() >= self.lapses:
            if seat == 0:
                self.planned[state.round] = normal.choose(observation(self.game, state, seat))
                return seat, self.planned[state.round]
            # The bot is too slow for every seat, and copying it makes for arrivals in the same round.
            if self.planned.get(state.round) in legal:
                return seat, self.planned[state.round]
        moves = [action for action in legal if action["type"] == "move"]
        return seat, rng.choice(moves if moves and rng.random() < 0.5 else legal)

    def check(self, state, events):
        view = self.game.view(state, None)
        self.chronicle = self.chronicle or Chronicle(len(state.islands))
        for event in events:
            assert event.audience is None
            self.chronicle.hear(event.body)
            self.tally.update(_counted(event.body))
        self.chronicle.check(view, self.game.waiting_on(state))


def _counted(event):
    match event:
        case {"type": "artifact", "crystals": crystals}:
            return ["arrivals", *["arrivals: made up with crystals"] * bool(crystals)]
        case {"type": "moved", "treasure": treasure}:
            return ["moves", *[f"moves: onto a {treasure}"] * bool(treasure)]
        case {"type": "placed" | "passed" | "withdrew" | "resigned" as kind}:
            return [kind]
    return []
