"""Finds clubs and changes them. Each request reads its club afresh, so several servers can share one."""

import asyncio
import contextlib
import secrets
from collections.abc import AsyncIterator, Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from cachetools import LRUCache
from msgspec.structs import replace

from app.clubs import keys, members, standings
from app.clubs.state import Club, ClubGame, load_club, load_game
from app.engine.contract import Json, Refusal
from app.limits.metering import off_loop
from app.phrases import t
from app.rooms.model.draft import as_text
from app.rooms.registry import Rooms
from app.store.clubs import ClubRow, GameRow
from app.store.rows import Statement, Unavailable

T = TypeVar("T")

MOST_GAMES = 5000
MOST_TRIES = 20
TALLIES_KEPT = 100
GAMES_AT_A_STRETCH = 50
"""Other requests get their turn after this many have been gone through."""


def unknown_club() -> Refusal:
    return Refusal(
        "unknown_club",
        t("There is no club at that link. It may have been replaced: ask a member for the new one."),
    )


def require_space(club: Club) -> None:
    """It stops new tables. A game that is under way still counts."""
    if club.game_count >= MOST_GAMES:
        raise Refusal(
            "club_history_full",
            t("A club can have {most} games. Download its results, and start a new one.", most=MOST_GAMES),
        )


def _loaded(row: ClubRow) -> Club:
    club = load_club(row)
    members.settle_roles(club.state)
    return club


def _readable(rows: Iterable[ClubRow]) -> list[Club]:
    """Lists them, the oldest first. A damaged one is left out, so that it harms nothing else."""
    found = []
    for row in rows:
        with contextlib.suppress(Refusal):
            found.append(_loaded(row))
    return sorted(found, key=lambda club: club.state.started_at)


async def _in_stretches(items: Iterable[T]) -> AsyncIterator[T]:
    for count, item in enumerate(items, 1):
        yield item
        if count % GAMES_AT_A_STRETCH == 0:
            await asyncio.sleep(0)


class Clubs:
    def __init__(self, rooms: Rooms) -> None:
        self.rooms, self.store = rooms, rooms.store.clubs
        self._tallies = LRUCache[tuple[str, str, int | None], standings.Tally](TALLIES_KEPT)
        self._whole_history = asyncio.Lock()

    async def find(self, typed_key: str) -> Club:
        key = keys.read_key(typed_key)
        if not (key and (row := await self.store.with_key(key))):
            raise unknown_club()
        return _loaded(row)

    async def with_id(self, club: str | None) -> Club | None:
        row = await self.store.with_id(club) if club else None
        return next(iter(_readable([row] if row else [])), None)

    async def of_person(self, devices: members.Devices) -> list[Club]:
        return _readable(await self.store.known_to(devices))

    async def all(self) -> list[Club]:
        return _readable(await self.store.all())

    async def change(
        self, club: Club, make: Callable[[Club], T], more: Sequence[Statement] = ()
    ) -> tuple[Club, T]:
        """Commits what `make` does to the latest state, with `more`, and gives the club as it then stands."""
        return await self._change(club, lambda draft, _: make(draft), with_games=False, more=more)

    async def change_games(self, club: Club, make: Callable[[Club, list[ClubGame]], T]) -> tuple[Club, T]:
        """Likewise, for a change that reads or alters the club's games."""
        # One at a time, since each reads a whole history, and would make the others start again.
        async with self._whole_history:
            return await self._change(club, make, with_games=True)

    async def end_ways_back(self, devices: members.Devices) -> None:
        """Ends the links that a person made or was sent, since a device that they lost may know them."""
        for club in await self.of_person(devices):
            with contextlib.suppress(Refusal):
                await self.change(club, lambda draft: members.end_ways_back(draft.state, devices))

    async def _change(
        self,
        club: Club,
        make: Callable[[Club, list[ClubGame]], T],
        with_games: bool,
        more: Sequence[Statement] = (),
    ) -> tuple[Club, T]:
        for _ in range(MOST_TRIES):
            # By its key, so that whoever has a link that was just replaced changes nothing.
            draft = await self.find(club.key)
            rows = [row async for row in self._rows(club)] if with_games else []
            games = [load_game(row, draft.state) async for row in _in_stretches(rows)]
            applying = partial(_apply, make, draft, rows, games)
            answer, changed = await off_loop(applying) if rows else applying()
            if await self.store.save(draft.as_row(), draft.state.devices, changed, more):
                return replace(draft, version=draft.version + 1), answer
        raise Unavailable

    async def page_of_games(
        self, club: Club, season: int | None, before: int | None, limit: int
    ) -> list[ClubGame]:
        return [load_game(row, club.state) for row in await self.store.games(club.id, season, before, limit)]

    async def games(self, club: Club, season: int | None = None, since: int = 1) -> list[ClubGame]:
        """Lists them, the latest first."""
        return [load_game(row, club.state) async for row in self._rows(club, season, since)]

    async def _rows(self, club: Club, season: int | None = None, since: int = 1) -> AsyncIterator[GameRow]:
        """Reads a stretch at a time. Beside one long read on a thread, the event loop would fall behind."""
        before = None
        while True:
            rows = await self.store.games(club.id, season, before, GAMES_AT_A_STRETCH, since)
            for row in rows:
                yield row
            if len(rows) < GAMES_AT_A_STRETCH:
                return
            before = rows[-1].number

    async def summary(self, club: Club, season: int | None) -> Json:
        """Adds up one season, or with None all of them. It reads only the games that are new to it."""
        key = club.id, club.state.revision, season
        tally = self._tallies.setdefault(key, standings.Tally())
        last, games = tally.last, await self.games(club, season, since=tally.first_wanted)
        # A restore has taken the club back to before that game.
        if last and (last.number, last.commitment) not in [(game.number, game.commitment) for game in games]:
            self._tallies.pop(key, None)
            return await self.summary(club, season)
        async for game in _in_stretches(reversed(games)):
            tally.add(game)
        summary = tally.summary()
        # A room can be deleted at any time.
        rooms = await self.store.rooms_of(club.id, [record["number"] for record in summary["records"]])
        return summary | {
            "records": [each | {"room": rooms.get(each["number"])} for each in summary["records"]]
        }


def _apply(
    make: Callable[[Club, list[ClubGame]], T], draft: Club, rows: list[GameRow], games: list[ClubGame]
) -> tuple[T, list[GameRow]]:
    merges = draft.state.merges
    answer = make(draft, games)
    members.settle_roles(draft.state)
    written = [
        replace(row, seats=as_text(game.seats), strike=as_text(game.strike) if game.strike else None)
        for row, game in zip(rows, games, strict=True)
    ]
    changed = [new for old, new in zip(rows, written, strict=True) if new != old]
    if changed or draft.state.merges != merges:
        draft.state.revision = secrets.token_hex(8)
    return answer, changed
