"""A request with too many bytes of headers is refused before anything works on them."""

from starlette.requests import HTTPConnection
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send

from app.access.language import languages_of
from app.phrases import t

MOST_HEADER_BYTES = 16 * 1024


def _size(scope: Scope) -> int:
    """Gives the bytes that the headers took to send."""
    return sum(len(name) + len(value) + len(b": \r\n") for name, value in scope.get("headers", ()))


def _refusal(connection: HTTPConnection) -> PlainTextResponse:
    """It goes by `Accept-Language` alone, since the cookies and the query may be of any length."""
    language = languages_of(connection).choose(accepted=connection.headers.get("accept-language", ""))
    message = t("A request's headers can be at most {size} KB.", size=MOST_HEADER_BYTES // 1024)
    return PlainTextResponse(language.translate(message), 400)


class HeaderSizeMiddleware:
    """A server may mind its own limit only while it waits for more, and pass on all that came at once."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if _size(scope) > MOST_HEADER_BYTES:
            app = _refusal(HTTPConnection(scope))
        await app(scope, receive, send)
