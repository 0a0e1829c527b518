"""Tells the time. Call these functions through the module, so that a test can move time on."""

import time

GRACE_SECONDS = 60.0
"""For this long, someone who has dropped out or is slow is left in peace."""


def steady() -> float:
    """Measures how long something takes. It stands still while the machine sleeps."""
    return time.monotonic()


def wall() -> float:
    """Gives a moment that can be stored."""
    return time.time()
