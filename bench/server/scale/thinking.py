"""People's moves are timed while tables of hard bots play, each watched from an address of its own."""

import statistics
import time
from collections.abc import Sequence
from pathlib import Path

from app.rooms.model.draft import as_text
from bench.server import servers
from bench.server.dialects import Karavan
from bench.server.figures import Figures
from bench.server.link import Link
from bench.server.machine import Machine, say
from bench.server.scale.bystanders import Bystanders, Spell

BOT_TABLES, SPELLS = 20, 7
_FULL_TABLES = (("karobar", 6), ("karuba", 8), ("karmaka", 4))


async def start_hard_bots(server: servers.Server, number: int, address: str) -> str:
    """Starts a full table at the fastest speed, of each game in turn by `number`, and gives its code."""
    assert isinstance(server.dialect, Karavan)
    ask, (game, seats) = server.dialect.ask, _FULL_TABLES[number % len(_FULL_TABLES)]
    code: str = (await ask("POST", "/api/rooms", {"game": game, "bots": ["hard"] * seats}, None, address))[
        "code"
    ]
    await ask("PATCH", f"/api/rooms/{code}", {"table": {"speed": "fastest"}}, None, address)
    await ask("POST", f"/api/rooms/{code}/start", {}, None, address)
    return code


async def _spells(people: Bystanders, beside: str) -> list[Spell]:
    await people.play()  # To warm up, and for the bots' processes to start.
    spells = []
    for _ in range(SPELLS):
        spells.append(await people.play())
        say(f"  {spells[-1]}  {beside}")
    return spells


def _figures(name: str, spells: Sequence[Spell]) -> Figures:
    return {
        f"{name}_{key}": statistics.median(getattr(each, key) for each in spells) for key in Spell._fields
    }


async def thinking(machine: Machine) -> Figures:
    """Each figure is the median of the spells."""
    heard: list[bytes] = []
    with (
        machine.new_folder() as folder,
        servers.karavan(machine, f"sqlite:///{Path(folder, 'karavan.db')}", rate_limits="on") as server,
    ):
        people, watching = Bystanders(server), []
        idle = await _spells(people, "(as usual)")
        for number in range(BOT_TABLES):
            address = f"192.0.2.{number + 1}"
            path = f"/ws/{await start_hard_bots(server, number, address)}"
            watching.append(
                link := await Link.open(server.dialect.port, path, f"X-Forwarded-For: {address}\r\n")
            )
            link.on_message = heard.append
            link.send(as_text({"type": "hello", "presence": True}))
        began = time.perf_counter()
        busy = await _spells(people, f"{BOT_TABLES} tables of hard bots")
        pace = sum(each.startswith(Karavan.update) for each in heard) / (time.perf_counter() - began)
        for link in watching:
            link.close()
    return _figures("idle", idle) | _figures("thinking", busy) | {"bot_moves_per_second": pace}
