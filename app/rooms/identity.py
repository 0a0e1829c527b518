"""Who is asking: from a program's token or a browser's cookies, to a player or a spectator."""

import re
from collections.abc import Mapping
from urllib.parse import urlsplit

from app.engine.contract import Malformed, Refusal
from app.rooms.room import Room

SPECTATOR = "spectator"
COOKIE_NAME = re.compile("karavan_[A-Z0-9]+_[0-9]+")


def cookie_prefix(code: str) -> str:
    """A browser keeps one cookie for each room and player, named this and then the player."""
    return f"karavan_{code}_"


def room_cookies(room: Room, cookies: Mapping[str, str]) -> dict[str, str]:
    ours = filter(COOKIE_NAME.fullmatch, cookies)
    return {name: cookies[name] for name in ours if name.startswith(cookie_prefix(room.code))}


def is_own_page(headers: Mapping[str, str], public_url: str | None) -> bool:
    """False if another site's page made the browser send this, cookies and all."""
    if "origin" not in headers:
        return True
    ours = {headers.get("host", ""), urlsplit(public_url).netloc if public_url else ""} - {""}
    return headers["origin"].partition("://")[2].lower() in {host.lower() for host in ours}


def identify(
    room: Room, token: str | None, cookies: Mapping[str, str], own_page: bool, wanted: str | int | None
) -> int | None:
    """The player, or None for a spectator. `wanted` is the protocol's `as`."""
    if token is not None:
        tokens = [token]
    else:
        tokens = [] if wanted == SPECTATOR else list(room_cookies(room, cookies).values())
        if tokens and not own_page:
            raise Refusal(
                "foreign_origin", "That came from a page on another site, so your seat is not used."
            )
    players = [player for player in map(room.state.player_with, tokens) if player is not None]
    if tokens and not players:
        raise Refusal("unauthorized", "That token opens no seat in this room.")
    if wanted is None or wanted == SPECTATOR:
        return min(players) if players and wanted is None else None
    held = {str(room.state.seat_of(player)): player for player in players}
    if str(wanted) in held:
        return held[str(wanted)]
    if not str(wanted).isdecimal():
        raise Malformed("bad_request", "`as` is a seat's number, or `spectator`.")
    raise Refusal("unauthorized", "That seat is not yours.")
