"""Static files are served compressed, under addresses that let a browser keep them."""

import gzip
import hashlib
import mimetypes
import re
from functools import cache, lru_cache
from pathlib import Path

import msgspec
from fastapi import Request, Response
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.types import Scope

from app.access.language import languages_of
from app.api import built
from app.api.responses import from_gzip
from app.limits.metering import off_loop
from app.paths import STATIC
from app.translations.language import Language
from app.translations.languages import LANGUAGES, Languages

# Windows takes these from its registry, where they are often wrong, and browsers then refuse the modules.
for _kind, _ending in (("text/javascript", ".js"), ("text/css", ".css"), ("image/svg+xml", ".svg")):
    mimetypes.add_type(_kind, _ending)

MOVED_SCRIPTS = msgspec.json.decode((STATIC / "shell/moved.json").read_bytes(), type=dict[str, str])
"""Maps the earlier paths of helpers that games import to the modules which are re-exported there."""
_PHRASES = re.compile(rf"(?:{built.FOLDER}/)?(\w+)/phrases\.([\w-]+)\.js")


@cache
def files(folder: str, pattern: str) -> list[str]:
    return sorted(path.relative_to(STATIC).as_posix() for path in (STATIC / folder).glob(pattern))


@cache
def version(languages: Languages = LANGUAGES) -> str:
    """Gives a digest of the static files and translations. With it in their addresses, they are kept."""
    made = [STATIC / name for name in files(built.FOLDER, "**/*.*")]
    made += [language.file for language in languages.by_code.values() if language.file]
    return _digest(built.sources_digest().encode() + b"".join(file.read_bytes() for file in made))


def code_folder(languages: Languages) -> str:
    """Gives the address under which pages find their scripts and style sheets."""
    return f"/static/v-{version(languages)}" + (f"/{built.FOLDER}" if built.is_current() else "")


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:8]


@lru_cache(maxsize=1024)
def _gzip_cached(*sources: tuple[Path, int]) -> tuple[bytes, str]:
    """Joins and compresses files, and gives an ETag. Each comes with its time, so that an edit shows."""
    content = b"\n".join(file.read_bytes() for file, _ in sources)
    return gzip.compress(content, 6), f'"{_digest(content)}"'


def _gzip_files(*sources: Path) -> tuple[bytes, str]:
    return _gzip_cached(*((file, file.stat().st_mtime_ns) for file in sources))


async def _all_styles(folder: Path, request: Headers) -> Response:
    """Serves a folder's style sheets as one, which takes a fraction of the bytes of a dozen answers."""
    styles, tag = await off_loop(lambda: _gzip_files(*sorted(folder.glob("*.css"))))
    if request.get("if-none-match", "").removeprefix("W/") == tag:
        return Response(status_code=304, headers={"ETag": tag})
    return await from_gzip(request, styles, "text/css", {"ETag": tag})


@cache
def _phrases_script(language: Language, folder: str) -> bytes:
    """Makes the compressed script that hands the browser one folder's phrases in one language."""
    phrases = msgspec.json.encode(language.phrases_under(f"static/{folder}"))
    script = b'import { addPhrases } from "../shell/pages/every-page.js";\naddPhrases(%b);\n' % phrases
    return gzip.compress(script)


async def _phrases(request: Request, wanted: Path) -> Response | None:
    found = _PHRASES.fullmatch(wanted.as_posix())
    if not (found and found[1] in files("", "*") and (language := languages_of(request).named(found[2]))):
        return None
    script = await off_loop(_phrases_script, language, found[1])
    return await from_gzip(request.headers, script, "text/javascript", {})


class Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        request = Request(scope)
        wanted, asked_for = Path(path), scope["query_string"].removeprefix(b"v=").decode("latin-1")
        # A script has it in its folder, which its imports inherit.
        if wanted.parts and wanted.parts[0].startswith("v-"):
            asked_for, wanted = wanted.parts[0].removeprefix("v-"), Path(*wanted.parts[1:])
        is_present = asked_for == version(languages_of(request))
        if wanted.is_relative_to(built.FOLDER) and wanted.suffix == ".js" and asked_for and not is_present:
            # Each build renames what its files share, so a page from before an upgrade cannot use these.
            raise HTTPException(404)
        if wanted.name == "all.css" and wanted.parent.as_posix() in files("", "*/css"):
            response = await _all_styles(STATIC / wanted.parent, request.headers)
        elif moved_to := MOVED_SCRIPTS.get(wanted.as_posix()):
            # A redirect would load a second copy of the module, with state of its own.
            script = f'export * from "{moved_to}";\n'
            return Response(script, media_type="text/javascript", headers={"Cache-Control": "no-cache"})
        elif phrases := await _phrases(request, wanted):
            response = phrases
        else:
            response = await super().get_response(str(wanted), scope)
        # A sheet among the sources is revalidated, so that an edit shows without a restart.
        can_be_kept = wanted.suffix in (".svg", ".js") or wanted.is_relative_to(built.FOLDER)
        is_immutable = can_be_kept and is_present
        if is_immutable and isinstance(response, FileResponse) and scope["method"] == "GET":
            packed, _ = _gzip_files(Path(response.path))
            response = await from_gzip(request.headers, packed, response.media_type or "", {})
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if is_immutable else "no-cache"
        for needless in ("etag", "last-modified", "accept-ranges") if is_immutable else ():
            del response.headers[needless]
        return response
