"""Hands one message to a device's push service, or to the owner's ntfy server."""

import asyncio
import hashlib
import importlib
import re
import ssl
from collections.abc import Sequence
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

import msgspec
from werkzeug.http import parse_date

from app import times
from app.notices import endpoints
from app.notices.wording import Message
from app.rooms.model.deadline import DAY
from app.store.devices import DeviceRow
from app.store.notices import NoticeStore

if TYPE_CHECKING:
    import aiohttp

TIMEOUT_SECONDS = 10.0
LONGEST_WAIT = 7 * DAY
_PUBLIC_NAME = re.compile(r"([a-z0-9-]+\.)+(?!(local|localhost|lan|home|internal|arpa)$)[a-z][a-z0-9-]+")
_NO_CONTACT = "example.org"
"""This name is reserved, and nobody's. Apple's service refuses a private one, such as localhost."""


class Declined(Exception):
    """The service answered, and did not take the message."""

    def __init__(self, status: int, retry_after: str = "") -> None:
        self.status = status
        self.retry_at = _moment_in(retry_after.strip())


class Unreachable(Exception):
    """The device has no service that this server may call, as after a change of its settings."""


def _moment_in(retry_after: str) -> float | None:
    now = times.wall()
    if retry_after.isdecimal():
        return now + min(float(retry_after), LONGEST_WAIT)
    date = parse_date(retry_after)
    return min(date.timestamp(), now + LONGEST_WAIT) if date else None


async def _only_success(
    request: "aiohttp.ClientRequest", send: "aiohttp.ClientHandlerType"
) -> "aiohttp.ClientResponse":
    """Raises before a redirect could be followed, since pywebpush has no option against that."""
    response = await send(request)
    if response.status >= 300:
        response.close()
        raise Declined(response.status, response.headers.get("Retry-After", ""))
    return response


def _opaque(message: Message, device: DeviceRow) -> str:
    """A service replaces a message by a name that it can read, which must not be the room's code."""
    return hashlib.sha256(f"{device.id}{message.tag}".encode()).hexdigest()[:32]


def contact_for(site: str) -> str:
    """Tells a push service whose server this is. py_vapid takes no port, no path and few IP addresses."""
    host = urlsplit(site).hostname or ""
    return f"https://{host if _PUBLIC_NAME.fullmatch(host) else _NO_CONTACT}"


def own_headers_of(endpoint: str) -> dict[str, str]:
    """Windows' service asks for these, and others may refuse them."""
    is_windows = (endpoints.host_of(endpoint) or "").endswith(".notify.windows.com")
    return {"X-WNS-Type": "wns/raw", "X-WNS-Cache-Policy": "cache"} if is_windows else {}


def _load_libraries() -> ssl.SSLContext:
    """They are large and slow to load, and many a server never sends a notice. Run it off the event loop."""
    importlib.import_module("pywebpush")
    return ssl.create_default_context()


class Services:
    def __init__(
        self, store: NoticeStore, push_hosts: Sequence[str], ntfy_url: str | None, public_url: str | None
    ) -> None:
        self.push_hosts, self.ntfy_url = push_hosts, ntfy_url
        self._store, self._public_url = store, public_url
        self._session: aiohttp.ClientSession | None = None

    def name_for(self, device: DeviceRow) -> str:
        """Names the service for the log. An endpoint or a topic would let its reader send notices."""
        return endpoints.host_of(device.endpoint or "") or "the ntfy server"

    async def send(self, message: Message, device: DeviceRow) -> None:
        site = self._public_url or device.site or ""
        if device.endpoint and endpoints.is_allowed(device.endpoint, self.push_hosts):
            await self._push(message, device, site)
        elif device.topic and self.ntfy_url:
            await self._publish(message, device, site)
        else:
            raise Unreachable

    async def close(self) -> None:
        if self._session:
            await self._session.close()

    async def _connected(self) -> "aiohttp.ClientSession":
        if self._session:
            return self._session
        trusted = await asyncio.to_thread(_load_libraries)
        import aiohttp

        self._session = self._session or aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(ssl=trusted),
            cookie_jar=aiohttp.DummyCookieJar(),
            middlewares=(_only_success,),
            timeout=aiohttp.ClientTimeout(total=TIMEOUT_SECONDS),
        )
        return self._session

    async def _push(self, message: Message, device: DeviceRow, site: str) -> None:
        if not (key := (await self._store.keys()).get(device.push_key or "")):
            raise Unreachable
        shown = {
            **{name: getattr(message, name) for name in ("title", "body", "path", "tag")},
            "lang": message.language.code,
            "dir": message.language.direction,
        }
        headers = {"Topic": _opaque(message, device), "Urgency": "high"}
        session = await self._connected()
        from pywebpush import webpush_async

        await webpush_async(
            {"endpoint": device.endpoint, "keys": {"p256dh": device.p256dh, "auth": device.auth}},
            msgspec.json.encode(shown).decode(),
            vapid_private_key=key,
            vapid_claims={"sub": contact_for(site)},
            ttl=max(60, round(message.is_useful_until - times.wall())) if message.is_useful_until else DAY,
            timeout=TIMEOUT_SECONDS,
            headers=headers | own_headers_of(device.endpoint or ""),
            aiohttp_session=session,
        )

    async def _publish(self, message: Message, device: DeviceRow, site: str) -> None:
        """Sends JSON, since a name in a header would need escaping."""
        published = {
            "topic": device.topic,
            "title": message.title,
            "message": message.body or message.title,
            "click": f"{site}/{message.path}",
            "sequence_id": _opaque(message, device),
        }
        session = await self._connected()
        async with session.post(f"{self.ntfy_url}/", json=published):
            pass
