"""FastAPI writes /openapi.json from the routes. This adds the two things that it cannot tell from them."""

import asyncio
import gzip
from functools import cache, lru_cache, partial

import msgspec
from fastapi import FastAPI, Request, Response
from fastapi.openapi.utils import get_openapi

from app.api.responses import from_gzip
from app.engine.contract import Json
from app.limits.metering import off_loop


def serve_description(app: FastAPI) -> None:
    """Adds the route. FastAPI's own would stop every table while it wrote the document, and each copy."""
    app.openapi = cache(partial(describe, app))  # type: ignore[method-assign]
    writing = asyncio.Lock()

    @lru_cache(maxsize=4)
    def packed(root: str) -> bytes:
        servers = {"servers": [{"url": root}]} if root else {}
        return gzip.compress(msgspec.json.encode(app.openapi() | servers), 6)

    async def openapi(request: Request) -> Response:
        async with writing:
            document = await off_loop(packed, request.scope.get("root_path", "").rstrip("/"))
        return await from_gzip(request.headers, document, "application/json", {})

    app.add_route("/openapi.json", openapi, include_in_schema=False)


def describe(app: FastAPI) -> Json:
    described = get_openapi(title=app.title, version=app.version, routes=app.routes)
    schemas = described["components"]["schemas"]
    for operation in (each for path in described["paths"].values() for each in path.values()):
        if "security" in operation:
            # A spectator has no token, and a browser sends its own in a cookie.
            operation["security"].append({})
        if body := operation.get("requestBody"):
            # No body is the same as `{}`.
            model = body["content"]["application/json"]["schema"]["$ref"].rpartition("/")[2]
            body["required"] = "required" in schemas[model]
    return described
