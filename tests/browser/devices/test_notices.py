"""Notices, from the tap that turns them on to the real service worker. No real push service is called."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.support import checks
from tests.browser.support.chromium import LAN_NAME
from tests.browser.support.player import unhurried_client
from tests.engine.karobar.table import LOUNGE, Table
from tests.support.client import ok
from tests.support.push import PushService
from tests.support.servers import PATIENCE, ServerThread
from tests.support.staging import stage

# The headless shell reports "denied" whatever has been granted, so the answer to its prompt is read back.
IN_THE_PAGE = """
Object.defineProperty(Notification, "permission", { get: () => sessionStorage.permission ?? "default" });
const ask = Notification.requestPermission;
Notification.requestPermission = async () => {
  window.askedDuring = window.event?.type;
  return (sessionStorage.permission = await ask());
};
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
  const made = await window.subscribeAtStandIn(applicationServerKey);
  return { toJSON: () => made };
};"""
# Nor can it show a notification, open a window for one or badge an icon, so the worker's calls are noted.
IN_THE_WORKER = """() => {
  self.calls = {};
  registration.showNotification = async (title, options) => (calls.shown = { title, ...options });
  navigator.setAppBadge = async (count) => (calls.badge = count);
  clients.openWindow = async (url) => (calls.opened = url);
  WindowClient.prototype.focus = async function () { calls.focused = this.url; };
}"""
TAP = """() => {
  const notification = { close() {}, data: calls.shown.data };
  let done;
  const waitUntil = (work) => (done = work);
  dispatchEvent(Object.assign(new Event("notificationclick"), { notification, waitUntil }));
  return done.then(() => calls);
}"""
RENEW = """(made) => {
  PushManager.prototype.subscribe = async () => ({ toJSON: () => made });
  let done;
  dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil: (it) => (done = it) }));
  return done;
}"""


@pytest.fixture
def service(tmp_path, monkeypatch):
    with PushService(tmp_path) as running:
        monkeypatch.setenv("SSL_CERT_FILE", str(running.certificate))
        yield running


def with_push(devices, service, **options):
    """Gives a player whose browser subscribes at the stand-in, and the list of its subscriptions."""
    player = devices.open("phone", permissions=["notifications"], service_workers="allow", **options)
    inboxes = []

    def subscribe(push_key):
        inboxes.append(service.new_inbox(push_key))
        return inboxes[-1].subscription

    player.page.expose_function("subscribeAtStandIn", subscribe)
    player.page.add_init_script(IN_THE_PAGE)
    return player, inboxes


def deliver(player, message):
    """Hands a decrypted push to the worker, as the browser's own push client would."""
    tools, registered = player.page.context.new_cdp_session(player.page), []
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda news: registered.extend(news["registrations"]))
    tools.send("ServiceWorker.enable")
    player.wait_until(lambda: registered)
    payload = json.dumps({name: value for name, value in message.items() if name != "headers"})
    push = {"origin": player.url, "registrationId": registered[0]["registrationId"], "data": payload}
    tools.send("ServiceWorker.deliverPushMessage", push)


def sets_quiet_hours(response):
    return "quiet" in (response.request.post_data or "")


def days_lobby(client):
    host = client.open_room("Asha", game="karuba")
    ok(host.patch("", table={"clock": "daily"}))
    return host


