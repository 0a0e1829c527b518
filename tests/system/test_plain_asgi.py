"""The application needs nothing of `karavan serve`: any ASGI server plays a whole game with it."""

import os
import re
import subprocess
import sys

import pytest
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from app.realtime.socket import MOST_MESSAGE_BYTES
from app.server import create_app
from tests.support.client import Client, Seat, Socket, ok
from tests.support.servers import LOOPBACK, PATIENCE, USUAL, environment
from tests.support.tools import ROOT


@pytest.fixture
def settings_in_the_environment(tmp_path, monkeypatch):
    for name in [name for name in os.environ if name.startswith("KARAVAN_")]:
        monkeypatch.delenv(name)
    for name, value in environment(**USUAL, database_url=f"sqlite:///{tmp_path / 'own.db'}").items():
        monkeypatch.setenv(name, value)


@pytest.fixture
def bare_uvicorn(settings_in_the_environment):
    command = [sys.executable, "-m", "uvicorn", "--factory", "app.server:create_app"]
    command += ["--host", LOOPBACK, "--port", "0"]
    output = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    with subprocess.Popen(command, cwd=ROOT, **output) as process:
        try:
            found = next(filter(None, (re.search(r"running on (\S+)", line) for line in process.stderr)))
            with Client(found[1]) as client:
                yield client
        finally:
            process.terminate()
            _, logged = process.communicate(timeout=PATIENCE)
    assert "Traceback" not in logged


@pytest.fixture
def test_client(settings_in_the_environment):
    with TestClient(create_app()) as http:
        yield http


class InProcess:
    """Lets `Seat` and `Socket` use Starlette's test client and its sockets."""

    def __init__(self, http, session=None):
        self.http, self._session = http, session

    def send(self, text):
        self._session.send_text(text)

    def recv(self, _):
        return self._session.receive_text()


def play_against_a_bot(host, socket):
    ok(host.post("/bots"))
    ok(host.post("/start"))
    socket.hello(token=host.token)
    last = socket.play_passively()
    assert (last["status"], last) == ("finished", host.snapshot())
    assert ok(host.get("/record"))["result"] == last["result"]


@pytest.mark.slow
def test_bare_uvicorn_serves_a_whole_game_and_keeps_the_limits(bare_uvicorn, tmp_path):
    host = bare_uvicorn.open_room(game="karuba")
    play_against_a_bot(host, bare_uvicorn.socket(host.code))
    assert (tmp_path / "own.db").exists()

    lost, wordy = bare_uvicorn.socket("CCCCCC"), host.connect()
    assert (lost.hello()["error"]["code"], lost.close_code()) == ("unknown_room", 4404)
    wordy.connection.send(" " * (MOST_MESSAGE_BYTES + 1))
    assert wordy.close_code() == 1009
    assert bare_uvicorn.http.get("/healthz", headers={"A": "b" * 17_000}).status_code == 400


def test_starlettes_test_client_serves_a_whole_game(test_client):
    opened = ok(test_client.post("/api/rooms", json={"game": "karuba", "name": "Asha"}))
    host = Seat(InProcess(test_client), opened["code"], opened["token"])
    with test_client.websocket_connect(f"/ws/{host.code}") as session:
        play_against_a_bot(host, Socket(InProcess(test_client, session)))


def test_starlettes_test_client_is_told_why_a_socket_closes(test_client):
    with test_client.websocket_connect("/ws/CCCCCC") as session:
        session.send_json({"type": "hello"})
        assert session.receive_json()["error"]["code"] == "unknown_room"
        with pytest.raises(WebSocketDisconnect) as closed:
            session.receive_json()
    assert closed.value.code == 4404
