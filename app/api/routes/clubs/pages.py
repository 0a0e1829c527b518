"""These routes serve a club's page. Opening it, or previewing its link in a chat, joins nothing."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import RedirectResponse

from app.api.previews import preview_addresses
from app.api.rendering import render_page
from app.api.requests import root_of
from app.api.routes.clubs.dependencies import CurrentClub
from app.clubs.state import Club

router = APIRouter(include_in_schema=False)


def _page(request: Request, club: Club, tv: bool) -> Response:
    path = f"/c/{club.key}{'/tv' if tv else ''}"
    if request.path_params["key"] != club.key:
        query = request.url.query
        return RedirectResponse(f"{root_of(request)}{path}{query and '?'}{query}")
    return render_page(request, "club.html", 200, club=club, tv=tv, **preview_addresses(request, path))


@router.head("/c/{key}")
@router.get("/c/{key}")
async def club_page(request: Request, club: CurrentClub) -> Response:
    return _page(request, club, tv=False)


@router.head("/c/{key}/tv")
@router.get("/c/{key}/tv")
async def club_tv_page(request: Request, club: CurrentClub) -> Response:
    return _page(request, club, tv=True)
