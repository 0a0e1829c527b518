"""The service worker's cache and its offline page."""

from playwright.sync_api import expect

from app.api import assets
from tests.support.servers import ServerThread

KEPT = """async () => Object.fromEntries(await Promise.all((await caches.keys()).map(async (name) =>
  [name, (await (await caches.open(name)).keys()).map(({ url }) => url).sort()])))"""
IS_ACTIVE = "navigator.serviceWorker.getRegistration().then((found) => found?.active?.state === 'activated')"


def test_under_a_sub_path_only_the_offline_page_is_kept_and_a_release_replaces_it(
    devices, tmp_path, monkeypatch
):
    with ServerThread(tmp_path) as server:
        home = server.settings["public_url"] = f"{server.url}/night"
        server.restart()
        asha = devices.open("phone", url=server.url, service_workers="allow")
        page = asha.page
        page.goto(f"{home}/?lang=ur")
        page.locator("#open [name=typed]").fill("Asha")
        page.locator("#open .primary").click()
        page.locator(".seats").wait_for()
        asha.wait_until(lambda: page.evaluate(IS_ACTIVE))
        [(first, kept)] = page.evaluate(KEPT).items()
        parts = ("installing/offline.css", "installing/offline.js", "shell/mark.svg?offline")
        assert kept == [f"{home}/offline", *(f"{home}/static/{part}" for part in parts)]

        devices.excuse_outage()
        table = page.url
        server.stop()
        page.reload()
        expect(page.locator("html[lang=ur][dir=rtl] main > h1")).to_be_visible()
        expect(page.locator("main")).to_have_css("background-color", "rgb(246, 237, 216)")

        monkeypatch.setattr(assets, "version", lambda _: "next")
        server.start()
        expect(page.locator("html[data-version=next] .seats")).to_be_visible()
        assert page.url == table
        asha.wait_until(lambda: first not in page.evaluate(KEPT))
        [(second, kept_now)] = page.evaluate(KEPT).items()
        assert ("next" in second, kept_now) == (True, kept)
        page.goto("about:blank")
