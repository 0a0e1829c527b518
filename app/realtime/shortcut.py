"""Takes a room's socket straight to its route.

FastAPI's layers for errors, dependencies and routing would each keep a frame for as long as the socket, and
pass on its every message. A socket uses none of them.
"""

from starlette.routing import Match
from starlette.types import ASGIApp, Receive, Scope, Send
from starlette.websockets import WebSocket

from app.realtime.socket import ROUTE, room_socket


class SocketShortcutMiddleware:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        match, found = ROUTE.matches(scope)
        if match is Match.FULL:
            scope.update(found)
            await room_socket(WebSocket(scope, receive, send))
        else:
            await self._app(scope, receive, send)
