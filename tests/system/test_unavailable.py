"""What clients see while the database is away, or has lost the answer to a commit."""

import pytest
from sqlalchemy import event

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
    told = socket.receive()
    assert (told["type"], told["events"][0]["type"], socket.snapshot) == (
        "update",
        "shouted",
        bela.snapshot(),
    )


def test_a_503_says_when_to_come_back(database, client):
    database.away = True
    response = client.http.get("/healthz")
    assert (response.headers["Retry-After"], response.json()["error"]["retry_after"]) == ("1", 1)


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_full_disk_refuses_moves_and_play_resumes_once_there_is_space(database, client):
    asha, _ = client.table(2, Hunch.id)
    socket, pages = asha.connect(), 1

    @event.listens_for(database.engine, "begin")
    def limit_the_file(connection):
        connection.connection.execute(f"PRAGMA max_page_count={pages}")

    long_shout = {"type": "shout", "words": "x" * 15_000}
    assert refusal(asha.act(long_shout, id="one")) == (503, "unavailable")
    assert asha.snapshot()["seq"] == 3
    pages = 1_000_000
    assert socket.act(long_shout, id="one")["seq"] == 4
