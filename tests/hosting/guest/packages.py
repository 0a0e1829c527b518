"""Programs for the guest, from the sources that this machine's apt, micromamba and pip are set to use."""

import compileall
import shutil
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hosting.guest.cache import ROOT, cached, output

UNREAD = ("/usr/share/doc/*", "/usr/share/man/*", "/usr/share/info/*", "/usr/share/locale/*/*")


def debian(name: str, release: str, *packages: str) -> Path:
    """The root folder of a Debian that has little but these."""

    def install(tree: Path) -> None:
        mirror = output("apt-get", "indextargets", "--format=$(REPO_URI)", "Label: Debian").split()[0]
        options = [f"--include={','.join(packages)}", *(f"--dpkgopt=path-exclude={each}" for each in UNREAD)]
        output("mmdebstrap", "--quiet", "--variant=essential", *options, release, tree, mirror)

    return cached(name, (release, packages), install)


def conda(name: str, *packages: str) -> Path:
    def install(folder: Path) -> None:
        output("micromamba", "create", "-qy", "-p", folder / "env", "-c", "conda-forge", *packages)

    return cached(name, packages, install) / "env"


def wheels(*commits: str) -> Path:
    """All that pip needs to build and install Karavan at each of these commits."""
    pins = [output("git", "show", f"{commit}:constraints.txt", cwd=ROOT) for commit in commits]

    def fetch(folder: Path) -> None:
        for commit, pinned in zip(commits, pins, strict=True):
            project = tomllib.loads(output("git", "show", f"{commit}:pyproject.toml", cwd=ROOT))
            wanted = [*project["project"]["dependencies"], *project["build-system"]["requires"]]
            (file := folder / "constraints.txt").write_text(pinned, encoding="utf-8")
            output(sys.executable, "-m", "pip", "wheel", "-q", "-w", folder, "-c", file, *wanted)
            file.unlink()
        for wheel in list(folder.glob("*.whl")):
            precompile(wheel)

    return cached("wheels", pins, fetch)


def precompile(wheel: Path) -> None:
    """Puts bytecode in place of the source, which would take the guest minutes to compile in every build."""
    with TemporaryDirectory() as unpacked:
        shutil.unpack_archive(wheel, unpacked, "zip")
        compileall.compile_dir(unpacked, ddir="", quiet=1, legacy=True)
        for source in Path(unpacked).rglob("*.py"):
            source.unlink()
        Path(shutil.make_archive(str(wheel), "zip", unpacked)).replace(wheel)