def test_one_tap_turns_notices_on_and_the_worker_shows_them(devices, service, tmp_path):
    with ServerThread(tmp_path, push_hosts=service.host) as server, unhurried_client(server.url) as client:
        host = days_lobby(client)
        bela, inboxes = with_push(devices, service, url=server.url)
        bela.page.goto(f"/r/{host.code}")
        bela.take_a_seat("Bela")
        bela.press("Turn on")
        expect(bela.toast).to_have_text("Notices are on for this device.")
        assert bela.page.evaluate("askedDuring") == "click"

        # The browser has no subscription of its own, so the next page takes it for lost and makes another.
        with bela.page.expect_response("**/notices/push"):
            bela.page.goto("/")
        assert len(inboxes) == 2
        bela.press("Notices")
        with bela.page.expect_response(sets_quiet_hours) as saved:
            bela.page.get_by_role("combobox", name="Until").select_option("07:00")
        assert saved.value.json()["quiet"] == {"start": "22:00", "end": "07:00"}
        with bela.page.expect_response(sets_quiet_hours):
            bela.page.get_by_role("switch", name="Quiet hours").click()
        bela.press("Send a test")
        assert inboxes[1].next()["body"] == "Notices work on this device."

        [worker] = bela.page.context.service_workers
        worker.evaluate(IN_THE_WORKER)
        renewed = service.new_inbox(inboxes[1].push_key)
        worker.evaluate(RENEW, renewed.subscription)
        ok(host.post("/start"))
        server.send_notices()
        deliver(bela, renewed.next())
        bela.wait_until(lambda: worker.evaluate("'shown' in calls && 'badge' in calls"))
        calls, table = worker.evaluate(TAP), f"{server.url}/r/{host.code}"
        wanted = {
            "title": "Karuba: your turn",
            "tag": host.code,
            "renotify": True,
            "lang": "en",
            "dir": "ltr",
        }
        assert wanted.items() <= calls["shown"].items()
        assert "With Asha" in calls["shown"]["body"]
        assert (calls["badge"], calls["opened"], calls.get("focused")) == (1, table, None)

        bela.press("Turn off")
        expect(bela.button("Turn on")).to_be_visible()
        bela.page.goto(table)
        assert worker.evaluate(TAP)["focused"] == table
        bela.page.goto("about:blank")


def test_the_offer_follows_a_move_and_comes_once_and_each_failure_is_explained(
    devices, service, server, client
):
    table = Table(2)
    table.land_on(LOUNGE)
    seat, _ = stage(server, client, table.state)
    ok(seat.patch("", table={"clock": "daily"}))
    asha, _ = with_push(devices, service)
    asha.sit(seat).press("End turn")
    expect(asha.sheet).to_contain_text("tell you when it is your turn")
    asha.press("Not now")

    asha.page.goto(f"/r/{days_lobby(client).code}")
    asha.take_a_seat("Bela")
    expect(asha.button("Leave your seat")).to_be_visible()
    asha.press("Menu", "Notices")
    devices.excuse_refusal(400, "/notices/push")
    asha.press("Turn on")
    expect(asha.sheet).to_contain_text("does not send to this browser’s push service")
    expect(asha.page.locator("dialog")).to_have_count(1)

    asha.page.evaluate(
        "() => { PushManager.prototype.subscribe = () => Promise.reject(new DOMException()); }"
    )
    asha.press("Turn on")
    expect(asha.sheet).to_contain_text("could not reach its push service")
    asha.page.context.clear_permissions()
    asha.press("Turn on")
    expect(asha.sheet).to_contain_text("did not get your permission")
    asha.page.evaluate("sessionStorage.permission = 'denied'; dispatchEvent(new Event('focus'))")
    expect(asha.sheet).to_contain_text("blocked on this device")
    asha.page.evaluate("delete window.PushManager; dispatchEvent(new Event('focus'))")
    expect(asha.sheet).to_contain_text("This browser cannot get notices")


def test_plain_http_offers_ntfy(devices, tmp_path):
    with (
        PushService(tmp_path, tls=False) as ntfy,
        ServerThread(tmp_path, ntfy_url=ntfy.url) as server,
        unhurried_client(server.url) as client,
    ):
        url = server.url.replace("127.0.0.1", LAN_NAME)
        bela = devices.open("phone", url=url, user_agent="Android Chrome/140")
        bela.page.goto(f"/r/{days_lobby(client).code}")
        bela.take_a_seat("Bela")
        bela.press("Show me how")
        expect(bela.sheet).to_contain_text("plain HTTP")
        bela.press("Use ntfy", "Send a test")
        topic = bela.sheet.locator(".device-code").text_content()
        assert not checks.faults_on_a_phone(bela.page)
        assert ntfy.published.get(timeout=PATIENCE)["topic"] == topic
        link = f"ntfy://{ntfy.host}/{topic}?display=Karavan&secure=false"
        expect(bela.page.get_by_role("link", name="Subscribe in ntfy")).to_have_attribute("href", link)
        bela.page.goto("about:blank")
