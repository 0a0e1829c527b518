"""Who is asking: from a program's token or a browser's cookies, to a player or a spectator."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from app.addresses import is_origin_of
from app.engine.contract import Malformed, Refusal
from app.rooms.room import Room
from app.rooms.state import RoomState, hash_token

SPECTATOR = "spectator"
COOKIE_NAME = re.compile("karavan_([A-Z0-9]+)_([0-9]+)")
VISITOR_COOKIE = "karavan_visitor"


class Caller(NamedTuple):
    player: int | None
    """None for a spectator."""
    visitor: str | None
    """Tells one browser from another, seated or not. It is public, and opens nothing."""
    token_hashes: dict[int, str]
    """By player, for every seat that the caller holds, whichever it speaks for now."""


def cookie_prefix(code: str) -> str:
    """A browser keeps one cookie for each room and player, named this and then the player."""
    return f"karavan_{code}_"


def room_cookies(room: Room, cookies: Mapping[str, str]) -> dict[str, str]:
    ours = filter(COOKIE_NAME.fullmatch, cookies)
    return {name: cookies[name] for name in ours if name.startswith(cookie_prefix(room.code))}


def tokens_sent(token: str | None, cookies: Mapping[str, str]) -> list[str]:
    """For whichever room, since a rematch is opened by the last game's."""
    return [token] if token else [value for name, value in cookies.items() if COOKIE_NAME.fullmatch(name)]


def address_of(scope: Mapping[str, Any]) -> str:
    """The client's, once trusted proxies have had their say."""
    return str(scope["client"][0]) if scope.get("client") else ""


def is_own_page(headers: Mapping[str, str], scheme: str, public_url: str | None) -> bool:
    """False if another site's page made the browser send this, cookies and all."""
    if "origin" not in headers:
        return True
    # What looks like plain HTTP may have come through a proxy that we do not know of. The reverse cannot be.
    schemes = ("https",) if scheme in ("https", "wss") else ("http", "https")
    ours = [public_url or "", *(f"{each}://{headers.get('host', '')}" for each in schemes)]
    return any(is_origin_of(url, headers["origin"]) for url in ours)


def foreign_origin() -> Refusal:
    return Refusal(
        "foreign_origin",
        "That came from a page on another site. If it is the right one, the server needs KARAVAN_PUBLIC_URL.",
    )


def identify(
    room: Room, token: str | None, cookies: Mapping[str, str], own_page: bool, wanted: str | int | None
) -> Caller:
    """`wanted` is the protocol's `as`."""
    tokens = list(room_cookies(room, cookies).values()) if token is None else [token]
    needs_a_seat = token is not None or (bool(tokens) and wanted != SPECTATOR)
    if token is None and not own_page:
        if needs_a_seat:
            raise foreign_origin()
        tokens = []
    held = {player: hash_token(each) for each in tokens if (player := room.state.player_with(each))}
    if needs_a_seat and not held:
        raise Refusal("unauthorized", "That token opens no seat in this room.")
    secret = cookies.get(VISITOR_COOKIE) if own_page else None
    return Caller(_chosen(room.state, list(held), wanted), secret and hash_token(secret)[:16], held)


def _chosen(room: RoomState, players: list[int], wanted: str | int | None) -> int | None:
    if wanted is None or wanted == SPECTATOR:
        return min(players) if players and wanted is None else None
    by_seat = {str(room.seat_of(player)): player for player in players}
    if str(wanted) in by_seat:
        return by_seat[str(wanted)]
    if not str(wanted).isdecimal():
        raise Malformed("bad_request", "`as` is a seat's number, or `spectator`.")
    raise Refusal("unauthorized", "That seat is not yours.")


def require_not_removed(room: RoomState, caller: Caller) -> None:
    if caller.visitor in room.removed and not caller.token_hashes:
        raise Refusal("removed", "The host has removed you from this room.")


def require_still_held(caller: Caller, room: RoomState) -> None:
    """Asked again when a change's turn comes, since its seat may have moved to another device meanwhile."""
    if caller.player is not None:
        seat = room.seat_of(caller.player)
        if seat is None or room.seats[seat].token_hash != caller.token_hashes[caller.player]:
            raise Refusal("unauthorized", "This device no longer holds that seat.")


def require_welcome(room: RoomState, caller: Caller) -> None:
    """Asked again after each change, since a seat can be lost and a door shut while a socket is open."""
    require_still_held(caller, room)
    if not any(caller.token_hashes.get(seat.player, "") == seat.token_hash for seat in room.seats):
        require_not_removed(room, caller._replace(token_hashes={}))
        if room.table.locked and caller.visitor not in room.admitted:
            raise Refusal("locked", "The host has locked this room.")
