"""Many rooms come and go, to find what they leave in memory."""

import asyncio
import signal
from pathlib import Path

from bench.server import load, servers, stored, toy
from bench.server.dialects import Booking
from bench.server.figures import Figures
from bench.server.machine import Machine
from bench.server.transcripts import transcripts

PASSING_ROOMS, ROOMS_AN_HOUR, SWEPT_SECONDS = 10_000, 500, 3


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
        url = f"sqlite:///{Path(folder, 'karavan.db')}"
        with servers.karavan(machine, url) as server:
            start, end = await mib_after(server, 1), await mib_after(server, PASSING_ROOMS // ROOMS_AN_HOUR)
        stored.require_stored(url, played)
    return {"rooms": PASSING_ROOMS, "start_mib": start, "peak_mib": max(peaks), "end_mib": end}
