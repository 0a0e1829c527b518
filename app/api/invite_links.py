"""These functions work out the links and QR codes that bring a friend's phone to a room."""

import io
import re
import unicodedata
from functools import lru_cache
from urllib.parse import SplitResult, urlsplit

import segno
from fastapi import Request
from pydantic import BaseModel, Field

from app.access.identity import address_of
from app.access.language import language_of
from app.api.requests import admission_of, root_of
from app.engine.contract import Malformed
from app.limits.metering import off_loop
from app.network import addresses, interfaces
from app.phrases import Phrase, t
from app.rooms.room import Room

_HOME_NAMES = r"[\d.]+|[^.]+|.*\.(local|lan|home|internal|home\.arpa|fritz\.box)"
_QR_MASK = 7
"""Choosing the best of the eight masks is four fifths of the work of drawing, and scanners read them all."""


class InviteLink(BaseModel):
    url: str
    label: str
    reachable: bool = Field(description="This is false if the link works only on the server's own machine.")


def _browsers_address(request: Request) -> SplitResult:
    # A tunnel that is no trusted proxy ends the TLS, and then only the page's own address shows it.
    host = request.headers.get("host", "")
    is_secure = addresses.is_origin_of(request.headers.get("referer", ""), f"https://{host}")
    try:
        origin = addresses.origin_of(f"{'https' if is_secure else request.scope['scheme']}://{host}")
        return urlsplit(addresses.clean_url(origin + root_of(request)))
    except ValueError:
        # Translators: A host name is the server's name in a web address.
        raise Malformed("bad_request", t("That is no host name.")) from None


def _own_addresses(request: Request) -> list[interfaces.Address]:
    # Anyone can claim to have typed "localhost"; only this machine is told its addresses.
    asked_from_here = request.client is not None and interfaces.is_this_machine(request.client.host)
    state = request.app.state
    return interfaces.addresses(state.bound_to) if asked_from_here and not state.settings.container else []


def invite_links(request: Request, room: Room) -> list[InviteLink]:
    client = addresses.rate_limit_key(address_of(request.scope))
    code = admission_of(request).room_codes.for_invite(client, room.code)
    return links_to(request, f"/r/{code}", room.state.address)


def links_to(request: Request, path: str, address: str | None = None) -> list[InviteLink]:
    """List the links to a page, with the likeliest to work first. `address` is one that a host has given."""
    language = language_of(request)

    def link(site: str, label: str, reachable: bool = True) -> InviteLink:
        return InviteLink(url=f"{site}{path}", label=language.translate(label), reachable=reachable)

    if public_url := request.app.state.settings.public_url:
        # Translators: This labels an invite link, by the web address in it.
        return [link(public_url, t("Public address"))]
    here = _browsers_address(request)
    # Translators: This labels an invite link, with the web address that the room's host has given.
    given = [link(address, t("The host's address"))] if address and address != here.geturl() else []
    if not interfaces.is_this_machine(here.hostname or ""):
        # Theirs is first, or a host could have another player's seat moved by way of the host's own site.
        # Translators: This labels an invite link, with the web address that the reader is at.
        return [link(here.geturl(), t("This address")), *given]
    port = f":{here.port}" if here.port else ""
    own = [link(f"{here.scheme}://{ip}{port}{here.path}", label) for ip, label in _own_addresses(request)]
    # Translators: This labels an invite link that no other device can open.
    return [*given, *own] or [link(here.geturl(), t("This computer only"), reachable=False)]


def _without_its_sentence(typed: str) -> str:
    """Take the address out of a pasted sentence, and drop the room's part if it is a link to one."""
    link = re.search(r"https?://\S+", typed, re.IGNORECASE)
    address = link[0] if link and "://" not in typed[: link.start()] else typed
    return re.sub(r"/r/\w+.*", "", address).rstrip(".,;!?)>\"'”’»。।")


def _completed(typed: str, here: SplitResult) -> str:
    """A bare address on the home network gets this page's port, and a bare domain gets HTTPS."""
    if len(typed := typed.strip()) > addresses.LONGEST_URL:
        raise ValueError(addresses.TOO_LONG)
    typed = _without_its_sentence(unicodedata.normalize("NFKC", typed))
    if "://" not in typed:
        bare = urlsplit(f"//{typed}")
        at_home = re.fullmatch(_HOME_NAMES, bare.hostname or "")
        port = f":{here.port}" if at_home and here.port and not bare.port else ""
        secure = bare.port == 443 or not (at_home or bare.port)
        typed = f"{'https' if secure else 'http'}://{bare.netloc}{port}{bare.path}"
    url = addresses.clean_url(typed)
    if interfaces.is_this_machine(urlsplit(url).hostname or ""):
        # Translators: This follows "That address will not do:", for one such as localhost.
        raise ValueError(t("on a friend's phone, it would mean that phone"))
    return url if urlsplit(url).path else url + here.path


def _reason_of(error: ValueError) -> Phrase:
    if error.args and isinstance(error.args[0], Phrase):
        return error.args[0]
    # The standard library's errors may quote what was typed. Other languages get a general reason.
    reason = Phrase(f"{error!s:.200}")
    reason.message, reason.values = addresses.NO_URL.message, addresses.NO_URL.values
    return reason


def read_address(request: Request, typed: str | None) -> str | None:
    """Turn the address that a host has typed into a whole URL. A blank one is None."""
    try:
        return _completed(typed, _browsers_address(request)) if typed and typed.strip() else None
    except ValueError as error:
        reason = _reason_of(error)
        # Translators: It is a web address. {reason} is a clause, such as "it should look like …".
        raise Malformed("invalid_address", t("That address will not do: {reason}.", reason=reason)) from None


def _draw_qr(url: str, mask: int | None = None) -> str:
    picture = io.BytesIO()
    segno.make_qr(url, error="m", mask=mask).save(picture, kind="svg", border=3, light="#fff", omitsize=True)
    return picture.getvalue().decode()


@lru_cache(maxsize=256)
def qr_svg(url: str) -> str:
    return _draw_qr(url)


async def secret_qr_svg(url: str) -> str:
    """Draws a link that holds a key. It goes past the cache, which would keep the key."""
    return await off_loop(_draw_qr, url, _QR_MASK)
