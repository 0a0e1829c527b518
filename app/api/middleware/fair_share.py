"""Every request waits its turn behind the others from its address, whatever its route."""

import asyncio
import re
import time
from functools import partial

from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.access.admission import Admission
from app.access.identity import address_of
from app.api.errors import refusal_response
from app.engine.contract import Malformed, Refusal
from app.limits.fair_share import FILES, REQUESTS
from app.limits.rates import RetryLater
from app.phrases import t

LONGEST_WAIT = 5
LONGEST_QUERY = 4096
HANDSHAKE_SECONDS = 0.0005
"""A socket is charged this much for opening. Its messages are metered one by one."""
_LANGUAGE = re.compile(rb"(?:^|&)(lang=[\w-]{1,35})")


def _is_file(scope: Scope) -> bool:
    return bool(scope["path"].startswith(f"{scope.get('root_path', '')}/static/"))


def _refusal(scope: Scope, waited: float) -> Refusal | None:
    if len(scope["query_string"]) > LONGEST_QUERY:
        # Translators: A query is what follows "?" in a web address.
        return Malformed("too_large", t("A query can be at most {size} KB.", size=LONGEST_QUERY // 1024))
    # A page cannot ask again for a script that was refused.
    if waited > LONGEST_WAIT and not _is_file(scope):
        return RetryLater(
            "rate_limited",
            t(
                "Your address is asking for too much at once. Try again in {seconds} seconds.",
                seconds=LONGEST_WAIT,
            ),
            LONGEST_WAIT,
        )
    return None


def _without_long_query(scope: Scope) -> Scope:
    """Keeps only the language of a query that is too long, since a page repeats its query in links."""
    if len(scope["query_string"]) <= LONGEST_QUERY:
        return scope
    found = _LANGUAGE.search(scope["query_string"])
    return {**scope, "query_string": found[1] if found else b""}


class _PeekableReceive:
    """ASGI tells of a client that has gone only through `receive`. This asks it and loses no body."""

    def __init__(self, receive: Receive) -> None:
        self._receive = receive
        self._peeked: Message | None = None

    async def __call__(self) -> Message:
        message, self._peeked = self._peeked, None
        return message or await self._receive()

    async def is_disconnected(self) -> bool:
        try:
            async with asyncio.timeout(0):
                self._peeked = await self._receive()
        except TimeoutError:
            return False
        return bool(self._peeked["type"] == "http.disconnect")


class FairShareMiddleware:
    def __init__(self, app: ASGIApp, admission: Admission) -> None:
        self._app, self._admission = app, admission

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        queue = self._admission.work_queue(FILES if _is_file(scope) else REQUESTS, address_of(scope))
        if scope["type"] == "http":
            await queue.run(partial(self._serve, scope, _PeekableReceive(receive), send, time.monotonic()))
        else:
            # A socket stays open all evening, so it waits for a turn but does not keep it.
            await queue.run(partial(asyncio.sleep, 0))
            queue.charge(HANDSHAKE_SECONDS)
            await self._app(scope, receive, send)

    async def _serve(self, scope: Scope, receive: _PeekableReceive, send: Send, arrived: float) -> None:
        app, waited = self._app, time.monotonic() - arrived
        # A change that a page sends as it closes is still made, if its turn comes soon.
        if (scope["method"] == "GET" or waited > 1) and await receive.is_disconnected():
            app = Response(status_code=400)
        elif refusal := _refusal(scope, waited):
            app = refusal_response(_without_long_query(scope), refusal)
        await app(scope, receive, send)
