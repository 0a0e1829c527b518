"""A browser's seat: one HttpOnly cookie for each room and player."""

from fastapi import Request, Response

from app.rooms.identity import COOKIE_NAME, cookie_prefix, room_cookies
from app.rooms.lobby import Ticket
from app.rooms.room import Room

KEEP_SECONDS = 90 * 24 * 60 * 60
KEEP_SEATS = 60
"""With some 150 cookies, a socket's opening request is too long to be read."""


def remember_seat(request: Request, response: Response, room: Room, ticket: Ticket) -> None:
    forget_lost_seats(request, response, room)
    # Browsers send their oldest cookies first.
    for name in list(filter(COOKIE_NAME.fullmatch, request.cookies))[: 1 - KEEP_SEATS]:
        response.delete_cookie(name)
    response.set_cookie(
        f"{cookie_prefix(room.code)}{ticket.player}",
        ticket.token,
        max_age=KEEP_SECONDS,
        httponly=True,
        samesite="lax",
        # A home network is plain HTTP, where a Secure cookie would be thrown away.
        secure=request.url.scheme == "https",
    )


def forget_lost_seats(request: Request, response: Response, room: Room) -> None:
    """Otherwise someone whose seat was removed would get 401 for ever, and could not even watch."""
    for name, token in room_cookies(room, request.cookies).items():
        if room.state.player_with(token) is None:
            response.delete_cookie(name)
