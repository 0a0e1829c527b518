"""Web addresses as people and proxies write them, put in the one form in which they are used."""

import re
from functools import lru_cache
from ipaddress import IPv4Address, IPv6Address, ip_address
from urllib.parse import urlsplit

LONGEST_URL = 300
USUAL_PORTS = {"http": 80, "https": 443}

# A proxy may or may not strip the root, and under one of these names nobody could tell which.
# tests/api/test_proxies.py holds them to the routes.
_OUR_OWN_FOLDERS = ("api", "healthz", "metrics", "r", "rules", "static", "ws")
_NO_URL = "it should look like https://games.example.org"


def read_ip(text: str) -> IPv4Address | IPv6Address | None:
    """An IPv4 client of an IPv6 socket is given as IPv4."""
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


@lru_cache(maxsize=4096)
def household(client: str) -> str:
    """What a limit counts by. One home or phone has a whole IPv6 /64 to pick addresses from."""
    address = read_ip(client)
    return str(IPv6Address(int(address) >> 64 << 64) if isinstance(address, IPv6Address) else address)


def clean_root(typed: str) -> str:
    """Empty, or like `/games`."""
    folders = [folder for folder in typed.split("/") if folder]
    if not all(re.fullmatch(r"[\w~-][\w.~-]*", folder, re.ASCII) for folder in folders):
        raise ValueError("its path should look like /games, in Latin letters, digits and dashes")
    if folders and folders[0] in _OUR_OWN_FOLDERS:
        raise ValueError(f"its path cannot start with /{folders[0]}, which Karavan itself uses")
    return "".join(f"/{folder}" for folder in folders)


def origin_of(url: str) -> str:
    """As a browser would send it: in lower case and ASCII, and without the usual port."""
    try:
        parts = urlsplit(url)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        raise ValueError(_NO_URL) from None
    if (
        parts.scheme not in USUAL_PORTS
        or "@" in parts.netloc
        or not re.fullmatch(r"[\w.-]+|[\da-f:.]+", host)
    ):
        raise ValueError(_NO_URL)
    ending = "" if port in (None, USUAL_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{f'[{host}]' if ':' in host else host}{ending}"


def is_origin_of(url: str, origin: str) -> bool:
    try:
        return origin_of(url) == origin_of(origin)
    except ValueError:
        return False


def clean_url(typed: str) -> str:
    """An origin and a root, with no slash at the end."""
    url = origin_of(typed) + clean_root(urlsplit(typed).path)
    if len(url) > LONGEST_URL:
        raise ValueError(f"it can have at most {LONGEST_URL} characters")
    return url
