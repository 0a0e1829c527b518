"""Says how long a game of Karuba takes in one sitting."""

from collections.abc import Mapping

from app.engine.length import Estimate, Timing

_TIMINGS = {
    "chosen": {
        1: Timing(14, 14),
        2: Timing(13, 13),
        3: Timing(13, 14),
        4: Timing(13, 13),
        5: Timing(13, 14),
        6: Timing(13, 13),
        7: Timing(13, 14),
        8: Timing(12, 13),
    },
    "random": {
        1: Timing(11, 11),
        2: Timing(11, 12),
        3: Timing(12, 13),
        4: Timing(12, 12),
        5: Timing(11, 12),
        6: Timing(10, 10),
        7: Timing(12, 12),
        8: Timing(11, 12),
    },
}
"""These are by the options and then the seats, and come from `python -m bench.minutes`."""


def estimate(seats: int, people: int, options: Mapping[str, str]) -> Estimate:
    """A challenge has no `setup`, and starts at once as a random one does."""
    return Estimate(_TIMINGS[options.get("setup", "random")][seats].minutes(seats, people))
