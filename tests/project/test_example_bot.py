"""The example client, run as its page says, against a real server."""

import subprocess
import sys
from contextlib import contextmanager

import pytest

from app.games import GAMES
from tests.support.client import Client, Seat, ok
from tests.support.servers import PATIENCE, ServerProcess, environment
from tests.support.tools import ROOT


@pytest.fixture(scope="module")
def real_server(tmp_path_factory):
    with ServerProcess(tmp_path_factory.mktemp("example"), rate_limits="off") as running:
        yield running


@contextmanager
def example(link):
    command = [sys.executable, ROOT / "examples" / "bot.py", link]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "encoding": "utf-8"}
    with subprocess.Popen(command, env=environment() | {"no_proxy": "*"}, **pipes) as bot:
        try:
            yield bot
        finally:
            bot.kill()


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.slow
def test_it_joins_by_the_link_and_plays_to_the_end(real_server, game):
    with Client(real_server.url) as client:
        client.http.headers["Connection"] = "close"
        host = client.open_room(game=game)
        with example(f"{real_server.url}/r/{host.code.lower()}") as bot:
            assert bot.stdout.readline().startswith("Seated as Example bot.")
            ok(host.post("/start"))
            if game == "karuba":
                real_server.restart()
            ok(host.post("/seats/0/stand-in"))
            said = bot.communicate(timeout=PATIENCE * 3)[0]
        record = ok(Seat(client, host.code).get("/record"))
    winners = ", ".join(record["seats"][seat]["name"] for seat in record["result"]["winners"])
    assert (bot.returncode, said) == (0, f"Won by {winners}\n")
    assert any(each["seat"] == 1 for each in record["actions"])


def test_a_wrong_link_gets_the_servers_own_sentence(real_server):
    with example(f"{real_server.url}/r/CDFHJK") as bot:
        assert bot.communicate(timeout=PATIENCE)[0].startswith("There is no room with that code.")
