"""These functions tell who is calling, from a program's token or a browser's cookies."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from app.devices.person import Person
from app.engine.contract import Malformed, Refusal
from app.network.addresses import is_origin_of
from app.phrases import t
from app.rooms.model.state import RoomState, hash_token
from app.rooms.room import Room

SPECTATOR = "spectator"
COOKIE_NAME = re.compile("karavan_([A-Z0-9]+)_([0-9]+)")
VISITOR_COOKIE = "karavan_visitor"
_FOREIGN_ORIGIN = t(
    "That came from a page on another site. If it is the right one, the server needs KARAVAN_PUBLIC_URL."
)


class Caller(NamedTuple):
    player: int | None
    """A spectator is None."""
    visitor: str | None
    """This tells one browser from another, seated or not. It is public, and opens nothing."""
    token_hashes: dict[int, str]
    """This has an entry, by player, for every seat that the caller holds, whichever it speaks for now."""
    unseated_hashes: tuple[str, ...] = ()
    """These are the hashes of its tokens that the room knows, but that hold no seat."""
    devices: frozenset[str] = frozenset()
    """These are its own device, and those that are linked with it."""


class Credentials(NamedTuple):
    """Holds all that a client has shown, whether or not it opens anything."""

    tokens: Sequence[str]
    devices: frozenset[str] = frozenset()
    visitor: str | None = None

    def hashes_in(self, room: RoomState) -> set[str]:
        """A device counts as having sent the tokens that any of its person's devices was given."""
        return {*map(hash_token, self.tokens), *room.hashes_of(self.devices)}

    def seats_in(self, room: RoomState) -> dict[int, str]:
        """Gives the hash of each held seat's token, by player."""
        hashes = self.hashes_in(room)
        return {seat.player: seat.token_hash for seat in room.seats if seat.token_hash in hashes}

    def are_known_in(self, room: RoomState) -> bool:
        return not self.hashes_in(room).isdisjoint(holder.token_hash for holder in room.holders)


def cookie_prefix(code: str) -> str:
    """A browser keeps one cookie for each room and player, named this and then the player."""
    return f"karavan_{code}_"


def room_cookies(room: Room, cookies: Mapping[str, str]) -> dict[str, str]:
    ours = filter(COOKIE_NAME.fullmatch, cookies)
    return {name: cookies[name] for name in ours if name.startswith(cookie_prefix(room.code))}


def credentials_of(token: str | None, cookies: Mapping[str, str], person: Person) -> Credentials:
    """Take the tokens for every room, since the last game's token opens its rematch."""
    if token:
        return Credentials([token])
    tokens = [value for name, value in cookies.items() if COOKIE_NAME.fullmatch(name)]
    return Credentials(tokens, person.devices, visitor_of(cookies))


def visitor_of(cookies: Mapping[str, str]) -> str | None:
    secret = cookies.get(VISITOR_COOKIE)
    return visitor_with(secret) if secret else None


def visitor_with(secret: str) -> str:
    return hash_token(secret)[:16]


def address_of(scope: Mapping[str, Any]) -> str:
    """Return the client's address, as trusted proxies have reported it."""
    return str(scope["client"][0]) if scope.get("client") else ""


def is_own_page(headers: Mapping[str, str], scheme: str, public_url: str | None) -> bool:
    """Return False if another site's page made the browser send this, cookies and all."""
    if "origin" not in headers:
        return True
    # What looks like plain HTTP may have come through a proxy that we do not know of. The reverse cannot be.
    schemes = ("https",) if scheme in ("https", "wss") else ("http", "https")
    ours = [public_url or "", *(f"{each}://{headers.get('host', '')}" for each in schemes)]
    return any(is_origin_of(url, headers["origin"]) for url in ours)


def foreign_origin() -> Refusal:
    return Refusal("foreign_origin", _FOREIGN_ORIGIN)


def identify(
    room: Room,
    token: str | None,
    cookies: Mapping[str, str],
    person: Person,
    own_page: bool,
    wanted: str | int | None,
) -> Caller:
    """Find the seats that the token or cookies hold. `wanted` is the protocol's `as`, and picks one."""
    in_cookies = Credentials(list(room_cookies(room, cookies).values()), person.devices)
    shown = in_cookies if token is None else Credentials([token])
    needs_a_seat = token is not None or (bool(shown.hashes_in(room.state)) and wanted != SPECTATOR)
    if token is None and not own_page:
        if needs_a_seat:
            raise foreign_origin()
        shown = Credentials([])
    held = shown.seats_in(room.state)
    unseated = () if held else tuple(room.state.unseated().keys() & shown.hashes_in(room.state))
    if token is not None and not held:
        # Translators: This is for programmers. A token is a seat's secret key.
        raise Refusal("unauthorized", t("That token opens no seat in this room."))
    if needs_a_seat and not (held or unseated):
        raise _no_longer_held()
    visitor = visitor_of(cookies) if own_page else None
    return Caller(_chosen(room.state, list(held), wanted), visitor, held, unseated, shown.devices)


def _no_longer_held() -> Refusal:
    return Refusal("unauthorized", t("This device no longer holds that seat."))


def _chosen(room: RoomState, players: list[int], wanted: str | int | None) -> int | None:
    if wanted is None or wanted == SPECTATOR:
        return min(players) if players and wanted is None else None
    by_seat = {str(room.seat_of(player)): player for player in players}
    if str(wanted) in by_seat:
        return by_seat[str(wanted)]
    if not str(wanted).isdecimal():
        # Translators: This is for programmers. Words in `backticks` stay as they are.
        raise Malformed("bad_request", t("`as` is a seat's number, or `spectator`."))
    raise Refusal("unauthorized", t("This device does not hold that seat."))


def require_not_removed(room: RoomState, caller: Caller) -> None:
    if caller.visitor in room.removed and not caller.token_hashes:
        raise Refusal("removed", t("The host has removed you from this room."))


def require_still_held(caller: Caller, room: RoomState) -> None:
    """Refuse a caller whose seat has been removed, or has moved to another device."""
    if caller.player is not None:
        seat = room.seat_of(caller.player)
        if seat is None or room.seats[seat].token_hash != caller.token_hashes[caller.player]:
            raise _no_longer_held()


def has_new_locks(caller: Caller, room: RoomState) -> bool:
    """Say whether the caller's seat is still its person's, though its token has changed."""
    return any(seat.player == caller.player and seat.device in caller.devices for seat in room.seats)


def require_admitted(room: RoomState, caller: Caller) -> None:
    """Refuse a caller who has lost their seat, been removed or is locked out. Any change can do that."""
    require_still_held(caller, room)
    if not any(caller.token_hashes.get(seat.player, "") == seat.token_hash for seat in room.seats):
        require_not_removed(room, caller._replace(token_hashes={}))
        belongs = caller.visitor in room.admitted or room.unseated().keys() & caller.unseated_hashes
        if room.table.locked and not belongs:
            raise Refusal("locked", t("The host has locked this room."))
