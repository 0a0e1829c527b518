"""The time, and the table's minute. Call these through the module, so that a test can move time on."""

import time

GRACE_SECONDS = 60.0
"""For this long, someone who has dropped out or is slow is left in peace."""


def steady() -> float:
    """For how long something took. It stands still while the machine sleeps."""
    return time.monotonic()


def wall() -> float:
    """For a moment that is stored."""
    return time.time()
