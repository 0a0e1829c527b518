"""This module holds the targets, and says whether a run met those that it measured."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

from bench.server.contest import REAL_GAMES
from bench.server.figures import Figures

WITHIN = 1.2
MOST_SLOWING = 5

_LEAST_RATIOS = {
    "toy_vs_boardgameio_memory": ("Toy game, SQLite, against boardgame.io in memory", 2),
    "toy_postgres_vs_boardgameio_postgres": ("Toy game, PostgreSQL, against boardgame.io on PostgreSQL", 10),
    "toy_vs_bare_fanout": ("Toy game, SQLite, against bare fan-out", 0.3),
    "karobar_vs_boardgameio_memory": ("Karobar, SQLite, against boardgame.io's toy in memory", 1.5),
}
_GROWN = {
    "long_log": "10× the log",
    "many_rooms": "10× the stored rooms",
    "many_deadlines": "10× the waiting deadlines",
    "long_club": "10× the club's games",
}
_COSTS = {
    "server_cpu_us": "CPU per action",
    "rejoin_ms": "time to rejoin",
    "home_page_ms": "home page",
    "room_page_ms": "room's page",
    "club_page_ms": "club's page",
}


@dataclass(frozen=True)
class Target:
    measure: str
    value: float | None
    bound: Literal["≥", "≤"]
    limit: float
    unit: str = "×"

    @property
    def verdict(self) -> str:
        if self.value is None:
            return "not measured"
        met = self.value >= self.limit if self.bound == "≥" else self.value <= self.limit
        return "met" if met else "missed"


def _over(figures: Figures | None, later: str, earlier: str) -> float | None:
    return figures[later] / figures[earlier] if figures else None


def targets(
    results: Mapping[str, Figures], ratios: Figures, scale: Mapping[str, Figures]
) -> Iterator[Target]:
    for ratio, (measure, least) in _LEAST_RATIOS.items():
        yield Target(measure, ratios.get(ratio), "≥", least)
    for game in REAL_GAMES:
        sent = results.get(game, {}).get("bytes_per_action")
        yield Target(f"Bytes per action of {game.title()}, four seats together", sent, "≤", 700, " B")
    crowd = scale.get("crowd", {})
    yield Target("2,500 Karobar tables: median time to all four", crowd.get("median_ms"), "≤", 5, " ms")
    yield Target("2,500 Karobar tables: p99", crowd.get("p99_ms"), "≤", 100, " ms")
    yield Target("2,500 Karobar tables: p99 as they connect", crowd.get("connecting_p99_ms"), "≤", 100, " ms")
    yield Target("2,500 Karobar tables: memory", crowd.get("rss_mib"), "≤", 600, " MiB")
    for case, grown in _GROWN.items():
        for key, cost in _COSTS.items():
            change = _over(scale.get("growth"), f"{case}_{key}", f"plain_{key}")
            yield Target(f"{grown}: {cost}", change, "≤", WITHIN)
    kept = _over(scale.get("memory"), "end_mib", "start_mib")
    yield Target("Memory after 10,000 rooms, against the warmed-up start", kept, "≤", WITHIN)
    slowed = _over(scale.get("neighbour"), "worst_p99_ms", "usual_p99_ms")
    yield Target(
        "Other tables' p99 while one address does its worst, against the usual", slowed, "≤", MOST_SLOWING
    )
    waited = _over(scale.get("thinking"), "thinking_p99_ms", "idle_p99_ms")
    yield Target("People's p99 while 20 tables of hard bots think, against an idle server's", waited, "≤", 2)
