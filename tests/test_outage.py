"""What clients see while the database is away, or has lost the answer to a commit."""

import pytest

from app import server as assembly
from tests.support.client import ok, refusal
from tests.support.servers import ServerThread
from tests.support.toy import SHOUT, TOY, Hunch


@pytest.fixture
def server(tmp_path, database, monkeypatch):
    monkeypatch.setattr(assembly, "open_database", lambda _: database.engine)
    with ServerThread(tmp_path, {Hunch.id: TOY}) as running:
        yield running


def test_everything_answers_503_and_then_carries_on(database, client):
    asha, _ = client.table(2, Hunch.id)
    socket = asha.connect()
    database.away = True
    assert refusal(client.http.get("/healthz")) == (503, "unavailable")
    assert refusal(client.http.post("/api/rooms", json={"game": Hunch.id})) == (503, "unavailable")
    assert refusal(asha.act(SHOUT, id="one")) == (503, "unavailable")
    assert socket.act(SHOUT, id="one")["error"]["code"] == "unavailable"
    assert asha.connect().close_code() == 1013
    database.away = False
    assert socket.act(SHOUT, id="one")["seq"] == 4
    assert ok(client.http.get("/healthz")) == {"status": "ok"}


def test_the_table_learns_of_a_commit_in_doubt_even_if_its_sender_never_returns(database, client):
    asha, bela = client.table(2, Hunch.id)
    socket = bela.connect()
    database.lose_next = "answer"
    assert refusal(asha.act(SHOUT)) == (503, "unavailable")
    resynced = socket.receive()
    assert (resynced["type"], resynced["seq"], resynced["view"]["shouts"]) == ("snapshot", 4, 1)
