"""Browsers ignore ports, so the servers on one machine are all sent the same cookies, and overwrite them.

So each server writes a copy under a name of its own too, and reads that first. A server that has moved to
another port has no copy yet, and finds what it last wrote under the plain name.
"""

import re
import zlib

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send

from app.api.requests import root_of

COPY_NAME = re.compile("karavan_[a-z_]+-[0-9a-f]{8}")


def own_ending(connection: HTTPConnection) -> str:
    """Gives the end of the names of this server's copies."""
    port = connection.headers.get("host", "").rpartition("]")[2].partition(":")[2]
    # Behind a proxy that replaces the Host header, only the setting stays the same.
    place = connection.app.state.settings.public_url or f"{port}{root_of(connection)}"
    return f"-{zlib.crc32(place.encode()):08x}"


class OwnCookiesMiddleware:
    """Repeats this server's copies under their plain names. Of two cookies with one name, the last counts."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if sent := b"; ".join(value for name, value in scope.get("headers", ()) if name == b"cookie"):
            ending = own_ending(HTTPConnection(scope)).encode()
            copies = re.findall(rb"(?:^|; ?)(karavan_[a-z_]+)%b(=[^;]*)" % ending, sent)
            others = [header for header in scope["headers"] if header[0] != b"cookie"]
            scope["headers"] = [*others, (b"cookie", b"; ".join([sent, *map(b"".join, copies)]))]
        await self._app(scope, receive, send)
