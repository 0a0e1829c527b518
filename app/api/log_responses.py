"""An answer that takes a finished game's whole log is worked out once, and only for someone who waits."""

import asyncio
import gzip
from collections.abc import Awaitable, Callable, Hashable

import msgspec
from cachetools import LRUCache
from fastapi import Request, Response
from starlette.requests import ClientDisconnect

from app.access.identity import address_of
from app.api.requests import admission_of
from app.api.responses import from_gzip, translated_json
from app.engine.contract import Json
from app.limits.fair_share import WHOLE_LOGS
from app.limits.metering import off_loop
from app.rooms.room import Room
from app.translations.language import Language

MOST_BYTES_KEPT = 16 * 1024 * 1024


def _gzipped(body: Json, language: Language | None) -> bytes:
    return gzip.compress(translated_json(body, language) if language else msgspec.json.encode(body), 6)


async def _has_gone(request: Request) -> bool:
    """Unlike `Request.is_disconnected`, this looks past a body that nobody has read."""
    try:
        async with asyncio.timeout(0):
            while (await request.receive())["type"] != "http.disconnect":
                pass
    except TimeoutError:
        return False
    return True


class LogResponses:
    def __init__(self) -> None:
        self._cache = LRUCache[Hashable, bytes](MOST_BYTES_KEPT, len)

    async def get(
        self,
        request: Request,
        room: Room,
        which: Hashable,
        work_out: Callable[[], Awaitable[Json]],
        language: Language | None,
    ) -> Response:
        # The game cannot change any more, but its seats can still change hands.
        names = msgspec.json.encode(_names(room))
        key = which, language, room.code, room.state.seed, room.state.host, names

        async def in_turn() -> bytes:
            if await _has_gone(request):
                raise ClientDisconnect
            packed = self._cache.get(key) or await off_loop(_gzipped, await work_out(), language)
            if len(packed) <= MOST_BYTES_KEPT:
                self._cache[key] = packed
            return packed

        # An address has one at a time worked on, which leaves the store's other place for everyone else.
        queue = admission_of(request).work_queue(WHOLE_LOGS, address_of(request.scope))
        packed = self._cache.get(key) or await queue.run(in_turn)
        headers = {"Cache-Control": "no-store"} | ({"Content-Language": language.code} if language else {})
        return await from_gzip(request.headers, packed, "application/json", headers)


def _names(room: Room) -> list[tuple[str, str | None]]:
    return [(seat.name, seat.stand_in) for seat in room.state.seats]


async def log_response(
    request: Request,
    room: Room,
    which: Hashable,
    work_out: Callable[[], Awaitable[Json]],
    language: Language | None = None,
) -> Response:
    """Gives the answer that is cached under `which`, and calls `work_out` if there is none.

    An answer with phrases in it needs a `language`.
    """
    answers: LogResponses = request.app.state.log_responses
    return await answers.get(request, room, which, work_out, language)
