"""Each page is accessible, within its edges and large enough to touch."""

import pytest

from app.games import GAMES
from tests.browser.test_screens import faults

UNFOLD = "document.querySelectorAll('details').forEach((each) => { each.open = true; })"
PAGES = [(game_id, name) for game_id in GAMES for name in ("story", "replay?step=40&seat=1")]
PAGES += [("karobar", "fair"), ("karuba", "replay?step=9999")]


def check(page):
    found = faults(page, ["small-phone", "phone-sideways", "laptop", "tv"])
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
    check(viewer.page)


@pytest.mark.parametrize("name", ["fair", "story"])
def test_before_the_end(devices, client, name):
    code = client.open_room(game="karmaka").invite("Bela", entropy="ab" * 64).code
    devices.excuse_refusal(409, "/story")
    page = devices.open("small-phone").page
    page.goto(f"/r/{code}/{name}")
    page.locator("h1").wait_for()
    check(page)
