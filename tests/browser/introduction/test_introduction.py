"""A minute's introduction: who is offered it, how it is paged through, and what the others see meanwhile."""

import re

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.support import checks
from tests.support.client import ok


def heading(player):
    return player.page.locator(".introduction-page .shown h3")


def swipe(page, across):
    box = page.locator(".pager").bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + across, y)
    page.mouse.up()


def test_a_newcomer_reads_in_the_lobby_and_finishes_after_the_start(devices, client):
    host = client.open_room(mode="classic")
    asha, bela = devices.open().enter_lobby(host), devices.open("short-phone", newcomer=True)
    bela.page.goto(f"/r/{host.code}")
    bela.take_a_seat("Bela")
    length = ok(host.get("/estimate"))
    for player in (asha, bela):
        expect(player.page.locator(".length")).to_contain_text(length["rounds"]["text"])
    expect(asha.button("New to Karobar?")).to_have_count(0)
    bela.press("New to Karobar?")
    expect(asha.page.locator(".readers")).to_have_text("Still reading: Bela")
    expect(asha.page.locator(".seat", has_text="Bela")).to_contain_text("Reading")
    bela.press("Next")
    expect(heading(bela)).to_have_text("Your turn")
    swipe(bela.page, 80)
    expect(heading(bela)).to_have_text("The goal")
    swipe(bela.page, -80)
    for _ in range(3):
        bela.page.keyboard.press("ArrowRight")
    expect(bela.page.locator(".introduction-page .shown p")).to_contain_text("last player left")
    lesson = bela.sheet.get_by_role("link", name="Learn in five minutes")
    expect(lesson).to_have_attribute("href", re.compile(rf"/learn/karobar\?room={host.code}"))
    asha.press("Start the game")
    expect(bela.sheet).to_contain_text("The game has started")
    expect(lesson).to_have_count(0)
    bela.press("Done", "Menu", "How to play", "The game in a minute")
    expect(heading(bela)).to_have_text("The goal")


@pytest.mark.parametrize("game", GAMES)
def test_a_latecomer_is_shown_it_once_and_every_page_fits(devices, client, game):
    code = client.table(2, game)[0].code
    late = devices.open("short-phone", newcomer=True)
    late.page.goto(f"/r/{code}?lang=ur")
    for number in range(5):
        expect(late.page.locator(".introduction-page > div > *").nth(number)).to_have_class("shown")
        checks.come_to_rest(late.page)
        picture, frame = (
            late.page.locator(part).bounding_box() for part in ("fitted-picture > div", ".pager figure")
        )
        assert (
            frame["width"] / 2 < picture["width"] < frame["width"] or picture["height"] > frame["height"] / 2
        )
        assert picture["height"] < frame["height"]
        assert checks.overflow(late.page) == []
        late.page.keyboard.press("ArrowLeft")
    late.page.reload()
    expect(late.page.locator(".log li").first).to_be_attached()
    expect(late.page.locator("dialog, .dimming")).to_have_count(0)


def test_it_comes_to_a_host_who_skipped_the_lobby_but_not_to_one_who_passed_it_by(devices, client):
    asha = devices.open(newcomer=True)
    invited = client.open_room(game="karuba")
    asha.enter_lobby(invited)
    expect(asha.button("New to Karuba?")).to_be_visible()
    asha.press("Start the game")
    asha.press("Menu")
    asha.page.goto("/?game=karmaka")
    asha.field("Your name").fill("Asha")
    asha.press("Play against bots")
    expect(asha.sheet).to_contain_text("Karmaka in a minute")


@pytest.mark.parametrize(("newcomer", "level"), [(True, "easy"), (False, "normal")])
def test_a_device_that_is_new_to_a_game_gets_easy_bots(devices, newcomer, level):
    asha = devices.open(newcomer=newcomer)
    asha.page.goto("/?game=karmaka")
    with asha.page.expect_request(
        lambda sent: sent.method == "POST" and sent.url.endswith("/rooms")
    ) as opening:
        asha.press("Play against bots")
    assert set(opening.value.post_data_json["bots"]) == {level}
    expect(asha.table).to_be_visible()


def test_a_tv_plays_the_pages_in_turn(devices, client):
    tv = devices.open("tv", clock=True)
    tv.page.goto(f"/r/{client.open_room(game='karuba').code}/tv")
    expect(heading(tv)).to_have_text("The goal")
    tv.page.clock.fast_forward(10_000)
    expect(heading(tv)).to_have_text("A round")
