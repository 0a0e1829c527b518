"""Estimates how many days a game takes, by a rule that `bench/waits.py` fits to simulated games."""

from typing import NamedTuple

_EXACT_DAYS = 15
_ROUND_TO = 5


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
