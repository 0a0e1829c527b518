"""The same rooms and pages are measured in a plain database, and in others with ten times of one thing."""

import asyncio
import os
import shutil
import time
from collections.abc import Mapping, Sequence
from contextlib import AsyncExitStack
from itertools import product
from pathlib import Path
from types import SimpleNamespace
from typing import NamedTuple

import httpx

from bench.server import load, servers, stored, toy
from bench.server.contest import ROOMS, SPELL
from bench.server.dialects import Booking, Karavan
from bench.server.figures import Figures, Tally, medians
from bench.server.link import LOOPBACK
from bench.server.machine import Machine
from bench.server.transcripts import transcripts
from tests.support.clubs import stage_club
from tests.support.devices import Device

ROUNDS, TIMED_MOVES, GROWN = 3, 100, 10
LOG, STORED_ROOMS, DEADLINES, CLUB_GAMES = 100, 500, 500, 100


class Case(NamedTuple):
    file: Path
    bookings: Sequence[Booking]
    waiting: Booking
    """This is a Karobar game over days, with a deadline running."""
    club: str = ""
    cookies: httpx.Cookies | None = None
    """These are its organiser's."""


def _url(file: Path) -> str:
    return f"sqlite:///{file}"


def _site(server: servers.Server) -> str:
    return f"http://{LOOPBACK}:{server.dialect.port}"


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


def _seconds_to_get(browser: httpx.Client, *paths: str) -> float:
    began = time.perf_counter()
    for path in paths:
        browser.get(path).raise_for_status()
    return time.perf_counter() - began


async def _openings(server: servers.Server, browser: httpx.Client, case: Case, room: int) -> Figures:
    """Times a socket, and the requests that the home page, a room's page and the club's page begin with."""
    booking, club = case.bookings[room], f"/api/clubs/{case.club}"
    latest = f"/api/rooms/{booking.code}/events?after={booking.seq + booking.played - LOG // 2}"
    pages = {
        "home_page_ms": ("/", "/api/tables", "/api/clubs"),
        "room_page_ms": (f"/r/{case.waiting.code}", latest),
        "club_page_ms": (f"/c/{case.club}", club, f"{club}/standings", f"{club}/games"),
    }
    seconds = {"rejoin_ms": await _seconds_to_rejoin(server, booking)}
    for page, paths in pages.items():
        seconds[page] = await asyncio.to_thread(_seconds_to_get, browser, *paths)
    return {key: each * 1000 for key, each in seconds.items()}


async def _open_and_play(machine: Machine, cases: Mapping[str, Case]) -> Figures:
    """Measures in turns, on servers that have just started, so every room is read from the database."""
    urls = {name: _url(_copy(case.file, f"played-{name}.db")) for name, case in cases.items()}
    openings = {name: list[Figures]() for name in cases}
    tallies = dict.fromkeys(cases, Tally())
    async with AsyncExitStack() as stack:
        running = {name: stack.enter_context(servers.karavan(machine, url)) for name, url in urls.items()}
        browsers = {
            name: stack.enter_context(
                httpx.Client(base_url=_site(server), cookies=cases[name].cookies, trust_env=False)
            )
            for name, server in running.items()
        }
        for server in running.values():
            await load.advance(server.dialect, await load.book(server.dialect, transcripts("toy", 2)))
        for room, name in product(range(ROOMS), cases):
            openings[name].append(await _openings(running[name], browsers[name], cases[name], room))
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
        figures |= {f"{name}_{key}": value for key, value in medians(openings[name]).items()}
    return figures


def _with_club(machine: Machine, case: Case, games: int) -> Case:
    url = _url(case.file)
    with servers.karavan(machine, url) as server, Device(_site(server)) as organiser:
        club = stage_club(SimpleNamespace(database_url=url), organiser, games=games)
        case = case._replace(club=club.key, cookies=organiser.http.cookies)
    stored.require_stored(url, case.bookings)
    return case


async def _young(machine: Machine, file: Path) -> Case:
    with servers.karavan(machine, _url(file)) as server:
        toys = await load.book(server.dialect, transcripts("toy", ROOMS, toy.LONG))
        [waiting] = await load.book(server.dialect, transcripts("karobar", 1))
        assert isinstance(server.dialect, Karavan)
        daily = {"table": {"clock": "daily"}}
        await server.dialect.ask("PATCH", f"/api/rooms/{waiting.code}", daily, waiting.tokens[0])
        young = await load.advance(server.dialect, toys, LOG)
    # Opening and closing a database also folds its write-ahead log in, which a copy would miss.
    stored.require_stored(_url(file), young)
    return Case(file, young, waiting)


async def growth(machine: Machine) -> Figures:
    with machine.new_folder() as folder:
        young = await _young(machine, Path(folder, "young.db"))

        def grown(name: str, rooms: int = 1, deadlines: int = 1, club: int = 1) -> Case:
            case = _with_club(
                machine, young._replace(file=_copy(young.file, f"{name}.db")), CLUB_GAMES * club
            )
            stored.multiply(_url(case.file), case.bookings, STORED_ROOMS * rooms)
            stored.multiply(_url(case.file), [case.waiting], DEADLINES * deadlines)
            return case

        cases = {
            "plain": grown("plain"),
            "long_log": grown("long_log"),
            "many_rooms": grown("many_rooms", rooms=GROWN),
            "many_deadlines": grown("many_deadlines", deadlines=GROWN),
            "long_club": grown("long_club", club=GROWN),
        }
        long = _url(cases["long_log"].file)
        with servers.karavan(machine, long) as server:
            old = await load.advance(server.dialect, young.bookings, LOG * (GROWN - 1))
        stored.require_stored(long, old)
        cases["long_log"] = cases["long_log"]._replace(bookings=old)
        return medians([await _open_and_play(machine, cases) for _ in range(ROUNDS)])
