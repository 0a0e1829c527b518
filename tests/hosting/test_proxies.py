import re
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from urllib.parse import urljoin, urlsplit

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed

from app.api.invite_links import qr_svg
from tests.browser.support.chromium import LAN_NAME, chromium
from tests.browser.support.devices import Devices
from tests.hosting.support.proxies import ANY_CERTIFICATE, SNIPPETS, proxy
from tests.support.client import Client, Seat, ok, refusal
from tests.support.servers import LOOPBACK, PATIENCE, ServerThread
from tests.support.tools import require_browser_tools

SHOWN = {"timeout": PATIENCE * 1000}
PING_SECONDS, TIMEOUT_SECONDS = 0.2, 2
METRICS = ("/metrics", "/metrics/", "/%6detrics", "/metrics%0A", "/metrics?a=b", "%2Fmetrics")


@pytest.fixture(autouse=True)
def name_on_loopback(monkeypatch):
    look_up = socket.getaddrinfo
    monkeypatch.setattr(
        socket,
        "getaddrinfo",
        lambda host, *rest, **more: look_up(host.replace(LAN_NAME, LOOPBACK), *rest, **more),
    )


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """It is told nothing of the proxies, as the hosting page promises."""
    with ServerThread(tmp_path_factory.mktemp("proxied"), ping_seconds=PING_SECONDS, metrics=True) as running:
        yield running


@pytest.fixture(scope="module")
def urls(server):
    with ExitStack() as stack:
        yield {name: stack.enter_context(proxy(name, server, server.folder / name)) for name in SNIPPETS}


def connect(client, code, **options):
    """As a browser does: it sends its origin, and no pings of its own."""
    origin = urljoin(client.url, "/").rstrip("/")
    return client.socket(code, **{"ssl": ANY_CERTIFICATE, "ping_interval": None, "origin": origin} | options)


def in_a_browser(visit):
    """On a thread of its own, since the browser tests may have a Playwright on this one."""
    require_browser_tools()

    def run():
        with chromium() as browser:
            visit(browser)

    with ThreadPoolExecutor(1) as thread:
        thread.submit(run).result()


@pytest.mark.parametrize("name", SNIPPETS)
def test_pages_cookies_sockets_and_invites(urls, name):
    url, root = urls[name], urlsplit(urls[name]).path
    with Client(url, cookies=True) as browser:
        host = browser.open_room(game="karuba")
        [cookie] = browser.http.cookies.jar
        assert (cookie.secure, cookie.has_nonstandard_attr("HttpOnly"), cookie.path) == (
            True,
            True,
            f"{root}/",
        )

        link = f"{url}/r/{host.code}"
        assert [each["url"] for each in ok(host.get("/invite"))["links"]] == [link]
        assert host.get("/qr.svg").text == qr_svg(link)
        for typed, page in [(url, f"{url}/"), (f"{url}/r/{host.code.lower()}", link)]:
            answer = browser.http.get(typed, follow_redirects=True)
            assert str(answer.url).rstrip("/") == page.rstrip("/")
            addresses = re.findall(r'(?:href|src|content)="((?:/|http)[^"]*)"', answer.text)
            assert len(addresses) > 3
            for address in {urljoin(page, each) for each in addresses}:
                assert address.startswith(f"{url}/")
                browser.http.get(address).raise_for_status()

        own, foreign = connect(browser, host.code), connect(browser, host.code, origin="https://other.test")
        assert (own.hello()["you"], foreign.hello()["error"]["code"]) == (0, "foreign_origin")
        ok(Seat(browser, host.code).post("/start"))
        assert own.act(own.catch_up()["legal"][0])["type"] == "ack"


@pytest.mark.parametrize("name", SNIPPETS)
def test_neither_a_visitors_own_headers_nor_the_metrics_get_through(urls, client, name):
    claims = {"Host": "other.test", "Proto": "http", "Port": "81", "Prefix": "/other"}
    # As on port 443, where the browser names no port.
    headers = {"Host": LAN_NAME} | {f"X-Forwarded-{key}": value for key, value in claims.items()}
    with Client(url := urls[name]) as visitor:
        room, root = visitor.open_room(), urlsplit(url).path
        [link] = ok(room.request("GET", "/invite", headers=headers))["links"]
        assert link["url"] == f"https://{LAN_NAME}{root}/r/{room.code}"
        assert "karavan_sockets" in client.http.get("/metrics").text
        for path in (*METRICS, f"{root}/metrics"):
            assert visitor.http.get(path, follow_redirects=True).status_code == 404


@pytest.mark.parametrize("name", [name for name in SNIPPETS if "under a path" not in name])
def test_the_metrics_do_not_get_through_under_a_base_path_either(keep, serve, tmp_path, name):
    server = serve(metrics=True, base_path="/games/night")
    visitor = keep(Client(keep(proxy(name, server, tmp_path / "proxy"))))
    ok(visitor.http.get("/games/night/healthz"))
    for path in (root + spelling for root in ("", "/games/night", "/games%2Fnight") for spelling in METRICS):
        assert visitor.http.get(path, follow_redirects=True).status_code == 404, path


