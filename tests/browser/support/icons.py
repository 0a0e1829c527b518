"""Run as a module, this draws the installed app's icons from mark.svg. It needs pngquant."""

import re
import subprocess

from app.paths import STATIC
from tests.browser.support.chromium import chromium

MARK = (STATIC / "shell" / "mark.svg").read_text(encoding="utf-8")
WITHOUT_DISC = re.sub(r'<circle cx="32".*\n', "", MARK)
# Android takes only a badge's shape, so its dark lines become holes.
HOLLOW = """<svg width="0" height="0"><filter id="hollow" color-interpolation-filters="sRGB">
  <feColorMatrix values="0 0 0 0 1  0 0 0 0 1  0 0 0 0 1  4 0 0 0 -1"/>
  <feComposite in2="SourceGraphic" operator="in"/></filter></svg>"""

# A launcher may cut a maskable icon down to a circle of 80% of its width.
ICONS = {
    "icon-192": (MARK, "none", "scale: 1"),
    "icon-512": (MARK, "none", "scale: 1"),
    "maskable-512": (WITHOUT_DISC, "#2a2018", "scale: 0.85"),
    "apple-touch-180": (MARK, "#2a2018", "scale: 0.92"),
    "badge-96": (WITHOUT_DISC + HOLLOW, "none", "scale: 1.25; filter: url(#hollow)"),
}


def main():
    with chromium() as browser:
        for name, (drawing, ground, style) in ICONS.items():
            size, file = int(name.rpartition("-")[2]), STATIC / "installing" / "icons" / f"{name}.png"
            page = browser.new_page(viewport={"width": size, "height": size})
            styles = f"body {{ margin: 0; background: {ground} }} svg {{ position: fixed; {style} }}"
            page.set_content(f"<style>{styles}</style>{drawing}")
            page.screenshot(path=file, omit_background=True)
            subprocess.run(
                ["pngquant", "--force", "--strip", "--nofs", "--output", file, "64", file], check=True
            )


if __name__ == "__main__":
    main()
