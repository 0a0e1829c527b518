"""How often one asker may do one thing."""

from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

from app.engine.contract import Refusal
from app.rooms import times


class Rate(NamedTuple):
    most: int
    seconds: float
    what: str
    """Completes "Too many …"."""


class Limiter:
    def __init__(self, on: bool = True) -> None:
        self._on = on
        self._spent: dict[tuple[Rate, Hashable], deque[float]] = {}

    def spend(self, rate: Rate, asker: Hashable) -> None:
        if not self._on:
            return
        now, spent = times.steady(), self._spent.setdefault((rate, asker), deque(maxlen=rate.most))
        if len(spent) == rate.most and (wait := spent[0] + rate.seconds - now) > 0:
            raise Refusal("rate_limited", f"Too many {rate.what}. Try again in {int(wait) + 1} seconds.")
        spent.append(now)

    def forget_old(self) -> None:
        now = times.steady()
        self._spent = {key: spent for key, spent in self._spent.items() if spent[-1] + key[0].seconds > now}
