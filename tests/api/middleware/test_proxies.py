"""What a proxy's headers and a sub-path do. The headers are sent by hand, from loopback."""

import re

import pytest

from app.network.addresses import clean_root
from app.server import ROUTES
from tests.support.client import Client, Seat, ok, refusal
from tests.support.interfaces import pretend
from tests.support.servers import ServerThread

PROXIED = {"X-Forwarded-Proto": "https", "X-Forwarded-Host": "games.example", "X-Forwarded-Prefix": "/night/"}
NEW_ROOM = {"game": "karobar", "name": "Asha"}


def opened(client, headers, root=""):
    """The attributes of the new seat's cookie, and the start of its invite link."""
    response = client.http.post(f"{root}/api/rooms", json=NEW_ROOM, headers=headers)
    code = ok(response)["code"]
    link = ok(client.http.get(f"{root}/api/rooms/{code}/invite", headers=headers))["links"][0]["url"]
    return set(response.headers["Set-Cookie"].split("; ")), link.removesuffix(f"/r/{code}")


@pytest.mark.parametrize("root", ["", "/night"], ids=["stripped", "kept"])
def test_a_trusted_proxy_gives_the_scheme_host_and_path(client, root):
    cookie, link = opened(client, PROXIED | {"Origin": "https://games.example"}, root)
    assert {"Secure", "Path=/night/", "HttpOnly", "SameSite=lax"} <= cookie
    assert link == "https://games.example/night"
    page = client.http.get(f"{root}/", headers=PROXIED).text
    assert re.search(r'href="/night/static/v-\w+(/built)?/shell/css/all.css"', page)


def test_no_sub_path_can_start_as_one_of_our_own_addresses_does():
    paths = ["/static", *(route.path for routes in ROUTES for route in routes.router.routes)]
    for folder in {path.split("/")[1] for path in paths} - {"", "c", "learn"}:
        with pytest.raises(ValueError, match=f"/{folder}, which Karavan itself uses"):
            clean_root(f"/{folder}/night")


@pytest.mark.parametrize("root", ["", "/learn"], ids=["stripped", "kept"])
def test_the_sub_path_can_still_be_the_one_under_which_lessons_are(client, root):
    for page in ("/", "/learn/karuba", "/rules/karuba"):
        answer = client.http.get(f"{root}{page}", headers={"X-Forwarded-Prefix": "/learn"})
        assert (answer.status_code, 'data-root="/learn"' in answer.text) == (200, True), page


@pytest.mark.parametrize("root", ["", "/c"], ids=["stripped", "kept"])
def test_the_sub_path_can_still_be_the_one_under_which_clubs_are(server, root):
    under = {"X-Forwarded-Prefix": "/c"}
    with Client(server.url) as client:
        club = ok(client.http.post(f"{root}/api/clubs", json={"name": "Us", "member": "A"}, headers=under))
        assert club["url"].endswith(f"/c/c/{club['key']}")
        code = client.open_room().code
        for page in ("/", f"/r/{code}", f"/c/{club['key']}", f"/c/{club['key']}/tv"):
            answer = client.http.get(f"{root}{page}", headers=under)
            assert (answer.status_code, 'data-root="/c"' in answer.text) == (200, True), page


def test_a_port_that_the_proxy_sends_apart_is_put_back(client):
    headers = {"Host": "games.example", "X-Forwarded-Proto": "https", "X-Forwarded-Port": "8443"}
    assert (
        opened(client, headers | {"Origin": "https://games.example:8443"})[1] == "https://games.example:8443"
    )


def test_a_page_that_came_over_tls_gets_a_secure_cookie_and_link_whatever_the_proxy_says(client):
    site = "https://tunnel.example"
    cookie, link = opened(client, {"Host": "tunnel.example", "Origin": site, "Referer": f"{site}/r/CDFHJK"})
    assert ("Secure" in cookie, link) == (True, site)


@pytest.mark.parametrize("prefix", ['/"><script>', "/../x", "https://elsewhere.example"])
def test_a_prefix_that_is_no_plain_path_is_ignored(client, prefix):
    assert 'data-root=""' in client.http.get("/", headers={"X-Forwarded-Prefix": prefix}).text


def test_anyone_elses_headers_count_for_nothing(tmp_path, caplog):
    with ServerThread(tmp_path, trusted_proxies="10.0.0.0/8") as server, Client(server.url) as client:
        cookie, link = opened(client, PROXIED | {"Host": "den.local"})
    assert ("Secure" in cookie, "Path=/" in cookie, link) == (False, True, "http://den.local")
    assert caplog.text.count("KARAVAN_TRUSTED_PROXIES") == 1


