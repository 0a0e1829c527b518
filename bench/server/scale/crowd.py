"""A crowd of tables connects, and plays at about the pace of people."""

import time
from pathlib import Path

from bench.server import load, servers, stored
from bench.server.contest import ROOMS
from bench.server.figures import Figures, percentile
from bench.server.machine import Machine
from bench.server.transcripts import transcripts

CROWD, CROWD_INTERVAL, CROWD_MOVES = 2500, 5.0, 8
MOVES_WHILE_ARRIVING = 30
"""A table has this many at hand, which last it for longer than the crowd takes to connect."""


async def crowd(machine: Machine) -> Figures:
    """Measures Karobar tables at every stage of a game, each acting once an interval from when it comes."""
    with machine.new_folder() as folder:
        url = f"sqlite:///{Path(folder, 'karavan.db')}"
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
