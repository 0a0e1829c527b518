"""This module turns what was counted into figures, and several rounds' figures into one."""

import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

Figures = dict[str, float]


def percentile(values: Sequence[float], percent: int) -> float:
    """Gives the percentile by nearest rank, so it is always a value that was seen."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


@dataclass(frozen=True)
class Tally:
    latencies: list[float] = field(default_factory=list)
    """There is one for each action. It is in seconds, as are the next four."""
    seconds: float = 0
    server_cpu: float = 0
    database_cpu: float = 0
    generator_cpu: float = 0
    bytes_received: float = 0
    bytes_inflated: float = 0
    mib: float = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.latencies + other.latencies,
            self.seconds + other.seconds,
            self.server_cpu + other.server_cpu,
            self.database_cpu + other.database_cpu,
            self.generator_cpu + other.generator_cpu,
            self.bytes_received + other.bytes_received,
            self.bytes_inflated + other.bytes_inflated,
            max(self.mib, other.mib),
        )

    def figures(self) -> Figures:
        actions = len(self.latencies)
        return {
            "actions": actions,
            "actions_per_second": actions / self.seconds,
            "server_cpu_us": self.server_cpu / actions * 1e6,
            "database_cpu_us": self.database_cpu / actions * 1e6,
            "bytes_per_action": self.bytes_received / actions,
            "inflated_bytes_per_action": self.bytes_inflated / actions,
            "median_ms": statistics.median(self.latencies) * 1000,
            "p99_ms": percentile(self.latencies, 99) * 1000,
            "rss_mib": self.mib,
            "server_share": self.server_cpu / self.seconds,
            "database_share": self.database_cpu / self.seconds,
            "generator_share": self.generator_cpu / self.seconds,
        }


def medians(rounds: Sequence[Figures]) -> Figures:
    return {key: statistics.median(each[key] for each in rounds) for key in rounds[0]}


_BOARDGAMEIO = ("boardgameio", "boardgameio-delta")
_RATIOS = {
    "toy_vs_boardgameio_memory": ("toy", _BOARDGAMEIO),
    "toy_postgres_vs_boardgameio_postgres": ("toy-postgres", ("boardgameio-postgres",)),
    "toy_vs_bare_fanout": ("toy", ("fanout",)),
    "toy_vs_colyseus": ("toy", ("colyseus",)),
    "karobar_vs_boardgameio_memory": ("karobar", _BOARDGAMEIO),
}


def ratios(results: Mapping[str, Figures], by_cpu: bool = False) -> Figures:
    """Gives Karavan's speed over that of the peer's best set-up, for each pair that was measured."""
    speeds = {
        name: 1 / figures["server_cpu_us"] if by_cpu else figures["actions_per_second"]
        for name, figures in results.items()
    }
    return {
        ratio: speeds[ours] / max(theirs)
        for ratio, (ours, peers) in _RATIOS.items()
        if ours in speeds and (theirs := [speeds[peer] for peer in peers if peer in speeds])
    }
