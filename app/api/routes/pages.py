"""These routes serve the HTML pages. They hold no secret, and opening one changes no room."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.access.identity import Credentials
from app.api import cookies
from app.api.dependencies import AllRooms, CurrentRoom, SentCredentials
from app.api.previews import preview_addresses
from app.api.rendering import render_page
from app.api.requests import admission_of, root_of
from app.api.routes.lessons import lesson_of
from app.rooms.catalogue import find_game
from app.rooms.model.codes import ALPHABET, read_code
from app.rooms.room import Room

router = APIRouter(include_in_schema=False)


def _redirect(request: Request, room: Room, path: str) -> Response:
    query = request.url.query
    response = RedirectResponse(f"{path}{query and '?'}{query}")
    # The link may have had a pass after its code, which the room's own address lacks.
    admission_of(request).room_codes.note_visit(cookies.keep_visitor(request, response), room.code)
    return response


def _asks_only_for_a_name(room: Room, shown: Credentials) -> bool:
    """Says whether the lobby will open on its join form, with nothing to read or choose first."""
    state = room.state
    has_seat = state.status == "lobby" and len(state.seats) < room.game_entry.game.max_seats
    return has_seat and not (
        state.table.locked or state.club or state.is_over_days or shown.are_known_in(state)
    )


def _room_page(
    request: Request, room: Room, typed_code: str, tv: bool, asks_for_name: bool = False
) -> Response:
    path = f"/r/{room.code}{'/tv' if tv else ''}"
    if typed_code != room.code:
        return _redirect(request, room, f"{root_of(request)}{path}")
    context = {"code": room.code, "game": room.game_entry.game, "tv": tv, **preview_addresses(request, path)}
    response = render_page(request, "room.html", 200, asks_for_name=asks_for_name, **context)
    cookies.carry_over(request, response, room)
    return response


@router.head("/")
@router.get("/")
async def home_page(request: Request, rooms: AllRooms) -> Response:
    games = [entry.game for entry in rooms.games.values()]
    return render_page(
        request,
        "home.html",
        games=games,
        lessons=request.app.state.lessons,
        alphabet=ALPHABET,
        password_needed=admission_of(request).needs_password,
    )


@router.head("/r/{code}")
@router.get("/r/{code}")
async def room_page(request: Request, room: CurrentRoom, code: str, shown: SentCredentials) -> Response:
    return _room_page(request, room, code, tv=False, asks_for_name=_asks_only_for_a_name(room, shown))


@router.head("/r/{code}/tv")
@router.get("/r/{code}/tv")
async def tv_page(request: Request, room: CurrentRoom, code: str) -> Response:
    return _room_page(request, room, code, tv=True)


@router.head("/rules/{game}")
@router.get("/rules/{game}")
async def manual_page(request: Request, rooms: AllRooms, game: str) -> Response:
    found = find_game(rooms.games, game).game
    return render_page(request, "manual.html", game=found, lessons=request.app.state.lessons)


@router.head("/learn/{game}")
@router.get("/learn/{game}")
async def lesson_page(request: Request, rooms: AllRooms, game: str, room: str = "") -> Response:
    """The `room` is only the way back. It is not looked up, so this page tells nobody which codes exist."""
    entry, _ = lesson_of(request, rooms, game)
    context = {"game": entry.game, "room": read_code(room)}
    return render_page(
        request, "lesson.html", 200, password_needed=admission_of(request).needs_password, **context
    )


def _afterwards_page(request: Request, room: Room, name: str, open_early: bool = False) -> Response:
    if request.path_params["code"] != room.code:
        return _redirect(request, room, f"../{room.code}/{name}")
    finished = room.state.status == "finished"
    shown = finished or open_early
    context = {"code": room.code, "game": room.game_entry.game, "name": name, "finished": finished}
    return render_page(
        request, "afterwards.html" if shown else "not_yet.html", 200 if shown else 409, **context
    )


@router.head("/r/{code}/story")
@router.get("/r/{code}/story")
async def story_page(request: Request, room: CurrentRoom) -> Response:
    return _afterwards_page(request, room, "story")


@router.head("/r/{code}/replay")
@router.get("/r/{code}/replay")
async def replay_page(request: Request, room: CurrentRoom) -> Response:
    return _afterwards_page(request, room, "replay")


@router.head("/r/{code}/fair")
@router.get("/r/{code}/fair")
async def fair_page(request: Request, room: CurrentRoom) -> Response:
    return _afterwards_page(request, room, "fair", open_early=True)
