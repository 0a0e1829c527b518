"""Says how long a game of Karobar takes in one sitting."""

from collections.abc import Mapping

from app.engine.karobar.content.numbers import MODES
from app.engine.length import Estimate, Rounds, Timing
from app.phrases import t, tn

_TIMINGS = {
    ("bazaar", "classic"): {
        2: Timing(24, 30),
        3: Timing(35, 50),
        4: Timing(40, 62),
        5: Timing(65, 102),
        6: Timing(86, 131),
    },
    ("bazaar", "quick"): {
        2: Timing(10, 12),
        3: Timing(14, 20),
        4: Timing(16, 24),
        5: Timing(18, 27),
        6: Timing(19, 30),
    },
    ("bazaar", "standard"): {
        2: Timing(16, 19),
        3: Timing(20, 28),
        4: Timing(23, 36),
        5: Timing(27, 42),
        6: Timing(29, 45),
    },
    ("book", "classic"): {
        2: Timing(32, 40),
        3: Timing(45, 66),
        4: Timing(46, 74),
        5: Timing(68, 106),
        6: Timing(70, 113),
    },
    ("book", "quick"): {
        2: Timing(6, 8),
        3: Timing(7, 10),
        4: Timing(9, 13),
        5: Timing(12, 18),
        6: Timing(11, 16),
    },
    ("book", "standard"): {
        2: Timing(10, 12),
        3: Timing(15, 22),
        4: Timing(18, 28),
        5: Timing(22, 35),
        6: Timing(21, 33),
    },
}
"""These are by the options and then the seats, and come from `python -m bench.minutes`."""

_CLASSIC_QUARTERS = {
    "bazaar": {2: (25, 49), 3: (33, 54), 4: (38, 58), 5: (64, 100), 6: (91, 100)},
    "book": {2: (44, 71), 3: (52, 75), 4: (54, 68), 5: (100, 100), 6: (89, 101)},
}
"""The middle half of the same games ran for this long."""

_STALLED = 100
"""Bots give a game up from this Quarter on, and people might play on."""


def estimate(seats: int, people: int, options: Mapping[str, str]) -> Estimate:
    """A room from before there was a choice of rules has no such option, and is by the book."""
    rules, mode = options.get("rules", "book"), options["mode"]
    return Estimate(_TIMINGS[rules, mode][seats].minutes(seats, people), _quarters(rules, mode, seats))


def _quarters(rules: str, mode: str, seats: int) -> Rounds:
    if fixed := MODES[mode].quarters:
        return Rounds(fixed, fixed, tn("{count} Quarter", "{count} Quarters", fixed))
    low, high = _CLASSIC_QUARTERS[rules][seats]
    if high >= _STALLED:
        # Translators: How long a Classic game of Karobar runs.
        return Rounds(low, high, t("Often {number} Quarters or more", number=low))
    # Translators: How long a Classic game of Karobar runs.
    return Rounds(low, high, t("Often {low} to {high} Quarters", low=low, high=high))
