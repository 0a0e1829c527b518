"""Gathers the figures by which Karobar is tuned. docs/reference/karobar-balance.md has their targets."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import inf, isfinite
from statistics import fmean, median

from app.bots.contract import Figure, Statistics
from app.engine.contract import Json, Result

EARLY = 7
"""A player who goes out before this Quarter misses half of a Quick game."""


class KarobarStatistics(Statistics):
    def __init__(self) -> None:
        self._times: Counter[str] = Counter()
        self._first_quarter: dict[str, int] = {}
        self._worths: list[list[int]] = []
        """These are the net worths at the end of each Quarter but the last."""

    def watch(self, view: Json, events: Sequence[Json]) -> None:
        for event in events:
            kind = event["type"]
            if kind == "quarter":
                self._worths.append([player["worth"] for player in view["players"]])
            elif kind == "bankrupt" and event["resigned"]:
                kind = "resigned"
            elif kind == "payment" and event["reason"] == "rent":
                kind = "rent_on_building" if view["deeds"][str(event["space"])]["buildings"] else kind
            self._times[kind] += 1
            self._first_quarter.setdefault(kind, len(self._worths) + 1)

    def counts(self, result: Result | None) -> Json:
        quarters, winners = len(self._worths) + 1, result.winners if result else []
        halfway = self._worths[quarters // 2 - 1] if self._worths else [0]
        leaders = [seat for seat, worth in enumerate(halfway) if worth == max(halfway)]
        return {
            "quarters": quarters,
            "auctions": self._times["envelopes_opened"],
            "deals": self._times["deal"],
            "rent_on_building": self._times["rent_on_building"] > 0,
            "first_building": self._first_quarter.get("built", inf),
            "first_bankruptcy": self._first_quarter.get("bankrupt", inf),
            "resignation": self._times["resigned"] > 0,
            "halfway_leader_won": fmean(1 / len(winners) if seat in winners else 0 for seat in leaders),
        }

    @staticmethod
    def figures(games: Sequence[Json]) -> dict[str, Figure]:
        def middle(label: str, key: str) -> Figure:
            """A game in which it never happened counts as the latest."""
            value = median(game[key] for game in games)
            return Figure(label, value if isfinite(value) else None, "g")

        def mean(label: str, of: Callable[[Json], float], form: str = ".1%") -> Figure:
            return Figure(label, fmean(map(of, games)), form)

        return {
            "auctions": middle("Sealed auctions in a game, median", "auctions"),
            "rent_on_building": mean(
                "Games in which rent is paid on a building", lambda game: game["rent_on_building"]
            ),
            "deals": mean("Deals in a game, mean", lambda game: game["deals"], ".2f"),
            "first_building": middle("First building, median Quarter", "first_building"),
            "bankruptcy": mean("Games with a bankruptcy", lambda game: game["first_bankruptcy"] < inf),
            "early_bankruptcy": mean(
                f"Games with one before Quarter {EARLY}", lambda game: game["first_bankruptcy"] < EARLY
            ),
            "halfway_leader_wins": mean("The halfway leader wins", lambda game: game["halfway_leader_won"]),
            "quarters": middle("Quarters in a game, median", "quarters"),
            "resignation": mean("Games in which a bot resigns", lambda game: game["resignation"]),
        }
