"""Stages a game of Karobar at which bots can be asked, and which remembers its history for them."""

from app.bots.karobar import ROSTER
from app.bots.matches import observation
from tests.engine.karobar.table import A, Table

BOTS = {**ROSTER.levels, "stand_in": ROSTER.stand_in}
DEALERS = ["easy", "normal", "hard"]


class BotTable(Table):
    def __init__(self, seats=4, mode="standard", **staging):
        super().__init__(seats, mode, **staging)
        self.history = [event.body for event in self.events]

    def send(self, seat, action):
        super().send(seat, action)
        self.history += [event.body for event in self.events]

    def observation(self, seat=A):
        return observation(self.game, self.state, seat, self.history)

    def choice(self, level, seat=A):
        return BOTS[level](self.observation(seat))

    def play(self, level, seat=A):
        """Returns the type of the action that the bot takes."""
        action = self.choice(level, seat)
        self.send(seat, action)
        return action["type"]

    def take_turn(self, level):
        """Returns the types of what the bot in seat A does until it has nothing more to decide."""
        taken = []
        while self.waiting_on == [A]:
            taken.append(self.play(level))
        return taken
