"""Checks that an address leads to this server, for pages and for sockets, as a friend's browser would go."""

import asyncio
import http.client
import socket
import ssl
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple
from urllib.parse import urlsplit

from app.commands.checks.finding import IF_BUSY, Finding, fail, ok, warn

WAIT_SECONDS = 15.0

_PASS_SOCKETS = "Have the proxy pass the Upgrade and Connection headers, as in docs/hosting/proxies.md."
_SEE_THE_LOG = "The server's log may say why."


class _Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    start: bytes


def _get(url: str) -> _Answer:
    """It follows no redirect and no HTTP_PROXY, so it goes only where it was sent."""
    parts = urlsplit(url)
    kind = http.client.HTTPSConnection if parts.scheme == "https" else http.client.HTTPConnection
    with closing(kind(parts.netloc, timeout=WAIT_SECONDS)) as connection:
        connection.request("GET", parts.path, headers={"User-Agent": "karavan-doctor"})
        with connection.getresponse() as answer:
            return _Answer(answer.status, answer.headers, answer.read(10_000))


def check_address(url: str, database: str | None, direct: str) -> Iterator[Finding]:
    """`database` is the id of the one in the settings, if it is known. `direct` has no proxy before it."""
    is_public = url != direct
    try:
        answer = _get(f"{url}/healthz")
    except (OSError, http.client.HTTPException) as error:
        yield _unreached(url, error, is_public)
        return
    theirs = answer.headers["Karavan-Database"]
    if theirs is None:
        yield _not_ours(url, answer, is_public)
        return
    if database and theirs != database:
        yield fail(
            f"{url} is a Karavan server with another database.",
            "Check where the address leads, and that this is run with the server's own settings.",
        )
        return
    yield ok(f"{url} answers, and is {'this' if database else 'a Karavan'} server.")
    if url.startswith("https:") and answer.headers["Karavan-Scheme"] != "https":
        yield fail(
            "The server takes its requests for plain HTTP, so it does not hear or trust the proxy.",
            "Have the proxy send X-Forwarded-Proto and -For, and put its address in KARAVAN_TRUSTED_PROXIES.",
        )
    yield _try_socket(url, direct)
    if is_public and _shows_metrics(url):
        yield warn(
            "Anyone can read /metrics there.", "Set KARAVAN_METRICS_TOKEN, or have the proxy block it."
        )


def _unreached(url: str, error: Exception, is_public: bool) -> Finding:
    if not is_public and isinstance(error, TimeoutError):
        return fail(f"{url} takes the connection, but does not answer.", f"{IF_BUSY} {_SEE_THE_LOG}")
    if not is_public:
        return fail(
            f"No server answers at {url}.",
            "Start it with `karavan serve`, or give its --port, or its --url if it has a --host.",
        )
    match error:
        case socket.gaierror():
            return fail(f"The name in {url} is not found.", "Check its spelling and its DNS record.")
        case ssl.SSLCertVerificationError():
            return fail(
                f"The certificate of {url} is refused: {error.verify_message.rstrip('.')}.",
                "The proxy needs one for that name that browsers trust. Its log says why it has none.",
            )
        case ssl.SSLError():
            return fail(
                f"{url} does not set up HTTPS ({error.reason}).",
                "Check that a proxy listens there with a certificate for that name, or use http://.",
            )
    cause = "it timed out" if isinstance(error, TimeoutError) else getattr(error, "strerror", None)
    return fail(
        f"{url} does not answer: {(cause or 'it does not speak HTTP').lower()}.",
        "Check the proxy, the firewall and the router's forwarded ports. Some routers cannot reach their own "
        "public address, so also try it on a phone with Wi-Fi off.",
    )


def _not_ours(url: str, answer: _Answer, is_public: bool) -> Finding:
    status = answer.status
    if status == 503 and b'"unavailable"' in answer.start:
        return fail(f"The server at {url} cannot reach its database.", "Its log says why.")
    if answer.start == b'{"status":"ok"}':
        return warn(
            f"{url} may be an earlier release of Karavan.", "If you have upgraded, restart the server."
        )
    if not is_public:
        return fail(f"Something other than Karavan answers at {url}.", "Give the server's --port.")
    if status in (301, 302, 303, 307, 308):
        target = (answer.headers["Location"] or "").partition("?")[0].removesuffix("/healthz")[:200]
        return fail(f"{url} redirects to {target}.", "Set KARAVAN_PUBLIC_URL to where the server really is.")
    if status in (401, 403):
        return warn(
            f"{url} asks for a login or turns this check away ({status}).",
            "If you meant that, open a room there in a browser to try it.",
        )
    if status >= 500:
        return fail(
            f"{url} answers {status}, as a proxy does that cannot reach the server.",
            "Check that the server is up, and the address and port that the proxy passes requests to.",
        )
    return fail(
        f"{url} answers {status}, but not as Karavan does.",
        "Check where the address leads. A sub-path must be in both the proxy and KARAVAN_PUBLIC_URL.",
    )


async def _ping(url: str) -> object:
    """A ping needs no `hello`, so this names no room and spends nobody's guesses."""
    import aiohttp

    # Before the wait begins, since a slow machine takes seconds to read the certificates.
    trusted = ssl.create_default_context() if url.startswith("https:") else True
    async with (
        aiohttp.ClientSession() as session,
        asyncio.timeout(WAIT_SECONDS),
        session.ws_connect(f"{url}/ws/doctor", ssl=trusted) as opened,
    ):
        await opened.send_json({"type": "ping"})
        return await opened.receive_json()


def _try_socket(url: str, direct: str) -> Finding:
    """A proxy is blamed only if the server says that it is at fault, or a socket does better without it."""
    import aiohttp  # Here, or every command would wait for it to load.

    try:
        reply = asyncio.run(_ping(url))
    except aiohttp.WSServerHandshakeError as error:
        if error.status == 426:
            return fail("Sockets do not get through: the proxy drops their Upgrade header.", _PASS_SOCKETS)
        cause = f"they are answered with {error.status}"
    except (OSError, aiohttp.ClientError, aiohttp.WSMessageTypeError, ValueError) as error:
        cause = "they get no answer" if isinstance(error, TimeoutError) else "they are cut off"
    else:
        if reply == {"type": "pong"}:
            return ok("Sockets get through.")
        return warn(
            "Sockets get through, but the server turned this one away.",
            "It may be at KARAVAN_MAX_SOCKETS or KARAVAN_SOCKETS_PER_ADDRESS.",
        )
    said = f"Sockets do not get through: {cause}."
    if url == direct:
        return fail(said, f"{IF_BUSY} {_SEE_THE_LOG}")
    if _try_socket(direct, direct).verdict == "FAIL":
        return fail(
            f"{said} Nor do they at {direct}.",
            f"{IF_BUSY} {_SEE_THE_LOG} If it is not there, give its --port.",
        )
    return fail(f"{said} They do at {direct}, so something on the way stops them.", _PASS_SOCKETS)


def _shows_metrics(url: str) -> bool:
    try:
        return _get(f"{url}/metrics").start.startswith(b"# HELP")
    except (OSError, http.client.HTTPException):
        return False
