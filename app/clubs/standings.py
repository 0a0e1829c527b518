"""Adds a season's games up, one at a time: the standings, head-to-head, the chart and the records."""

from array import array
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from itertools import permutations

from msgspec import Struct

from app.clubs import points
from app.clubs.state import ClubGame
from app.engine.contract import Json

MOST_CHART_POINTS = 40
MOST_GUESTS_LISTED = 50


class _Totals(Struct):
    tenths: int = 0
    games: int = 0
    wins: int = 0


class _Line:
    """Holds a member's points after each game that they have played."""

    def __init__(self) -> None:
        self.numbers, self.tenths = array("i", [0]), array("i", [0])

    def after(self, number: int) -> float:
        return self.tenths[bisect_right(self.numbers, number) - 1] / 10


def _table(totals: Mapping[int, _Totals]) -> list[Json]:
    """Ranks by points and then by wins. Those who are level on both share a rank."""
    merits = [(each.tenths, each.wins) for each in totals.values()]
    rows = [
        {
            "rank": 1 + sum(merit > (own.tenths, own.wins) for merit in merits),
            "member": member,
            "points": own.tenths / 10,
            "games": own.games,
            "wins": own.wins,
        }
        for member, own in totals.items()
    ]
    return sorted(rows, key=lambda row: (row["rank"], row["member"]))


class Tally:
    """It is kept between requests, so that a new result costs the same however long the season is."""

    def __init__(self) -> None:
        self.last: ClubGame | None = None
        self._without_records: set[int] = set()
        self._counted: list[tuple[int, float]] = []
        self._overall: dict[int, _Totals] = defaultdict(_Totals)
        self._by_game: dict[str, dict[int, _Totals]] = defaultdict(lambda: defaultdict(_Totals))
        self._lines: dict[int, _Line] = defaultdict(_Line)
        self._meetings: dict[tuple[int, int], list[int]] = defaultdict(lambda: [0, 0, 0])
        self._records: dict[tuple[str, str], Json] = {}
        self._guests: Counter[str] = Counter()

    @property
    def first_wanted(self) -> int:
        """It must be given the games from this number on, since records come later than results."""
        return min(self._without_records, default=self.last.number if self.last else 1)

    def add(self, game: ClubGame) -> None:
        """Takes the games in order. One that it has had before adds only its records."""
        counts = points.counts(game)
        if not self.last or game.number > self.last.number:
            self.last = game
            if counts:
                self._add_result(game)
                self._without_records.add(game.number)
        if game.number in self._without_records and game.records is not None:
            self._without_records.remove(game.number)
            self._add_records(game, game.records)

    def _add_result(self, game: ClubGame) -> None:
        self._counted.append((game.number, game.finished_at))
        for seat in game.seats:
            if seat.member:
                tenths, is_first = points.tenths(seat, game) or 0, points.is_first(seat, game)
                for totals in (self._overall[seat.member], self._by_game[game.game][seat.member]):
                    totals.tenths += tenths
                    totals.games += 1
                    totals.wins += is_first
                self._lines[seat.member].numbers.append(game.number)
                self._lines[seat.member].tenths.append(self._overall[seat.member].tenths)
            elif seat.kind == "person" and seat.name:
                self._guests[seat.name] += 1
        for one, other in permutations(game.seats, 2):
            if one.member and other.member and one.member < other.member and one.team != other.team:
                self._meetings[one.member, other.member][points.compare(one, other)] += 1

    def _add_records(self, game: ClubGame, records: Mapping[str, list[int]]) -> None:
        """A record is a member's, and stays with whoever set it first."""
        for kind, values in records.items():
            for seat, value in zip(game.seats, values, strict=False):
                held = self._records.get((game.game, kind), {"value": 0, "number": 0})
                is_better = (value, -game.number) > (held["value"], -held["number"])
                if is_better and seat.member and not seat.is_forfeit:
                    self._records[game.game, kind] = {
                        "game": game.game,
                        "kind": kind,
                        "value": value,
                        "member": seat.member,
                        "number": game.number,
                        "finished_at": game.finished_at,
                    }

    def _chart(self) -> Json:
        """Gives each member's points after each game, or after evenly spaced ones in a long season."""
        steps = min(len(self._counted), MOST_CHART_POINTS)
        shown = [self._counted[(step + 1) * len(self._counted) // steps - 1] for step in range(steps)]
        return {
            "after": [{"number": number, "finished_at": at} for number, at in shown],
            "lines": [
                {"member": member, "points": [line.after(number) for number, _ in shown]}
                for member, line in sorted(self._lines.items())
            ],
        }

    def summary(self) -> Json:
        return {
            "games": len(self._counted),
            "overall": _table(self._overall),
            "by_game": [
                {"game": game, "standings": _table(totals)} for game, totals in sorted(self._by_game.items())
            ],
            "head_to_head": [
                {"members": list(pair), "ahead": [ahead, behind], "ties": ties}
                for pair, (behind, ties, ahead) in sorted(self._meetings.items())
            ],
            "chart": self._chart(),
            "records": list(self._records.values()),
            "guests": [
                {"name": name, "games": count} for name, count in self._guests.most_common(MOST_GUESTS_LISTED)
            ],
        }


def overall(games: Iterable[ClubGame]) -> list[Json]:
    tally = Tally()
    for game in sorted(games, key=lambda game: game.number):
        tally.add(game)
    table: list[Json] = tally.summary()["overall"]
    return table
