"""Tokens, cookies, `as` and requests from other sites, over HTTP and the socket."""

import subprocess

import pytest

from tests.support.client import Client, Seat, ok, refusal
from tests.support.servers import ServerThread

ELSEWHERE = "http://elsewhere.example"


@pytest.fixture
def browser(server):
    with Client(server.url, cookies=True) as with_cookies:
        yield with_cookies


@pytest.fixture
def tab(browser):
    """A browser that has taken both seats of a room, and sends only its cookies."""
    return browser.lobby(2)[0].spectator()


def test_a_wrong_token_opens_nothing(client):
    host, elsewhere = client.open_room(), client.open_room()
    for token in ("wrong", elsewhere.token):
        stranger = Seat(client, host.code, token)
        for path in ("", "/events", "/record"):
            assert refusal(stranger.get(path)) == (401, "unauthorized")
        socket = client.socket(host.code)
        assert socket.hello(token=token)["error"]["code"] == "unauthorized"
        assert socket.close_code() == 4401


@pytest.mark.parametrize("header", [b"Bearer", b"Token abc", b"Bearer \xff", b""])
def test_a_malformed_authorization_is_not_a_spectator(client, header):
    response = client.open_room().spectator().request("GET", headers={"Authorization": header})
    assert (refusal(response), response.headers["WWW-Authenticate"]) == ((401, "unauthorized"), "Bearer")


def test_the_database_holds_no_token(server, client):
    host = client.open_room()
    # In another process, since closing a file here would drop the locks that the server's SQLite has on it.
    stored = subprocess.check_output(["cat", *server.folder.glob("karavan.db*")])
    assert host.code.encode() in stored
    assert host.token.encode() not in stored


def test_the_cookie_is_for_the_browser_alone_and_works_over_plain_http(browser):
    cookie = browser.http.post("/api/rooms", json={"game": "karobar", "name": "Asha"}).headers["Set-Cookie"]
    assert {"HttpOnly", "SameSite=lax"} <= set(cookie.split("; "))
    assert "Secure" not in cookie


def test_a_reload_or_second_tab_is_the_same_seat(client, browser):
    tab = Seat(browser, client.open_room().code)
    assert tab.snapshot()["you"] is None
    tab.invite("Bela")
    assert [tab.snapshot()["you"], tab.connect().snapshot["you"], tab.connect().snapshot["you"]] == [1, 1, 1]


@pytest.mark.parametrize(("wanted", "you"), [(0, 0), (1, 1), ("1", 1), ("spectator", None)])
def test_as_picks_among_the_seats_that_a_browser_holds(tab, wanted, you):
    assert ok(tab.get(**{"as": wanted}))["you"] == tab.connect(**{"as": wanted}).snapshot["you"] == you


def test_as_spectator_shows_a_player_what_a_stranger_sees(client, tab):
    ok(tab.post("/start"))
    assert tab.get(**{"as": "spectator"}).content == Seat(client, tab.code).get().content


def test_as_gives_no_one_elses_seat(client):
    host, _ = client.lobby(2)
    for who in (host, host.spectator()):
        assert refusal(who.get(**{"as": 1})) == (401, "unauthorized")
        assert who.connect(**{"as": 1}).close_code() == 4401


def test_a_removed_player_loses_the_cookie_and_can_then_watch(client, browser):
    host = client.open_room()
    tab = Seat(browser, host.code)
    socket = tab.invite("Bela").connect()
    ok(host.delete("/seats/1"))
    assert socket.close_code() == 4401
    assert refusal(tab.get()) == (401, "unauthorized")
    assert tab.snapshot()["you"] is None


@pytest.mark.slow
def test_a_browser_that_has_been_in_many_rooms_can_still_connect(browser):
    newest = [browser.open_room() for _ in range(170)][-20:]
    assert [seat.spectator().connect().snapshot["you"] for seat in newest] == [0] * 20


@pytest.mark.parametrize("origin", [ELSEWHERE, "http://127.0.0.1:1", "null"])
def test_another_sites_page_cannot_use_the_cookies(browser, tab, origin):
    assert refusal(tab.request("POST", "/start", headers={"Origin": origin})) == (403, "foreign_origin")
    socket = browser.socket(tab.code, origin=origin)
    assert (socket.hello()["error"]["code"], socket.close_code()) == ("foreign_origin", 4403)


def test_our_own_page_can(server, browser, tab):
    assert ok(tab.request("GET", headers={"Origin": server.url}))["you"] == 0
    assert browser.socket(tab.code, origin=server.url).hello()["you"] == 0


def test_a_token_works_from_any_site(client):
    host = client.open_room()
    assert client.socket(host.code, origin=ELSEWHERE).hello(token=host.token)["you"] == 0


def test_the_public_url_is_our_own_even_if_a_proxy_rewrites_the_host(tmp_path):
    with (
        ServerThread(tmp_path, public_url="https://games.example/") as server,
        Client(server.url, True) as browser,
    ):
        tab = browser.open_room().spectator()
        assert ok(tab.request("GET", headers={"Origin": "https://games.example"}))["you"] == 0


def test_a_password_that_a_proxy_asked_for_does_not_unseat_a_browser(server):
    with Client(server.url, cookies=True) as browser:
        browser.http.auth = ("family", "secret")
        assert browser.open_room().spectator().snapshot()["you"] == 0
