"""Every failure is answered in one form: a status, a stable code and a sentence."""

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Receive, Scope, Send

from app.access import messages
from app.access.identity import address_of
from app.access.language import language_of
from app.api import cookies
from app.api.rendering import render_page
from app.api.requests import admission_of
from app.api.responses import json_response
from app.engine.contract import Malformed, Refusal
from app.limits.rates import RetryLater
from app.phrases import t

_STATUSES = {
    "unauthorized": 401,
    "not_host": 403,
    "not_your_seat": 403,
    "not_a_voter": 403,
    "not_a_member": 403,
    "not_an_organiser": 403,
    "foreign_origin": 403,
    "locked": 403,
    "removed": 403,
    "password_needed": 403,
    "wrong_password": 403,
    "not_found": 404,
    "unknown_game": 404,
    "unknown_room": 404,
    "unknown_seat": 404,
    "unknown_socket": 404,
    "unknown_watcher": 404,
    "unknown_recovery": 404,
    "unknown_device": 404,
    "unknown_club": 404,
    "unknown_member": 404,
    "unknown_guest": 404,
    "unknown_season": 404,
    "unknown_result": 404,
    "method_not_allowed": 405,
    "too_large": 413,
    "websocket_needed": 426,
    "rate_limited": 429,
    "server_full": 429,
    "server_error": 500,
    "unavailable": 503,
}


def _as_refusal(error: Exception) -> Exception:
    """Reword an error of FastAPI's or Starlette's. Any other is returned as it is."""
    match error:
        case RequestValidationError():
            first = error.errors()[0]
            # The location starts with `body`, `path` or `query`.
            return messages.not_well_formed(first["loc"][1:], first["msg"])
        case HTTPException(status_code=404):
            # Translators: It is a web address.
            return Refusal("not_found", t("There is nothing at that address."))
        case HTTPException(status_code=405):
            # Translators: This is for programmers. It is an HTTP method, such as POST.
            return Refusal("method_not_allowed", t("That address does not take that method."))
        case HTTPException() | ClientDisconnect():
            return Malformed("bad_request", t("That request could not be read."))
    return error


def refusal_response(scope: Scope, error: Exception) -> Response:
    request = Request(scope)
    refusal = admission_of(request).refusal_for(address_of(request.scope), _as_refusal(error))
    status = _STATUSES.get(refusal.code, 400 if isinstance(refusal, Malformed) else 409)
    if "text/html" in request.headers.get("accept", "") and "/api/" not in request.scope["path"]:
        response = render_page(
            request, "refusal.html", status, message=refusal.phrase, is_club="key" in request.path_params
        )
    else:
        response = json_response({"error": messages.error_of(refusal, language_of(request))}, status)
    if isinstance(refusal, RetryLater):
        response.headers["Retry-After"] = str(refusal.seconds)
    if isinstance(error, HTTPException):
        response.headers.update(error.headers or {})
    # Another site's POST comes without cookies, and would have the browser's own replaced.
    if refusal.code == "unknown_room" and request.method == "GET":
        # Its next wrong codes count against this browser's own part of what its address may guess.
        cookies.keep_visitor(request, response)
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
        cookies.forget_lost_seats(request, response, request.state.room)
    return response


async def _refuse(request: Request, error: Exception) -> Response:
    return refusal_response(request.scope, error)


class _CatchAllMiddleware:
    """This answers any exception. Starlette's own handler would raise it again, and cut the connection."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await self._app(scope, receive, send)
        except Exception as error:
            if scope["type"] != "http":
                raise
            await refusal_response(scope, error)(scope, receive, send)


def handle_errors(app: FastAPI) -> None:
    app.add_middleware(_CatchAllMiddleware)
    # FastAPI would answer these two itself, in its own words.
    for kind in (RequestValidationError, HTTPException):
        app.add_exception_handler(kind, _refuse)
