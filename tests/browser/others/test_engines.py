"""The first moves of each game in Firefox, WebKit and Chromium 87. `scripts/other-browsers` plays on."""

import pytest

from tests.browser.others import drivers, games
from tests.browser.others.visitor import Visitor

MOVES = 5


@pytest.mark.parametrize("name", games.BROWSERS)
def test_each_game_starts_from_the_home_page_and_is_played(server, client, name):
    start, play = games.BROWSERS[name]
    with start() as browser:
        for game in games.TAPS:
            assert play(Visitor(browser, server.url), client, game, MOVES)["status"] == "playing"


def test_a_remote_brings_a_room_to_the_tv_by_its_code(server, client):
    host, _ = client.table(2)
    with drivers.chromium_87(1280, 720) as browser:
        assert "Chrome/87." in browser.run("() => navigator.userAgent")
        tv = Visitor(browser, server.url)
        tv.open("/")
        tv.wait_for(".restyled")
        assert not tv.sees(".too-old")
        tv.steer_to("#join [name=typed]")
        browser.type(host.code.lower())
        tv.choose("#join [name=tv]")
        tv.wait_for(":root.tv .board")
        tv.watch_for_errors()
        assert tv.faults() == []
