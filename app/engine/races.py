"""Finds the leaders and the changes of lead for any game's story, from everyone's score at each point."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import pairwise

ScoreHistory = Sequence[Sequence[int]]


def leader(scores: Sequence[int]) -> int | None:
    """Returns the seat that is ahead of all the others, if one is."""
    top = max(scores)
    return scores.index(top) if scores.count(top) == 1 else None


def ahead_for_good(history: ScoreHistory, winners: Sequence[int]) -> int | None:
    """Returns the point from which the one winner stayed ahead, or None if they always led or ended level."""
    if len(winners) > 1 or leader(history[-1]) != winners[0]:
        return None
    behind = [at for at, scores in enumerate(history) if leader(scores) != winners[0]]
    return behind[-1] + 1 if behind else None


def lead_changes(history: ScoreHistory) -> int:
    leaders = [seat for scores in history if (seat := leader(scores)) is not None]
    return sum(one != other for one, other in pairwise(leaders))


def point_of(steps: Sequence[int], step: int) -> int:
    """Returns the first point after the start by which this step had been taken, from each point's step."""
    return bisect_left(steps, step, lo=1)
