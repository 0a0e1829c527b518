"""What any game's story can say of a race, given everyone's standing at each point of it."""

from collections.abc import Sequence
from itertools import pairwise

Standings = Sequence[Sequence[int]]


def leader(standing: Sequence[int]) -> int | None:
    """The seat that is ahead of all the others, if one is."""
    top = max(standing)
    return standing.index(top) if standing.count(top) == 1 else None


def ahead_for_good(standings: Standings, winners: Sequence[int]) -> int | None:
    """The point from which the one winner stayed ahead. None if they were never not ahead, or ended level."""
    if len(winners) > 1 or leader(standings[-1]) != winners[0]:
        return None
    behind = [at for at, standing in enumerate(standings) if leader(standing) != winners[0]]
    return behind[-1] + 1 if behind else None


def lead_changes(standings: Standings) -> int:
    leaders = [seat for standing in standings if (seat := leader(standing)) is not None]
    return sum(one != other for one, other in pairwise(leaders))
