"""A game between bots, with no server. Each is shown just what it would be shown in a room."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from app.bots.contract import Bot, Sight
from app.engine.chance import HashChance
from app.engine.contract import Event, Game, Json, Refusal

MOST_ACTIONS = 20_000
"""A game that is still going after so many is given up."""


def sight(game: Game[Any], state: Any, seat: int, history: Sequence[Json] = (), whim: int = 0) -> Sight:
    waited_on = seat in game.waiting_on(state)
    return Sight(seat, waited_on, game.view(state, seat), game.legal(state, seat), game.data(), history, whim)


@dataclass
class Chair:
    bot: Bot
    history: list[Json] = field(default_factory=list)
    decisions: int = 0
    seconds: float = 0.0
    """Of CPU, over all its decisions."""
    refused: int = 0


class Match:
    """The same seed gives the same game. `cues` is the roster's."""

    def __init__(
        self,
        game: Game[Any],
        bots: Sequence[Bot],
        seed: object,
        options: Mapping[str, str] | None = None,
        cues: frozenset[str] = frozenset(),
    ) -> None:
        self.game = game
        self.chairs = [Chair(bot) for bot in bots]
        self.actions = 0
        self._cues = cues
        self._cued: list[int] = []
        self._whim = Random(f"whims {seed}").getrandbits(48)
        self._chance = HashChance(f"draws {seed}".encode())
        self.state, events = game.start(len(bots), game.settle_options(options or {}), self._chance)
        self.first = game.waiting_on(self.state)[0]
        self._tell(events)

    def sight(self, seat: int, whim: int = 0) -> Sight:
        return sight(self.game, self.state, seat, self.chairs[seat].history, whim)

    def play(self, most_actions: int = MOST_ACTIONS) -> "Match":
        while self.actions < most_actions and self.step():
            pass
        return self

    def step(self) -> bool:
        """Carries out one action, unless the game is over. A bot that acts out of turn goes first."""
        waiting_on = self.game.waiting_on(self.state)
        if not waiting_on:
            return False
        while self._cued:
            seat = self._cued.pop(0)
            if seat not in waiting_on and self._ask(seat):
                return True
        return self._ask(waiting_on[0])

    def _ask(self, seat: int) -> bool:
        """Whether the seat acted. As in a room, the passive action stands in for one that is refused."""
        chair, seen = self.chairs[seat], self.sight(seat, self._whim + self.actions * len(self.chairs) + seat)
        if not seen.legal:
            return False
        began = time.process_time()
        action = chair.bot(seen)
        if action is None and not seen.waited_on:
            return False
        chair.seconds += time.process_time() - began
        chair.decisions += 1
        try:
            self._act(seat, action or {})
        except Refusal:
            chair.refused += 1
            if not seen.waited_on:
                return False
            self._act(seat, seen.legal[0])
        if not seen.waited_on and seat not in self._cued:
            self._cued.append(seat)
        return True

    def _act(self, seat: int, action: Json) -> None:
        self._tell(self.game.apply(self.state, seat, action, self._chance))
        self.actions += 1

    def _tell(self, events: list[Event]) -> None:
        for seat, chair in enumerate(self.chairs):
            chair.history += [event.body for event in events if event.is_for(seat)]
        if any(event.body["type"] in self._cues for event in events):
            self._cued = list(range(len(self.chairs)))
