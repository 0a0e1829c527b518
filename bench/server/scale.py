"""Karavan is measured alone on SQLite: with a crowd, as its database grows, and after many rooms."""

import asyncio
import os
import shutil
import signal
import statistics
import time
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from itertools import product
from pathlib import Path
from typing import NamedTuple

from bench.server import load, servers, stored, toy
from bench.server.contest import ROOMS, SPELL
from bench.server.dialects import Booking
from bench.server.figures import Figures, Tally, medians, percentile
from bench.server.machine import Machine
from bench.server.transcripts import transcripts

GROWTH_ROUNDS = 3
CROWD, CROWD_INTERVAL, CROWD_MOVES = 2500, 5.0, 8
MOVES_WHILE_ARRIVING = 30
"""A table has this many at hand, which last it for longer than the crowd takes to connect."""
LOG, STORED_ROOMS, TIMED_MOVES, GROWN = 100, 500, 100, 10
PASSING_ROOMS, ROOMS_AN_HOUR, SWEPT_SECONDS = 10_000, 500, 3


class Case(NamedTuple):
    file: Path
    bookings: Sequence[Booking]


def _url(file: Path) -> str:
    return f"sqlite:///{file}"


async def crowd(machine: Machine) -> Figures:
    """Measures Karobar tables at every stage of a game, each acting once an interval from when it comes."""
    with machine.new_folder() as folder:
        url = _url(Path(folder, "karavan.db"))
        with servers.karavan(machine, url) as server:
            new = await load.book(server.dialect, transcripts("karobar", ROOMS))
            left = CROWD_MOVES + MOVES_WHILE_ARRIVING
            depths = [(len(each.transcript.moves) - left) * n // ROOMS for n, each in enumerate(new)]
            advancing = (
                load.advance(server.dialect, [each], depth) for each, depth in zip(new, depths, strict=True)
            )
            originals = [booking for (booking,) in await load.few_at_once(advancing)]
        bookings = stored.multiply(url, originals, CROWD)
        with servers.karavan(machine, url) as server:
            began = time.perf_counter()
            async with load.seated(server.dialect, bookings, MOVES_WHILE_ARRIVING, CROWD_INTERVAL) as arrived:
                arriving = {
                    "connecting_seconds": time.perf_counter() - began,
                    "connecting_p99_ms": percentile(
                        [each for table in arrived for each in table.latencies], 99
                    )
                    * 1000,
                }
                tables = [table.next(CROWD_MOVES) for table in arrived]
                with servers.profiled(server, machine.profiles, "crowd"):
                    tally = await server.timed(tables, CROWD_INTERVAL)
        stored.require_stored(url, [table.reached for table in tables])
    return {"tables": CROWD, **arriving, **tally.figures()}


def _copy(file: Path, name: str) -> Path:
    """Writes the copy out at once, or a timed commit would wait behind it."""
    copy = shutil.copyfile(file, file.with_name(name))
    with copy.open("rb") as written:
        os.fsync(written.fileno())
    return copy


async def _seconds_to_rejoin(server: servers.Server, booking: Booking) -> float:
    began = time.perf_counter()
    link = await server.dialect.sit(booking, 0)
    seconds = time.perf_counter() - began
    link.close()
    return seconds


async def _rejoin_and_play(machine: Machine, cases: Mapping[str, Case]) -> Figures:
    """Measures in turns, on servers that have just started, so every room is read from the database."""
    urls = {name: _url(_copy(case.file, f"played-{name}.db")) for name, case in cases.items()}
    rejoins = {name: list[float]() for name in cases}
    tallies = dict.fromkeys(cases, Tally())
    async with AsyncExitStack() as stack:
        running = {name: stack.enter_context(servers.karavan(machine, url)) for name, url in urls.items()}
        for server in running.values():
            await load.advance(server.dialect, await load.book(server.dialect, transcripts("toy", 2)))
        for room, name in product(range(ROOMS), cases):
            rejoins[name].append(await _seconds_to_rejoin(running[name], cases[name].bookings[room]))
        tables = {
            name: await stack.enter_async_context(load.seated(running[name].dialect, case.bookings, SPELL))
            for name, case in cases.items()
        }
        for _, name in product(range(TIMED_MOVES // SPELL), cases):
            tallies[name] += await running[name].timed(tables[name])
            tables[name] = [table.next(SPELL) for table in tables[name]]
    figures: Figures = {}
    for name, url in urls.items():
        stored.require_stored(url, [table.reached for table in tables[name]])
        figures[f"{name}_server_cpu_us"] = tallies[name].figures()["server_cpu_us"]
        figures[f"{name}_rejoin_ms"] = statistics.median(rejoins[name]) * 1000
    return figures


async def growth(machine: Machine) -> Figures:
    """Plays the same toy rooms in three databases: a plain one, one with longer logs, one with more rooms."""
    with machine.new_folder() as folder:
        plain = Path(folder, "plain.db")
        with servers.karavan(machine, _url(plain)) as server:
            young = await load.advance(
                server.dialect, await load.book(server.dialect, transcripts("toy", ROOMS, toy.LONG)), LOG
            )
        # Opening and closing a database also folds its write-ahead log in, which a copy would miss.
        stored.require_stored(_url(plain), young)
        many = _copy(plain, "many.db")
        stored.multiply(_url(many), young, STORED_ROOMS * GROWN)
        stored.multiply(_url(plain), young, STORED_ROOMS)
        long = _copy(plain, "long.db")
        with servers.karavan(machine, _url(long)) as server:
            old = await load.advance(server.dialect, young, LOG * (GROWN - 1))
        stored.require_stored(_url(long), old)
        cases = {"plain": Case(plain, young), "long_log": Case(long, old), "many_rooms": Case(many, young)}
        return medians([await _rejoin_and_play(machine, cases) for _ in range(GROWTH_ROUNDS)])


async def memory(machine: Machine) -> Figures:
    """Plays short toy games to the end with four sockets. The first hour's are the warm-up."""
    games = transcripts("toy", ROOMS_AN_HOUR, toy.SHORT)
    played: list[Booking] = []
    peaks: list[float] = []

    async def mib_after(server: servers.Server, hours: int) -> float:
        for _ in range(hours):
            played.extend(await load.advance(server.dialect, await load.book(server.dialect, games)))
            peaks.append(server.mib)
            # An hour that passed before the sockets had gone would not count as idle.
            await asyncio.sleep(0.3)
            server.process.send_signal(signal.SIGUSR1)
        await asyncio.sleep(SWEPT_SECONDS)
        return server.mib

    with machine.new_folder() as folder:
        url = _url(Path(folder, "karavan.db"))
        with servers.karavan(machine, url) as server:
            start, end = await mib_after(server, 1), await mib_after(server, PASSING_ROOMS // ROOMS_AN_HOUR)
        stored.require_stored(url, played)
    return {"rooms": PASSING_ROOMS, "start_mib": start, "peak_mib": max(peaks), "end_mib": end}
