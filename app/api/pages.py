"""The pages. They read the same for everyone, and opening one changes no room."""

from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse
from fastapi.templating import Jinja2Templates

from app.api import assets, cookies
from app.api.exchange import AllRooms, ThisRoom, door_of, root_of
from app.engine.contract import Refusal
from app.paths import TEMPLATES
from app.rooms.catalogue import find_title
from app.rooms.room import Room

router = APIRouter()
_templates = Jinja2Templates(TEMPLATES)


def page(request: Request, template: str, status: int = 200, **context: Any) -> Response:
    context |= {
        "status": status,
        "root": root_of(request),
        "files": assets.files,
        "version": assets.version(),
    }
    return _templates.TemplateResponse(request, template, context, status, {"Cache-Control": "no-cache"})


def refusal_page(request: Request, refusal: Refusal, status: int) -> Response:
    return page(request, "refusal.html", status, message=refusal.message)


def _room_page(request: Request, room: Room, typed_code: str, tv: bool) -> Response:
    if typed_code != room.code:
        return RedirectResponse(f"{root_of(request)}/r/{room.code}{'/tv' if tv else ''}")
    # A chat app that unfurls the link needs the picture's whole address.
    site = request.app.state.settings.public_url or str(request.base_url).rstrip("/")
    response = page(request, "room.html", code=room.code, game=room.title.game, tv=tv, site=site)
    cookies.carry_over(request, response, room)
    # It may set cookies, which no shared cache should hand to the next visitor.
    response.headers["Cache-Control"] = "private, no-cache"
    return response


@router.head("/", include_in_schema=False)
@router.get("/")
async def home(request: Request, rooms: AllRooms) -> Response:
    games = [title.game for title in rooms.games.values()]
    return page(request, "home.html", games=games, password_needed=door_of(request).needs_password)


@router.get("/r/{code}")
async def table(request: Request, room: ThisRoom, code: str) -> Response:
    return _room_page(request, room, code, tv=False)


@router.get("/r/{code}/tv")
async def television(request: Request, room: ThisRoom, code: str) -> Response:
    return _room_page(request, room, code, tv=True)


@router.get("/rules/{game}")
async def manual(request: Request, rooms: AllRooms, game: str) -> Response:
    return page(request, "manual.html", game=find_title(rooms.games, game).game)
