"""The pages, the static files and the list of games."""

import re
import socket

import pytest

from app.games import GAMES
from app.paths import STATIC
from app.serving import http_limits
from tests.support.client import ok
from tests.support.servers import LOOPBACK, PATIENCE

HTML = {"Accept": "text/html"}


def test_the_games_are_listed_with_seats_and_options_and_each_has_its_data(client):
    listed = ok(client.http.get("/api/games"))[0]
    assert (listed["id"], listed["seats"]) == ("karobar", {"min": 2, "max": 6})
    assert listed["options"]["mode"]["default"] == "quick"
    whole = ok(client.http.get("/api/games/karobar"))
    assert len(whole.pop("data")["board"]) == 40
    assert whole.pop("pauses")["headline"] == 3.8
    assert whole == listed


def test_only_a_game_with_a_lesson_is_said_to_have_one_and_leads_to_it(client):
    listed = {game["id"]: game["lesson"] for game in ok(client.http.get("/api/games"))}
    assert listed == dict.fromkeys(GAMES, True) | {"hunch": False}
    for game, has_one in listed.items():
        for page in ("/", f"/rules/{game}"):
            assert (f'href="/learn/{game}"' in client.http.get(page).text) == has_one
        assert client.http.get(f"/learn/{game}", headers=HTML).status_code == (200 if has_one else 404)
    assert "/lesson/" not in client.http.get(f"/r/{client.open_room().code}").text


@pytest.mark.parametrize(("typed", "kept"), [("cdf-hjk", ["CDFHJK"]), ("//elsewhere", []), ('"><b>', [])])
def test_a_lesson_leads_back_only_to_what_could_be_a_room(client, typed, kept):
    page = client.http.get("/learn/karuba", params={"room": typed})
    assert re.findall('data-room="(.*?)"', page.text) == kept


def test_a_game_that_is_not_our_own_credits_its_makers(client):
    credits = {game["id"]: game["credit"] for game in ok(client.http.get("/api/games"))}
    assert credits["karobar"] is None
    assert all(word in credits["karuba"] for word in ("Rüdiger Dorn", "HABA", "unofficial"))


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("path", ["/", "/r/{code}", "/r/{code}/tv", "/rules/{game}"])
def test_opening_a_page_changes_nothing(client, path, game):
    host = client.open_room(game=game)
    page = client.http.get(path.format(code=host.code, game=game), headers=HTML)
    assert (page.status_code, page.headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert ("Set-Cookie" in page.headers, host.snapshot()["seq"]) == (False, 1)


@pytest.mark.parametrize("ending", ["", "/tv"])
def test_a_code_as_typed_leads_to_the_room_link(client, ending):
    code = client.open_room().code
    assert client.http.get(f"/r/{code.lower()}-{ending}").headers["Location"] == f"/r/{code}{ending}"


def test_a_browser_is_told_of_an_unknown_room_on_a_page(client):
    page = client.http.get("/r/CCCCCC", headers=HTML)
    assert (page.status_code, page.headers["Content-Type"]) == (404, "text/html; charset=utf-8")
    assert "There is no room with that code." in page.text


def test_the_page_for_a_missing_file_is_the_same_as_for_any_missing_address(client):
    assert client.http.get("/static/gone", headers=HTML).text == client.http.get("/gone", headers=HTML).text


def test_a_static_file_is_checked_on_every_visit(client):
    first = client.http.get("/static/shell/mark.svg")
    assert (first.headers["Content-Type"], first.headers["Cache-Control"]) == ("image/svg+xml", "no-cache")
    assert client.http.get(first.url, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304


def test_a_picture_may_be_kept_only_under_the_present_version(client):
    address = re.search(r'rel="icon" href="(.*?)"', client.http.get("/").text)[1]
    assert "immutable" in client.http.get(address).headers["Cache-Control"]
    assert client.http.get(f"{address}0").headers["Cache-Control"] == "no-cache"


def test_a_folders_styles_come_as_one_sheet(client):
    first = client.http.get("/static/shell/css/all.css")
    assert first.headers["Content-Type"].startswith("text/css")
    assert all(sheet.read_text(encoding="utf-8") in first.text for sheet in STATIC.glob("shell/css/*.css"))
    assert client.http.get(first.url, headers={"If-None-Match": first.headers["ETag"]}).status_code == 304
    assert client.http.get("/static/gone/css/all.css").status_code == 404


def test_scripts_are_kept_under_an_address_that_changes_with_them(client):
    *_, script = re.findall(r'<script type="module" src="(.*?)"', client.http.get("/").text)
    assert "immutable" in client.http.get(script).headers["Cache-Control"]
    for other in (re.sub(r"v-\w+", "v-0", script), re.sub(r"v-\w+/", "", script)):
        assert client.http.get(other.replace("/built/", "/")).headers["Cache-Control"] == "no-cache"
    # Its imports would be taken from another build's files.
    assert client.http.get(re.sub(r"v-\w+", "v-0", script)).status_code == 404
    assert client.http.get(f"{script.partition('/shell')[0]}/%2e%2e/pyproject.toml").status_code == 404


def test_no_cache_may_keep_a_snapshot(client):
    assert client.open_room().get().headers["Cache-Control"] == "no-store"


def test_a_link_previewer_may_ask_for_every_page_and_its_picture_with_head(server, client, new_devices):
    [organiser] = new_devices(server, 1)
    club = f"/c/{ok(organiser.http.post('/api/clubs', json={'name': 'Friday', 'member': 'Asha'}))['key']}"
    room = f"/r/{client.open_room().code}"
    others = [f"{room}/{page}" for page in ("tv", "story", "replay", "fair")]
    for path in (room, club, *others, f"{club}/tv", "/rules/karuba", f"{room}/).", "/r/CCCCCC"):
        head, get = (client.http.request(method, path, headers=HTML) for method in ("HEAD", "GET"))
        assert (head.status_code, head.content) == (get.status_code, b"")
        assert head.headers.get("Content-Type") == get.headers.get("Content-Type")
    for path in (room, club, f"{room}?lang=hi"):
        preview = dict(re.findall(r'property="og:(\w+)" content="(.*?)"', client.http.get(path).text))
        assert preview["url"] == f"{server.url}{path}"
        assert client.http.head(preview["image"]).headers["Content-Type"] == "image/jpeg"


def test_an_uptime_monitor_may_ask_with_head(client):
    assert [client.http.head(path).status_code for path in ("/", "/healthz")] == [200, 200]


@pytest.mark.parametrize("sent", [b"", b"GET /hea", b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\nGET /hea"])
@pytest.mark.slow
def test_a_connection_that_never_finishes_a_request_is_closed_but_a_socket_is_not(
    server, client, monkeypatch, sent
):
    monkeypatch.setattr(http_limits, "HEADER_SECONDS", 0.5)
    monkeypatch.setattr(http_limits, "IDLE_SECONDS", 0.5)
    client.http.headers["Connection"] = "close"
    player = client.open_room().connect()
    with socket.create_connection((LOOPBACK, server.port), PATIENCE) as line:
        line.sendall(sent)
        while line.recv(4096):
            pass
    assert player.catch_up()["seq"] == 1
