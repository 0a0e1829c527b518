"""These functions read what a route needs from a request: its body, its origin and the server's parts."""

import asyncio

from fastapi import Request
from starlette.requests import HTTPConnection

from app.access import messages
from app.access.admission import Admission
from app.access.identity import is_own_page
from app.engine.contract import Json, Malformed
from app.phrases import t

BODY_SECONDS = 20


async def read_json_body(request: Request) -> Json:
    """Read a JSON object within the limits on size and time. No body is the same as `{}`."""
    sent = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            async for chunk in request.stream():
                sent += chunk
                if len(sent) > messages.MAX_BYTES:
                    raise Malformed(*messages.TOO_LARGE)
    except TimeoutError:
        raise Malformed(
            "bad_request",
            # Translators: This is for programmers. It is an HTTP request's body.
            t("The body did not arrive in {seconds} seconds.", seconds=BODY_SECONDS),
        ) from None
    return messages.read_json(sent or b"{}")


def admission_of(request: Request) -> Admission:
    admission: Admission = request.app.state.admission
    return admission


def is_from_own_page(request: Request) -> bool:
    return is_own_page(request.headers, request.scope["scheme"], request.app.state.settings.public_url)


def root_of(request: HTTPConnection) -> str:
    """Return the sub-path under which the server is reached, which is usually empty."""
    # Under /static, `root_path` is the mount's.
    return str(request.scope.get("app_root_path", request.scope.get("root_path", "")))
