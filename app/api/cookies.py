"""A browser keeps HttpOnly cookies: its device's secret, its recovery code, its language and its tokens."""

import secrets
from collections.abc import Collection

from fastapi import Request, Response

from app.access.identity import (
    COOKIE_NAME,
    VISITOR_COOKIE,
    cookie_prefix,
    room_cookies,
    visitor_of,
    visitor_with,
)
from app.api.middleware.own_cookies import COPY_NAME, own_ending
from app.api.requests import root_of
from app.devices import person as people
from app.devices.person import Person
from app.rooms.changes import recovery
from app.rooms.model.state import Browser
from app.rooms.room import Room

KEEP_SECONDS = 90 * 24 * 60 * 60
KEEP_SEATS = 60
"""These take 3 KB, for all the servers on a machine together. A proxy may refuse 8 KB of cookies."""
KEEP_SPARE_SEATS = 15
"""A device opens its seats without their cookies, so the rest of those make way for other servers'."""
KEEP_OTHERS_COPIES = 20
"""This is enough for five other servers on the same machine."""
RECOVERY = "karavan_recovery"
LONGEST_SECONDS = 400 * 24 * 60 * 60
"""This is as long as a browser allows."""
LANGUAGE, TV_LANGUAGE = "karavan_lang", "karavan_tv_lang"
PROBE = "karavan_probe"


def _set(
    request: Request, response: Response, name: str, value: str, seconds: int | None, httponly: bool = True
) -> None:
    # A home network is plain HTTP, where a Secure cookie would be thrown away.
    secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(name, value, seconds, path=_path(request), secure=secure, httponly=httponly)


def _set_with_copy(request: Request, response: Response, name: str, value: str) -> None:
    """Set a cookie so that no other server on this machine can overwrite it."""
    ending = own_ending(request)
    _set(request, response, name, value, LONGEST_SECONDS)
    _set(request, response, name + ending, value, LONGEST_SECONDS)
    others = [each for each in request.cookies if COPY_NAME.fullmatch(each) and not each.endswith(ending)]
    for oldest in others[:-KEEP_OTHERS_COPIES]:
        response.delete_cookie(oldest, _path(request))


def _path(request: Request) -> str:
    """Limit a cookie to this server, so that nothing else on the same host name is sent the tokens."""
    return f"{root_of(request)}/"


def set_probe_and_visitor(request: Request, response: Response) -> None:
    _set(request, response, PROBE, "1", None)
    keep_visitor(request, response)


def keep_visitor(request: Request, response: Response) -> str:
    """Give the visitor that this browser is, or will be from its next request."""
    if not (secret := request.cookies.get(VISITOR_COOKIE)):
        secret = secrets.token_hex(16)
        # A room's page renews it.
        _set(request, response, VISITOR_COOKIE, secret, KEEP_SECONDS, httponly=False)
    return visitor_with(secret)


def renew_device(request: Request, response: Response, person: Person) -> Person:
    """Make the device's cookies last from now. One that has none, or was removed, becomes a new device."""
    secret = request.cookies[people.COOKIE] if person.device else people.new_secret()
    _set_with_copy(request, response, people.COOKIE, secret)
    if code := own_recovery_code(request, person):
        keep_recovery_code(request, response, code)
    return person if person.device else Person(people.device_with(secret))


def own_recovery_code(request: Request, person: Person) -> str | None:
    return None if person.has_ended_code else recovery.read_code(request.cookies.get(RECOVERY, ""))


def keep_recovery_code(request: Request, response: Response, code: str) -> None:
    _set_with_copy(request, response, RECOVERY, code)


def _language_cookie(request: Request) -> str:
    """A TV has a language of its own, since it is often a second window of somebody's laptop."""
    is_tv = request.scope["path"].endswith("/tv") or "tv" in request.query_params
    return TV_LANGUAGE if is_tv else LANGUAGE


def remembered_language(request: Request) -> str | None:
    return request.cookies.get(_language_cookie(request)) or request.cookies.get(LANGUAGE)


def remember_language(request: Request, response: Response, code: str) -> None:
    _set_with_copy(request, response, _language_cookie(request), code)


def browser_of(request: Request, person: Person) -> Browser:
    """Describe a browser that is to be given a seat. If it has no recovery code, it gets a new one."""
    if visitor := visitor_of(request.cookies):
        return Browser(visitor, own_recovery_code(request, person) or recovery.new_code(), person.device)
    return Browser(device=person.device)


def tokens_by_room(request: Request) -> dict[str, list[str]]:
    tokens: dict[str, list[str]] = {}
    for name, token in request.cookies.items():
        if found := COOKIE_NAME.fullmatch(name):
            tokens.setdefault(found[1], []).append(token)
    return dict(list(tokens.items())[-KEEP_SEATS:])


def give_seats(
    request: Request, response: Response, room: Room, tokens: dict[int, str], browser: Browser
) -> None:
    forget_lost_seats(request, response, room)
    _remember(request, response, room, tokens)
    if browser.recovery_code:
        keep_recovery_code(request, response, browser.recovery_code)


def _remember(request: Request, response: Response, room: Room, tokens: dict[int, str]) -> None:
    # Browsers send their oldest cookies first.
    for name in list(filter(COOKIE_NAME.fullmatch, request.cookies))[: len(tokens) - KEEP_SEATS]:
        response.delete_cookie(name, _path(request))
    for player, token in tokens.items():
        _set(request, response, f"{cookie_prefix(room.code)}{player}", token, KEEP_SECONDS)


def forget_spare_seats(request: Request, response: Response, tokens: Collection[str]) -> None:
    """Delete the older cookies with these tokens, whose seats the browser's device opens by itself."""
    spare = [
        name for name, token in request.cookies.items() if COOKIE_NAME.fullmatch(name) and token in tokens
    ]
    for name in spare[:-KEEP_SPARE_SEATS]:
        response.delete_cookie(name, _path(request))


def carry_over(request: Request, response: Response, room: Room) -> None:
    """Renew a room's cookies, and copy into them the tokens from the evening's earlier games."""
    state, ours = room.state, room_cookies(room, request.cookies).values()
    sent = [token for name, token in request.cookies.items() if COOKIE_NAME.fullmatch(name)]
    # A token that holds the seat comes last, and so wins over one that was ousted from it.
    sent.sort(key=lambda token: (state.player_with(token) is not None, token in ours))
    best = {player: token for token in sent if (player := state.player_known_by(token))}
    for player, token in best.items():
        if token in ours:
            _set(request, response, f"{cookie_prefix(room.code)}{player}", token, KEEP_SECONDS)
    if carried := {player: token for player, token in best.items() if token not in ours}:
        _remember(request, response, room, carried)


def forget_lost_seats(request: Request, response: Response, room: Room) -> None:
    """Delete the cookies of removed seats, whose owners would otherwise get 401 and could not watch."""
    for name, token in room_cookies(room, request.cookies).items():
        if room.state.player_known_by(token) is None:
            response.delete_cookie(name, _path(request))
