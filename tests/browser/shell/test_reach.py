"""The tap check itself, and each game's lobby on a TV, where nobody can scroll."""

import pytest

from app.games import GAMES
from tests.browser.scenes import LONG_NAMES
from tests.browser.support import checks, reach
from tests.support.client import ok

TVS = ({"width": 1920, "height": 1080}, {"width": 1280, "height": 720}, {"width": 960, "height": 540})
LOBBY = {
    "html": ".lobby > *",
    ".inviting": ".qr, .room-code",
    ".seating": ":scope > *",
    ".seat": ":scope > *",
}


def test_the_check_finds_what_is_covered_cut_off_hidden_or_missing(devices):
    page = devices.open().page
    page.set_content("""
        <button>Plain</button>
        <div style="width: 90px; overflow: auto"><button style="margin-left: 300px">Scrolled</button></div>
        <div style="width: 90px; overflow: hidden"><button style="margin-left: 300px">Cut</button></div>
        <div style="display: grid"><button style="grid-area: 1 / 1">Covered</button>
          <p style="grid-area: 1 / 1; margin: 0; z-index: 1">Lid</p></div>
        <button style="position: fixed; top: -90px">Above</button>
        <button id="hidden" hidden>Hidden</button>""")
    missing, *others = reach.out_of_reach(page, ["#hidden", "#missing"])
    assert missing == "#missing is not there"
    assert [line.split('"')[1] for line in others] == ["Cut", "Covered", "Above", "Hidden"]


@pytest.mark.parametrize("game", GAMES)
def test_a_full_lobby_fits_a_tv_with_room_to_spare(devices, client, game):
    host = client.open_room(LONG_NAMES[0], game=game)
    most = ok(client.http.get(f"/api/games/{game}"))["seats"]["max"]
    for name in LONG_NAMES[1:most]:
        host.invite(name)
    page = devices.open("tv").page
    page.goto(f"/r/{host.code}/tv")
    page.locator(".seat").nth(most - 1).wait_for()
    # As one more option and a rematch's tally would.
    page.locator(".table-summary").evaluate("""(summary) => {
      const line = `<p class="option">${"Rule ".repeat(15)}</p>`;
      summary.insertAdjacentHTML("beforebegin", line + line);
    }""")
    for size in TVS:
        page.set_viewport_size(size)
        checks.come_to_rest(page)
        assert page.evaluate("document.documentElement.scrollHeight") == size["height"]
        assert reach.spilling(page, LOBBY) == []
        assert page.locator(".seat").first.bounding_box()["height"] > size["height"] / 20
