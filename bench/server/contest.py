"""Each contestant's round starts a fresh server, warms it up, and then plays whole games in spells."""

import time
from collections.abc import AsyncGenerator, Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from typing import Literal

import psutil

from bench.server import load, servers, stored
from bench.server.dialects import Booking
from bench.server.figures import Tally
from bench.server.machine import Machine
from bench.server.transcripts import transcripts

ROOMS = 50
SPELL = 25
"""A spell has this many moves in each room. A machine's speed drifts, so servers change places often."""
REAL_GAMES = ("karobar", "karuba", "karmaka")


@dataclass(frozen=True)
class Contestant:
    start: Callable[[Machine, str], AbstractContextManager[servers.Server]]
    store: Literal["memory", "sqlite", "postgres"] = "memory"
    game: str = "toy"

    @property
    def commits_first(self) -> bool:
        return self.start is servers.karavan


CONTESTANTS = {
    "fanout": Contestant(servers.fanout),
    "colyseus": Contestant(servers.colyseus),
    "boardgameio": Contestant(servers.boardgameio),
    "boardgameio-delta": Contestant(partial(servers.boardgameio, delta="on")),
    **{game: Contestant(servers.karavan, "sqlite", game) for game in ("toy", *REAL_GAMES)},
    "boardgameio-postgres": Contestant(servers.boardgameio, "postgres"),
    **{f"{game}-postgres": Contestant(servers.karavan, "postgres", game) for game in ("toy", *REAL_GAMES)},
}


@dataclass(frozen=True)
class Effort:
    warm_up_seconds: float = 2
    least_seconds: float = 3
    """New games are dealt to all the rooms until so much play has been timed."""


async def spells(machine: Machine, name: str, effort: Effort) -> AsyncGenerator[Tally, None]:
    """Plays one round, and stops after the warm-up and after every spell for the others to have theirs."""
    contestant = CONTESTANTS[name]
    games = transcripts(contestant.game, ROOMS)
    played: list[Booking] = []
    with machine.new_folder() as folder:
        url = {"sqlite": f"sqlite:///{folder}/karavan.db"}.get(contestant.store, "")
        if contestant.store == "postgres":
            url = machine.postgres.new_database()
            # Or this round would pay for writing out the last one's pages.
            machine.postgres.execute("CHECKPOINT")
        with contestant.start(machine, url) as server:
            dialect, timed, warmed = server.dialect, 0.0, 0.0
            if contestant.store == "postgres":
                server.database = psutil.Process(machine.postgres.process.pid)
            while warmed < effort.warm_up_seconds:
                async with load.seated(dialect, await load.book(dialect, games)) as tables:
                    began = time.perf_counter()
                    await load.play(tables, seconds=effort.warm_up_seconds - warmed)
                    warmed += time.perf_counter() - began
                played += [table.reached for table in tables]
            await server.settle()
            yield Tally()
            with servers.profiled(server, machine.profiles, name):
                while timed <= effort.least_seconds:
                    async with load.seated(dialect, await load.book(dialect, games), SPELL) as tables:
                        while tables:
                            tally = await server.timed(tables)
                            timed += tally.seconds
                            played += [table.reached for table in tables if table.is_at_the_end]
                            tables = [table.next(SPELL) for table in tables if not table.is_at_the_end]
                            yield tally
        if contestant.commits_first:
            stored.require_stored(url, played)
