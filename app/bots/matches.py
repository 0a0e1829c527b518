"""Plays a game between bots with no server. Each is shown just what it would be shown in a room."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from app.bots.contract import Bot, Observation, Statistics
from app.engine.chance import HashChance
from app.engine.contract import Event, Game, Json, Refusal, Shown, plain

MOST_ACTIONS = 20_000
"""A game that is still going after this many actions is given up."""


def observation(
    game: Game[Any], state: Any, seat: int, history: Sequence[Json] = (), seed: int = 0
) -> Observation:
    waited_on = seat in game.waiting_on(state)
    return Observation(
        seat, waited_on, game.view(state, seat), game.legal(state, seat), game.data(), history, seed
    )


@dataclass
class BotSeat:
    bot: Bot
    history: list[Json] = field(default_factory=list)
    decisions: int = 0
    seconds: float = 0.0
    """This is the processor time of all its decisions."""
    refused: int = 0


class Match:
    """A match is one game between bots.

    The same seed gives the same game, and `cues` comes from the roster.
    """

    def __init__(
        self,
        game: Game[Any],
        bots: Sequence[Bot],
        seed: object,
        options: Mapping[str, str] | None = None,
        cues: frozenset[str] = frozenset(),
        statistics: Statistics | None = None,
    ) -> None:
        self.game = game
        self.seats = [BotSeat(bot) for bot in bots]
        self.actions = 0
        self._cues, self._statistics = cues, statistics
        self._shown: Shown | None = None
        self._last_view: Json = {}
        self._cued: list[int] = []
        self._first_seed = Random(f"whims {seed}").getrandbits(48)
        self._chance = HashChance(f"draws {seed}".encode())
        self.state, events = game.start(len(bots), game.settle_options(options or {}), self._chance)
        self.first = game.first_seat(self.state)
        self._tell(events)

    def observation(self, seat: int, seed: int = 0) -> Observation:
        """Returns what the seat sees. As in a room, views that have not changed are reused, to save time."""
        game = self.game
        self._shown = shown = game.show(game.load(game.save(self.state)), len(self.seats), self._shown)
        own, history = shown.seats[seat], self.seats[seat].history
        self._last_view = view = plain(shown.public) | plain({"private": own.view})
        return Observation(seat, seat in shown.waiting_on, view, own.legal, game.data(), history, seed)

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
        """Says whether the seat acted. As in a room, the passive action stands in for one that is refused."""
        bot_seat, seen = (
            self.seats[seat],
            self.observation(seat, self._first_seed + self.actions * len(self.seats) + seat),
        )
        if not seen.legal:
            return False
        began = time.process_time()
        action = bot_seat.bot(seen)
        if action is None and not seen.waited_on:
            return False
        bot_seat.seconds += time.process_time() - began
        bot_seat.decisions += 1
        try:
            self._act(seat, action or {})
        except Refusal:
            bot_seat.refused += 1
            if not seen.waited_on:
                return False
            self._act(seat, seen.legal[0])
        if not seen.waited_on and seat not in self._cued:
            self._cued.append(seat)
        return True

    def _act(self, seat: int, action: Json) -> None:
        events = self.game.apply(self.state, seat, action, self._chance)
        if self._statistics:
            self._statistics.watch(self._last_view, [event.body for event in events])
        self._tell(events)
        self.actions += 1

    def _tell(self, events: list[Event]) -> None:
        for seat, bot_seat in enumerate(self.seats):
            bot_seat.history += [event.body for event in events if event.is_for(seat)]
        if any(event.body["type"] in self._cues for event in events):
            self._cued = list(range(len(self.seats)))
