"""The first moves of each game in Firefox, WebKit and Chromium 87. `scripts/other-browsers` plays on."""

import pytest

from tests.browser.others import drivers, games
from tests.browser.others.visitor import Visitor
from tests.browser.scenes import Viewer
from tests.browser.screenshots import SCENES
from tests.browser.support import checks
from tests.support.servers import eventually

MOVES = 5
BOXES = """() => [...document.querySelectorAll(".table > *, .plate, .tile, .pawn > *, .square, .card")]
  .map((each) => each.getBoundingClientRect())
  .flatMap(({ x, y, width, height }) => [x, y, width, height])"""
CALLS_AROUND_AN_ABORT = """() => {
  let calls = 0;
  const listening = new AbortController();
  addEventListener("trial", () => calls++, { signal: listening.signal, capture: true });
  dispatchEvent(new Event("trial"));
  listening.abort();
  dispatchEvent(new Event("trial"));
  return calls;
}"""
PIXELS = 12
"""Older engines round fonts and fractions differently."""


# Selenium's WebKitGTK driver calls a part of Selenium that it has deprecated.
@pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")
@pytest.mark.parametrize("name", games.BROWSERS)
def test_each_game_starts_from_the_home_page_and_is_played(server, client, name):
    start, play = games.BROWSERS[name]
    with start() as browser:
        for game in games.TAPS:
            assert play(Visitor(browser, server.url), client, game, MOVES)["status"] == "playing"


def test_a_remote_brings_up_a_table_by_its_code_and_it_looks_as_in_a_new_browser(devices, server, client):
    page = devices.open("tv").page
    with drivers.chromium_87(1920, 1080) as browser:
        assert "Chrome/87." in browser.run("() => navigator.userAgent")
        tv = Visitor(browser, server.url)
        tv.open_home()
        assert browser.run(CALLS_AROUND_AN_ABORT) == 1
        for scene in ("turn", "karuba-walking", "karmaka-turn"):
            SCENES[scene](Viewer(page, server, client, tv=True))
            tv.open_home()
            tv.wait_for(".restyled")
            assert not tv.sees(".too-old")
            tv.steer_to("#join [name=typed]")
            browser.type(page.evaluate("document.body.dataset.code").lower())
            tv.choose("#join [name=tv]")
            tv.wait_for(":root.tv .log li")
            checks.come_to_rest(page)
            eventually(lambda: browser.run(BOXES) == pytest.approx(page.evaluate(BOXES), abs=PIXELS))
