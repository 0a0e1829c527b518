"""Tracks whether the database is failing, and tells the log so without flooding it."""

import logging
import time

from app.store.database import cause_of
from app.store.rows import Unavailable

logger = logging.getLogger(__name__)

STALL_SECONDS = 5.0
"""A database that takes longer than this counts as away."""
REPEAT_SECONDS = 60.0


class DatabaseHealth:
    def __init__(self) -> None:
        self.failures = 0
        self.is_stalled = False
        """A write hangs. Until it ends, nobody can know how its rooms stand."""
        self._logged_at: float | None = None

    def note(self, error: BaseException) -> Unavailable:
        self.failures += 1
        if self._logged_at is None or time.monotonic() - self._logged_at > REPEAT_SECONDS:
            self._logged_at = time.monotonic()
            cause = f"no answer in {STALL_SECONDS:.0f} seconds" if isinstance(error, TimeoutError) else None
            logger.error("The database is failing: %s", cause or cause_of(error))
        return Unavailable()

    def note_success(self) -> None:
        if self._logged_at is not None:
            self._logged_at = None
            logger.warning("The database takes writes again")
