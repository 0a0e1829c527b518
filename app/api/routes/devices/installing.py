"""These routes make Karavan an app that can be installed: its manifest, its worker and its offline page."""

import hashlib
from functools import cache

from fastapi import APIRouter, Request, Response
from fastapi.responses import JSONResponse

from app.access.language import language_of, languages_of
from app.api import assets
from app.api.rendering import render_page
from app.api.requests import root_of
from app.paths import STATIC, TEMPLATES
from app.phrases import t

router = APIRouter(include_in_schema=False)

_FOLDER = STATIC / "installing"
_WOOD = "#24150d"
_ICONS = (("icon-192", 192, "any"), ("icon-512", 512, "any"), ("maskable-512", 512, "maskable"))
_ALWAYS_CHECKED = {"Cache-Control": "no-cache"}


@router.get("/manifest.webmanifest")
async def manifest(request: Request) -> Response:
    language, home = language_of(request), f"{root_of(request)}/"
    icons = [
        {
            "src": f"{home}static/installing/icons/{name}.png",
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, size, purpose in _ICONS
    ]
    described = {
        "name": "Karavan",
        "description": language.translate(t("Board games with friends. One link, no accounts.")),
        "lang": language.code,
        "dir": language.direction,
        "id": home,
        "start_url": home,
        "scope": home,
        "display": "standalone",
        "theme_color": _WOOD,
        "background_color": _WOOD,
        "icons": icons,
    }
    return JSONResponse(described, headers=_ALWAYS_CHECKED, media_type="application/manifest+json")


@cache
def _worker_script(version: str) -> str:
    """Names the release in the script, since a browser replaces its worker only when the bytes differ."""
    unversioned = (_FOLDER / "offline.css", TEMPLATES / "offline.html")
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in unversioned)).hexdigest()[:8]
    script = (_FOLDER / "service-worker.js").read_text(encoding="utf-8")
    return script.replace("%RELEASE%", f"{version}-{digest}")


@router.get("/service-worker.js")
async def service_worker(request: Request) -> Response:
    """A worker looks after only the folder that it is served from, so this one is at the root."""
    script = _worker_script(assets.version(languages_of(request)))
    return Response(script, media_type="text/javascript", headers=_ALWAYS_CHECKED)


@router.get("/offline")
async def offline_page(request: Request) -> Response:
    return render_page(request, "offline.html")
