"""A program gets English, unless it asks."""

import pytest
from fastapi.testclient import TestClient

from app.api.responses import translated_response
from app.server import create_app
from app.settings import Settings
from app.translations.languages import ENGLISH
from tests.support.client import ok, play_out
from tests.translations.samples import NO_ROOM, isolated

HINDI = {"Accept-Language": "hi"}


def message(answer):
    return answer.json()["error"]["message"]


@pytest.mark.parametrize(
    ("query", "headers", "prefix"),
    [
        ("", {}, ""),
        ("?lang=xx", {}, ""),
        ("?lang=HI", {}, "hi:"),
        ("", HINDI, "hi:"),
        ("?lang=en", HINDI, ""),
    ],
)
def test_a_refusal_keeps_its_code_and_is_in_the_language_asked_for(client, query, headers, prefix):
    answer = client.http.get(f"/api/rooms/CCCCCC{query}", headers=headers)
    assert answer.json() == {"error": {"code": "unknown_room", "message": prefix + NO_ROOM}}


def test_the_api_neither_reads_nor_sets_the_cookie(browser):
    assert "Set-Cookie" not in browser.http.get("/api/games?lang=ur").headers
    assert "Set-Cookie" in browser.http.get("/?lang=hi").headers
    assert message(browser.http.get("/api/rooms/CCCCCC")) == NO_ROOM
    assert ok(browser.http.get("/api/games/hunch"))["title"] == "Hunch"


@pytest.mark.parametrize(("code", "prefix"), [("en", ""), ("hi", "hi:")])
def test_a_games_text_is_translated_and_its_ids_are_not(client, code, prefix):
    answer = client.http.get("/api/games/hunch", params={"lang": code})
    game = ok(answer)
    assert (game["id"], game["title"], answer.headers["Content-Language"]) == (
        "hunch",
        f"{prefix}Hunch",
        code,
    )
    assert game["pieces"][:2] == [{"id": "red", "name": f"{prefix}Red"}, {"id": "green", "name": "Green"}]
    assert game["options"]["rounds"]["choices"] == [{"value": "2", "label": f"{prefix}Two", "detail": ""}]
    assert game["data"] == {"faces": 6, "name": f"{prefix}Die"}
    assert ok(client.http.get("/api/games", params={"lang": code}))[-1]["title"] == game["title"]


def test_a_suggestions_reason_is_translated(client):
    host, _ = client.table(2, "hunch")
    ok(host.patch("", table={"suggestions": True}))
    assert [ok(host.get("/suggestion", lang=code))["reason"] for code in ("en", "hi")] == [
        "Pick 1.",
        "hi:Pick 1.",
    ]


def test_an_invite_links_label_is_translated(client):
    invite = client.open_room().request("GET", "/invite", headers={"Host": "games.example.org", **HINDI})
    assert [link["label"] for link in ok(invite)["links"]] == ["hi:This address"]


def test_a_phrase_inside_a_refusal_is_translated_too(client):
    host = client.open_room(game="hunch")
    assert message(host.post("/start")) == "Hunch needs 2 players. Invite one, or add a bot."
    assert message(host.post("/start?lang=ur")).startswith(f"ur:{isolated('ur:Hunch')} needs 2 players.")
    english = "That address will not do: it should look like https://games.example.org."
    given = {"address": "ftp://games.example.org"}
    assert message(host.request("PUT", "/invite", given)) == english
    assert message(host.request("PUT", "/invite", given, HINDI)) == f"hi:{english.replace(': ', ': hi:')}"


@pytest.mark.parametrize(
    ("code", "wording"),
    [("en", "{} Try again in {} seconds."), ("hi", "hi:{} Try again in {} seconds. (hi)")],
)
def test_a_limit_is_worded_with_its_wait(client, code, wording):
    host, _ = client.table(2, "hunch")
    ok(host.post("/seats/1/ping"))
    error = host.post(f"/seats/1/ping?lang={code}").json()["error"]
    assert error["message"] == wording.format("Too many pings for that player.", error["retry_after"])


def test_each_socket_gets_its_errors_in_its_own_language(client):
    code = client.open_room().code
    for query, prefix in (("", ""), ("?lang=hi", "hi:"), ("?lang=ur", "ur:")):
        socket = client.socket(code + query)
        socket.send("sync")
        assert socket.receive()["error"] == {"code": "hello_first", "message": f"{prefix}Send `hello` first."}
    assert client.socket("CCCCCC?lang=hi").hello()["error"]["message"] == f"hi:{NO_ROOM}"


def test_a_socket_goes_by_the_header_and_not_by_the_cookie(client):
    for headers, prefix in ((HINDI, "hi:"), ({"Cookie": "karavan_lang=hi"}, "")):
        assert (
            client.socket("CCCCCC", additional_headers=headers).hello()["error"]["message"]
            == prefix + NO_ROOM
        )


def test_too_many_headers_are_refused_in_the_browsers_language(server, tmp_path):
    app = create_app(Settings(database_url=f"sqlite:///{tmp_path / 'karavan.db'}"))
    app.state.languages = server.languages
    # With no uvicorn, which may refuse them itself.
    with TestClient(app) as direct:
        answer = direct.get("/", headers={"X-Padding": "x" * 17_000, **HINDI})
    assert (answer.status_code, answer.text) == (400, "hi:A request's headers can be at most 16 KB.")


def test_a_game_played_in_one_language_is_stored_and_shown_in_none(client):
    client.http.headers.update(HINDI)
    seats = client.table(2, "hunch")
    play_out(seats)
    paths = ("", "/events", "/record", "/replay", "/story")
    in_hindi = [ok(seats[0].get(path)) for path in paths]
    assert in_hindi == [ok(seats[0].get(path, lang="en")) for path in paths]
    assert "hi:" not in str(in_hindi)


def test_what_is_no_phrase_is_not_sent_as_text():
    with pytest.raises(NotImplementedError):
        translated_response({"secret": object()}, ENGLISH)
