"""What the browser tests need from outside Python."""

import os
import shutil
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# The headless shell does the same work for much less CPU.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
CHROMIUM = next(filter(None, map(shutil.which, _BROWSERS)), None)
AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"


def require_browser_tools():
    """Skip the test if one is missing, except in CI, where that would hide it."""
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    if CHROMIUM is None:
        give_up("Browser tests need `chromium` on PATH.")
    if not AXE.is_file():
        give_up("Browser tests need axe-core: run `npm ci`.")