@pytest.mark.parametrize(
    "origin", ["http://games.example", "https://games.example:8443", "https://elsewhere.example"]
)
@pytest.mark.parametrize("path", ["", "/{}/seats", "/{}/handover"])
def test_no_other_page_can_have_a_browser_seated(client, origin, path):
    address = "/api/rooms" + path.format(client.open_room().code)
    response = client.http.post(address, json=NEW_ROOM | {"key": ""}, headers=PROXIED | {"Origin": origin})
    assert refusal(response) == (403, "foreign_origin")


def test_under_the_public_urls_path_all_works_with_the_prefix_or_without(tmp_path):
    with ServerThread(tmp_path, public_url="https://games.example/night") as server:
        for url in (server.url, f"{server.url}/night"):
            with Client(url) as client:
                host = client.open_room()
                assert host.connect().snapshot["you"] == 0
                assert client.http.get("/static/shell/css/all.css").is_success
                assert (
                    client.http.get(f"/r/{host.code.lower()}").headers["Location"] == f"/night/r/{host.code}"
                )
                lost = {"Cookie": f"karavan_{host.code}_9=gone"}
                assert "Path=/night/" in host.spectator().request("GET", headers=lost).headers["Set-Cookie"]
                assert client.http.get(f"{server.url}/night").status_code == 200


def test_a_socket_that_a_proxy_has_not_upgraded_is_told_so(client):
    assert refusal(client.http.get("/ws/CCCCCC")) == (426, "websocket_needed")


@pytest.fixture(scope="module")
def container(tmp_path_factory):
    with (
        ServerThread(tmp_path_factory.mktemp("container"), container=True) as server,
        Client(server.url) as client,
    ):
        client.http.headers["Host"] = "localhost:8000"
        yield client


def give(seat, address):
    return seat.request("PUT", "/invite", {"address": address})


def test_a_container_asks_for_an_address_and_every_link_then_uses_it(container, monkeypatch):
    pretend(monkeypatch, eth0="172.18.0.2")
    asha, bela = container.lobby(2)
    asked, old_qr = asha.get("/invite"), asha.get("/qr.svg").content
    assert (ok(asked)["ask"], "172.18" in asked.text) == (True, False)
    assert refusal(give(bela, "192.168.1.66")) == (403, "not_host")
    ok(give(asha, "192.168.1.20"))
    link, invite = f"http://192.168.1.20:8000/r/{asha.code}", ok(asha.spectator().get("/invite"))
    assert (invite["ask"], invite["links"][0]["url"]) == (False, link)
    assert asha.get("/qr.svg").content != old_qr
    assert ok(bela.post("/move"))["url"].startswith(f"{link}#")
    ok(asha.post("/start"))
    ok(bela.act({"type": "resign"}))
    rematch = Seat(container, ok(asha.post("/rematch"))["code"], asha.token)
    assert rematch.snapshot()["address"] == "http://192.168.1.20:8000"
    assert ok(give(rematch, None))["ask"]


def test_a_host_cannot_divert_the_seat_of_someone_who_is_elsewhere(container):
    asha, bela = container.lobby(2)
    ok(give(asha, "elsewhere.example"))
    moved = ok(bela.request("POST", "/move", headers={"Host": "den.local:8000"}))
    assert moved["url"].startswith("http://den.local:8000/")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        (" １９２.168.1.20:9000 ", "http://192.168.1.20:9000"),
        ("Den.local", "http://den.local:8000"),
        ("[fd00::20]", "http://[fd00::20]:8000"),
        ("bücher.example", "https://xn--bcher-kva.example"),
        ("HTTP://games.example/night/r/CDFHJK", "http://games.example/night"),
    ],
)
def test_an_address_as_typed_at_a_tv_that_has_no_host_yet(container, typed, meant):
    tv = container.open_room(name=None)
    assert ok(give(tv, typed))["links"][0]["url"] == f"{meant}/r/{tv.code}"


@pytest.mark.parametrize(
    "typed",
    ["localhost", "127.0.0.1:80", "javascript:alert(1)", "ftp://den", "a b", "[", "a@b", "den/" + "x" * 400],
)
def test_an_address_that_will_not_do(container, typed):
    assert refusal(give(container.open_room(), typed)) == (400, "invalid_address")
