"""Karavan is measured alone on SQLite: with a crowd, and after many rooms."""

import asyncio
import signal
import time
from pathlib import Path

from bench.server import load, servers, stored, toy
from bench.server.contest import ROOMS
from bench.server.dialects import Booking
from bench.server.figures import Figures, percentile
from bench.server.machine import Machine
from bench.server.transcripts import transcripts

CROWD, CROWD_INTERVAL, CROWD_MOVES = 2500, 5.0, 8
MOVES_WHILE_ARRIVING = 30
"""A table has this many at hand, which last it for longer than the crowd takes to connect."""
PASSING_ROOMS, ROOMS_AN_HOUR, SWEPT_SECONDS = 10_000, 500, 3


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
