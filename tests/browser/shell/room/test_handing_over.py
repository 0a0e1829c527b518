"""On a shared device, nothing that one player began is finished as the other."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.wire import Wire
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B
from tests.support.client import ok
from tests.support.staging import cookie, stage


@pytest.fixture
def auction(server, client, devices):
    """Asha has the phone that she shares with Bela, and all three are to bid."""
    table = k.Table(3)
    table.auction(k.JAIPUR)
    seats, phone = stage(server, client, table.state), devices.open("phone", fresh=True)
    wire = Wire(phone.page)
    phone.page.context.add_cookies([cookie(seats[each], server.url) for each in (A, B)])
    phone.page.goto(f"/r/{seats[A].code}")
    phone.press("I am Asha")
    return seats, phone, wire


@pytest.mark.parametrize("fault", ["go_silent", "lose_answers"])
def test_an_unanswered_bid_is_made_by_its_own_player_before_the_next_gets_the_table(auction, fault):
    seats, phone, wire = auction
    phone.dock.get_by_role("textbox").fill("370")
    getattr(wire, fault)()
    phone.press("Seal", "Asha: hand the device over")
    wire.mend()
    phone.press("I am Bela")
    expect(phone.dock.get_by_role("textbox")).to_have_value("")
    assert seats[A].snapshot()["waiting_on"] == [1, 2]
    assert len({sent["id"] for sent in wire.actions}) == 1


def test_the_curtain_says_what_it_waits_for_while_the_line_is_down(auction):
    _, phone, wire = auction
    wire.go_silent()
    phone.press("Pass", "Asha: hand the device over", "I am Bela")
    expect(phone.page.locator(".curtain")).to_contain_text("Asha’s move is still on its way")


def test_a_question_that_was_open_for_a_player_whose_seat_has_gone_is_not_left_for_the_other(
    server, client, devices
):
    devices.excuse_refusal(401, "/api/rooms/")
    seats, phone = stage(server, client, k.Table(3).state), devices.open("phone")
    phone.page.context.add_cookies([cookie(seats[each], server.url) for each in (A, B)])
    phone.page.goto(f"/r/{seats[A].code}")
    phone.press("I am Asha", "Menu", "Resign")
    expect(phone.sheet).to_contain_text("Resign?")
    ok(seats[A].spectator().post("/handover", key=ok(seats[A].post("/move"))["key"]))
    expect(phone.button("I am Bela")).to_be_visible()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
