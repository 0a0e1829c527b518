"""A finished game's story, replay and proof of fair play. Anyone with the link may see them."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.api.exchange import AllRooms, ThisRoom, answer
from app.api.pages import page
from app.rooms import retelling
from app.rooms.room import Room

router = APIRouter()


@router.get("/api/rooms/{code}/story")
async def story(rooms: AllRooms, room: ThisRoom) -> Response:
    return answer(await retelling.story(rooms.store, room))


@router.get("/api/rooms/{code}/replay")
async def replay(rooms: AllRooms, room: ThisRoom, seat: int | None = None) -> Response:
    return answer(await retelling.replay(rooms.store, room, seat))


def _page(request: Request, room: Room, name: str, open_early: bool = False) -> Response:
    if request.path_params["code"] != room.code:
        query = request.url.query
        return RedirectResponse(f"../{room.code}/{name}{query and '?'}{query}")
    finished = room.state.status == "finished"
    shown = finished or open_early
    context = {"code": room.code, "game": room.title.game, "name": name, "finished": finished}
    return page(request, "afterwards.html" if shown else "not_yet.html", 200 if shown else 409, **context)


@router.get("/r/{code}/story")
async def story_page(request: Request, room: ThisRoom) -> Response:
    return _page(request, room, "story")


@router.get("/r/{code}/replay")
async def replay_page(request: Request, room: ThisRoom) -> Response:
    return _page(request, room, "replay")


@router.get("/r/{code}/fair")
async def fair_page(request: Request, room: ThisRoom) -> Response:
    return _page(request, room, "fair", open_early=True)
