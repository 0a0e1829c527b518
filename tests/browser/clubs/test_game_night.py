"""A club from its first evening on, with the phones and the TV that a real one has."""

import re
import time
import uuid

from playwright.sync_api import expect

from tests.browser.clubs.scenes import become
from tests.browser.support import checks
from tests.support.client import Client, Seat, ok
from tests.support.clubs import start_club, win
from tests.support.servers import PATIENCE

ROOM, ROOM_TV = re.compile(r"/r/\w+$"), re.compile(r"/r/\w+/tv$")
MARKUP = "<b>x</b>"


def code_of(player):
    expect(player.page).to_have_url(ROOM)
    return player.page.url.rpartition("/")[2]


def resign(player):
    body = {"id": uuid.uuid4().hex, "action": {"type": "resign"}}
    expect(player.table).to_be_visible()
    expect(player.page.request.post(f"/api/rooms/{code_of(player)}/actions", data=body)).to_be_ok()


def link(player, name):
    return player.page.get_by_role("link", name=name)


def let_time_pass(tv, until_at):
    """A second of the TV's time for each look, so that its socket keeps up."""
    give_up = time.monotonic() + PATIENCE
    while until_at not in tv.page.url:
        assert time.monotonic() < give_up
        tv.page.clock.fast_forward(1000)


def leap(tv, seconds):
    tv.page.clock.set_system_time(tv.page.evaluate("Date.now()") / 1000 + seconds)


def test_an_evening_becomes_a_club_whose_tv_follows_its_next_game(devices):
    asha, bela, guest = (devices.open("short-phone") for _ in range(3))
    asha.page.goto("/?game=karmaka")
    asha.field("Your name").fill("Asha")
    asha.press("Open a room")
    bela.page.goto(f"/r/{code_of(asha)}")
    bela.take_a_seat(MARKUP)
    asha.press("Start the game")
    resign(bela)

    expect(asha.button("New club")).to_be_visible()
    expect(asha.dock.locator(".endings > *")).to_have_text(
        ["See the table", "Story and replay", "Another game", "Rematch"]
    )
    asha.press("New club")
    expect(asha.sheet).to_contain_text("tonight’s results come along")
    asha.field("The club’s name").fill("<i>Fridays</i>")
    asha.press("Start the club")
    expect(bela.dock).to_contain_text("You are now a member of <i>Fridays</i>.")
    bela.reads("Asha starts the club <i>Fridays</i>.")
    assert not checks.faults_on_a_phone(bela.page)
    link(asha, "Go to the club").click()
    expect(asha.page.locator(".standings .name")).to_have_text(["Asha", MARKUP])
    club = asha.page.url

    tv = devices.open("tv", clock=True)
    tv.page.goto(club)
    expect(link(tv, "Show on this TV")).to_be_in_viewport()
    link(tv, "Show on this TV").click()
    expect(tv.page.locator(".rule")).to_contain_text("10 points")
    expect(tv.page.locator(".here")).to_contain_text("Asha")
    asha.press("Open a table")
    bela.page.goto(f"/r/{code_of(asha)}")
    bela.press("Sit down as")
    guest.page.goto(club)
    guest.press("Sit down as a guest")
    guest.sheet.get_by_label("Your name").fill("Zoya")
    guest.press("Take a seat")
    expect(link(guest, "A table of <i>Fridays</i>")).to_have_attribute("href", re.compile("/c/"))
    expect(tv.page).to_have_url(ROOM_TV)
    expect(tv.page.locator(".seat .name")).to_have_text(["Asha", MARKUP, "Zoya"])

    asha.press("Start the game")
    resign(bela)
    resign(asha)
    guest.press("Club")
    expect(guest.page.locator(".score-card").first.locator("li").first).to_have_text("1Zoya guest+10.0")
    expect(guest.page.locator(".standings .name")).to_have_text(["Asha", MARKUP])
    expect(guest.field("Your name")).to_have_value("Zoya")
    expect(guest.page.locator(".enrolling")).to_contain_text("under the same name")
    guest.press("Join the club")
    expect(guest.page.locator(".standings .name")).to_have_text(["Asha", "Zoya", MARKUP])

    # The TV goes on to the rematch, and comes back once that has ended too.
    first = tv.page.url
    bela.page.goto("about:blank")
    asha.press("Rematch", "On to Karmaka")
    expect(tv.page).not_to_have_url(first)
    asha.press("Add a bot", "Start the game")
    resign(asha)
    expect(link(tv, "Watch the replay")).to_be_visible()
    leap(tv, 90)
    let_time_pass(tv, f"{club}/tv")
    # Karmaka places those who resign together, so they tied in the second game.
    expect(tv.page.locator(".standings td:last-child")).to_have_text(["12.5", "10.0", "2.5"])
    expect(guest.page.locator(".score-card").first).to_contain_text("Does not count")


def test_a_full_table_leads_to_a_second_and_a_tv_chooses_between_them(devices, server, client):
    with Client(server.url, True) as ashas, Client(server.url, True) as belas:
        club, belas_view = start_club(ashas, belas, game="karmaka")
        first = Seat(client, club.open_table().code)
        *_, leaver = (first.invite(name) for name in ("Chand", "Dev", "Esha"))
        bela = devices.open("short-phone")
        become(bela.page, belas)
        bela.page.goto(f"/c/{club.key}")
        expect(bela.page.locator(".tonight")).to_contain_text("Every seat is taken. Open another table")
        expect(link(bela, "Watch")).to_be_visible()
        ok(leaver.delete("/seats/3"))
        bela.press("Sit down")
        assert code_of(bela) == first.code

        link(bela, "A table of Friday night").click()
        expect(link(bela, "Back to your seat")).to_be_in_viewport()
        expect(bela.button("Open another table")).to_contain_text("Gives up your other seat")
        bela.press("Another game", "Karuba")
        second = code_of(bela)
        seated = [[seat["name"] for seat in table["seats"]] for table in belas_view.shown()["tables"]]
        assert seated == [["Asha", "Chand", "Dev"], ["Bela"]]

        tv = devices.open("tv", clock=True)
        tv.page.goto(f"/c/{club.key}/tv")
        expect(tv.page.locator(".club-table.next")).to_contain_text("Karmaka")
        for key in ("ArrowDown", "ArrowDown", "Enter"):
            tv.page.keyboard.press(key)
        expect(tv.page).to_have_url(re.compile(f"/r/{second}/tv$"))

        # Once that lobby is empty, the TV comes back and takes the other, at which nobody has a page open.
        bela.press("Leave your seat")
        expect(tv.page.locator(".seat .name")).to_have_count(0)
        let_time_pass(tv, first.code)
        expect(tv.page.locator(".seat .name")).to_have_count(3)
        leap(tv, 120)
        let_time_pass(tv, "/c/")
        expect(tv.page.locator(".club-table")).to_contain_text("Karmaka")
        expect(tv.page.locator(".club-table.next")).to_have_count(0)
        ok(Seat(ashas, first.code).post("/start"))
        let_time_pass(tv, first.code)


def test_a_guest_who_came_by_the_rooms_code_is_told_how_to_join(devices, server, client):
    with Client(server.url, True) as ashas:
        [club] = start_club(ashas)
        _, seat = win(club, (client, "Zoya"))
    zoya = devices.open("short-phone").sit(seat)
    zoya.press("Club")
    expect(zoya.sheet).to_contain_text("You played as a guest of Friday night. Ask a member")
