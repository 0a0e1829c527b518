"""Defines the numbers in which the two sets of rules differ (KB-49, KB-50).

A game keeps its own from the start.
"""

from msgspec import Struct

from app.engine.karobar.content import amounts


class Mode(Struct, frozen=True):
    quarters: int | None
    nudges: int


MODES = {"quick": Mode(12, 2), "standard": Mode(20, 3), "classic": Mode(None, 3)}


class Numbers(Struct, frozen=True):
    """Holds the numbers with which one game started. They are part of the stored format."""

    worth: int
    """Each player starts with this net worth, in cash and dealt cities."""
    cities: int
    nudges: int
    grant: int
    """This is the Underdog Grant (KB-31)."""
    late_places: int = 0
    """This many at the end of the turn order start with one more Nudge, since they find less left to buy."""

    def nudges_at(self, place: int, seats: int) -> int:
        return self.nudges + (place >= seats - self.late_places)


BAZAAR = {
    2: Numbers(worth=2_600, cities=3, nudges=0, grant=100),
    3: Numbers(worth=1_900, cities=2, nudges=1, grant=100),
    4: Numbers(worth=1_700, cities=1, nudges=1, grant=100),
    5: Numbers(worth=1_250, cities=1, nudges=2, grant=100, late_places=2),
    6: Numbers(worth=1_000, cities=1, nudges=2, grant=100, late_places=3),
}
"""The key is the number of seats.

A change needs a new `rules_version`, or older records would fail to verify.
"""


def numbers_for(rules: str, mode: str, seats: int) -> Numbers:
    if rules == "bazaar":
        return BAZAAR[seats]
    return Numbers(amounts.STARTING_CASH, cities=0, nudges=MODES[mode].nudges, grant=amounts.UNDERDOG_GRANT)
