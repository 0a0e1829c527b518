"""Says how long a game of Karmaka takes in one sitting."""

from collections.abc import Mapping

from app.engine.length import Estimate, Timing

_TIMINGS = {
    "single": {2: Timing(11, 18), 3: Timing(15, 33), 4: Timing(15, 38)},
    "teams": {2: Timing(11, 18), 3: Timing(12, 26), 4: Timing(15, 39)},
}
"""These are by the options and then the seats, and come from `python -m bench.minutes`."""


def estimate(seats: int, people: int, options: Mapping[str, str]) -> Estimate:
    return Estimate(_TIMINGS[options["sides"]][seats].minutes(seats, people))
