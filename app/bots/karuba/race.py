"""Estimates what a temple is likely to pay after so many more rounds, judging by the rivals' islands."""

from math import inf, prod, sqrt, tanh

from app.bots.contract import Observation
from app.bots.karuba import reading
from app.bots.karuba.pace import Pace
from app.engine.contract import Json

MARGIN = 2.2
DOUBT, DOUBT_A_ROUND = 1.4, 0.2
"""A guess at the bot's own time may be out by so many rounds, and by more the longer the time is."""
RIVAL_DOUBT, LEAST_DOUBT = 0.45, 0.1
RIVAL_PACE = 1.46
HEAD_START = 0.7
"""Rivals act in this round too."""
RIVAL_FOCUS = 0.36
"""These are the odds that a rival makes straight for a given temple, and not for nearer ones first."""
RIVAL_FINISH = 1.07
RIVALRY = 1.6
"""A point won in the race counts for more than one, since a rival loses it too."""
HORIZON = 60


class Race:
    def __init__(self, observation: Observation, pace: Pace) -> None:
        self._stacks: dict[str, list[int]] = observation.view["stacks"]
        self._rounds_left = pace.rounds_left
        self._arrivals: dict[str, list[float]] = {colour: [] for colour in self._stacks}
        self._finishes: list[float] = []
        self._payouts: dict[tuple[str, int], float] = {}
        for island in reading.rivals(observation):
            self._forecast(observation, pace, island)

    def _forecast(self, observation: Observation, pace: Pace, island: Json) -> None:
        plan = reading.blank_plan(observation, island, pace.prices)
        plan.reroute(plan.trips)
        rounds, home = pace.rounds(plan), 0
        away = {1 << place: colour for place, colour in enumerate(plan.ways)}
        while away:
            _, nearest = min((rounds[home | bit], bit) for bit in away)
            home |= nearest
            due = RIVAL_FOCUS * rounds[nearest] + (1 - RIVAL_FOCUS) * rounds[home]
            self._arrivals[away.pop(nearest)].append(RIVAL_PACE * due - HEAD_START)
        if len(plan.ways) == len(plan.trips):
            self._finishes.append(RIVAL_FINISH * rounds[-1])

    def prize(self, colour: str, beaten_by: float = 0) -> float:
        """Returns the prize for arriving behind so many more rivals."""
        stack, whole = self._stacks[colour], int(beaten_by)
        better, worse = (stack[min(place, len(stack) - 1)] for place in (whole, whole + 1))
        return stack[-1] + RIVALRY * (better + (worse - better) * (beaten_by - whole) - stack[-1])

    def payout(self, colour: str, rounds: float) -> float:
        """Interpolates between the payouts for whole rounds, which many plans then share."""
        whole, part = divmod(min(max(rounds, 0), HORIZON), 1)
        return (1 - part) * self._payout(colour, int(whole)) + part * self._payout(colour, int(whole) + 1)

    def _payout(self, colour: str, rounds: int) -> float:
        if (colour, rounds) not in self._payouts:
            beaten_by = sum(_sooner(due, rounds) for due in self._arrivals[colour])
            self._payouts[colour, rounds] = self._in_time(rounds) * self.prize(colour, beaten_by)
        return self._payouts[colour, rounds]

    def _in_time(self, rounds: int) -> float:
        """Returns the odds that neither the last tile nor a rival's fourth temple ends the game first."""
        spare = self._rounds_left + MARGIN - rounds if self._rounds_left else -inf
        still_playing = prod(1 - _sooner(due, rounds) for due in self._finishes)
        return _odds(spare, DOUBT + DOUBT_A_ROUND * rounds) * still_playing


def _sooner(due: float, rounds: int) -> float:
    return _odds(rounds - due, RIVAL_DOUBT * sqrt(max(rounds + due, 0)) + LEAST_DOUBT)


def _odds(lead: float, doubt: float) -> float:
    """Turns a lead into odds by the logistic curve."""
    return (1 + tanh(lead / doubt / 2)) / 2
