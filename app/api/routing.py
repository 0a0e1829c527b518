"""Every JSON route is made by `api_router`, so that all of them read bodies and answer in the same way."""

from collections.abc import Callable, Coroutine, Sequence
from typing import Any

from fastapi import APIRouter, Request, Response, params
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from starlette.datastructures import MutableHeaders

from app.api.requests import read_json_body
from app.api.responses import NO_STORE
from app.api.schemas import ErrorResponse
from app.engine.contract import Json, Malformed

Handler = Callable[[Request], Coroutine[Any, Any, Response]]

_ERRORS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": ErrorResponse, "description": "The request was refused, and nothing changed."},
    500: {"model": ErrorResponse, "description": "The server failed, and has logged why."},
    503: {"model": ErrorResponse, "description": "The database is away, and the outcome is unknown."},
}


class _ParsedRequest(Request):
    """This hands FastAPI a body that has been read already, as JSON whatever its `Content-Type` was."""

    def __init__(self, request: Request, parsed: Json | None) -> None:
        MutableHeaders(scope=request.scope)["content-type"] = "application/json"
        super().__init__(request.scope, request.receive)
        self._parsed = parsed

    async def body(self) -> bytes:
        # FastAPI looks at this only to see that there is a body, and then calls `json`.
        return b"{}"

    async def json(self) -> Json | None:
        return self._parsed


async def _handle_with_body(handle: Handler, request: Request) -> Response:
    try:
        parsed = await read_json_body(request)
    except Malformed as unreadable:
        # A wrong room or token is reported first. So the dependencies still run, and then no model fits null.
        try:
            return await handle(_ParsedRequest(request, None))
        except RequestValidationError:
            raise unreadable from None
    return await handle(_ParsedRequest(request, parsed))


class _JsonRoute(APIRoute):
    def get_route_handler(self) -> Handler:
        handle = super().get_route_handler()

        async def handle_json(request: Request) -> Response:
            response = await (_handle_with_body(handle, request) if self.body_field else handle(request))
            response.headers.update(NO_STORE)
            return response

        return handle_json


def api_router(tag: str, prefix: str = "", dependencies: Sequence[params.Depends] = ()) -> APIRouter:
    """Make a router whose routes are described under `tag`, each with its function's name as its id."""
    return APIRouter(
        prefix=prefix,
        tags=[tag],
        dependencies=dependencies,
        responses=_ERRORS,
        route_class=_JsonRoute,
        generate_unique_id_function=lambda route: route.name,
    )
