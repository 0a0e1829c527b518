"""How long games take over days: `python -m bench.waits`. See docs/reference/performance.md."""

import argparse
import heapq
from collections.abc import Callable, Iterator
from itertools import count, product
from math import exp, log
from random import Random
from statistics import fmean, median, pvariance
from typing import Any, NamedTuple

from app.bots.matches import Match, observation
from app.engine.chance import HashChance
from app.engine.contract import Json
from app.engine.karmaka.cards import CARDS
from app.engine.karobar.rules.core.play import Play
from app.engine.karobar.rules.property import auction
from app.engine.length import Length
from app.games import GAMES

SAVINGS = NONE, ONLY, STANDING = "no savings", "only answers", "standing answers too"
LOOKS_A_DAY = 2
WAKING_HOURS = (8, 23)
MOST_ACTIONS = 4_000
"""A Classic game between bots can go on for ever, and is cut off here."""
POWERS = [step / 20 for step in range(-40, 41)]

Options = dict[str, str]


class Outcome(NamedTuple):
    changes: float
    days: float
    unfinished: float


def looks(seat: int, seed: object) -> Iterator[tuple[float, int]]:
    """Yields each time that a person looks in, in days from the first midnight, with their seat."""
    rng = Random(f"looks {seed} {seat}")
    for day in count():
        for hour in sorted(rng.uniform(*WAKING_HOURS) for _ in range(LOOKS_A_DAY)):
            yield day + hour / 24, seat


class SlowMatch(Match):
    """Some of the bots stand for people, and act only when they look in."""

    def __init__(
        self, game_id: str, seats: int, people: int, options: Options, savings: str, seed: int
    ) -> None:
        entry = GAMES[game_id]
        self.seed = f"{seats} {people} {seed}"
        bots = [entry.bots.levels["normal"]] * seats
        super().__init__(entry.game, bots, self.seed, options, entry.bots.cues)
        self.savings = savings
        self.standing: dict[int, Json] = {seat: {} for seat in Random(self.seed).sample(range(seats), people)}

    def outcome(self) -> Outcome:
        """The game changes hands when a look leaves it waiting on someone on whom it did not wait before."""
        changes, start = 0, WAKING_HOURS[0] / 24
        self._serve(looking=None)
        times = heapq.merge(*(looks(seat, self.seed) for seat in self.standing))
        now = start
        while (before := self.game.waiting_on(self.state)) and self.actions < MOST_ACTIONS:
            now, seat = next(times)
            self._look_in(seat)
            changes += not set(self.game.waiting_on(self.state)) <= set(before)
        return Outcome(changes, now - start, bool(before))

    def _look_in(self, seat: int) -> None:
        while self.actions < MOST_ACTIONS and self._ask(seat):
            self._serve(looking=seat)
        over_days = self.game.over_days
        if self.savings == STANDING and (choices := over_days.standing_choices(self.state, seat)):
            sent = ANSWERING_AHEAD[self.game.id](self, seat, choices)
            self.standing[seat] = over_days.read_standing(self.state, seat, sent)
        self._serve(looking=None)

    def _serve(self, looking: int | None) -> None:
        """Makes every move that needs no person, as a room does."""
        while self.actions < MOST_ACTIONS and (self._move_a_bot() or self._answer_for_people(looking)):
            pass

    def _move_a_bot(self) -> bool:
        waiting_on = self.game.waiting_on(self.state)
        while self._cued and waiting_on:
            seat = self._cued.pop(0)
            if seat not in self.standing and seat not in waiting_on and self._ask(seat):
                return True
        return any(self._ask(seat) for seat in waiting_on if seat not in self.standing)

    def _answer_for_people(self, looking: int | None) -> bool:
        if self.savings == NONE:
            return False
        over_days, waiting_on = self.game.over_days, self.game.waiting_on(self.state)
        for seat in waiting_on:
            if seat != looking and (action := over_days.only_answer(self.state, seat)):
                self._act(seat, action)
                return True
        answers = [over_days.standing_answer(self.state, seat, self.standing[seat]) for seat in waiting_on]
        if answers and answers[0] and all(answers):
            self._act(waiting_on[0], answers[0])
            return True
        return False

    def _act(self, seat: int, action: Json) -> None:
        super()._act(seat, action)
        for person, standing in self.standing.items():
            if standing:
                self.standing[person] = self.game.over_days.still_standing(self.state, person, standing)


