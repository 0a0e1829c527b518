"""The end of a game, on a TV and on the phones around it."""

import re
import struct

from playwright.sync_api import expect

from tests.browser.support import checks
from tests.records.played import Played
from tests.support.client import ok
from tests.support.staging import cookie

NAMES = ("Asha", "<b>Bela</b>", "بابا")
SHARE = """
  navigator.canShare = () => true;
  navigator.share = async ({ files: [{ type, size }] }) => { window.shared = { type, size }; };
"""


def act(tv):
    return tv.page.locator(".finale-stage").get_attribute("data-act")


def acts_until_the_last(tv):
    """Gives each act's last words, in order."""
    seen = {}
    while (now := act(tv)) != "last":
        seen[now] = tv.page.locator(".finale-stage").inner_text()
        tv.page.clock.fast_forward(5000)
        tv.page.clock.run_for(20)
    return seen


def test_a_tv_plays_the_show_while_a_phone_keeps_its_own_part(devices, client):
    played = Played("karuba", 3, 1)
    tv = devices.open("tv", animations="normal", clock=True)
    phone = devices.open("short-phone", animations="brisk", fresh=True)

    def gather(seats, number):
        if number == len(played.moves) - 1:
            tv.visit(seats[0].spectator(), "/tv")
            phone.sit(seats[0])

    host, *_ = played.in_a_room(client, NAMES, gather)
    finale = ok(host.get("/finale"))["finale"]
    titles = [award["title"] for award in finale["awards"]]
    expect(tv.page.locator(".racing")).to_be_visible()
    expect(phone.page.get_by_role("dialog", name="Look at the TV")).to_be_visible()
    expect(phone.page.locator("body")).not_to_contain_text(re.compile(r"win!|wins!|win together"))
    phone.press("Tell me now")
    tv.page.keyboard.press("Enter")
    expect(tv.page.locator(".final-places li")).to_have_count(3)
    assert "page=story" in tv.page.get_by_role("img", name="Scan for the story").get_attribute("src")

    tv.stop_time()
    tv.press("Show it again")
    seen = acts_until_the_last(tv)
    assert list(seen) == ["race", "turn", "awards", "winner"]
    assert finale["turning_point"]["title"] in seen["turn"]
    assert all(words in seen["awards"] for words in (*titles, *NAMES))
    assert NAMES[played.result.winners[0]] in seen["winner"]

    expect(phone.button("Rematch")).to_be_in_viewport(ratio=1)
    phone.press("Open your award")
    expect(phone.page.locator(".own-award")).to_contain_text(titles[0])
    with phone.page.expect_download() as download:
        phone.press("Save a picture")
    picture = download.value.path().read_bytes()
    assert (picture[1:4], *struct.unpack(">II", picture[16:24])) == (b"PNG", 1080, 1406)

    # With reduced motion the race stands whole, and a rematch does not wait for the show.
    tv.page.emulate_media(reduced_motion="reduce")
    tv.press("Show it again")
    expect(tv.page.locator(".racing .runner small")).to_have_text(finale["race"]["totals"])
    assert tv.page.evaluate("document.getAnimations().length") == 0
    code = ok(host.post("/rematch"))["code"]
    expect(tv.page).to_have_url(f"/r/{code}/tv")


def test_an_ended_game_on_a_shared_phone_a_tv_and_the_story_and_without_its_figures(devices, server, client):
    seats = Played("karobar", 3, 4).in_a_room(client, NAMES)
    titles = [award["title"] for award in ok(seats[0].get("/finale"))["finale"]["awards"]]
    phone = devices.open("short-phone", fresh=True)
    phone.page.add_init_script(SHARE)
    phone.page.context.add_cookies([cookie(seat, server.url) for seat in seats[:2]])
    phone.visit(seats[0]).press("Awards")
    expect(phone.page.locator(".their-award b")).to_have_text([titles[1], titles[2], titles[0]])
    expect(phone.page.locator(".own-award")).to_have_count(0)
    assert not checks.faults_on_a_phone(phone.page)
    phone.press("Share a picture")
    assert phone.page.wait_for_function("() => window.shared").json_value()["type"] == "image/png"

    phone.page.goto(f"/r/{seats[0].code}/story")
    expect(phone.page.locator(".awards .honour")).to_have_text([titles[1], titles[2], titles[0]])

    tv = devices.open("tv", animations="normal", fresh=True).visit(seats[0].spectator(), "/tv")
    assert act(tv) == "last"
    tv.press("See the table")
    expect(tv.page.locator(".reckoning")).to_be_visible()
    devices.excuse_outage()
    tv.page.route("**/finale", lambda route: route.abort())
    with tv.page.expect_event("requestfailed"):
        tv.page.reload()
    expect(tv.page.locator(".reckoning")).to_be_visible()
    expect(tv.page.locator(".finale, .award-slip")).to_have_count(0)
