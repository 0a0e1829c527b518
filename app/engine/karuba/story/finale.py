"""Gives Karuba's race, the moments that can turn it, and the contests for its awards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from app.engine.awards import Contest, Feat, tallied
from app.engine.contract import Json, Result, Step
from app.engine.finale import Finale, Moment, Race, finale, points_of_leaving, steps_of_event
from app.engine.karuba.story import figures
from app.phrases import t, tc, tn

LAST_ROUNDS = 5


def finale_of(steps: Sequence[Step], result: Result) -> Finale:
    story, seats = figures.story_figures(steps, result), len(result.scores)
    resigned = steps_of_event(steps, "resigned")
    ends = [0, *(at for at, step in enumerate(steps) for event in step.events if figures.ends_round(event))]
    race = Race(
        label=t("Points by round"),
        scores=story["scores"],
        steps=ends,
        times=[tc("beginning", "Start"), *(t("Round {round}", round=at) for at in range(1, len(ends)))],
        totals=[tn("{count} point", "{count} points", score) for score in result.scores],
        out=points_of_leaving(resigned, ends, seats),
        sides=list(range(seats)),
    )
    moments = [Moment(*feat[:3], feat.step or 0) for feat in _round_gains(race)]
    return finale(race, result, resigned, moments, _contests(steps, story, race))


def _round_gains(race: Race) -> Iterator[Feat]:
    for at in range(1, len(race.scores)):
        for seat, (before, after) in enumerate(zip(race.scores[at - 1], race.scores[at], strict=True)):
            if after > before:
                text = tn("{count} point in one round", "{count} points in one round", after - before)
                yield Feat(seat, after - before, text, race.steps[at])


def _contests(steps: Sequence[Step], story: Json, race: Race) -> list[Contest]:
    seats, arrivals = race.sides, story["arrivals"]
    moves = [event for step in steps for event in step.events if event["type"] == "moved"]
    found = Counter((move["seat"], move["treasure"]) for move in moves)
    first_round = {each["colour"]: each["round"] for each in reversed(arrivals)}
    firsts = Counter(each["seat"] for each in arrivals if each["round"] == first_round[each["colour"]])
    reached = Counter(each["seat"] for each in arrivals)
    earlier = race.scores[max(0, len(race.scores) - 1 - LAST_ROUNDS)]

    early = [
        Feat(
            each["seat"],
            each["round"],
            t("At a temple in round {round}", round=each["round"]),
            each["step"],
        )
        for each in arrivals
    ]
    races_won = tallied(
        (firsts[seat] for seat in seats),
        lambda n: tn(
            "{count} temple reached with nobody ahead", "{count} temples reached with nobody ahead", n
        ),
    )
    nuggets = tallied(
        (found[seat, "nugget"] for seat in seats),
        lambda n: tn("{count} gold nugget picked up", "{count} gold nuggets picked up", n),
    )
    crystals = tallied(
        (found[seat, "crystal"] for seat in seats),
        lambda n: tn("{count} crystal picked up", "{count} crystals picked up", n),
    )
    late = tallied(
        (race.scores[-1][seat] - earlier[seat] for seat in seats),
        lambda n: tn("{count} point in the last five rounds", "{count} points in the last five rounds", n),
    )
    walked = tallied(
        (each["steps"] for each in story["rounds"]),
        lambda n: tn("{count} step walked", "{count} steps walked", n),
    )
    laid = tallied(
        (each["placed"] for each in story["rounds"]),
        lambda n: tn("{count} tile laid", "{count} tiles laid", n),
    )
    temples = tallied(
        (reached[seat] for seat in seats),
        lambda n: tn("{count} temple reached", "{count} temples reached", n),
    )
    return [
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("early", t("First to a temple"), t("Temple bound"), early, least_is_best=True),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("nuggets", t("Most gold"), t("Gold fever"), nuggets),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("crystals", t("Most crystals"), t("An eye for sparkle"), crystals),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("late", t("Strongest finish"), t("A late dash"), late),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("firsts", t("Most races won"), t("Quick feet"), races_won),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("steps", t("Longest trek"), t("Muddy boots"), walked),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("tiles", t("Most paths laid"), t("Trailblazer"), laid),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("temples", t("Most temples"), t("Temple hunter"), temples),
        # Translators: An award. The first title is for the table's best, and the second for anyone.
        Contest("round", t("Richest round"), t("A good haul"), _round_gains(race)),
    ]
