"""Plain requests carry the socket's messages, under the socket's rules."""

import pytest

from app.realtime import polling
from tests.support.client import Client, ok, refusal
from tests.support.servers import ServerThread, eventually
from tests.support.toy import PICK, Hunch


class Polled:
    def __init__(self, client, code, **opening):
        self.http, self.unread, self.close_code = client.http, [], None
        self.key = ok(self.http.post("/api/polling", json={"code": code}, **opening))["key"]

    def post(self, path, **body):
        return self.http.post(f"/api/polling/{path}", json={"key": self.key, **body})

    def send(self, kind, **keys):
        ok(self.post("send", message={"type": kind, **keys}))

    def poll(self):
        answer = ok(self.post("receive"))
        self.unread, self.close_code = self.unread + answer["messages"], answer["close_code"]

    def receive(self):
        eventually(lambda: self.unread or self.poll())
        return self.unread.pop(0)

    def hello(self, **keys):
        self.send("hello", **keys)
        return self.receive()

    def closed_with(self):
        eventually(lambda: self.close_code or self.poll())
        return self.close_code


@pytest.fixture
def seats(client):
    return client.table(2, Hunch.id)


def test_a_polled_client_hears_just_what_a_socket_hears(client, seats):
    asha, bela = seats
    polled, socket = Polled(client, asha.code), client.socket(asha.code)
    assert polled.hello(token=asha.token) == socket.hello(token=asha.token)
    polled.send("action", id="once", action=PICK)
    update = polled.receive()
    assert update == socket.receive()
    acknowledged = {"type": "ack", "id": "once", "seq": update["seq"]}
    assert polled.receive() == acknowledged
    polled.send("action", id="once", action=PICK)
    assert polled.receive() == acknowledged
    ok(bela.act(PICK))
    assert polled.receive() == socket.receive()


def test_a_wrong_room_or_token_closes_it_as_it_would_a_socket(client, seats):
    for code, token, close_code in [("ZZZZZZ", None, 4404), (seats[0].code, "wrong", 4401)]:
        polled = Polled(client, code)
        assert polled.hello(token=token)["type"] == "error"
        assert polled.closed_with() == close_code


def test_cookies_give_a_seat_only_to_the_servers_own_page(server):
    with Client(server.url, cookies=True) as browser:
        code = browser.open_room(Hunch.id).code
        assert Polled(browser, code, headers={"Origin": server.url}).hello()["you"] == 0
        foreign = Polled(browser, code, headers={"Origin": "https://other.example"})
        assert foreign.hello()["error"]["code"] == "foreign_origin"


@pytest.mark.parametrize("is_abandoned", [False, True], ids=["closed", "abandoned"])
def test_its_player_is_online_until_it_ends(client, seats, monkeypatch, is_abandoned):
    asha, bela = seats
    polled = Polled(client, asha.code)
    polled.hello(token=asha.token)
    assert ok(bela.get("/presence"))["online"] == [1]
    if is_abandoned:
        monkeypatch.setattr(polling, "ABANDONED_SECONDS", 0)
    polled.post("receive" if is_abandoned else "close")
    eventually(lambda: ok(bela.get("/presence"))["online"] == [])
    assert polled.post("receive").json()["error"]["code"] == "unknown_socket"


def test_a_client_that_only_sends_is_cut_off(client, seats, monkeypatch):
    monkeypatch.setattr("app.realtime.send_queue.MOST_UNSENT_BYTES", 0)
    polled = Polled(client, seats[0].code)
    polled.hello(token=seats[0].token)
    for _ in range(polling.MOST_QUEUED + 5):
        polled.send("ping")
    assert polled.closed_with() == 1013
    assert len(polled.unread) < polling.MOST_QUEUED + 5


def test_it_counts_as_one_of_an_addresses_sockets(tmp_path):
    with (
        ServerThread(tmp_path, rate_limits=True, sockets_per_address=1) as server,
        Client(server.url) as client,
    ):
        code = client.open_room(Hunch.id).code
        assert Polled(client, code).hello()["type"] == "snapshot"
        assert Polled(client, code).receive()["error"]["code"] == "rate_limited"


def test_one_that_has_ended_cannot_be_kept_to_hold_messages(client):
    polled = Polled(client, "ZZZZZZ")
    polled.hello()
    assert polled.closed_with() == 4404
    for answer in (polled.post("send", message={"type": "ping"}), polled.post("receive")):
        assert refusal(answer) == (404, "unknown_socket")