def _karobar_ahead(match: SlowMatch, seat: int, choices: Json) -> Json:
    """Bids what the bot would bid now, and passes on each set that only rivals have begun."""
    game, lots = match.game, []
    for lot in choices["lots"]:
        state, amount = game.load(game.save(match.state)), None
        if span := lot["amount"]:
            auction.open_auction(Play(state, HashChance(b"")), lot["space"], decliner=None, lot=True)
            state.question.opening = span["min"]
            amount = (match.seats[seat].bot(observation(game, state, seat)) or {}).get("amount")
        lots.append(lot | {"amount": amount})
    owners = {each["id"]: set(map(match.state.owner, each["spaces"])) - {None} for each in choices["pass_on"]}
    return {"lots": lots, "pass_on": [name for name, seats in owners.items() if seats and seat not in seats]}


def _karmaka_ahead(_match: SlowMatch, _seat: int, choices: Json) -> Json:
    """Refuses the coloured cards of one point, accepts the rest, and always spends rings."""
    cards = {kind: CARDS[kind] for kind in choices["offers"]["cards"]}
    offers = {
        kind: "accept" if card.points > 1 or card.colour == "mosaic" else "refuse"
        for kind, card in cards.items()
    }
    return {"offers": offers, "spend_rings": True}


ANSWERING_AHEAD: dict[str, Callable[[SlowMatch, int, Json], Json]] = {
    "karobar": _karobar_ahead,
    "karmaka": _karmaka_ahead,
}


def measure(game_id: str, seats: int, people: int, options: Options, savings: str, games: int) -> Outcome:
    """Gives the medians, and the number of games that were cut off."""
    played = [SlowMatch(game_id, seats, people, options, savings, seed).outcome() for seed in range(games)]
    changes, days, unfinished = zip(*played, strict=True)
    return Outcome(median(changes), median(days), sum(unfinished))


def fit(days: dict[tuple[int, int], float]) -> Length:
    """Fits by least squares on the logarithms. The keys are (seats, people)."""

    def scales(powers: tuple[float, float]) -> list[float]:
        return [log(measured / Length(1, *powers).fitted(*table)) for table, measured in days.items()]

    best = min(product(POWERS, POWERS), key=lambda powers: pvariance(scales(powers)))
    return Length(round(exp(fmean(scales(best))), 1), *best)


def report_savings(game_id: str, options: Options, games: int) -> list[Any]:
    outcomes = [measure(game_id, 3, 3, options, savings, games) for savings in SAVINGS]
    cells = [f"{outcome.changes:.0f} / {outcome.days:.0f}" for outcome in outcomes]
    return [*cells, sum(outcome.unfinished for outcome in outcomes)]


def report_fit(game_id: str, options: Options, games: int) -> list[Any]:
    most = GAMES[game_id].game.max_seats
    tables = [(seats, people) for seats in range(2, most + 1) for people in range(2, seats + 1)]
    outcomes = {table: measure(game_id, *table, options, ONLY, games) for table in tables}
    length = fit({table: outcome.days for table, outcome in outcomes.items()})
    misses = [abs(length.days(*table) / outcome.days - 1) for table, outcome in outcomes.items()]
    unfinished = sum(outcome.unfinished for outcome in outcomes.values())
    return [tuple(length), f"{median(misses):.0%}", f"{max(misses):.0%}", unfinished]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fit", action="store_true", help="fit the rule behind the lobby's estimate")
    parser.add_argument("--game", choices=GAMES, nargs="+", default=list(GAMES))
    parser.add_argument("--games", type=int, default=9, help="for each figure")
    asked = parser.parse_args()
    heads = ("rule", "median miss", "worst miss") if asked.fit else SAVINGS
    print("game", *heads, "cut off", sep=" | ")
    for game_id in asked.game:
        offered = GAMES[game_id].game.options
        for chosen in product(*([choice.value for choice in option.choices] for option in offered.values())):
            options = dict(zip(offered, chosen, strict=True))
            row = (report_fit if asked.fit else report_savings)(game_id, options, asked.games)
            print(" ".join((game_id, *chosen)), *row, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
