"""A browser's seat: one HttpOnly cookie for each room and player."""

from fastapi import Request, Response

from app.rooms.identity import cookie_prefix, room_cookies
from app.rooms.lobby import Ticket
from app.rooms.room import Room

KEEP_SECONDS = 90 * 24 * 60 * 60


def remember_seat(request: Request, response: Response, room: Room, ticket: Ticket) -> None:
    forget_lost_seats(request, response, room)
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
        if room.state.player_with(token) is None and name.isascii() and name.isidentifier():
            response.delete_cookie(name)
