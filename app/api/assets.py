"""Static files, and the headers that every answer carries."""

import asyncio
import hashlib
import mimetypes
from functools import cache
from pathlib import Path

from fastapi import Response
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.paths import STATIC

# Windows takes these from its registry, where they are often wrong, and browsers then refuse the modules.
for _kind, _ending in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
    mimetypes.add_type(_kind, _ending)

_SAFETY = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; object-src 'none'; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
}
"""For all that could be opened as a document. A script is ruled by its page's, and a table loads eighty."""


@cache
def files(folder: str, pattern: str) -> list[str]:
    """With no bundler, a page names its files itself, so that they load side by side."""
    return sorted(path.relative_to(STATIC).as_posix() for path in (STATIC / folder).glob(pattern))


@cache
def version() -> str:
    """Of the pictures and scripts. It is in their addresses, so a browser need never ask after one again."""
    names = files("", "**/*.svg") + files("", "**/*.js")
    return _digest(b"".join((STATIC / name).read_bytes() for name in names))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:8]


def _all_styles(folder: Path, request: Headers) -> Response:
    """A folder's style sheets as one, which is a fraction of the bytes of a dozen answers."""
    styles = b"\n".join(sheet.read_bytes() for sheet in sorted(folder.glob("*.css")))
    tag = {"ETag": f'"{_digest(styles)}"'}
    unchanged = request.get("if-none-match", "").removeprefix("W/") == tag["ETag"]
    return Response(status_code=304, headers=tag) if unchanged else Response(styles, 200, tag, "text/css")


class Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        wanted, asked_for = Path(path), scope["query_string"].removeprefix(b"v=").decode("latin-1")
        # A script has it in its folder, which its imports inherit.
        if wanted.parts and wanted.parts[0].startswith("v-"):
            asked_for, wanted = wanted.parts[0].removeprefix("v-"), Path(*wanted.parts[1:])
        if wanted.name == "all.css" and wanted.parent.as_posix() in files("", "*/css"):
            response = await asyncio.to_thread(_all_styles, STATIC / wanted.parent, Headers(scope=scope))
        else:
            response = await super().get_response(str(wanted), scope)
        keeps = wanted.suffix in (".svg", ".js") and asked_for == version()
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if keeps else "no-cache"
        for needless in ("etag", "last-modified", "accept-ranges") if keeps else ():
            del response.headers[needless]
        return response


class SafetyHeaders:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                headers["X-Content-Type-Options"] = "nosniff"
                if not headers.get("content-type", "").startswith("text/javascript"):
                    headers.update(_SAFETY)
            await send(message)

        await self._app(scope, receive, send_with_headers if scope["type"] == "http" else send)
