"""A deadline is a moment in real time, which moves only to make up for time that the server was down."""

from collections.abc import Iterable

from msgspec import Struct

from app import times
from app.store.uptime import Outage, Uptime

HOUR = 3600
DAY = 24 * HOUR
DAY_CLOCKS = {"daily": DAY, "leisurely": 3 * DAY}
"""These clocks are for a game over days. Each gives this many seconds for a decision."""
FAIR_CHANCE = 12 * HOUR
"""An outage leaves at least this long, since it may end while the player sleeps."""
BRIEF_OUTAGE = 300
"""One that is no longer than this, such as a restart, leaves at least this long, and no fair chance."""


class Deadline(Struct, frozen=True, omit_defaults=True):
    at: float
    since: float
    """It was set then, or last made up for an outage that ended then."""
    had_fair_chance: bool = False
    """That comes once, or nobody's time would run out on a server that is switched on each evening."""
    moves_made: int = 0
    """The clock has made this many moves since it passed."""
    is_shared: bool = False
    """Others were asked at the same time."""

    def after(self, outages: Iterable[Outage]) -> "Deadline":
        """Gives back the time that was left when each outage began."""
        moved = self
        for began, ended in outages:
            if ended > moved.since and began < moved.at:
                left = moved.at - max(began, moved.since)
                is_short = left < FAIR_CHANCE and ended - began > BRIEF_OUTAGE and not moved.had_fair_chance
                at = ended + (FAIR_CHANCE if is_short else max(left, BRIEF_OUTAGE))
                moved = Deadline(
                    round(at, 3), ended, moved.had_fair_chance or is_short, is_shared=self.is_shared
                )
        return moved

    def has_passed(self, uptime: Uptime) -> bool:
        now = times.wall()
        return now >= self.at and uptime.is_known_at(now) and now >= self.after(uptime.outages).at
