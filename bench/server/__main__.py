"""This command measures Karavan beside its peers. It exits with 1 only if a server fails."""

import argparse
import json
import shutil
import signal
import sys
from collections.abc import Awaitable, Sequence
from contextlib import AsyncExitStack, aclosing
from functools import partial
from pathlib import Path
from typing import TypeVar

import psutil
import uvloop

from app.engine.contract import Json
from bench.server import report
from bench.server.contest import CONTESTANTS, Effort, spells
from bench.server.figures import Figures, Tally
from bench.server.link import Failed
from bench.server.machine import Machine, Missing, file_system, prepared, say
from bench.server.scale.crowd import crowd
from bench.server.scale.growth import growth
from bench.server.scale.memory import memory
from bench.server.scale.neighbour import attacks, neighbour
from bench.server.scale.thinking import thinking

T = TypeVar("T")

SCALE = {
    "crowd": crowd,
    "growth": growth,
    "memory": memory,
    "neighbour": neighbour,
    "thinking": thinking,
}
EVERYTHING = (*CONTESTANTS, *SCALE)
QUICK = ("fanout", "colyseus", "boardgameio", "toy", "karobar")


async def run(
    machine: Machine, names: Sequence[str], rounds: int, effort: Effort, routes: Sequence[str] = ()
) -> Json:
    alone = SCALE | {"neighbour": partial(neighbour, only=routes)}
    samples: dict[str, list[Figures]] = {}
    at_scale: dict[str, Figures] = {}
    skipped: dict[str, str] = {}
    failed: dict[str, str] = {}
    load_before = psutil.getloadavg()[0]

    async def attempt(name: str, measuring: Awaitable[T]) -> T | None:
        try:
            return await measuring
        except Missing as missing:
            skipped[name] = str(missing)
        except (Failed, OSError) as failure:
            failed[name] = str(failure) or type(failure).__name__
            samples.pop(name, None)
        say(f"  No figures for {name}: {(skipped | failed)[name]}")
        return None

    for number in range(1, rounds + 1):
        tallies = {name: Tally() for name in CONTESTANTS if name in names and name not in skipped | failed}
        if tallies:
            say(f"Round {number} of {rounds}: {' '.join(tallies)}")
        async with AsyncExitStack() as stopping:
            playing = {
                name: await stopping.enter_async_context(aclosing(spells(machine, name, effort)))
                for name in tallies
            }
            while playing:
                for name in list(playing):
                    if spell := await attempt(name, anext(playing[name], None)):
                        tallies[name] += spell
                    else:
                        del playing[name]
        for name in [name for name in tallies if name not in skipped | failed]:
            samples.setdefault(name, []).append(tallies[name].figures())
    for name in [name for name in SCALE if name in names]:
        say(f"At scale: {name}")
        if figures := await attempt(name, alone[name](machine)):
            at_scale[name] = figures
    facts = machine.facts() | {"load_before": load_before, "load_after": psutil.getloadavg()[0]}
    return {"machine": facts, **report.findings(samples, at_scale), "skipped": skipped, "failed": failed}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    add = parser.add_argument
    add("--quick", action="store_true", help=f"one short round, by default of: {' '.join(QUICK)}")
    add("--only", nargs="+", choices=EVERYTHING, metavar="NAME", help=f"of: {' '.join(EVERYTHING)}")
    add(
        "--routes", nargs="+", default=(), metavar="TEXT", help="run `neighbour` on the routes that hold this"
    )
    add("--rounds", type=int, help="for each server (default: 3, or 1 with --quick)")
    add("--json", action="store_true", help="print every round's figures, as JSON")
    add("--folder", type=Path, default="/var/tmp", help="on the disk for the databases (default: /var/tmp)")
    add("--profile", type=Path, metavar="FOLDER", help="leave py-spy's stacks there; it skews the figures")
    chosen = parser.parse_args()
    if chosen.routes:
        chosen.only = chosen.only or ["neighbour"]
    if unknown := [text for text in chosen.routes if not attacks([text])]:
        parser.error(f"No route holds {unknown[0]!r}. They are named like 'GET /api/rooms/{{code}}/story'.")
    chosen.folder = chosen.folder.resolve()
    if chosen.rounds is not None and chosen.rounds < 1:
        parser.error("--rounds must be at least 1")
    if not chosen.folder.is_dir() or file_system(chosen.folder) in ("tmpfs", "ramfs"):
        parser.error(f"{chosen.folder} is no folder on a real disk. Name one with --folder.")
    if chosen.profile:
        if not shutil.which("py-spy"):
            parser.error("--profile needs py-spy on PATH: `pip install py-spy`")
        chosen.profile.mkdir(parents=True, exist_ok=True)
    return chosen


def main() -> int:
    chosen = _arguments()
    names, rounds, effort = (QUICK, 1, Effort(least_seconds=2)) if chosen.quick else (EVERYTHING, 3, Effort())
    # So that the servers are stopped, and their folders removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with prepared(chosen.folder, chosen.profile) as machine:
        found = uvloop.run(run(machine, chosen.only or names, chosen.rounds or rounds, effort, chosen.routes))
    if chosen.json:
        print(json.dumps(found, indent=2))
    else:
        report.show(found)
    return int(bool(found["failed"]))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
