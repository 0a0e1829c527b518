"""Sets up .venv if need be, then runs the server or the tests: python scripts/run.py serve|test [ARGUMENTS]

Written so that even Python 2 can read it, and say what to install.
"""

import hashlib
import os
import platform
import shutil
import signal
import subprocess
import sys

ROOT = os.path.dirname(os.path.dirname(os.path.realpath(__file__)))
VENV = os.path.join(ROOT, ".venv")
PYTHON = (
    os.path.join(VENV, "Scripts", "python.exe") if os.name == "nt" else os.path.join(VENV, "bin", "python")
)
UNFINISHED = os.path.join(VENV, "karavan-unfinished")
INSTALLED = os.path.join(VENV, "karavan-installed")
NPM_INSTALLED = os.path.join(ROOT, "node_modules", "karavan-installed")

# For each command, what pip installs and what Python then runs.
COMMANDS = {
    "serve": (".", ["-P", "-m", "app", "serve"]),
    "test": (".[test]", ["-m", "pytest", "-n", "2", "--dist", "worksteal"]),
}


def read(path):
    # type: (str) -> bytes
    with open(path, "rb") as file:
        return file.read()


def write(path, content):
    # type: (str, bytes) -> None
    with open(path, "wb") as file:
        file.write(content)


def venv_works():
    # type: () -> bool
    if os.path.exists(UNFINISHED) or not os.path.exists(PYTHON):
        return False
    probe = "import pip, sys; sys.exit(sys.version_info < (3, 11))"
    return subprocess.call([PYTHON, "-I", "-c", probe], stderr=subprocess.DEVNULL) == 0


def make_venv():
    # type: () -> None
    try:
        import ensurepip  # noqa: F401
        import venv
    except ImportError:
        package = "python3.%d-venv" % sys.version_info[1]
        sys.exit("This Python cannot make a .venv. On Debian or Ubuntu, run: sudo apt install " + package)
    shutil.rmtree(VENV, ignore_errors=True)
    os.makedirs(VENV, exist_ok=True)
    write(UNFINISHED, b"")
    venv.create(VENV, with_pip=True, symlinks=os.name != "nt")


def set_up(wanted):
    # type: (str) -> None
    # The folder counts too: the install points at it, so a clone that has moved needs another.
    inputs = [os.fsencode(ROOT)] + [
        read(os.path.join(ROOT, name)) for name in ("pyproject.toml", "constraints.txt")
    ]
    stamp = (hashlib.sha256(b"\0".join(inputs)).hexdigest() + wanted).encode()
    works = venv_works()
    # A stamp for ".[test]" starts with the one for ".", and so serves for both.
    if works and os.path.exists(INSTALLED) and read(INSTALLED).startswith(stamp):
        return
    if not works:
        make_venv()
    sys.stderr.write("Installing what Karavan needs into .venv. This happens once, and takes a minute.\n")
    write(UNFINISHED, b"")
    install = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-c", "constraints.txt"]
    # A 32-bit Raspberry Pi OS has a 64-bit kernel, from which pip would choose packages that it cannot have.
    as_32_bit = ["linux32"] if platform.machine() == "aarch64" and sys.maxsize < 2**32 else []
    if subprocess.call(as_32_bit + [PYTHON] + install + ["-e", wanted], cwd=ROOT):
        sys.exit("The install failed. Check the messages above and your connection, then run this again.")
    write(INSTALLED, stamp)
    os.remove(UNFINISHED)


def set_up_browser_tests():
    # type: () -> None
    """They load axe-core from node_modules. Without npm they are skipped, and say why."""
    npm, lock = shutil.which("npm"), os.path.join(ROOT, "package-lock.json")
    if not npm or (os.path.exists(NPM_INSTALLED) and read(NPM_INSTALLED) == read(lock)):
        return
    if subprocess.call([npm, "ci", "--silent", "--no-audit", "--no-fund"], cwd=ROOT):
        sys.exit(
            "`npm ci` failed. Check the messages above, or run `scripts/test --quick`, which needs none."
        )
    write(NPM_INSTALLED, read(lock))


def main(arguments):
    # type: (list[str]) -> int
    if sys.version_info < (3, 11):
        found = "%d.%d" % sys.version_info[:2]
        sys.exit("Karavan needs Python 3.11 or newer, and this is " + found + ". Install it from python.org.")
    if not arguments or arguments[0] not in COMMANDS:
        sys.exit("Usage: python scripts/run.py serve|test [ARGUMENTS]")
    wanted, command = COMMANDS[arguments[0]]
    set_up(wanted)
    if arguments[0] == "test":
        os.chdir(ROOT)
        if "--quick" not in arguments:
            set_up_browser_tests()
    command = [PYTHON] + command + arguments[1:]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows has no true exec. Ctrl+C reaches the child too, and it needs a moment to stop cleanly.
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
