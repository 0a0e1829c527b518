"""Every failure as the protocol's error: a status, a stable code and a sentence."""

from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from app.api import cookies, pages
from app.api.exchange import answer, door_of
from app.engine.contract import Malformed, Refusal
from app.rooms import wire
from app.rooms.identity import address_of
from app.rooms.rates import NotNow

_STATUSES = {
    "unauthorized": 401,
    "not_host": 403,
    "not_your_seat": 403,
    "not_a_voter": 403,
    "foreign_origin": 403,
    "locked": 403,
    "removed": 403,
    "password_needed": 403,
    "wrong_password": 403,
    "not_found": 404,
    "unknown_game": 404,
    "unknown_room": 404,
    "unknown_seat": 404,
    "unknown_watcher": 404,
    "method_not_allowed": 405,
    "too_large": 413,
    "websocket_needed": 426,
    "rate_limited": 429,
    "server_full": 429,
    "server_error": 500,
    "unavailable": 503,
}


def _in_our_words(error: Exception) -> Exception:
    match error:
        case RequestValidationError():
            first: dict[str, Any] = error.errors()[0]
            return Malformed("bad_request", f"`{first['loc'][-1]}` is not well formed: {first['msg']}.")
        case HTTPException(status_code=404):
            return Refusal("not_found", "There is nothing at that address.")
        case HTTPException(status_code=405):
            return Refusal("method_not_allowed", "That address does not take that method.")
        case HTTPException() | ClientDisconnect():
            return Malformed("bad_request", "That request could not be read.")
    return error


async def _refuse(request: Request, error: Exception) -> Response:
    refusal = door_of(request).refusal_for(address_of(request.scope), _in_our_words(error))
    status = _STATUSES.get(refusal.code, 400 if isinstance(refusal, Malformed) else 409)
    if "text/html" in request.headers.get("accept", "") and "/api/" not in request.scope["path"]:
        response = pages.refusal_page(request, refusal, status)
    else:
        response = answer({"error": wire.error_of(refusal)}, status)
    if isinstance(refusal, NotNow):
        response.headers["Retry-After"] = str(refusal.seconds)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
        cookies.forget_lost_seats(request, response, request.state.room)
    return response


class _LastResort:
    """Starlette's own handler for any exception raises it again, and the connection is then cut."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except Exception as error:
            if scope["type"] != "http":
                raise
            response = await _refuse(Request(scope), error)
            await response(scope, receive, send)


def handle_errors(app: FastAPI) -> None:
    app.add_middleware(_LastResort)
    # FastAPI would answer these two itself, in its own words.
    for kind in (RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