def test_pings_keep_an_idle_socket_up(server, tmp_path):
    with ExitStack() as stack:

        def idle_socket(name, behind):
            folder = tmp_path / f"{name}-{behind.port}"
            client = stack.enter_context(
                Client(stack.enter_context(proxy(name, behind, folder, TIMEOUT_SECONDS)))
            )
            opened = connect(client, stack.enter_context(Client(behind.url)).open_room().code)
            opened.hello()
            return opened

        pinged = [idle_socket(name, server) for name in ("caddy", "nginx")]
        unpinged = idle_socket("nginx", stack.enter_context(ServerThread(tmp_path, ping_seconds=3600)))
        with pytest.raises(ConnectionClosed):
            unpinged.receive()
        assert [each.catch_up()["status"] for each in pinged] == ["lobby", "lobby"]


@pytest.mark.parametrize("name", ["caddy", "nginx"])
def test_visitors_are_told_apart_and_cannot_pass_for_others(tmp_path, name):
    with (
        ServerThread(tmp_path, rooms_per_hour=1, trusted_proxies=LOOPBACK) as server,
        proxy(name, server, tmp_path / name) as url,
    ):

        def open_room(address, through, claiming):
            transport = httpx.HTTPTransport(local_address=address, verify=False)
            headers = {"X-Forwarded-For": claiming, "X-Forwarded-Proto": "https"}
            with httpx.Client(transport=transport, headers=headers, timeout=PATIENCE) as http:
                return http.post(f"{through}/api/rooms", json={"game": "karuba", "name": "Asha"})

        ok(open_room("127.0.0.2", url, "192.0.2.1"))
        assert refusal(open_room("127.0.0.2", url, "192.0.2.2")) == (429, "rate_limited")
        assert refusal(open_room("127.0.0.2", server.url, "192.0.2.3")) == (429, "rate_limited")
        ok(open_room("127.0.0.3", url, "127.0.0.2"))
        assert "Secure" not in open_room("127.0.0.4", server.url, "192.0.2.4").headers["set-cookie"]


def test_a_proxy_that_is_not_trusted_is_not_believed(tmp_path, caplog):
    with (
        ServerThread(tmp_path, trusted_proxies="192.0.2.1") as server,
        proxy("nginx", server, tmp_path / "nginx") as url,
        Client(url) as client,
    ):
        host = client.open_room()
        assert ok(host.get("/invite"))["links"][0]["url"] == f"http://{urlsplit(url).netloc}/r/{host.code}"
    assert "KARAVAN_TRUSTED_PROXIES" in caplog.text


def test_a_real_browser_opens_a_room_and_sees_it_move(urls, client):
    def visit(browser):
        for name in ("caddy", "nginx under a path"):
            devices = Devices(browser, url := urls[name])
            asha = devices.open(ignore_https_errors=True)
            asha.page.goto(url)
            asha.field("Your name").fill("Asha")
            asha.button("Open a room").click()
            expect(asha.field("Room link")).to_have_value(re.compile(rf"{url}/r/\w+$"), **SHOWN)
            assert asha.field("Room link").input_value() == asha.page.url
            asha.page.locator("img.qr").evaluate("(picture) => picture.decode()")
            Seat(client, asha.page.url.rpartition("/")[2]).invite("Bela")
            asha.button("Start").click()
            expect(asha.dock).to_be_visible(**SHOWN)
            asha.page.reload()
            expect(asha.dock).to_be_visible(**SHOWN)
            assert devices.complaints() == []
            devices.take_back()

    in_a_browser(visit)


def test_the_game_goes_on_when_the_proxy_forwards_no_sockets(server, client, tmp_path):
    def visit(browser):
        host = client.open_room(game="karuba")
        bela = Devices(browser, url).open(ignore_https_errors=True)
        bela.page.goto(f"/r/{host.code}")
        bela.field("Your name").fill("Bela", **SHOWN)
        bela.button("Take a seat").click()
        expect(bela.button("Leave your seat")).to_be_visible(**SHOWN)
        ok(host.patch("", options={"setup": "random"}))
        ok(host.post("/start"))
        bela.button("Pass").click(**SHOWN)
        bela.button("Confirm").click()
        bela.wait_until(lambda: host.snapshot()["waiting_on"] == [0])
        expect(bela.offline).to_be_hidden()

    forgetful = re.sub(r".*(Upgrade|Connection).*\n", "", SNIPPETS["nginx"])
    with proxy("nginx", server, tmp_path / "nginx", snippet=forgetful) as url:
        in_a_browser(visit)
