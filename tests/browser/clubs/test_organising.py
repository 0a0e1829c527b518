"""Starting and running a club, and what its other pages then see."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.clubs.scenes import become
from tests.support.client import Client, ok
from tests.support.clubs import stage_club, start_club
from tests.support.servers import ServerThread


def poll(*players):
    """As when a phone finds its network, which spares waiting for the next poll."""
    for player in players:
        player.page.evaluate("dispatchEvent(new Event('online'))")


def test_an_organiser_runs_a_season(devices, server):
    asha, bela = devices.open(), devices.open("short-phone")
    with Client(server.url, True) as device:
        club = stage_club(server, device, members=4, games=30)
        become(asha.page, device)
        asha.page.goto(f"/#club={club.shown()['id']}")
        counted, card = asha.page.locator(".counted"), asha.page.locator(".score-card").first
        expect(counted).to_have_text("30 games count.")

        asha.press("Older games", "Strike game 22")
        asha.field("Reason").fill("<b>x</b>")
        asha.press("Strike it")
        expect(card).to_contain_text(re.compile("Game 22.*Struck by Asha.*<b>x</b>"))
        expect(counted).to_have_text("29 games count.")
        asha.press("Reinstate game 22")
        expect(counted).to_have_text("30 games count.")

        asha.press("Organise the club", "The usual game")
        for choice in ("Karuba", "Brisk"):
            asha.sheet.get_by_role("radio", name=choice).click()
        asha.wait_until(
            lambda: [club.shown()["usual"][key] for key in ("game", "clock")] == ["karuba", "brisk"]
        )
        asha.press("Close", "Bela", "Let them back in")
        way_back = asha.field("The way back in").input_value()
        bela.page.goto(way_back[way_back.index("/c/") :])
        expect(bela.sheet).to_contain_text("This link is for Bela.")
        assert "#" not in bela.page.url
        bela.press("Yes, that’s me", "Your membership", "Ask to organise")
        expect(bela.sheet).to_contain_text("Bela asks to be an organiser")
        expect(bela.page.get_by_role("button", name=re.compile("Organise the club|Strike"))).to_have_count(0)

        # Zoya has played as a guest, and has joined twice.
        with Client(server.url, True) as phone:
            club.seen_by(phone).join("Zoya K").join("Zoya again")
        poll(asha)
        asha.page.keyboard.press("Escape")
        expect(asha.page.get_by_role("dialog")).to_have_count(2)
        asha.page.keyboard.press("Escape")
        asha.press("Zoya again")
        asha.sheet.get_by_label("Played before as a guest").select_option("Zoya")
        asha.press("Credit", "Credit")
        expect(asha.page.locator(".standings")).to_contain_text("Zoya again")
        asha.sheet.get_by_label("The same person").select_option(label="Zoya K")
        asha.press("Merge", "Merge")
        expect(asha.page.locator(".standings")).to_contain_text("Zoya K")
        asha.press("Zoya K", "Remove from the club")
        asha.page.get_by_role("switch", name="Take the name off").click()
        asha.sheet.get_by_role("button", name="Remove", exact=True).click()
        expect(asha.page.locator(".standings")).to_contain_text("A former member")

        leader = asha.page.locator(".standings .name").first.text_content()
        asha.press("Close the season", "Name the champion")
        expect(asha.page.locator(".ceremony")).to_contain_text(f"Champion of season 1{leader}")
        asha.press("On to season 2", "Agree")
        expect(asha.page.locator(".request")).to_have_count(0)
        assert [each["name"] for each in club.shown()["members"] if each["organiser"]] == ["Asha", "Bela"]
        expect(counted).to_have_count(0)
        asha.page.get_by_role("combobox", name="Season").select_option(label="All time")
        expect(counted).to_have_text("30 games count.")


def test_a_member_who_is_let_back_in_is_led_to_the_seat_on_the_lost_phone(devices, server):
    with Client(server.url, True) as ashas, Client(server.url, True) as lost:
        club, belas_view = start_club(ashas, lost)
        table = belas_view.open_table()
        ok(table.post("/bots"))
        ok(table.post("/start"))
        way_back = ok(club.post(f"/members/{belas_view.you()[0]}/link"))["url"]
    bela = devices.open("short-phone")
    bela.page.goto(way_back[way_back.index("/c/") :])
    bela.press("Yes, that’s me")
    expect(bela.page.locator(".ways-in > *")).to_have_text(["Lost your seat?"])
    expect(bela.page.locator(".ways-in > a")).to_have_attribute("href", f"/r/{table.code}")


def test_a_page_outlasts_an_outage_and_a_new_link_but_not_its_club(devices, server):
    asha, visitor = devices.open(), devices.open("short-phone", fresh=True)
    devices.excuse_refusal(404, "/api/clubs/")
    devices.excuse_outage()
    with Client(server.url, True) as device, Client(server.url, True) as phone:
        [club] = start_club(device)
        become(asha.page, device)
        for player in (asha, visitor):
            player.page.goto(f"/c/{club.key}")
        name = visitor.field("Your name")
        name.fill("Zo")
        places = [name.bounding_box()]
        asha.page.set_viewport_size({"width": 375, "height": 300})
        board = asha.page.locator(".empty-board")
        board.scroll_into_view_if_needed()
        places.append(board.bounding_box())
        visitor.page.context.set_offline(True)
        expect(visitor.offline).to_be_visible()
        club.seen_by(phone).join("Bela").open_table()
        visitor.page.context.set_offline(False)
        expect(visitor.button("Sit down as a guest")).to_be_visible()
        expect(visitor.offline).to_be_hidden()
        expect(name).to_be_focused()
        expect(name).to_have_value("Zo")
        poll(asha)
        expect(asha.page.locator(".club-table")).to_be_attached()
        assert [name.bounding_box()["y"], board.bounding_box()["y"]] == [
            pytest.approx(box["y"], abs=1) for box in places
        ]
        assert len(club.shown()["members"]) == 2

        key = ok(club.post("/key"))["key"]
    poll(asha, visitor)
    expect(visitor.page.get_by_role("heading", name="This link no longer works")).to_be_visible()
    expect(asha.page).to_have_url(f"/c/{key}")
    asha.press("Organise the club", "Replace the link", "Replace it")
    expect(asha.field("The club’s link").last).not_to_have_value(re.compile(key))
    expect(asha.page.get_by_role("dialog", name="Invite your friends")).to_be_visible()
    asha.press("Close", "Delete the club", "Delete it")
    expect(asha.page).to_have_url("/")
    assert asha.page.request.get("/api/clubs").json() == {"clubs": []}


def test_a_club_is_started_from_home_with_the_servers_password(devices, tmp_path):
    devices.excuse_refusal("40[13]", "/api/clubs")
    with ServerThread(tmp_path, room_password="sesame") as server:
        asha = devices.open("short-phone", url=server.url)
        asha.page.goto("/")
        asha.field("Your name").fill("Asha")
        asha.press("Play every week? Start a club")
        asha.field("The club’s name").fill("<b>x</b>")
        asha.press("Start the club")
        expect(asha.sheet.locator(".error")).to_contain_text("password")
        asha.sheet.get_by_label("This server’s password").fill("sesame")
        asha.press("Start the club")
        expect(asha.page.get_by_role("heading", level=1)).to_have_text("<b>x</b>")
        expect(asha.page.get_by_alt_text("QR code of the club’s link")).to_be_visible()

        asha.press("Your membership")
        expect(asha.sheet).to_contain_text("This device gets no notices yet.")
        expect(asha.button("Organise the club")).to_be_visible()
        asha.press("Someone else on this device")
        asha.field("Their name").fill("Chhotu")
        asha.press("Join the club")
        expect(asha.page.get_by_role("dialog")).to_have_count(1)
        asha.press("Close", "Open a table", "Sit down as Chhotu")
        expect(asha.page.locator(".seat .name")).to_have_text(["Asha", "Chhotu"])
        asha.page.goto("/")
        expect(asha.page.get_by_role("region", name="Your clubs")).to_contain_text(
            "2 members 1 table is open"
        )
        asha.page.goto("about:blank")
