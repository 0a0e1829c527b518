"""What is slow to make, kept between runs under a name that changes with its inputs."""

import shutil
import subprocess
from collections.abc import Callable
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

CACHE = user_cache_path("karavan-guest")
FILES = Path(__file__).with_name("files")
ROOT = Path(__file__).parents[3]


def output(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def contents(folder: Path) -> list[tuple[str, bytes]]:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return [(str(file.relative_to(folder)), file.read_bytes()) for file in files]


def cached(name: str, inputs: object, make: Callable[[Path], object]) -> Path:
    """A folder that `make` has filled. One that was left unfinished is made again."""
    folder = CACHE / name / sha256(repr(inputs).encode()).hexdigest()[:12]
    if not folder.exists():
        print(f"Making {name}", flush=True)
        shutil.rmtree(folder.parent, ignore_errors=True)
        (unfinished := folder.with_name("unfinished")).mkdir(parents=True)
        make(unfinished)
        unfinished.rename(folder)
    return folder
