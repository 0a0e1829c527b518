"""What the tests need from outside Python."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# The headless shell does the same work for much less CPU.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, _BROWSERS)), None)
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"


def give_up(reason):
    """Skip a test for want of a tool, except in CI, where that would hide it."""
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(reason)


def program(name, how_to_get):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    return found or give_up(f"This test needs `{name}`: {how_to_get}.")


def require_browser_tools():
    if CHROMIUM is None:
        give_up("Browser tests need `chromium` on PATH.")
    if not AXE.is_file():
        give_up("Browser tests need axe-core: install npm, and run `scripts/test`.")
