"""Holds Karmaka's part of the random-play suite: who does what next, and what is counted."""

from tests.engine import random_play
from tests.engine.karmaka.invariants import PACK, Chronicle
from tests.engine.karmaka.table import as_action


class Hooks(random_play.Hooks):
    def __init__(self, game, rng, tally):
        super().__init__(game, rng, tally)
        self.chronicle = None
        # Some tables hoard cards, which empties the Well, and some hardly stop using abilities.
        self.habit = rng.choice(["deed", "future", "ability", None])
        self.quitting = rng.choice([0, 0, 0.005])

    def choose(self, state):
        rng, anyone = self.rng, self.rng.randrange(len(state.players))
        if rng.random() < self.quitting:
            return rng.choice([anyone, *self.game.waiting_on(state)]), {"type": "resign"}
        if rng.random() < 0.05:
            return anyone, self._wild()
        [seat] = self.game.waiting_on(state)
        legal = self.game.legal(state, seat)
        habitual = [action for action in legal if self.habit and action.get("way") == self.habit]
        return seat, rng.choice(habitual if habitual and rng.random() < 0.4 else legal)

    def _wild(self):
        rng, card = self.rng, self.rng.choice(PACK)
        play, number = {"type": "play", "card": card, "way": "ability"}, {"type": "pick_number", "number": 3}
        return as_action(rng.choice([None, rng.randrange(5), card, (card, rng.randrange(4)), play, number]))

    def check(self, state, events):
        self.chronicle = self.chronicle or Chronicle(state)
        for event in events:
            self.chronicle.hear(event)
            self.tally.update(_counted(event.body))
        self.chronicle.check(state)
        if state.resolving and len(state.resolving.abilities) > 2:
            self.tally["questions within a copy of a copy"] += 1
        if result := self.game.result(state):
            assert not any(state.players[seat].resigned for seat in result.winners)


def _counted(event):
    match event:
        case {"type": "moved", "to": {"zone": "centre"}}:
            return ["abilities"]
        case {"type": "climbed", "spent": spent}:
            return ["climbed", *["climbed: with rings"] * bool(spent)]
        case {"type": "copied" | "died" | "refilled" | "resigned" as kind}:
            return [kind]
    return []
