"""Measures Karobar's table in Chromium against its targets, and exits with 1 if one is missed."""

import argparse
import json
import statistics
import sys
from collections.abc import Iterator
from dataclasses import asdict, dataclass

import psutil

from bench import first_visit, loading, taps, turns
from bench.rig import Rig, rig

VISIT_KB, VISIT_REQUESTS, TAP_MS, TURN_SECONDS = 250, 25, 100, 4
LOADING = {
    "join": ("Invite to the join screen", 1.5),
    "table": ("Link to a playable table", 3),
    "warm": ("The same, with a warm cache", 1),
}
PARTS = ("visit", "loading", "taps", "turns")


@dataclass(frozen=True)
class Figure:
    name: str
    unit: str
    samples: list[float]
    target: float | None = None
    note: str = ""

    @property
    def missed(self) -> bool:
        return self.target is not None and max(self.samples) > self.target

    def __str__(self) -> str:
        median, worst = statistics.median(self.samples), max(self.samples)
        verdict = f"{'MISSES' if self.missed else 'meets'} {self.target:g}" if self.target else ""
        measured = f"n={len(self.samples):<3} median {median:<6.4g} worst {worst:<6.4g} {self.unit:<2}"
        return f"{self.name:<30} {measured}  {verdict:<10}  {self.note}".rstrip()


def _visit(rig: Rig) -> Iterator[Figure]:
    traffic = first_visit.measure(rig)
    note = f"{traffic.received:,} bytes received and {traffic.sent:,} sent"
    yield Figure("First visit", "KB", [(traffic.received + traffic.sent) / 1000], VISIT_KB, note)
    yield Figure("First visit's requests", "", [traffic.requests], VISIT_REQUESTS)


def _loading(rig: Rig, repeats: int) -> Iterator[Figure]:
    for visit, samples in loading.measure(rig, repeats).items():
        name, target = LOADING[visit]
        yield Figure(name, "s", samples, target)


def _taps(rig: Rig, repeats: int) -> Iterator[Figure]:
    for name, samples in taps.measure(rig, repeats).items():
        yield Figure(f"Tap: {name}", "ms", samples, TAP_MS)


def _turns(rig: Rig) -> Iterator[Figure]:
    def figure(name: str, some: list[turns.Turn], target: float | None) -> Figure:
        longest = max(some, key=lambda turn: turn.seconds)
        note = f"longest: {longest.story}" if target else ""
        return Figure(f"Turn: {name}", "s", [round(turn.seconds, 2) for turn in some], target, note)

    played = turns.of_a_game(rig)
    staged = [turn for turn in turns.of_every_dispatch(rig) if turn.kind == turns.ORDINARY]
    yield figure(turns.ORDINARY, [turn for turn in played if turn.kind == turns.ORDINARY], TURN_SECONDS)
    yield figure("ordinary, each Dispatch", staged, TURN_SECONDS)
    for kind in sorted({turn.kind for turn in played} - {turns.ORDINARY}):
        yield figure(kind, [turn for turn in played if turn.kind == kind], None)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/bench-table", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=PARTS, help="the parts to measure")
    parser.add_argument("--repeats", type=int, default=10, help="of each tap and load (default: 10)")
    parser.add_argument("--json", action="store_true", help="print every sample, as JSON")
    chosen = parser.parse_args()
    if chosen.repeats < 1:
        parser.error("--repeats must be at least 1")

    load = [round(psutil.getloadavg()[0], 2)]
    with rig() as running:
        parts = {
            "visit": _visit(running),
            "loading": _loading(running, chosen.repeats),
            "taps": _taps(running, chosen.repeats),
            "turns": _turns(running),
        }
        browser, figures = running.browser.version, list[Figure]()
        for part in chosen.only:
            print(f"Measuring {part}…", file=sys.stderr)
            figures += parts[part]
            load.append(round(psutil.getloadavg()[0], 2))
    if chosen.json:
        listed = [asdict(figure) | {"missed": figure.missed} for figure in figures]
        print(json.dumps({"chromium": browser, "cores": psutil.cpu_count(), "load": load, "figures": listed}))
    else:
        print(f"Chromium {browser}, {psutil.cpu_count()} cores, load before and after each part {load}")
        print(*figures, sep="\n")
    return int(any(figure.missed for figure in figures))


if __name__ == "__main__":
    sys.exit(main())
