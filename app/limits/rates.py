"""Rate limits say how often one client may do one thing. Each server counts by itself."""

import logging
import math
from collections.abc import Hashable
from dataclasses import dataclass
from typing import NamedTuple

from app import times
from app.engine.contract import Refusal
from app.phrases import tn

logger = logging.getLogger(__name__)


class RetryLater(Refusal):
    """The same request may well succeed later."""

    def __init__(self, code: str, message: str, seconds: int) -> None:
        super().__init__(code, message)
        self.seconds = seconds


class Rate(NamedTuple):
    most: int
    seconds: float
    message: str
    """This is a whole sentence that starts with "Too many"."""

    @property
    def subject(self) -> str:
        """This names what is counted, for the log."""
        return self.message.removeprefix("Too many ").removesuffix(".").replace("your", "one")


@dataclass(slots=True)
class _Period:
    """A period starts with the client's first attempt."""

    ends: float
    spent: int = 0


def _with_wait(reason: str, seconds: int) -> str:
    if seconds > 90:
        # Translators: {reason} is a whole sentence, such as "Too many messages."
        return tn(
            "{reason} Try again in a minute.",
            "{reason} Try again in {count} minutes.",
            math.ceil(seconds / 60),
            reason=reason,
        )
    # Translators: {reason} is a whole sentence, such as "Too many messages."
    return tn(
        "{reason} Try again in a second.", "{reason} Try again in {count} seconds.", seconds, reason=reason
    )


class Limiter:
    def __init__(self, on: bool = True) -> None:
        self.on = on
        self._periods: dict[tuple[Rate, Hashable], _Period] = {}

    def spend(self, rate: Rate, client: Hashable) -> None:
        if self.on:
            now, period = times.steady(), self._periods.get((rate, client))
            if period is None or period.ends <= now:
                period = self._periods[rate, client] = _Period(now + rate.seconds)
            elif period.spent >= rate.most:
                self.check(rate, client)
            period.spent += 1
            if period.spent == rate.most > 1:
                logger.info("Limit reached on %s: %s", rate.subject, client)

    def check(self, rate: Rate, client: Hashable) -> None:
        """Refuses if nothing is left to spend."""
        period = self._periods.get((rate, client))
        if period and period.spent >= rate.most and (wait := math.ceil(period.ends - times.steady())) > 0:
            raise RetryLater("rate_limited", _with_wait(rate.message, wait), wait)

    def forget_old(self) -> None:
        now = times.steady()
        self._periods = {key: period for key, period in self._periods.items() if period.ends > now}
