"""Within the default limits, one address does its worst to each route while other tables are timed."""

import statistics
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from app.devices.person import COOKIE
from app.engine.contract import Json
from bench.server import load, servers, stored
from bench.server.dialects import Booking, Karavan
from bench.server.figures import Figures
from bench.server.link import LOOPBACK, Failed
from bench.server.machine import Machine, say
from bench.server.pests import SOCKET, Pest, pests
from bench.server.scale.bystanders import Bystanders, Spell
from bench.server.scale.pestering import NO_CLUB, OwnClub, Visitor
from bench.server.scale.thinking import start_hard_bots
from bench.server.targets import MOST_SLOWING
from bench.server.transcripts import transcripts
from tests.support.clubs import stage_club
from tests.support.devices import Device

FINISHED_ROOMS = 60
USUAL_EVERY, MOST_SPELLS = 6, 4
BOT_ROOMS = 119
CLUB_GAMES = 1000
BOTS = f"{BOT_ROOMS} rooms of hard bots"


async def _staged(machine: Machine, url: str, routes: int) -> tuple[list[Booking], list[Booking]]:
    """Stores Karobar games: one for each route, near its end and waiting on its host, and some that ended."""
    [game] = transcripts("karobar", 1)
    turns = [step for step, (seat, move) in enumerate(game.moves) if (seat, move["type"]) == (0, "roll")]
    with servers.karavan(machine, url) as server:
        first, second = await load.book(server.dialect, [game, game])
        playing = await load.advance(server.dialect, [first], turns[-2])
        finished = await load.advance(server.dialect, [second])
        await _ask(server, "PATCH", first, {"table": {"suggestions": True, "clock": "relaxed"}})
    return stored.multiply(url, playing, routes), stored.multiply(url, finished, 2 * FINISHED_ROOMS)


async def _ask(server: servers.Server, method: str, room: Booking, body: Json) -> None:
    assert isinstance(server.dialect, Karavan)
    await server.dialect.ask(method, f"/api/rooms/{room.code}", body, room.tokens[0])


async def _open(server: servers.Server, address: str, body: Json) -> Booking:
    assert isinstance(server.dialect, Karavan)
    opened = await server.dialect.ask("POST", "/api/rooms", body, address=address)
    return Booking(transcripts("toy", 1)[0], opened["code"], [opened["token"]])


async def _pestered(neighbours: Bystanders, visitor: Visitor, route: str, pest: Pest) -> Spell:
    if not route.startswith(("GET ", "HEAD ")):
        await visitor.gather_a_crowd()
    job = visitor.flood_sockets if route == SOCKET else partial(visitor.ask, visitor.requests(route, pest))

    def has_got_through() -> bool:
        return pest.is_refused or bool(visitor.answers.keys() & {"200", "201"})

    async with visitor.at_work(job):
        spells = [await neighbours.play()]
        # One costly request can outlast a spell.
        while not has_got_through() and len(spells) < MOST_SPELLS:
            spells.append(await neighbours.play())
    if not has_got_through() or "500" in visitor.answers:
        raise Failed(f"{route} answered {dict(visitor.answers)}. Mend its line in bench/server/pests.py.")
    return max(spells, key=lambda spell: spell.p99_ms)


def _own_club(port: int, database_url: str, address: str) -> OwnClub:
    with Device(f"http://{LOOPBACK}:{port}") as device:
        device.http.headers["X-Forwarded-For"] = address
        club = stage_club(SimpleNamespace(database_url=database_url), device, games=CLUB_GAMES)
        return OwnClub(club.key, f"; {COOKIE}={device.http.cookies[COOKIE]}")


def attacks(only: Sequence[str] = ()) -> list[str]:
    """Names every attack, or those whose name holds one of these texts."""
    return [name for name in (*pests(), BOTS) if not only or any(text in name for text in only)]


async def neighbour(machine: Machine, only: Sequence[str] = ()) -> Figures:
    """Gives the figures of the middle route and the worst. Each is named as it is measured."""
    chosen, usual, beside = attacks(only), list[Spell](), dict[str, Spell]()
    routes = {route: pest for route, pest in pests().items() if route in chosen}
    with machine.new_folder() as folder:
        url = f"sqlite:///{Path(folder, 'karavan.db')}"
        playing, finished = await _staged(machine, url, len(routes))
        ended = {"finished": finished[:FINISHED_ROOMS], "just finished": finished[FINISHED_ROOMS:]}
        with servers.karavan(machine, url, rate_limits="on") as server:
            neighbours = Bystanders(server)
            await neighbours.play()  # To warm up.
            for number, name in enumerate(chosen):
                await server.settle()
                if number % USUAL_EVERY == 0:
                    usual.append(await neighbours.play())
                    say(f"  {usual[-1]}  (as usual)")
                if name == BOTS:
                    for room in range(BOT_ROOMS):
                        await start_hard_bots(server, room, "192.0.2.0")
                    beside[name] = await neighbours.play()
                    say(f"  {beside[name]}  {name}")
                    continue
                address, pest = f"192.0.2.{number + 1}", routes[name]
                rooms: Sequence[Booking] = ended.get(pest.room, [playing[number]])
                if pest.room == "lobby":
                    rooms = [await _open(server, address, {"game": "karobar", "name": "A", "bots": ["easy"]})]
                has_club = "{key}" in name or name == "GET /api/clubs"
                club = _own_club(server.dialect.port, url, address) if has_club else NO_CLUB
                visitor = Visitor(server.dialect.port, address, rooms, club)
                beside[name] = await _pestered(neighbours, visitor, name, pest)
                say(f"  {beside[name]}  {name}  {dict(visitor.answers)}")
    usual_p99 = statistics.median(spell.p99_ms for spell in usual)
    missed = [name for name, spell in beside.items() if spell.p99_ms > MOST_SLOWING * usual_p99]
    for name in missed:
        say(f"  Missed: {beside[name]}  {name}")
    return {
        "attacks": len(beside),
        "missed": len(missed),
        "usual_p99_ms": usual_p99,
        "middle_p99_ms": statistics.median(spell.p99_ms for spell in beside.values()),
        "worst_p99_ms": max(spell.p99_ms for spell in beside.values()),
        "usual_server_share": statistics.median(spell.server_share for spell in usual),
        "worst_server_share": max(spell.server_share for spell in beside.values()),
    }
