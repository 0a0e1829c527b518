"""What a page keeps through a reload, and how it follows a server that has been upgraded."""

from playwright.sync_api import expect

from app.api import assets
from tests.browser.support.wire import Wire
from tests.engine.karobar import table as k
from tests.engine.karobar.table import Table
from tests.support.client import ok
from tests.support.staging import stage


def test_the_unread_badge_outlasts_a_reload_until_the_chat_is_read(seated):
    asha, bela, _ = seated(Table())
    ok(bela.post("/chat", text="Chai?"))
    expect(asha.button("Chat")).to_contain_text("1 unread")
    asha.page.reload()
    expect(asha.button("Chat")).to_contain_text("1 unread")
    asha.press("Chat")
    asha.page.reload()
    ok(bela.post("/chat", text="Now?"))
    asha.catch_up()
    expect(asha.button("Chat")).to_contain_text("1 unread")


def test_a_page_reloads_for_a_newer_server_once_nothing_typed_would_be_lost(
    devices, server, client, monkeypatch
):
    table = Table()
    table.auction(k.JAIPUR)
    asha = devices.open(clock=True)
    wire = Wire(asha.page)
    asha.sit(stage(server, client, table.state)[0])
    version = asha.page.locator("html")
    old = version.get_attribute("data-version")
    asha.press("Chat")
    asha.field("Message").fill("Half a thou")
    asha.press("Close")
    asha.field("Your bid").fill("120")

    monkeypatch.setattr(assets, "version", lambda _: "newer")
    with asha.page.expect_response(f"{server.url}/"):
        wire.cut()
    asha.pass_time(2_500)
    expect(version).to_have_attribute("data-version", old)
    asha.press("Seal")
    expect(version).to_have_attribute("data-version", "newer")
    asha.catch_up().press("Chat")
    expect(asha.field("Message")).to_have_value("Half a thou")
