"""Chat, the lock, spectators and suggestions."""

import pytest

from app.rooms import chat
from tests.support.client import Client, Seat, ok, play_out, refusal
from tests.support.toy import PICK


@pytest.fixture
def seats(client):
    return client.table(2, "hunch")


@pytest.fixture
def watcher(server, seats):
    """A browser with no seat."""
    with Client(server.url, cookies=True) as browser:
        browser.http.cookies["karavan_visitor"] = "a secret of this browser"
        yield Seat(browser, seats[0].code)


def lines(seat):
    return [(line["name"], line["text"] or line["reaction"]) for line in ok(seat.get("/chat"))["lines"]]


def test_chat_reaches_everyone_and_stays_with_the_room(server, seats):
    asha, bela = seats
    socket = bela.connect()
    ok(asha.post("/chat", text="  <b>नमस्ते</b>\n\u202eall "))
    ok(bela.post("/chat", reaction="Bravo"))
    ok(asha.spectator().post("/chat", text="Hi", name="Nani"))
    assert socket.until("update")["events"] == [
        {"type": "chat", "player": 1, "name": "Asha", "text": "<b>नमस्ते</b> all", "reaction": None}
    ]
    socket.connection.close()
    server.pass_time(1000)
    assert lines(bela) == [("Asha", "<b>नमस्ते</b> all"), ("Bela", "bravo"), ("Nani", "Hi")]


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"text": " \u200b"},
        {"text": "x" * 281},
        {"text": "a\0b"},
        {"reaction": "boo"},
        {"text": "Hi", "reaction": "wow"},
    ],
)
def test_bad_chat_is_refused(seats, body):
    assert refusal(seats[0].post("/chat", **body)) == (400, "invalid_chat")


def test_a_spectator_cannot_speak_as_a_player(seats):
    assert refusal(seats[0].spectator().post("/chat", text="I resign", name="ASHA")) == (409, "name_taken")


def test_chat_is_limited_for_each_speaker_and_only_the_latest_is_at_hand(server, seats, monkeypatch):
    monkeypatch.setattr(chat, "LINES_KEPT_AT_HAND", 3)
    asha, bela = seats
    statuses = [asha.post("/chat", text=str(number)).status_code for number in range(9)]
    assert statuses == [201] * 8 + [429]
    ok(bela.post("/chat", text="Hush"))
    server.pass_time(10)
    ok(asha.post("/chat", text="Sorry"))
    assert [text for _, text in lines(asha)] == ["7", "Hush", "Sorry"]
    assert len(asha.told("chat")) == 10


def test_a_roomful_of_spectators_can_all_cheer_at_once(seats):
    cheers = [seats[0].spectator().post("/chat", reaction="bravo", name=f"Guest {n}") for n in range(41)]
    assert [cheer.status_code for cheer in cheers] == [201] * 40 + [429]


def test_a_lock_keeps_strangers_out_and_those_who_were_there_in(client, seats, watcher):
    asha, bela = seats
    socket, stranger = watcher.connect(), asha.spectator()
    assert refusal(bela.patch("", table={"locked": True})) == (403, "not_host")
    ok(asha.patch("", table={"locked": True}))
    for answer in (*map(stranger.get, ("", "/events", "/chat")), stranger.post("/seats", name="Dev")):
        assert refusal(answer) == (403, "locked")
    assert stranger.connect().close_code() == 4403
    assert socket.catch_up() == watcher.connect().snapshot == ok(bela.get(**{"as": "spectator"}))
    ok(stranger.post("/claims", name="Bela"))
    play_out(seats)
    ok(stranger.get("/record"))
    ok(asha.patch("", table={"locked": False}))
    ok(stranger.get())


def test_the_host_removes_a_spectator(seats, watcher):
    asha, bela = seats
    socket, other = watcher.connect(name=" Nosy "), asha.spectator().connect()
    nosy, nameless = ok(asha.get("/presence"))["watchers"]
    assert (nosy["name"], nameless["name"]) == ("Nosy", None)
    assert refusal(bela.delete(f"/watchers/{nosy['id']}")) == (403, "not_host")
    assert refusal(asha.delete("/watchers/nobody")) == (404, "unknown_watcher")
    ok(asha.delete(f"/watchers/{nosy['id']}"))
    assert socket.close_code() == 4403
    for answer in (watcher.get(), watcher.post("/claims", name="Bela"), watcher.post("/chat", text="Hey")):
        assert refusal(answer) == (403, "removed")
    assert other.catch_up()["seq"] == 4


def test_a_move_is_suggested_only_where_the_host_allows_it(seats):
    asha, bela = seats
    assert refusal(bela.get("/suggestion")) == (409, "no_suggestions")
    ok(asha.patch("", table={"suggestions": True}))
    assert ok(bela.get("/suggestion")) == {
        "seq": 4,
        "action": {"type": "pick", "number": 6},
        "reason": "Pick six: it feels lucky.",
    }
    ok(bela.act(PICK))
    assert refusal(bela.get("/suggestion")) == (409, "not_waited_on")
    assert refusal(bela.spectator().get("/suggestion")) == (401, "unauthorized")
