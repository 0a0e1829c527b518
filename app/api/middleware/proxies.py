"""This middleware makes each request look as the browser sent it, from what a trusted proxy says of it."""

import contextlib
import logging
import re
from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Network

from starlette.types import ASGIApp, Receive, Scope, Send

from app.access.identity import address_of
from app.clubs.keys import read_key
from app.network.addresses import clean_root, read_ip

logger = logging.getLogger(__name__)

MOST_HOPS = 16

_FORWARDED = b"x-forwarded-"
_SCHEMES = {
    "http": {"http": "http", "ws": "http", "https": "https", "wss": "https"},
    "websocket": {"http": "ws", "ws": "ws", "https": "wss", "wss": "wss"},
}


def _forwarded_headers(scope: Scope) -> dict[str, list[str]]:
    """Gives the X-Forwarded values by the end of each header's name. Each proxy adds its own last."""
    forwarded: dict[str, list[str]] = {}
    for name, value in scope["headers"]:
        if name.startswith(_FORWARDED):
            values = forwarded.setdefault(name.removeprefix(_FORWARDED).decode("latin-1"), [])
            values += [each.strip() for each in value.decode("latin-1").split(",")]
    return forwarded


def _without_port(hop: str) -> str:
    found = re.fullmatch(r"\[(.*)\](?::\d+)?|([\d.]+):\d+", hop)
    return (found[1] or found[2] or "") if found else hop


def _set_host(scope: Scope, forwarded: dict[str, list[str]]) -> None:
    sent = dict(scope["headers"]).get(b"host", b"").decode("latin-1")
    host, port = forwarded.get("host", [sent])[0], forwarded.get("port", [""])[0]
    # nginx's `$host` leaves the port out.
    if re.fullmatch("[0-9]{1,5}", port) and port not in ("80", "443") and not re.search(r":\d+$", host):
        host = f"{host}:{port}"
    others = [header for header in scope["headers"] if header[0] != b"host"]
    scope["headers"] = [(b"host", host.encode("latin-1")), *others]


def _is_club_page(path: str) -> bool:
    """The root may be /c too, which was allowed before there were clubs."""
    return path.startswith("/c/") and read_key(path.split("/")[2]) is not None


def _is_lesson_page(root: str, scope: Scope) -> bool:
    """Likewise, the root may be /learn."""
    return root == "/learn" and scope["path"].removeprefix("/learn/") in scope["app"].state.lessons


def _set_root_path(root: str, scope: Scope) -> None:
    """Puts the request's path under `root`, whether or not the proxy has stripped that."""
    path = scope["path"]
    is_kept = f"{path}/".startswith(f"{root}/") and not (_is_club_page(path) or _is_lesson_page(root, scope))
    inner = path.removeprefix(root) if is_kept else path
    scope["root_path"], scope["path"] = root, f"{root}{inner or '/'}"


class ProxyMiddleware:
    def __init__(self, app: ASGIApp, trusted: Sequence[IPv4Network | IPv6Network], root: str) -> None:
        self._app, self._trusted, self._root = app, trusted, root
        self._has_warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            root = self._root
            if (forwarded := _forwarded_headers(scope)) and self._is_from_trusted_proxy(scope):
                self._apply_forwarded(scope, forwarded)
                with contextlib.suppress(KeyError, ValueError):
                    root = clean_root(forwarded["prefix"][-1])
            if root:
                _set_root_path(root, scope)
        await self._app(scope, receive, send)

    def _trusts(self, hop: str) -> bool:
        address = read_ip(hop)
        return address is not None and any(address in network for network in self._trusted)

    def _is_from_trusted_proxy(self, scope: Scope) -> bool:
        peer = address_of(scope)
        if self._trusts(peer):
            return True
        if not self._has_warned:
            self._has_warned = True
            logger.warning(
                "Ignoring X-Forwarded headers from %s. If it is your proxy, set KARAVAN_TRUSTED_PROXIES.",
                peer,
            )
        return False

    def _apply_forwarded(self, scope: Scope, forwarded: dict[str, list[str]]) -> None:
        # Whatever comes before the last hop that is no proxy of ours, that client may have made up.
        for hop in map(_without_port, reversed(forwarded.get("for", [])[-MOST_HOPS:])):
            if read_ip(hop) is None:
                break
            scope["client"] = (hop, 0)
            if not self._trusts(hop):
                break
        scope["scheme"] = _SCHEMES[scope["type"]].get(
            forwarded.get("proto", [""])[0].lower(), scope["scheme"]
        )
        _set_host(scope, forwarded)
