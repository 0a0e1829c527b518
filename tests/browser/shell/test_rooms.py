"""The home page and the lobby."""

import re

from playwright.sync_api import expect

from tests.browser.support.chromium import LAN_NAME
from tests.browser.support.player import answer
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, Table
from tests.support.client import ok
from tests.support.staging import stage


def seats(player):
    return player.page.locator(".seat:not(.free)")


def test_a_code_is_taken_in_any_case_or_as_a_pasted_link(devices, client):
    code = client.open_room().code
    bela = devices.open("small-phone")
    for typed in (code.lower(), f" {code[:3].lower()}-{code[3:]} ", f"http://{LAN_NAME}/r/{code}"):
        bela.page.goto("/")
        bela.field("Room code").fill(typed)
        bela.press("Join")
        expect(bela.page).to_have_url(f"/r/{code}")
    bela.take_a_seat("Bela")
    expect(seats(bela)).to_contain_text(["Asha", "BelaYou"])


def test_a_first_visit_on_a_phone_needs_no_scrolling(devices):
    asha = devices.open("short-phone")
    asha.page.goto("/")
    for width, height in ((375, 553), (390, 844)):
        asha.page.set_viewport_size({"width": width, "height": height})
        expect(asha.button("Open a room")).to_be_in_viewport(ratio=1)
        expect(asha.page.get_by_role("link", name="Learn in five minutes")).to_be_in_viewport(ratio=1)


def test_the_home_page_says_what_is_wrong_with_a_name_or_a_code(devices):
    devices.excuse_refusal(400, "/api/rooms")
    devices.excuse_refusal(404, "/api/rooms/NOSUCH")
    asha = devices.open("small-phone")
    asha.page.goto("/")
    for game in ("Karuba", "Karmaka", "Karobar"):
        asha.choose(game)
        for start in ("Join", "Open a room", "Play against bots"):
            expect(asha.button(start)).to_be_in_viewport(ratio=1)
    for label, typed, button, error in [
        ("Your name", "  ", "Open a room", "Type a name"),
        ("Your name", "x" * 25, "Open a room", "at most 24 characters"),
        ("Room code", "", "Join", "Type the code"),
        ("Room code", "NOSUCH", "Join", "There is no room with that code."),
    ]:
        asha.field(label).fill(typed)
        asha.press(button)
        expect(asha.page.get_by_role("alert").filter(has_text=error)).to_be_visible()
        expect(asha.field(label)).to_be_focused()


def test_the_lobby_says_what_is_wrong_with_a_name(devices, client):
    devices.excuse_refusal(400, "/seats")
    devices.excuse_refusal(409, "/seats")
    host, bela = client.open_room(), devices.open()
    bela.follow_invite(host.code)
    for name, error in [("", "Type a name"), ("ASHA", "already has that name"), ("x" * 25, "at most 24")]:
        bela.take_a_seat(name)
        expect(bela.page.get_by_role("alert").filter(has_text=error)).to_be_visible()
        expect(bela.field("Your name")).to_have_value(name)
    assert len(host.snapshot()["seats"]) == 1


def test_the_link_can_be_copied_over_plain_http(devices, server, client):
    code, url = client.open_room().code, f"http://{LAN_NAME}:{server.port}"
    bela = devices.open(url=url)
    bela.follow_invite(code)
    assert bela.page.evaluate("navigator.clipboard") is None
    expect(bela.field("Room link")).to_have_value(f"{url}/r/{code}")
    bela.press("Copy")
    expect(bela.toast).to_have_text("Link copied.")
    bela.field("Your name").press("ControlOrMeta+v")
    expect(bela.field("Your name")).to_have_value(f"{url}/r/{code}")


def test_the_host_picks_a_piece_and_a_length_and_adds_and_removes_a_bot(devices, client):
    host = client.open_room()
    asha = devices.open("small-phone").enter_lobby(host)
    asha.expect_dark("Start the game", "Invite a friend or add a bot first")
    asha.press("Add a bot")
    expect(seats(asha)).to_contain_text(["Asha", "Normal bot"])
    asha.press("Remove")
    expect(seats(asha)).to_have_count(1)

    bela = devices.open().enter_lobby(host.invite("Bela"))
    asha.choose("Lantern")
    asha.choose("Standard")
    expect(bela.page.get_by_role("radio", name="Lantern")).to_be_disabled()
    expect(bela.page.locator("p.option", has_text="Length")).to_contain_text("Standard")
    expect(bela.page.get_by_text("Waiting for Asha to start the game")).to_be_visible()
    expect(bela.button("Add a bot").or_(bela.button("Remove"))).to_have_count(0)
    asha.press("Start the game")
    expect(bela.page.locator(".ribbon")).to_contain_text("Quarter 1 of 20")
    expect(bela.page.locator("[data-plate='0'] img")).to_have_attribute("src", re.compile("<title>Lantern"))
    expect(asha.dock).to_be_focused()


