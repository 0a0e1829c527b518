"""The last commit, packaged each way and then played on: scripts/check-packaging [wheel] [git] [image]"""

import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hosting.support import image
from tests.hosting.support.installed import check_it_is_whole, serving
from tests.support.tools import ROOT


def install_and_play(what, source, folder):
    """As a user would: in a new environment, and without the pinned versions."""
    venv.create(folder / "venv", with_pip=True)
    subprocess.run([folder / "venv/bin/pip", "install", "--quiet", what], check=True)
    with serving(folder / "venv/bin/karavan", folder / "elsewhere") as url:
        check_it_is_whole(url, source)


def from_a_wheel(source, folder):
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, source], check=True
    )
    install_and_play(next(folder.glob("*.whl")), source, folder)


def from_git(source, folder):
    install_and_play(f"git+{source.as_uri()}", source, folder)


WAYS = {"wheel": from_a_wheel, "git": from_git, "image": image.check}

if __name__ == "__main__":
    if not set(chosen := sys.argv[1:] or WAYS) <= set(WAYS):
        sys.exit(__doc__)
    for way in chosen:
        with TemporaryDirectory() as temporary:
            subprocess.run(["git", "clone", "--quiet", ROOT, clone := Path(temporary, "clone")], check=True)
            WAYS[way](clone, Path(temporary))
        print(f"{way}: passed", flush=True)
