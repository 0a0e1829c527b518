"""A push endpoint comes from a client, so the server calls one only at a host that it knows."""

import re
from collections.abc import Sequence
from fnmatch import fnmatchcase

from app.engine.contract import Malformed
from app.phrases import t

BROWSERS_HOSTS = (
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
LONGEST = 2000

# It is far stricter than any parser, so that no two could read a different host in it.
_ENDPOINT = re.compile(r"https://([a-z0-9-]+(?:\.[a-z0-9-]+)*)(:[0-9]{1,5})?/[!-\[\]-~]*")


def host_of(endpoint: str) -> str | None:
    """Gives the host, with its port unless that is the usual one."""
    found = _ENDPOINT.fullmatch(endpoint) if len(endpoint) <= LONGEST else None
    return found[1] + (found[2] if found[2] not in (None, ":443") else "") if found else None


def is_allowed(endpoint: str, listed: Sequence[str]) -> bool:
    host = host_of(endpoint)
    return host is not None and any(fnmatchcase(host, known) for known in (*BROWSERS_HOSTS, *listed))


def require_allowed(endpoint: str, listed: Sequence[str]) -> None:
    if not is_allowed(endpoint, listed):
        raise Malformed(
            "unknown_push_service",
            t("This browser's push service is not allowed here. The server's owner can list it."),
        )
