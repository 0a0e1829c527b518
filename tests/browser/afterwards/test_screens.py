"""Each page is accessible, within its edges and large enough to touch."""

import pytest

from app.games import GAMES
from tests.browser.afterwards.scenes import UNFOLD
from tests.browser.shell.test_screens import faults

PAGES = [(game_id, "story") for game_id in GAMES] + [("karobar", "fair"), ("karuba", "replay?step=9999")]
PAGES += [(game_id, "replay?step=40&seat=1") for game_id in ("karobar", "karmaka")]


def check(page):
    """A long page only grows narrower, but the table has a shape for each way up."""
    shapes = ["phone-sideways", "laptop"] if "/replay" in page.url else ["tv"]
    found = faults(page, ["small-phone", *shapes])
    assert not found, found


@pytest.mark.parametrize(("game_id", "name"), PAGES)
def test_after_the_game(devices, finished, game_id, name):
    page = devices.open("small-phone").page
    page.goto(f"/r/{finished[game_id].code}/{name}")
    page.locator("h1").wait_for(state="attached")
    page.evaluate(UNFOLD)
    check(page)


def test_the_replays_menu(devices, finished):
    viewer = devices.open("small-phone")
    viewer.page.goto(f"/r/{finished['karobar'].code}/replay")
    viewer.press("Menu")
    assert not faults(viewer.page, ["small-phone"])


@pytest.mark.parametrize("name", ["fair", "story"])
def test_before_the_end(devices, client, name):
    code = client.open_room(game="karmaka").invite("Bela", entropy="ab" * 64).code
    devices.excuse_refusal(409, "/story")
    page = devices.open("small-phone").page
    page.goto(f"/r/{code}/{name}")
    page.locator("h1").wait_for()
    check(page)
