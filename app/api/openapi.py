"""FastAPI writes /openapi.json from the routes. This adds the two things that it cannot tell from them."""

from fastapi import FastAPI
from fastapi.openapi.utils import get_openapi

from app.engine.contract import Json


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