def test_a_removed_player_is_told_and_can_join_again(devices, client):
    devices.excuse_refusal(401, "/api/rooms/")
    asha = devices.open().enter_lobby(host := client.open_room())
    bela = devices.open()
    bela.page.goto(f"/r/{host.code}")
    bela.take_a_seat("Bela")
    expect(bela.button("Leave your seat")).to_be_visible()
    asha.press("Remove Bela")
    expect(bela.toast).to_have_text("This device no longer holds that seat.")
    bela.press("Take a seat")
    expect(seats(bela)).to_contain_text(["Asha", "BelaYou"])
    bela.press("Leave your seat")
    expect(bela.button("Take a seat")).to_be_visible()
    expect(seats(asha)).to_have_count(1)


def test_a_reload_and_a_second_tab_are_the_same_seat(devices, client):
    host, bela = client.open_room(), devices.open()
    bela.page.goto(f"/r/{host.code}")
    bela.take_a_seat("Bela")
    expect(seats(bela)).to_contain_text(["Asha", "BelaYou"])
    bela.page.reload()
    expect(seats(bela)).to_contain_text(["Asha", "BelaYou"])
    ok(host.post("/start"))
    tab = bela.new_tab().visit(host)
    tab.press("Bank")
    expect(tab.sheet).to_contain_text("You would owe₹105")
    tab.press("Borrow ₹100")
    bela.reads("You borrowed ₹100.")
    expect(bela.cash(B)).to_have_text("₹1,100")


def test_a_full_room_offers_no_seat(devices, client):
    late = devices.open()
    late.page.goto(f"/r/{client.lobby(6)[0].code}")
    expect(late.page.get_by_text("Every seat is taken.")).to_be_visible()
    expect(late.button("Take a seat")).to_have_count(0)


def test_a_latecomer_watches(devices, server, client):
    asha, *_ = stage(server, client, Table().state, dice=[4, 5])
    late = devices.open("small-phone").visit(asha.spectator())
    expect(late.dock).to_contain_text("You are watching this game.")
    answer(asha, "roll")
    expect(late.status).to_have_text("Asha to buy Kyoto, or auction it")
    expect(late.dock.locator(".options").or_(late.button("Bank")).or_(late.button("Deals"))).to_have_count(0)
    late.press("Log")
    expect(late.sheet).to_contain_text("Asha landed on Kyoto.")


def test_a_room_opened_from_a_tv_is_hosted_by_the_first_to_join(devices):
    tv = devices.open("tv")
    tv.page.goto("/")
    tv.press("Open on this TV")
    expect(tv.page.get_by_text("The first to join is the host")).to_be_visible()
    expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()
    asha = devices.open("phone")
    asha.page.goto("/")
    asha.field("Room code").fill(tv.page.locator(".room-code").text_content())
    asha.press("Join")
    asha.take_a_seat("Asha")
    asha.press("Add a bot", "Start the game")
    expect(tv.page.locator(".plate")).to_have_count(2)
    expect(tv.page.get_by_role("img", name="QR code")).to_be_visible()


def test_the_tv_in_a_seated_players_browser_is_sent_no_secret(seated):
    table = Table()
    table.auction(k.JAIPUR)
    table.bid(A, 770)
    asha, *_ = seated(table)
    asha.press("Peek")
    expect(asha.dock).to_contain_text("You bid ₹770")
    tv, frames = asha.new_tab(), []
    tv.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    tv.page.goto("/")
    tv.field("Room code").fill(asha.seat.code)
    tv.press("Show on this TV")
    expect(tv.status).to_have_text("Bela and Chand to bid for Jaipur")
    expect(tv.dock.get_by_role("button")).to_have_count(0)
    expect(tv.table).not_to_contain_text("₹770")
    assert '"private":null' in frames[0]
    assert not any('"envelope"' in frame for frame in frames)


def test_markup_in_a_name_is_shown_as_typed_everywhere(devices, client):
    name = "<b>x</b>"
    asha = devices.open()

    def shown_in(*places):
        for place in places:
            expect(place).to_contain_text(name)
        expect(asha.page.locator("b", has_text=re.compile("^x$"))).to_have_count(0)

    host = client.open_room(name)
    asha.enter_lobby(host.invite("Asha"))
    shown_in(seats(asha).first, asha.page.locator(".waiting"))
    ok(host.post("/start"))
    ok(host.act({"type": "offer", "to": B, "give": {"cash": 5}}))
    shown_in(asha.toast, asha.log, *map(asha.page.locator, ["[data-plate='0']", ".slip", "[role=log]"]))
    shown_in(asha.tile(k.MERIDIAN))
    for sheet in ("Deeds", "Log", "Deals"):
        asha.press(sheet)
        shown_in(asha.sheet)
        asha.press("Close")
    asha.press("Deals", "Accept", "Accept")
    shown_in(asha.page.locator(".machine"))
    expect(asha.sheet).to_have_count(0)
    asha.press("Menu", "Resign", "Resign")
    shown_in(asha.page.get_by_role("region", name="The reckoning"))
