"""Takes the pictures that the README and invites use or, with --all, every scene on every screen."""

import argparse
import json
import tempfile
from pathlib import Path

from app.translations.languages import LANGUAGES
from tests.browser import scenes
from tests.browser.clubs import scenes as club_scenes
from tests.browser.days import scenes as days_scenes
from tests.browser.devices import scenes as device_scenes
from tests.browser.finale import scenes as finale_scenes
from tests.browser.help import scenes as help_scenes
from tests.browser.introduction import scenes as introduction_scenes
from tests.browser.karmaka import scenes as karmaka_scenes
from tests.browser.karobar import scenes as karobar_scenes
from tests.browser.karuba import scenes as karuba_scenes
from tests.browser.lessons import scenes as lesson_scenes
from tests.browser.scenes import Viewer
from tests.browser.shell.room import scenes as room_scenes
from tests.browser.support.chromium import SCREENS, chromium
from tests.browser.support.devices import INTRODUCED
from tests.support.client import Client
from tests.support.servers import ServerThread
from tests.support.tools import ROOT

SCENES = (
    scenes.SCENES | karobar_scenes.SCENES | karuba_scenes.SCENES | karmaka_scenes.SCENES | room_scenes.SCENES
)
SCENES |= days_scenes.SCENES | device_scenes.SCENES | club_scenes.SCENES | help_scenes.SCENES
SCENES |= lesson_scenes.SCENES | introduction_scenes.SCENES
SCENES |= finale_scenes.SCENES
NOT_ON_A_TV = (
    set(
        room_scenes.SCENES
        | days_scenes.SCENES
        | device_scenes.SCENES
        | club_scenes.SCENES
        | help_scenes.SCENES
        | lesson_scenes.SCENES
        | introduction_scenes.SCENES
        | finale_scenes.SCENES
    )
    - room_scenes.ON_A_TV
    - days_scenes.ON_A_TV
    - club_scenes.ON_A_TV
    - introduction_scenes.ON_A_TV
    - finale_scenes.ON_A_TV
)
DOCUMENTED = [
    ("nudge", "laptop"),
    ("auction", "phone"),
    ("deal-room", "phone"),
    ("opening", "tv"),
    ("karuba-walking", "laptop"),
    ("karmaka-turn", "laptop"),
]
SHORT_NAMES = ("Nani", "Uncle", "Didi", "Papa", "Auntie", "Chhotu")


def take(shots, folder, ending, **staging):
    folder.mkdir(parents=True, exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as scratch,
        ServerThread(Path(scratch), public_url="http://192.168.1.20:8000") as server,
        chromium() as browser,
    ):
        for scene, screen in shots:
            if screen == "tv" and scene in NOT_ON_A_TV:
                continue
            sharpness = 2 if "phone" in screen else 1
            with (
                Client(server.url) as client,
                browser.new_context(**SCREENS[screen], device_scale_factor=sharpness) as context,
            ):
                context.add_init_script(
                    f"if (location.host) localStorage.karavan ??= '{json.dumps(INTRODUCED)}';"
                )
                page = context.new_page()
                page.on("pageerror", lambda error: print(error.stack))
                SCENES[scene](Viewer(page, server, client, screen == "tv", **staging))
                page.evaluate("Promise.all([...document.images].map((image) => image.decode()))")
                file = folder / f"{scene}-{screen}.{ending}"
                page.screenshot(path=file, animations="disabled", quality=85 if ending == "jpg" else None)
                print(file)


def take_cards():
    """What a chat app shows for an invite link. Few of them can draw SVG."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        ServerThread(Path(scratch)) as server,
        chromium() as browser,
    ):
        page = browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True)
        for game in server.games:
            page.goto(f"{server.url}/?game={game}")
            page.add_style_tag(content=".lid { position: fixed; inset: 0; z-index: 9; }")
            page.screenshot(path=ROOT / "static" / game / "card.jpg", quality=80)


def main():
    parser = argparse.ArgumentParser(prog="scripts/screenshots", description=__doc__)
    parser.add_argument("--all", type=Path, metavar="FOLDER", help="where to put them, with long names")
    parser.add_argument("--scene", nargs="+", choices=SCENES, default=SCENES, help="with --all, only these")
    parser.add_argument(
        "--screen", nargs="+", choices=SCREENS, default=SCREENS, help="with --all, only these"
    )
    parser.add_argument("--lang", choices=LANGUAGES.by_code, default="en", help="with --all, the language")
    chosen = parser.parse_args()
    if chosen.all:
        shots = [(scene, screen) for scene in chosen.scene for screen in chosen.screen]
        take(shots, chosen.all, "png", language=LANGUAGES.by_code[chosen.lang])
    else:
        take(DOCUMENTED, ROOT / "docs" / "images", "jpg", names=SHORT_NAMES, last_is_away=False)
        take_cards()


if __name__ == "__main__":
    main()
