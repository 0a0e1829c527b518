"""Nobody is shut out of their own seat, and the page says truly what has become of it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import Viewer
from tests.browser.shell.room import scenes
from tests.browser.shell.room.test_seats import answer_claim, ask_for_seat
from tests.browser.support import reach
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C
from tests.support.client import Client, ok
from tests.support.servers import ServerThread
from tests.support.staging import cookie, stage


def read_recovery_code(player):
    return player.page.locator(".recovery-code").text_content()


def test_a_shared_phone_dies_and_its_code_brings_both_seats_to_the_servers_new_address(server, devices):
    phone = devices.open("phone")
    phone.page.goto("/?game=karuba")
    phone.field("Your name").fill("Asha")
    phone.press("Open a room", "Share this device")
    phone.field("Their name").fill("Bela")
    phone.press("Seat them")
    expect(phone.page.locator(".seat", has_text="Bela")).to_contain_text("On this device")
    phone.press("Write down your recovery code")
    code = read_recovery_code(phone)
    phone.press("Close", "Start the game")
    expect(phone.page.get_by_role("heading", name="Pass it to")).to_be_visible()
    phone.page.goto("about:blank")

    spare = devices.open("phone", url=server.url.replace("127.0.0.1", "localhost"))
    spare.page.goto("/")
    spare.press("Lost your tables?")
    spare.field("Recovery code").fill(code.lower())
    spare.press("Get them", "It’s mine")
    spare.page.get_by_role("link", name="Karuba · Your turn").click()
    for name in ("Asha", "Bela"):
        expect(spare.button(f"I am {name}")).to_be_visible()


def test_two_who_lost_their_phones_carry_on_from_a_friends_by_code_and_by_request(server, gather):
    seats, (asha, chand) = gather(k.Table(3), [A, C], "phone")
    asha.press("Menu", "Recovery code")
    code = read_recovery_code(asha)
    asha.page.goto("about:blank")
    server.pass_time(60)
    chand.press("Menu", "Add a seat")
    chand.field("Recovery code").fill(code)
    chand.press("Use the code", "I am Chand", "Menu", "Add a seat")
    chand.field("Name at the table").fill("Bela")
    chand.press("Ask the table")
    expect(chand.sheet).to_contain_text("It is approved")
    server.pass_time(60)
    chand.press("Chand: hand the device over")
    expect(chand.page.get_by_role("button", name="I am")).to_have_count(3)
    chand.press("I am Asha")
    expect(chand.button("Roll")).to_be_enabled()
    assert seats[B].get().status_code == 401


def test_a_request_is_cancelled_and_corrected_and_its_refusal_is_seen_with_the_sheet_closed(gather, devices):
    devices.excuse_refusal(409, "/handover")
    seats, _ = gather(k.Table(3), [])
    lost = devices.open("phone").visit(seats[A].spectator())
    lost.press("Lost your seat?")
    ask_for_seat(lost, "Bela")
    expect(lost.sheet).to_contain_text("Nobody who could approve is here now.")
    lost.press("Cancel the request")
    lost.wait_until(lambda: not seats[A].snapshot()["claims"])
    expect(lost.field("Name at the table")).to_have_value("Bela")
    ask_for_seat(lost, "Chand")
    lost.press("Close")
    expect(lost.dock).to_contain_text("You asked for Chand’s seat.")
    [claim] = seats[A].snapshot()["claims"]
    ok(seats[A].post(f"/claims/{claim['id']}", approve=False))
    expect(lost.dock).to_contain_text("The table did not approve that request.")


def test_a_locked_lobby_gives_a_seat_back(server, client, devices):
    devices.excuse_refusal(409, "/handover")
    host, _ = client.lobby(2)
    ok(host.patch("", table={"locked": True}))
    asha, bela = devices.open().enter_lobby(host), devices.open("phone")
    server.pass_time(60)
    bela.page.goto(f"/r/{host.code}")
    number = ask_for_seat(bela, "Bela")
    expect(asha.button("Answer")).to_be_visible()
    answer_claim(asha, number, "Approve")
    expect(bela.page.locator(".seat", has_text="Bela")).to_contain_text("You")


def test_the_owner_of_a_seat_that_the_rival_took_is_told_at_home_and_takes_it_back(server, gather):
    seats, (asha,) = gather(k.Table(2), [A], "phone")
    asha.page.goto("about:blank")
    asha.wait_until(lambda: not ok(seats[B].get("/presence"))["online"])
    server.pass_time(60)
    claim = ok(seats[B].spectator().post("/claims", name="Asha"))
    ok(seats[B].post(f"/claims/{claim['id']}", approve=True))
    ok(seats[B].spectator().post("/handover", key=claim["key"]))
    asha.page.goto("/")
    asha.page.get_by_role("link", name="Karobar · Seat taken over").click()
    expect(asha.dock).to_contain_text("The table gave Asha’s seat to another device.")
    asha.press("Take it back")
    expect(asha.button("Roll")).to_be_enabled()
    expect(asha.button("Take it back")).to_have_count(0)


def test_a_phone_whose_seat_has_moved_says_so_in_a_locked_room_and_when_it_comes_back_later(gather, devices):
    devices.excuse_refusal(401, "/api/rooms/")
    devices.excuse_refusal(403, "/api/rooms/")
    seats, _ = gather(k.Table(2), [])
    ok(seats[A].patch("", table={"locked": True}))
    phone, asleep = devices.open("phone").sit(seats[A]), devices.open("phone")
    asleep.page.context.add_cookies([cookie(seats[A], phone.url)])
    phone.press("Menu", "Move my seat")
    key = phone.field("Link to your seat").input_value().partition("#move=")[2]
    ok(seats[A].spectator().post("/handover", key=key))
    expect(phone.sheet).to_contain_text("Your seat is on the other device now")
    asleep.page.goto(f"/r/{seats[A].code}")
    expect(asleep.toast).to_have_text("This device no longer holds that seat.")


def test_a_seats_link_warns_when_it_cannot_leave_this_computer_and_says_when_it_has_run_out(
    tmp_path, devices
):
    with ServerThread(tmp_path, container=True) as server, Client(server.url) as client:
        asha = devices.open(url=server.url, clock=True).sit(client.table(2)[A])
        asha.press("Menu", "Move my seat")
        expect(asha.sheet).to_contain_text("This link works only on this computer.")
        asha.field("This computer’s address").fill("192.168.1.20")
        asha.press("Use it")
        expect(asha.field("Link to your seat")).to_have_value(
            re.compile(r"^http://192.168.1.20:\d+/r/\w+#move=")
        )
        expect(asha.sheet.locator(".qr")).to_be_visible()
        asha.page.clock.fast_forward("10:01")
        expect(asha.sheet).to_contain_text("That link has run out.")
        asha.page.goto("about:blank")


def test_with_cookies_blocked_every_way_to_a_seat_says_so_and_takes_none(server, client, devices):
    lobby, playing = client.open_room(), stage(server, client, k.Table(3).state, bots=[C])[A]
    key, before = ok(playing.post("/move"))["key"], (lobby.snapshot(), playing.snapshot())
    visitor, opened = devices.open("phone", fresh=True), []
    page = visitor.page

    def without_cookies(route):
        """Sent by a client that keeps none, as a browser that blocks them would."""
        asked = route.request
        opened.extend([asked.url] if asked.url.endswith("/api/rooms") else [])
        answer = client.http.request(asked.method, asked.url, content=asked.post_data)
        route.fulfill(status=answer.status_code, json=answer.json())

    page.route(
        "**/api/**", lambda route: route.fallback() if "svg" in route.request.url else without_cookies(route)
    )

    def is_told(label, place):
        visitor.press(label)
        expect(place.filter(has_text="This browser blocks cookies")).to_have_count(1)

    page.goto("/")
    visitor.field("Your name").fill("Dev")
    assert page.evaluate("navigator.cookieEnabled")
    is_told("Open a room", page.locator("#open .error"))
    visitor.follow_invite(lobby.code)
    is_told("Take a seat", page.locator(".joining"))
    page.goto(f"/r/{playing.code}#move={key}")
    is_told("Move it here", visitor.toast)
    visitor.press("Join in")
    for label in ("Take the seat", "Ask the table", "Use the code"):
        is_told(label, page.locator(".joining", has=page.get_by_role("button", name=label)))
    assert (opened, lobby.snapshot(), playing.snapshot()) == ([], *before)


def test_the_code_box_takes_a_link_or_a_code_out_of_its_sentence(client, devices):
    host = client.open_room()
    code, key = host.code, ok(host.post("/move"))["key"]
    visitor = devices.open("phone")
    for pasted, path in {
        f"Come to http://192.168.1.20:8000/r/{code}, we start at 8!": f"/r/{code}",
        f"(On the big screen: https://games.example.org/karavan/r/{code}/tv).": f"/r/{code}/tv",
        f"The code is {code.lower()}. See you!": f"/r/{code}",
        f"{code[:3]} – {code[3:]}": f"/r/{code}",
        "Beat this: http://old.example/?game=karuba, if you can": "/?game=karuba",
        f"My seat “http://old.example/r/{code}#move={key}”, thanks": f"/r/{code}",
    }.items():
        visitor.page.goto("/")
        visitor.field("Room code").fill(pasted)
        visitor.press("Join")
        expect(visitor.page).to_have_url(visitor.url + path)
    expect(visitor.sheet).to_contain_text("Move the seat here?")
    visitor.page.goto("about:blank")
    visitor.page.goto(f"/r/{code}#move={key}). चलो & 100% + more")
    visitor.press("Move it here")
    expect(visitor.page.locator(".seat", has_text="Asha")).to_contain_text("You")


@pytest.mark.parametrize(
    "scene", ["recovery_code", "lost_tables", "second_seat", "seat_taken", "removed", "locked", "lobby_claim"]
)
def test_every_tap_reaches_its_target_on_a_small_phone(server, client, devices, scene):
    page = devices.open("phone").page
    getattr(scenes, scene)(Viewer(page, server, client))
    assert reach.out_of_reach_on_phones(page) == []
