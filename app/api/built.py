"""`static/built` has the scripts and style sheets joined and minified, so that a host needs no Node."""

import hashlib
from functools import cache

import msgspec

from app.paths import STATIC

FOLDER = "built"


class Manifest(msgspec.Struct):
    sources: str
    """Is the digest of the sources that it was built from."""
    imports: dict[str, list[str]]
    """Lists the files that each script which a page can name needs at once."""


@cache
def _manifest() -> Manifest:
    return msgspec.json.decode((STATIC / FOLDER / "manifest.json").read_bytes(), type=Manifest)


@cache
def sources_digest() -> str:
    """Must match `digest` in scripts/build/sources.js."""
    found = (path for ending in ("js", "json", "css", "svg") for path in STATIC.rglob(f"*.{ending}"))
    names = sorted(path.relative_to(STATIC).as_posix() for path in found)
    sources = (name for name in names if not name.startswith(f"{FOLDER}/"))
    return hashlib.sha256(b"".join((STATIC / name).read_bytes() for name in sources)).hexdigest()


def is_current() -> bool:
    """Once a source is edited or a game is added, pages load the sources until the next build."""
    return _manifest().sources == sources_digest()


def preloads(*scripts: str) -> list[str]:
    """Lists scripts with all that they import, so that a page can ask for them side by side."""
    imports = _manifest().imports if is_current() else {}
    return list(dict.fromkeys(each for script in scripts for each in (*imports.get(script, ()), script)))
