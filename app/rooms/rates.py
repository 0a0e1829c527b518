"""How often one asker may do one thing. Each server counts by itself."""

import logging
import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from app.engine.contract import Refusal
from app.rooms import times

logger = logging.getLogger(__name__)


class NotNow(Refusal):
    """The same request may well succeed later."""

    def __init__(self, code: str, message: str, seconds: int) -> None:
        super().__init__(code, message)
        self.seconds = seconds


class Rate(NamedTuple):
    most: int
    seconds: float
    what: str
    """Completes "Too many …"."""


@dataclass(slots=True)
class _Period:
    """It starts with the asker's first go."""

    ends: float
    spent: int = 0


def _in_words(seconds: int) -> str:
    if seconds > 90:
        return f"{math.ceil(seconds / 60)} minutes"
    return "a second" if seconds == 1 else f"{seconds} seconds"


class Limiter:
    def __init__(self, on: bool = True) -> None:
        self.on = on
        self._periods: dict[tuple[Rate, Hashable], _Period] = {}

    def spend(self, rate: Rate, asker: Hashable) -> None:
        if self.on:
            now, period = times.steady(), self._periods.get((rate, asker))
            if period is None or period.ends <= now:
                period = self._periods[rate, asker] = _Period(now + rate.seconds)
            elif period.spent >= rate.most:
                self.check(rate, asker)
            period.spent += 1
            if period.spent == rate.most > 1:
                logger.info("Limit reached on %s: %s", rate.what.replace("your", "one"), asker)

    def check(self, rate: Rate, asker: Hashable) -> None:
        """Refuse if nothing is left to spend."""
        period = self._periods.get((rate, asker))
        if period and period.spent >= rate.most and (wait := math.ceil(period.ends - times.steady())) > 0:
            raise NotNow("rate_limited", f"Too many {rate.what}. Try again in {_in_words(wait)}.", wait)

    def forget_old(self) -> None:
        now = times.steady()
        self._periods = {key: period for key, period in self._periods.items() if period.ends > now}
