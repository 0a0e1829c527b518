"""This module starts a server on its core, and measures what it uses while it is played against."""

import asyncio
import operator
import os
import signal
import socket
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import psutil

from bench.server import dialects, load, toy
from bench.server.figures import Tally
from bench.server.link import LOOPBACK, PATIENCE, Failed
from bench.server.machine import PEERS, ROOT, Machine, pin

MOMENT, MOST_SETTLING_MOMENTS = 0.03, 50


def _cpu_seconds(process: psutil.Process | None) -> float:
    """Gives a process's processor time, with all its threads and children, living or not."""
    total = 0.0
    for each in [process, *process.children(recursive=True)] if process else []:
        with suppress(psutil.NoSuchProcess):
            total += sum(each.cpu_times()[:4])
    return total


@dataclass
class Server:
    process: psutil.Process
    dialect: dialects.Dialect
    database: psutil.Process | None = None

    @property
    def mib(self) -> float:
        everyone = [self.process, *self.process.children(recursive=True)]
        return sum(each.memory_info().rss for each in everyone) / 2**20

    @property
    def cpu_seconds(self) -> float:
        return _cpu_seconds(self.process)

    async def settle(self) -> None:
        """Waits until it has done nothing for a moment."""
        for _ in range(MOST_SETTLING_MOMENTS):
            before = self.process.cpu_times()
            await asyncio.sleep(MOMENT)
            if self.process.cpu_times() == before:
                return

    async def timed(self, tables: Sequence[load.Table], interval: float = 0) -> Tally:
        links = [link for table in tables for link in table.links]

        def meters() -> tuple[float, ...]:
            received = sum(link.bytes_received for link in links)
            inflated = sum(link.bytes_inflated for link in links)
            cpu = self.cpu_seconds, _cpu_seconds(self.database), time.process_time()
            return *cpu, received, inflated

        # What the seating set off is no part of the play.
        await self.settle()
        before, began = meters(), time.perf_counter()
        await load.play(tables, interval)
        seconds = time.perf_counter() - began
        # What a server does afterwards is its own cost, and must not fall on whoever plays next.
        await self.settle()
        server, database, generator, received, inflated = map(operator.sub, meters(), before)
        latencies = [latency for table in tables for latency in table.latencies]
        return Tally(latencies, seconds, server, database, generator, received, inflated, self.mib)


def _await_port(process: psutil.Popen, port: int) -> None:
    deadline = time.monotonic() + PATIENCE
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(OSError), socket.create_connection((LOOPBACK, port)):
            return
        time.sleep(0.05)
    raise Failed("The server did not start.")


@contextmanager
def _running(
    machine: Machine, dialect: type[dialects.Dialect], command: list[str], **settings: str
) -> Iterator[Server]:
    """It ends by SIGKILL, so that what is found in its database afterwards had been committed."""
    with socket.create_server((LOOPBACK, 0)) as free:
        port = free.getsockname()[1]
    # None of the developer's own settings, from the environment or from a `.env`.
    environment = {"PATH": os.environ["PATH"], "PYTHONPATH": str(ROOT), "PORT": str(port)} | settings
    with machine.new_folder() as folder:
        process = psutil.Popen(
            [word.replace("$PORT", str(port)) for word in command],
            cwd=folder,
            env=environment,
            stdout=subprocess.DEVNULL,
            preexec_fn=partial(pin, machine.server_core),
        )
        try:
            _await_port(process, port)
            yield Server(process, dialect(port))
        finally:
            process.kill()
            process.wait()


def karavan(machine: Machine, database_url: str, rate_limits: str = "off") -> AbstractContextManager[Server]:
    command = [sys.executable, "-m", "bench.server.karavan", "serve", "--host", LOOPBACK, "--port", "$PORT"]
    settings = {"DATABASE_URL": database_url, "RATE_LIMITS": rate_limits, "LOG_LEVEL": "warning"}
    return _running(machine, dialects.Karavan, command, **{f"KARAVAN_{k}": v for k, v in settings.items()})


def fanout(machine: Machine, _: str) -> AbstractContextManager[Server]:
    return _running(machine, dialects.FanOut, [sys.executable, "-m", "bench.server.fanout"])


def _peer(
    machine: Machine, dialect: type[dialects.Dialect], script: str, **settings: str
) -> AbstractContextManager[Server]:
    command = [machine.node, str(PEERS / script)]
    return _running(machine, dialect, command, NODE_ENV="production", MOVES=str(toy.USUAL), **settings)


def boardgameio(machine: Machine, database_url: str, delta: str = "off") -> AbstractContextManager[Server]:
    return _peer(
        machine, dialects.BoardgameIo, "boardgameio.js", DATABASE_URL=database_url, DELTA_STATE=delta
    )


def colyseus(machine: Machine, _: str) -> AbstractContextManager[Server]:
    return _peer(machine, dialects.Colyseus, "colyseus.js")


@contextmanager
def profiled(server: Server, folder: Path | None, name: str) -> Iterator[None]:
    """Leaves py-spy's stacks in the folder, a line each with its count, as speedscope reads them."""
    if folder is None or not isinstance(server.dialect, dialects.Karavan | dialects.FanOut):
        yield
        return
    record = ["py-spy", "record", "--nonblocking", "--function", "--format", "raw", "--rate", "200"]
    target = ["--pid", str(server.process.pid), "--output", str(folder / f"{name}.txt")]
    with subprocess.Popen([*record, *target], stdout=subprocess.DEVNULL) as spy:
        try:
            yield
        finally:
            spy.send_signal(signal.SIGINT)
