"""Estimates how long a game takes, from the simulated games of `bench/waits.py` and `bench/minutes.py`."""

from typing import NamedTuple

from msgspec import Struct

_EXACT_DAYS = 15
_ROUND_TO = 5
_EXACT_MINUTES = 10
_FINE_MINUTES = 90
_COARSE_ROUND_TO = 15


class Length(NamedTuple):
    """The days are `scale` times a power of the people beyond the first, times a power of the seats."""

    scale: float
    people_power: float
    seats_power: float

    def fitted(self, seats: int, people: int) -> float:
        return float(self.scale * (people - 1) ** self.people_power * seats**self.seats_power)

    def days(self, seats: int, people: int) -> int:
        """Bots answer at once, so one person can finish in a day. A long game is told less exactly."""
        if people < 2:
            return 1
        days = self.fitted(seats, people)
        return round(days) if days < _EXACT_DAYS else round(days / _ROUND_TO) * _ROUND_TO


class Timing(NamedTuple):
    """These are the minutes that some seats and options take in one sitting."""

    one_person: int
    all_people: int

    def minutes(self, seats: int, people: int) -> int:
        """Each person who takes a bot's place adds the same. A long game is told less exactly."""
        each = (self.all_people - self.one_person) / max(1, seats - 1)
        minutes = self.one_person + each * (people - 1)
        step = 1 if minutes < _EXACT_MINUTES else _ROUND_TO if minutes < _FINE_MINUTES else _COARSE_ROUND_TO
        return round(minutes / step) * step


class Rounds(Struct, frozen=True):
    """Says how many times play goes round the table, in a game whose options decide that."""

    low: int
    high: int
    text: str


class Estimate(Struct, frozen=True):
    minutes: int
    rounds: Rounds | None = None
