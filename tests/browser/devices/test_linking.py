"""One person on two browsers."""

from playwright.sync_api import expect

from tests.browser.support import checks
from tests.browser.support.chromium import LAN_NAME
from tests.engine.karobar.table import Table
from tests.support.client import ok

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) Version/18.5 Mobile/15E148 Safari/604.1"
AS_INSTALLED = """const real = matchMedia;
window.matchMedia = (query) => real(query.includes("standalone") ? "all" : query);"""


def test_two_browsers_share_a_seat_until_one_is_removed(devices, seated, server):
    laptop, _ = seated(Table(2, nudges=2), names=("Asha", "Bela"), dice=(4, 6))
    laptop.press("Menu", "Your devices", "Add a device")
    code = laptop.sheet.locator(".device-code").text_content()

    # Over plain HTTP, where there is no worker.
    phone = devices.open("phone", url=server.url.replace("127.0.0.1", LAN_NAME), user_agent=IPHONE)
    phone.page.goto(f"/#link={code}")
    expect(phone.sheet).to_contain_text("from Linux · Chrome, which plays as Asha")
    expect(phone.sheet).to_contain_text("only if both are yours")
    assert "link" not in phone.page.url
    phone.press("Not now")
    phone.field("Room code").fill(f" {code.lower().replace('-', ' ')} ")
    phone.press("Join", "Link them")
    expect(laptop.sheet).to_contain_text("iPhone · Safari is linked")
    laptop.press("Done")
    expect(laptop.page.locator(".devices li")).to_have_count(2)
    laptop.press("Close")

    phone.page.locator(".tables a").click()
    phone.press("Roll")
    laptop.press("Keep")
    expect(phone.button("End turn")).to_be_visible()

    phone.press("Menu", "Notices")
    expect(phone.sheet).to_contain_text("this server has plain HTTP")
    expect(phone.button("Turn on")).to_have_count(0)
    phone.press("Close", "Menu", "Recovery code")
    old_code = phone.sheet.locator(".recovery-code").text_content()
    phone.press("Done", "Menu", "Your devices", "Remove")
    expect(phone.sheet).to_contain_text("Linux · Chrome loses all your seats")
    devices.excuse_refusal(401, "/api/")
    phone.press("Remove")
    expect(phone.sheet).to_contain_text("Your old codes no longer work")
    expect(phone.sheet.locator(".recovery-code")).not_to_have_text(old_code)
    phone.press("Done")
    expect(phone.page.locator(".devices li")).to_have_count(1)
    expect(laptop.button("End turn")).to_have_count(0)
    phone.press("Close", "End turn")
    expect(phone.status).to_contain_text("Bela")


def test_an_iphone_is_led_to_install_the_app_and_bring_its_seats(devices, client):
    host = client.open_room("Asha")
    ok(host.patch("", table={"clock": "daily"}))
    safari = devices.open("phone", user_agent=IPHONE, permissions=["clipboard-read", "clipboard-write"])
    safari.page.goto(f"/r/{host.code}")
    safari.take_a_seat("Bela")
    safari.press("Show me how")
    expect(safari.sheet).to_contain_text("Add to Home Screen")
    assert not checks.faults_on_a_phone(safari.page)
    safari.press("Copy")
    expect(safari.toast).to_have_text("Copied.")
    copied = safari.page.evaluate("navigator.clipboard.readText()")

    app = devices.open("phone", user_agent=IPHONE)
    app.page.add_init_script(AS_INSTALLED)
    app.page.goto("/")
    app.press("Bring your seats across")
    expect(app.sheet).to_contain_text("does not share Safari’s seats")
    devices.excuse_refusal(409, "/link/preview")
    app.field("The device’s code").fill("CCCC-CCCC")
    app.press("Go on")
    expect(app.sheet.locator(".error")).to_contain_text("That code is wrong")
    app.field("The device’s code").fill(copied)
    app.press("Go on", "Link them")
    expect(app.page.locator(".tables a")).to_contain_text("With Asha")
    expect(safari.sheet).to_contain_text("The app has your seats")
