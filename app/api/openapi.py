"""The OpenAPI description. FastAPI knows the routes; bodies, tokens and errors are read and written by us."""

from typing import Any

import msgspec
from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi
from msgspec import Struct

from app.engine.contract import Json

_AS = {
    "name": "as",
    "in": "query",
    "description": "A seat that the client holds, or `spectator`",
    "schema": {"type": "string", "pattern": "^(spectator|[0-9]+)$"},
}


class Cause(Struct):
    code: str
    message: str
    retry_after: int | None = None


class Error(Struct):
    error: Cause


def _content(shape: type) -> Json:
    whole = msgspec.json.schema(shape)
    parts = whole.pop("$defs")

    def written_out(node: Any) -> Any:
        if isinstance(node, list):
            return [written_out(each) for each in node]
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            return written_out(parts[node["$ref"].rpartition("/")[2]])
        return {key: written_out(value) for key, value in node.items()}

    return {"application/json": {"schema": written_out(whole)}}


def takes(shape: type[Struct]) -> Json:
    """A route's `openapi_extra`."""
    required = any(field.required for field in msgspec.structs.fields(shape))
    return {"requestBody": {"required": required, "content": _content(shape)}}


def describe(app: FastAPI) -> Json:
    described = get_openapi(title=app.title, version=app.version, routes=app.routes)
    refused = {"$ref": "#/components/responses/Refused"}
    paths = {
        path: item for path, item in described["paths"].items() if path.startswith(("/api/", "/healthz"))
    }
    for path, item in paths.items():
        for operation in item.values():
            operation["responses"].pop("422", None)
            operation["responses"] |= {"4XX": refused, "503": refused}
            if "{code}" in path:
                operation["parameters"].append(_AS)
                operation["security"] = [{"token": []}, {}]
    components = {
        "responses": {
            "Refused": {"description": "Nothing changed, or on 503 may have", "content": _content(Error)}
        },
        "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
    }
    return {**described, "paths": paths, "components": components}
