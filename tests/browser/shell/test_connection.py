"""Rivals, dead sockets and a killed server: none of them costs a player anything."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import answer, unhurried_client
from tests.browser.support.wire import Wire
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C, Table
from tests.support.client import ok
from tests.support.servers import ServerProcess
from tests.support.staging import stage


@pytest.fixture
def wired(devices, server, client):
    def sit(table, screen="laptop", dice=(), **device):
        first, *others = stage(server, client, table.state, dice=dice)
        player = devices.open(screen, fresh=True, **device)
        wire = Wire(player.page)
        return wire, player.sit(first), *others

    return sit


def reconnect(wire, player, meanwhile):
    wire.go_silent()
    wire.cut()
    expect(player.offline).to_be_visible()
    meanwhile()
    wire.mend()
    wire.cut()
    expect(player.offline).to_be_hidden()
    player.catch_up()


@pytest.mark.parametrize(("meanwhile", "sockets"), [("nothing", 1), ("cut", 2), ("long wait", 2)])
def test_the_socket_opens_while_the_game_loads_and_is_replaced_if_it_is_no_good(wired, meanwhile, sockets):
    wire, asha, *_ = wired(Table())
    held, earlier = [], len(wire.sockets)
    asha.page.route("**/api/games/*", lambda route: held.append(route))
    asha.page.reload(wait_until="commit")
    asha.wait_until(lambda: held and len(wire.sockets) > earlier)
    if meanwhile == "cut":
        wire.cut()
    elapsed = 19_900 if meanwhile == "long wait" else 0
    asha.page.evaluate("(elapsed) => { performance.now = () => elapsed; }", elapsed)
    held[0].continue_()
    expect(asha.dock.locator(".button.primary")).to_be_enabled()
    assert len(wire.sockets) == earlier + sockets


def test_a_half_written_bid_keeps_its_text_caret_and_focus(wired):
    table = Table(4)
    table.auction(k.JAIPUR)
    wire, asha, bela, chand, _ = wired(table, "small-phone", animations="brisk")
    bid, keys = asha.field("Your bid"), asha.page.keyboard
    bid.tap()
    keys.type("10")
    keys.press("ArrowLeft")
    answer(bela, "bid", amount=50)
    asha.catch_up()
    reconnect(wire, asha, meanwhile=lambda: answer(chand, "pass"))
    expect(bid).to_be_focused()
    keys.type("7")
    expect(bid).to_have_value("170")
    keys.press("Enter")
    expect(asha.dock).to_contain_text("Your envelope is sealed.")
    assert asha.seat.snapshot()["view"]["private"]["envelope"] == 170


def test_a_half_written_offer_keeps_its_text_focus_and_scroll(wired):
    table = Table(first=B)
    table.give(A, *k.HERITAGE, *k.SUNLIT, *k.TECH, *k.AIRPORTS)
    table.give(C, *k.GRAND, *k.TRADE)
    table.set(B, position=k.HOLD)
    wire, asha, bela, chand = wired(table, "small-phone", dice=[3, 5])
    asha.press("Deals")
    asha.choose("Chand")
    asha.press("Kyoto")
    cash, keys = asha.field("Cash you get"), asha.page.keyboard
    cash.tap()
    keys.type("12")
    expect(asha.sheet).to_contain_text("and get ₹12")
    body = asha.sheet.locator(".sheet-body")
    scrolled = body.evaluate("(body) => (body.scrollTop = 60) && body.scrollTop")
    assert scrolled > 0

    ok(chand.act({"type": "offer", "to": A, "give": {"cash": 5}}))
    answer(chand, "mortgage", space=k.PARIS)
    answer(bela, "roll")
    asha.catch_up()
    reconnect(wire, asha, meanwhile=lambda: answer(bela, "buy"))
    expect(cash).to_be_focused()
    assert body.evaluate("(body) => body.scrollTop") == scrolled
    keys.type("5")
    asha.press("Close", "Deals")
    asha.choose("Write an offer")
    asha.press("Send offer")
    asha.reads("You offered Chand Kyoto for ₹125.")


def test_a_socket_that_goes_silent_is_noticed_within_ten_seconds_and_the_page_catches_up(wired):
    wire, asha, bela, _ = wired(Table(first=B), dice=[4, 5], clock=True)
    asha.stop_time()
    wire.go_silent()
    answer(bela, "roll")
    answer(bela, "buy")
    expect(asha.offline).to_be_hidden()
    asha.pass_time(10_000)
    expect(asha.offline).to_be_visible()
    expect(asha.cash(B)).to_have_text("₹1,000")

    wire.mend()
    asha.pass_time(10_000)
    asha.resume_time()
    expect(asha.offline).to_be_hidden()
    expect(asha.cash(B)).to_have_text("₹880")
    lines = ["Bela rolled 4 and 5.", "Bela landed on Kyoto.", "Bela bought Kyoto for ₹120."]
    expect(asha.log.get_by_role("listitem")).to_have_text(lines)


@pytest.mark.parametrize("fault", [Wire.lose_answers, Wire.go_silent])
def test_an_action_sent_as_the_socket_dies_counts_once(wired, fault):
    table = Table()
    table.set(A, position=k.DUTY)
    wire, asha, bela, _ = wired(table, dice=[3, 3])
    fault(wire)
    asha.press("Roll", "Roll")
    asha.wait_until(lambda: wire.actions and (fault is Wire.go_silent or bela.told("rolled")))
    wire.mend()
    wire.cut()
    expect(asha.status).to_have_text("Doubles! Roll again")
    asha.expect_idle()
    assert len(wire.actions) > 1
    assert len({message["id"] for message in wire.actions}) == 1
    assert len(bela.told("rolled")) == 1
    expect(asha.log.locator(".turn")).to_have_count(1)
    asha.expect_no_refusal()


def test_a_lost_network_is_shown_at_once(seated, devices):
    devices.excuse_outage()
    asha, bela, _ = seated(Table(first=B), dice=[4, 6], clock=True)
    asha.stop_time()
    asha.page.context.set_offline(True)
    expect(asha.offline).to_be_visible()
    answer(bela, "roll")
    asha.page.context.set_offline(False)
    expect(asha.offline).to_be_hidden()
    asha.resume_time()
    asha.reads("Bela rolled 4 and 6.")


def test_browsers_play_on_after_the_server_is_killed_in_mid_auction(devices, tmp_path):
    devices.excuse_outage()
    table = Table(2)
    table.auction(k.JAIPUR)
    with ServerProcess(tmp_path) as server, unhurried_client(server.url) as client:
        client.http.get("/healthz")
        asha, bela = (devices.open(url=server.url).sit(seat) for seat in stage(server, client, table.state))
        asha.field("Your bid").fill("200")
        asha.press("Seal")
        expect(bela.log).to_contain_text("Asha sealed an envelope.")
        bela.field("Your bid").fill("150")

        server.kill()
        for player in (asha, bela):
            expect(player.offline).to_be_visible()
        server.start()
        for player in (asha, bela):
            expect(player.offline).to_be_hidden()

        bela.press("Seal")
        asha.reads("The envelopes opened: you bid ₹200 and Bela bid ₹150. You won Jaipur.")
        asha.press("End turn")
        expect(bela.status).to_have_text("Your turn to roll")
        expect(bela.cash(A)).to_have_text("₹840")
