"""Puts a finished game's race, turning point and awards in one shape for every game.

See docs/reference/story-figures.md.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct

from app.engine import races
from app.engine.awards import Award, Contest, assign
from app.engine.contract import Result, Step
from app.phrases import t


class Mark(Struct, frozen=True):
    """A mark names a height on the race's chart."""

    score: int
    label: str


class Race(Struct, frozen=True):
    label: str
    scores: list[list[int]]
    """Holds every seat's score at each point. The first is the start, and the last is the end."""
    steps: list[int]
    """Holds the replay's step at each point."""
    times: list[str]
    """Names each point."""
    totals: list[str]
    """Words each seat's last score."""
    out: list[int | None]
    """Holds the point by which each seat had left the game, if it did."""
    sides: list[int]
    """Partners have the same number here."""
    marks: Sequence[Mark] = ()


class Moment(NamedTuple):
    """A moment is something good that happened to a seat. The weightiest is told at the turning point."""

    seat: int
    weight: int
    text: str
    step: int


class TurningPoint(Struct, frozen=True):
    kind: str
    at: int
    step: int
    seats: list[int]
    title: str
    text: str | None


class Finale(Struct, frozen=True):
    race: Race
    turning_point: TurningPoint
    awards: list[Award]


_TITLES = {
    # Translators: The moment from which the winner stayed ahead. "For good" is until the end.
    "lead": t("Ahead for good"),
    # Translators: The moment at which a winner who was never behind gained most.
    "pulled_away": t("Pulling away"),
    # Translators: The moment at which someone who played alone gained most.
    "surge": t("The biggest leap"),
    "resignation": t("A player bows out"),
    "tie": t("Level at the finish"),
    "finish": t("Decided at the very end"),
}


def finale(
    race: Race,
    result: Result,
    resigned: Mapping[int, int],
    moments: Iterable[Moment],
    contests: Sequence[Contest],
) -> Finale:
    """`resigned` gives the step at which each seat did so."""
    kind, at, seats = _turn(race, result.winners, resigned)
    step, text = race.steps[at], None
    if kind == "resignation":
        step = resigned[seats[0]]
    elif kind != "tie":
        then = [each for each in moments if each.seat in seats and race.steps[at - 1] < each.step <= step]
        if then:
            _, _, text, step = max(then, key=lambda moment: moment.weight)
        elif kind == "lead":
            before = race.scores[at - 1]
            place = 1 + sum(score > _best(before, seats) for score in before)
            # Translators: The winner's place in the race, just before and just after its turning point.
            text = t("From place {number} to first", number=place) if place > 1 else None
    point = TurningPoint(kind, at, step, seats, _TITLES[kind], text)
    return Finale(race, point, assign(contests, len(race.sides)))


def steps_of_event(steps: Sequence[Step], kind: str) -> dict[int, int]:
    """Gives the step of each seat's last event of this type."""
    return {
        event["seat"]: at for at, step in enumerate(steps) for event in step.events if event["type"] == kind
    }


def points_of_leaving(left: Mapping[int, int], steps: Sequence[int], seats: int) -> list[int | None]:
    """Turns the steps at which seats left into `Race.out`."""
    return [races.point_of(steps, left[seat]) if seat in left else None for seat in range(seats)]


def _turn(race: Race, winners: list[int], resigned: Mapping[int, int]) -> tuple[str, int, list[int]]:
    """Gives the turning point's kind, its point in the race, and whom it is about."""
    side, last = race.sides[winners[0]], len(race.scores) - 1
    own = [seat for seat, each in enumerate(race.sides) if each == side]
    rivals = [seat for seat, each in enumerate(race.sides) if each != side]
    if any(seat in rivals for seat in winners):
        return "tie", last, winners
    margins = [_best(scores, own) - _best(scores, rivals) for scores in race.scores]
    gains = {at: margins[at] - margins[at - 1] for at in range(1, last + 1)}
    widest = max(gains, key=gains.__getitem__)
    if not rivals:
        return "surge" if gains[widest] > 0 else "finish", widest if gains[widest] > 0 else last, winners
    ahead_from = 1 + max((at for at, margin in enumerate(margins) if margin <= 0), default=0)
    decided = min(ahead_from, last)
    if (quitter := _leader_who_resigned(race, decided, own, resigned)) is not None:
        return "resignation", races.point_of(race.steps, resigned[quitter]), [quitter]
    if ahead_from > last:
        return "finish", last, winners
    return ("lead", ahead_from, winners) if min(margins) < 0 else ("pulled_away", widest, winners)


def _best(scores: Sequence[int], seats: Sequence[int]) -> int:
    return max((scores[seat] for seat in seats), default=0)


def _leader_who_resigned(
    race: Race, at: int, winners: Sequence[int], resigned: Mapping[int, int]
) -> int | None:
    """Finds the last rival to resign by this point who was not behind the winners just before it."""
    before = race.scores[at - 1]
    quitters = [
        seat
        for seat, step in resigned.items()
        if seat not in winners and step <= race.steps[at] and before[seat] >= _best(before, winners)
    ]
    return max(quitters, key=resigned.__getitem__, default=None)
