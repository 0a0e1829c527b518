"""The hosting pages' commands, read from the pages, so that what is tried is what a host is told."""

import re

from tests.hosting.guest.cache import ROOT


def blocks(page: str, heading: str) -> list[str]:
    """The shell blocks from this heading to the next."""
    text = (ROOT / f"docs/hosting/{page}.md").read_text(encoding="utf-8")
    [section] = re.findall(rf"^#+ {re.escape(heading)}\n(.*?)(?=^##+ |\Z)", text, re.DOTALL | re.MULTILINE)
    return re.findall(r"^```sh\n(.*?)^```", section, re.DOTALL | re.MULTILINE)
