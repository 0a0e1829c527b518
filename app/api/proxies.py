"""Makes each request look as the browser sent it, from what a trusted proxy says of it."""

import contextlib
import logging
import re
from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Network

from starlette.types import ASGIApp, Receive, Scope, Send

from app.addresses import clean_root, read_ip
from app.rooms.identity import address_of

logger = logging.getLogger(__name__)

_FORWARDED = b"x-forwarded-"
_SCHEMES = {
    "http": {"http": "http", "ws": "http", "https": "https", "wss": "https"},
    "websocket": {"http": "ws", "ws": "ws", "https": "wss", "wss": "wss"},
}


def _forwarded(scope: Scope) -> dict[str, list[str]]:
    """By the end of each header's name. Each proxy on the way adds its value last."""
    said: dict[str, list[str]] = {}
    for name, value in scope["headers"]:
        if name.startswith(_FORWARDED):
            values = said.setdefault(name.removeprefix(_FORWARDED).decode("latin-1"), [])
            values += [each.strip() for each in value.decode("latin-1").split(",")]
    return said


def _without_port(hop: str) -> str:
    found = re.fullmatch(r"\[(.*)\](?::\d+)?|([\d.]+):\d+", hop)
    return (found[1] or found[2] or "") if found else hop


def _set_host(scope: Scope, said: dict[str, list[str]]) -> None:
    sent = dict(scope["headers"]).get(b"host", b"").decode("latin-1")
    host, port = said.get("host", [sent])[0], said.get("port", [""])[0]
    # nginx's `$host` leaves the port out.
    if re.fullmatch("[0-9]{1,5}", port) and port not in ("80", "443") and not re.search(r":\d+$", host):
        host = f"{host}:{port}"
    others = [header for header in scope["headers"] if header[0] != b"host"]
    scope["headers"] = [(b"host", host.encode("latin-1")), *others]


def _put_under(root: str, scope: Scope) -> None:
    """Whether or not the proxy has stripped it."""
    path = scope["path"]
    inner = path.removeprefix(root) if f"{path}/".startswith(f"{root}/") else path
    scope["root_path"], scope["path"] = root, f"{root}{inner or '/'}"


class BehindProxies:
    def __init__(self, app: ASGIApp, trusted: Sequence[IPv4Network | IPv6Network], root: str) -> None:
        self._app, self._trusted, self._root = app, trusted, root
        self._has_warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "lifespan":
            root = self._root
            if (said := _forwarded(scope)) and self._believes(scope):
                self._take_as_said(scope, said)
                with contextlib.suppress(KeyError, ValueError):
                    root = clean_root(said["prefix"][-1])
            if root:
                _put_under(root, scope)
        await self._app(scope, receive, send)

    def _trusts(self, hop: str) -> bool:
        address = read_ip(hop)
        return address is not None and any(address in network for network in self._trusted)

    def _believes(self, scope: Scope) -> bool:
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

    def _take_as_said(self, scope: Scope, said: dict[str, list[str]]) -> None:
        # Whatever comes before the last hop that is no proxy of ours, that client may have made up.
        for hop in map(_without_port, reversed(said.get("for", []))):
            if read_ip(hop) is None:
                break
            scope["client"] = (hop, 0)
            if not self._trusts(hop):
                break
        scope["scheme"] = _SCHEMES[scope["type"]].get(said.get("proto", [""])[0].lower(), scope["scheme"])
        _set_host(scope, said)
