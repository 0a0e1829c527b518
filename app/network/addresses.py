"""This module puts web addresses, as people and proxies write them, into the one form that is used."""

import re
import unicodedata
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import SplitResult, urlsplit

from app.phrases import t

LONGEST_URL = 300
LONGEST_LABEL = 63
"""A host name may have this many characters between two dots."""
USUAL_PORTS = {"http": 80, "https": 443}

# A proxy may or may not strip the root, and under one of these names nobody could tell which.
# tests/api/middleware/test_proxies.py holds them to the routes. A club's page is told by its key instead,
# and a lesson's by its game.
_OUR_OWN_FOLDERS = (
    *("api", "healthz", "metrics", "r", "rules", "static", "ws"),
    *("manifest.webmanifest", "offline", "service-worker.js"),
)
# Translators: This follows "That address will not do:".
NO_URL = t("it should look like https://games.example.org")
# Translators: This follows "That address will not do:".
TOO_LONG = t("it can have at most {most} characters", most=LONGEST_URL)


def read_ip(text: str) -> IPv4Address | IPv6Address | None:
    """Gives the IP address in `text`, if it is one. An IPv4 client of an IPv6 socket is given as IPv4."""
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


@lru_cache(maxsize=4096)
def rate_limit_key(client: str) -> str:
    """Gives what a limit counts by. One home or phone has a whole IPv6 /64 to pick addresses from."""
    address = read_ip(client)
    return str(IPv6Address(int(address) >> 64 << 64) if isinstance(address, IPv6Address) else address)


def clean_root(typed: str) -> str:
    """Gives a base path that is empty, or like `/games`."""
    if len(typed) > LONGEST_URL:
        raise ValueError(TOO_LONG)
    folders = [folder for folder in typed.split("/") if folder]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", folder, re.ASCII) for folder in folders):
        # Translators: This follows "That address will not do:".
        raise ValueError(t("its path should look like /games, in Latin letters, digits and dashes"))
    if folders and folders[0] in _OUR_OWN_FOLDERS:
        raise ValueError(
            # Translators: This follows "That address will not do:".
            t("its path cannot start with {folder}, which Karavan itself uses", folder=f"/{folders[0]}")
        )
    return "".join(f"/{folder}" for folder in folders)


def _in_ascii(parts: SplitResult) -> str:
    host = parts.hostname or ""
    labels = unicodedata.normalize("NFKC", host).replace("。", ".").split(".")
    if len(parts.netloc) > LONGEST_URL or max(map(len, labels)) > LONGEST_LABEL:
        raise ValueError
    return host.encode("idna").decode()


def origin_of(url: str) -> str:
    """Gives the origin as a browser would send it: in lower case and ASCII, without the usual port."""
    try:
        # Splitting and encoding take time by the square of the length, so that is bounded first.
        parts = urlsplit(url[: 2 * LONGEST_URL])
        host, port = _in_ascii(parts), parts.port
    except ValueError:
        raise ValueError(NO_URL) from None
    if (
        parts.scheme not in USUAL_PORTS
        or "@" in parts.netloc
        or not re.fullmatch(r"[\w.-]+|[\da-f:.]+", host)
    ):
        raise ValueError(NO_URL)
    ending = "" if port in (None, USUAL_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{ending}"


def is_origin_of(url: str, origin: str) -> bool:
    try:
        return origin_of(url) == origin_of(origin)
    except ValueError:
        return False


def clean_url(typed: str) -> str:
    """Gives an origin and a base path, with no slash at the end."""
    url = origin_of(typed) + clean_root(urlsplit(typed).path)
    if len(url) > LONGEST_URL:
        raise ValueError(TOO_LONG)
    return url
