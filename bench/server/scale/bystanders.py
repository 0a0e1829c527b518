"""These tables are timed while something else goes on at their server."""

import statistics
import time
from dataclasses import replace
from typing import NamedTuple

from bench.server import load, servers, toy
from bench.server.dialects import Booking
from bench.server.figures import percentile
from bench.server.transcripts import transcripts

TABLES, MOVES, INTERVAL = 10, 30, 0.1


class Spell(NamedTuple):
    median_ms: float
    p99_ms: float
    server_share: float

    def __str__(self) -> str:
        return f"median {self.median_ms:5.1f} ms, p99 {self.p99_ms:6.1f} ms, core {self.server_share:4.0%}"


class Bystanders:
    """These tables play at a steady pace, each from an address of its own."""

    def __init__(self, server: servers.Server) -> None:
        self._server = server
        self._bookings: list[Booking] = []

    async def play(self) -> Spell:
        dialect = self._server.dialect
        if not self._bookings or self._bookings[0].played + MOVES > toy.LONG:
            new = await load.book(dialect, transcripts("toy", TABLES, toy.LONG))
            self._bookings = [replace(each, address=f"198.51.100.{n}") for n, each in enumerate(new)]
        async with load.seated(dialect, self._bookings, MOVES) as tables:
            used, began = self._server.cpu_seconds, time.perf_counter()
            await load.play(tables, INTERVAL)
            share = (self._server.cpu_seconds - used) / (time.perf_counter() - began)
        self._bookings = [table.reached for table in tables]
        latencies = [latency * 1000 for table in tables for latency in table.latencies]
        return Spell(statistics.median(latencies), percentile(latencies, 99), share)
