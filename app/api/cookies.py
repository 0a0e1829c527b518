"""A browser's seat: one HttpOnly cookie for each room and player."""

from fastapi import Request, Response

from app.api.exchange import answer, root_of
from app.rooms.identity import COOKIE_NAME, cookie_prefix, room_cookies
from app.rooms.lobby import Ticket
from app.rooms.room import Room

KEEP_SECONDS = 90 * 24 * 60 * 60
KEEP_SEATS = 60
"""With some 150 cookies, a socket's opening request is too long to be read."""


def seated(request: Request, room: Room, ticket: Ticket | None) -> Response:
    """The answer to someone who has just been given a seat, or has opened a room without one."""
    if ticket is None:
        return answer({"code": room.code, "seat": None, "token": None}, 201)
    response = answer({"code": room.code, "seat": ticket.seat, "token": ticket.token}, 201)
    forget_lost_seats(request, response, room)
    _remember(request, response, room, {ticket.player: ticket.token})
    return response


def _remember(request: Request, response: Response, room: Room, tokens: dict[int, str]) -> None:
    # Browsers send their oldest cookies first.
    for name in list(filter(COOKIE_NAME.fullmatch, request.cookies))[: len(tokens) - KEEP_SEATS]:
        response.delete_cookie(name, _path(request))
    # A home network is plain HTTP, where a Secure cookie would be thrown away.
    secure = request.scope["scheme"] == "https" or request.headers.get("origin", "").startswith("https:")
    for player, token in tokens.items():
        name = f"{cookie_prefix(room.code)}{player}"
        response.set_cookie(name, token, KEEP_SECONDS, path=_path(request), secure=secure, httponly=True)


def _path(request: Request) -> str:
    """Whatever else lives on the same host name is not sent the tokens."""
    return f"{root_of(request)}/"


def carry_over(request: Request, response: Response, room: Room) -> None:
    """A token from an earlier game of the evening opens this one too, and needs only a cookie's name."""
    ours = room_cookies(room, request.cookies).values()
    others = {token for name, token in request.cookies.items() if COOKIE_NAME.fullmatch(name)} - set(ours)
    if carried := {player: token for token in others if (player := room.state.player_with(token))}:
        _remember(request, response, room, carried)


def forget_lost_seats(request: Request, response: Response, room: Room) -> None:
    """Otherwise someone whose seat was removed would get 401 for ever, and could not even watch."""
    for name, token in room_cookies(room, request.cookies).items():
        if room.state.player_with(token) is None:
            response.delete_cookie(name, _path(request))
