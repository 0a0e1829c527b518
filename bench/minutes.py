"""How long games take in one sitting: `python -m bench.minutes`. See docs/reference/performance.md."""

import argparse
from collections import Counter
from collections.abc import Mapping
from itertools import product
from statistics import fmean, median, quantiles
from typing import NamedTuple

from app.bots.contract import Observation
from app.bots.matches import Match
from app.engine.contract import Event, Json
from app.engine.length import Timing
from app.games import GAMES
from app.rooms.bots.seats import THINKING_SECONDS

SECONDS = {"automatic": 1, "tap": 2, "choice": 5, "plan": 12, "tile": 20, "deal": 25}
"""A person takes this long over each kind of decision. These are assumed: no people were timed."""
KINDS = {
    **dict.fromkeys(("roll", "end_turn"), "tap"),
    **dict.fromkeys(("bid", "pick", "play", "pass"), "plan"),
    **dict.fromkeys(("place", "move"), "tile"),
    **dict.fromkeys(("offer", "counter", "accept_offer", "decline_offer"), "deal"),
}
"""Any other type of action is a choice."""
MOST_ACTIONS = 3_000
"""A Classic game between bots can go on for ever, and is cut off here."""


class Decision(NamedTuple):
    seat: int
    kind: str
    bot_seconds: float


class TimedMatch(Match):
    """Notes what the table waited for, so that one game can be timed for any number of people."""

    def __init__(self, game_id: str, seats: int, options: Mapping[str, str], seed: object) -> None:
        entry = GAMES[game_id]
        self.roster, self.showing = entry.bots, 0.0
        self.waits: list[list[Decision]] = []
        """Decisions that are made at the same time share a wait."""
        self._undecided: set[int] = set()
        bots = [entry.bots.levels["normal"]] * seats
        super().__init__(entry.game, bots, f"{seats} {seed}", options, entry.bots.cues)
        self.play(MOST_ACTIONS)

    def observation(self, seat: int, seed: int = 0) -> Observation:
        self._seen = super().observation(seat, seed)
        return self._seen

    def _act(self, seat: int, action: Json) -> None:
        seen, patience, waiting_on = self._seen, self.roster.patience, self.game.waiting_on(self.state)
        held_back = patience(seen, action) if patience and seen.waited_on else 0
        is_automatic = seen.view["private"].get("routine") == action
        kind = "automatic" if is_automatic else KINDS.get(action["type"], "choice")
        super()._act(seat, action)
        if seat not in self._undecided:
            self.waits.append([])
            self._undecided = set(waiting_on) if seen.waited_on else set()
        self._undecided = self._undecided.intersection(self.game.waiting_on(self.state)) - {seat}
        self.waits[-1].append(Decision(seat, kind, max(THINKING_SECONDS, held_back)))

    def _tell(self, events: list[Event]) -> None:
        super()._tell(events)
        self.showing += self.roster.showing_time(events)

    def minutes(self, people: int) -> float:
        """Gives the mean over where the people sit, side by side."""
        seats = len(self.seats)
        seatings = [{(first + each) % seats for each in range(people)} for first in range(seats)]
        return (self.showing + fmean(map(self._deciding, seatings))) / 60

    def _deciding(self, people: set[int]) -> float:
        return sum(
            max(SECONDS[each.kind] if each.seat in people else each.bot_seconds for each in wait)
            for wait in self.waits
        )


def simulate(game_id: str, seats: int, options: Mapping[str, str], seeds: range) -> list[TimedMatch]:
    return [TimedMatch(game_id, seats, options, seed) for seed in seeds]


def timing(games: list[TimedMatch]) -> Timing:
    everyone = len(games[0].seats)
    return Timing(*(round(median(game.minutes(people) for game in games)) for people in (1, everyone)))


def report(games: list[TimedMatch]) -> list[object]:
    kinds = Counter(
        max((each.kind for each in wait), key=SECONDS.__getitem__) for g in games for wait in g.waits
    )
    quarters = [getattr(game.state, "quarter", 0) for game in games]
    low, _, high = quantiles(quarters, method="inclusive")
    return [
        tuple(timing(games)),
        (round(low), round(high)) if high else "",
        " ".join(f"{kinds[kind] / len(games):.0f}" for kind in SECONDS),
        f"{fmean(game.showing for game in games) / 60:.1f}",
        sum(game.actions >= MOST_ACTIONS for game in games),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, nargs="+", default=list(GAMES))
    parser.add_argument("--games", type=int, default=11, help="for each table, and at least 2")
    parser.add_argument(
        "--choices", nargs="+", help="time only the options whose choices are all among these"
    )
    parser.add_argument("--seats", type=int, nargs="+", help="time only tables of these sizes")
    asked = parser.parse_args()
    heads = ("minutes: one person, all", "middle half of Quarters", f"waits: {' '.join(SECONDS)}")
    print("game", "seats", *heads, "minutes of showing", "cut off", sep=" | ")
    for game_id in asked.game:
        game = GAMES[game_id].game
        for chosen in product(*([each.value for each in option.choices] for option in game.options.values())):
            if asked.choices and not set(chosen) <= set(asked.choices):
                continue
            options = dict(zip(game.options, chosen, strict=True))
            for seats in asked.seats or range(game.min_seats, game.max_seats + 1):
                row = report(simulate(game_id, seats, options, range(asked.games)))
                print(" ".join((game_id, *chosen)), seats, *row, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
