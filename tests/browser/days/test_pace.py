"""Choosing a game over days, and what its table says of deadlines and of people who are elsewhere."""

import json
import re
from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from app import times
from app.rooms.model.deadline import DAY
from tests.browser.days.scenes import go_away, second_seat_to_roll
from tests.browser.support.chromium import LAN_NAME
from tests.engine.karobar.table import A, B, Table
from tests.support.client import ok

KATHMANDU = "Asia/Kathmandu"


def in_kathmandu(at):
    local = datetime.fromtimestamp(at, ZoneInfo(KATHMANDU))
    return re.compile(rf"{local:%a}\b.*\b{local.hour % 12 or 12}:{local:%M}\s{local:%p}", re.IGNORECASE)


def moments(seat):
    return ok(seat.get("/presence"))["days"]


def test_the_lobby_offers_days_and_its_estimate_follows_seats_and_options(devices, client):
    host = client.open_room()
    asha = devices.open().enter_lobby(host)
    note = asha.page.locator(".lobby .pace")
    told = []

    def expect_estimate():
        told.append(ok(host.get("/estimate"))["days"])
        expect(note).to_contain_text(f"about {told[-1]} days")

    expect(note).to_have_count(0)
    asha.page.get_by_role("switch", name="Play over days").click()
    expect_estimate()
    host.invite("Bela"), host.invite("Chand")
    expect_estimate()
    ok(host.patch("", options={"mode": "classic"}))
    expect_estimate()
    assert len(set(told)) == 3
    expect(asha.page.locator(".seats")).not_to_contain_text("Away")

    asha.choose("Leisurely")
    expect(asha.page.locator(".table-summary")).to_contain_text("Over days: 3 days a move")
    newcomer = devices.open("short-phone")
    newcomer.page.goto(f"/r/{host.code}")
    for seen in (newcomer.page.get_by_text("Over days: 3 days a move").first, newcomer.button("Take a seat")):
        expect(seen).to_be_in_viewport(ratio=1)
    asha.page.get_by_role("switch", name="Play over days").click()
    expect(note).to_have_count(0)
    assert host.snapshot()["table"]["clock"] == "off"


def test_deadlines_absences_and_requests_are_in_the_readers_own_time(devices, server, staged):
    host, bela, chand, _ = staged(second_seat_to_roll())
    page = devices.open("short-phone", timezone_id=KATHMANDU).sit(chand)
    expect(page.dock.locator(".deadline")).to_contain_text(in_kathmandu(moments(host)["deadlines"][0]["at"]))

    server.pass_time(600)
    page.press("I’m away", "More: days away", "Tell the table")
    expect(page.dock).to_contain_text("You are away until")
    assert round((ok(chand.get("/you"))["away_until"] - times.wall()) / DAY) == 3
    page.press("I’m back")
    page.reads("Chand is back.")
    # Nobody else has had a page open for ten minutes.
    expect(page.table).not_to_contain_text(re.compile("offline|minute|gone|stand-in|Move on|Away"))

    page.press("Menu", "Who is here", "Ask to host", "Close")
    asking = page.dock.get_by_text("You become host unless")
    expect(asking).to_be_visible()
    expect(asking).to_contain_text(in_kathmandu(moments(host)["host_answers_by"]))
    until = go_away(bela, 2)["away_until"]
    expect(page.dock.get_by_text("is away until")).to_contain_text(in_kathmandu(until))


def test_a_reminder_that_no_notice_carries_is_copied_over_plain_http(devices, server, staged):
    asha, *others = staged(second_seat_to_roll())
    page = devices.open(url=server.url.replace("127.0.0.1", LAN_NAME)).sit(asha)
    assert not page.page.evaluate("isSecureContext")
    page.press("Remind")
    message = page.field("The reminder")
    expect(message).to_have_value(re.compile(rf"Bela, it is your turn in Karobar!\nhttp\S+/r/{asha.code}$"))
    expect(page.button("Share")).to_have_count(0)
    words = message.input_value()
    page.press("Copy")
    expect(page.toast).to_have_text("Message copied.")
    message.evaluate("(field) => Object.assign(field, { readOnly: false, value: '' })")
    message.press("Control+v")
    expect(message).to_have_value(words)

    # On an ordinary evening it is offered for a player who is not at the table.
    sockets = [seat.connect() for seat in others]
    ok(asha.patch("", table={"clock": "off"}))
    for socket in sockets:
        socket.connection.close()
    server.pass_time(61)
    page.press("Close", "Ping")
    expect(page.sheet).to_contain_text("No notice reaches Bela.")


def test_a_request_for_a_seat_outlasts_its_page(devices, server, staged):
    asha, bela, *_ = staged(second_seat_to_roll())
    first = devices.open(fresh=True).visit(asha.spectator())
    first.press("Lost your seat?")
    first.field("Name at the table").fill("bela")
    first.press("Ask the table")
    expect(first.sheet).to_contain_text("You asked for Bela’s seat.")
    expect(first.sheet).to_contain_text("come back to this page on")
    [claim] = asha.snapshot()["claims"]
    ok(asha.post(f"/claims/{claim['id']}", approve=True))
    expect(first.sheet).to_contain_text("take the seat here between")
    later = first.new_tab()
    first.page.close()

    server.pass_time(DAY + 60)
    later.visit(asha.spectator())
    expect(later.page.locator(f"[data-plate='{B}']")).to_contain_text("You")
    assert bela.get().status_code == 401


def test_the_page_says_whether_it_is_looked_at(devices, staged):
    seats = staged(second_seat_to_roll())
    page, said = devices.open(clock=True), []

    def note(frame):
        if "looking" in (message := json.loads(frame)):
            said.append((message["type"], message["looking"]))

    page.page.on("websocket", lambda socket: socket.on("framesent", note))
    page.sit(seats[A])
    assert said == [("hello", True)]
    page.page.clock.fast_forward("05:01")
    page.wait_until(lambda: ("looking", False) in said)
    page.page.evaluate("dispatchEvent(new Event('online'))")
    page.wait_until(lambda: said[-1] == ("hello", False))
    page.page.keyboard.press("Shift")
    page.wait_until(lambda: said[-1][1])
    page.page.evaluate("""() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }""")
    page.wait_until(lambda: said[-1] == ("looking", False))


def test_a_rematch_keeps_those_who_are_elsewhere(devices, staged):
    seats = staged(Table())
    for seat in seats[1:]:
        ok(seat.act({"type": "resign"}))
    asha = devices.open().sit(seats[A])
    asha.page.get_by_role("dialog", name="Since you left").get_by_role("button", name="To the table").click()
    asha.press("Rematch")
    expect(asha.page).not_to_have_url(re.compile(seats[A].code))
    expect(asha.page.locator("[data-plate]")).to_have_count(len(seats))
