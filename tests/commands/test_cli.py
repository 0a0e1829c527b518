import io
import os
import signal
import socket
import sqlite3
from contextlib import closing

import pytest
import segno
from rich.console import Console
from typer.testing import CliRunner

from app.cli import cli
from app.process.banner import print_banner
from app.settings import Settings
from tests.support.client import Client, ok
from tests.support.interfaces import pretend
from tests.support.postgres import PASSWORD
from tests.support.servers import LOOPBACK, PATIENCE, ServerProcess, ServerThread


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    monkeypatch.setenv("KARAVAN_DATABASE_URL", f"sqlite:///{tmp_path / 'karavan.db'}")
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("KARAVAN_PUBLIC_URL", raising=False)
    pretend(monkeypatch, lo="127.0.0.1", tun0="10.8.0.2", wlan0="192.168.1.20")


def banner(host="0.0.0.0", **settings):
    printed = io.StringIO()
    print_banner(Console(file=printed), Settings(**settings), host, 8000)
    return printed.getvalue()


def complaint(host=LOOPBACK, port=0, **environment):
    """The one line with which `serve` gives up."""
    result = CliRunner().invoke(cli, ["serve", "--host", host, "--port", str(port)], env=environment)
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (1, "", 1), result.exception
    return result.stderr


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_the_banner_gives_the_best_address_first_and_offers_the_others(host):
    for words in (
        "On this computer:  http://localhost:8000",
        "For your friends:  http://192.168.1.20:8000",
        "Or else:           http://10.8.0.2:8000",
        "Can't connect?",
    ):
        assert words in banner(host)


def test_the_banners_qr_code_is_of_the_best_address():
    lines = [line[2:] for line in banner().splitlines() if "█" in line or "▀" in line]
    dark = [[square not in inked for square in line] for line in lines for inked in ("█▀", "█▄")]
    expected = [
        list(map(bool, row)) for row in segno.make_qr("http://192.168.1.20:8000").matrix_iter(border=2)
    ]
    assert dark[: len(expected)] == expected


def test_the_banner_puts_the_public_url_first():
    assert "For your friends:  https://games.example " in banner(public_url="https://games.example/")


def test_the_banner_says_when_no_one_else_can_connect():
    assert "No other device can reach it" in banner(LOOPBACK)


def test_the_banner_in_a_container_names_none_of_its_addresses():
    printed = banner(container=True, base_path="games")
    assert "http://localhost:8000/games" in printed
    assert "KARAVAN_PUBLIC_URL" in printed
    assert "192.168" not in printed + banner(container=True, public_url="https://games.example")


def test_a_second_server_on_one_sqlite_file_is_refused_until_the_first_has_stopped(tmp_path):
    with ServerThread(tmp_path) as first:
        assert "another Karavan server is using" in complaint()
        first.restart()


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://karavan:hunter2@{here}/postgres",
        "postgresql://karavan:{right}@{here}/hunter2-{right}",
        "postgresql://karavan:a@hunter2@{here}/postgres",
        "postgresql://karavan:a?b@hunter2@{here}/postgres",
        "postgresql://karavan:hunter2/postgres",
        "postgresql://karavan@{here}/postgres?password=hunter2",
        "mysql://karavan:hunter2@{here}/postgres",
    ],
)
def test_a_complaint_never_shows_the_password(postgres, url):
    said = complaint(KARAVAN_DATABASE_URL=url.format(here=f"{LOOPBACK}:{postgres.port}", right=PASSWORD))
    assert said.startswith("The database cannot be opened: ")
    assert (PASSWORD if "{right}" in url else "hunter2") not in said


def test_a_port_that_is_taken():
    with socket.create_server((LOOPBACK, 0)) as other:
        port = other.getsockname()[1]
        assert complaint(port=port).startswith(f"Cannot listen on {LOOPBACK} port {port}: ")


def test_a_host_that_is_no_name():
    assert complaint(host="é" * 100).startswith("Cannot listen on ")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("BOT_DELAY", value) for value in ("-1", "soon", "nan")),
        *(("PUBLIC_URL", value) for value in ("games.example", "http://[", "https://a:b@games.example")),
        ("BASE_PATH", "/api"),
        ("BASE_PATH", "/a b"),
        ("TRUSTED_PROXIES", "*"),
        ("LOG_LEVEL", "loud"),
        ("MAX_ROOMS", "0"),
        ("METRICS", "perhaps"),
    ],
)
def test_a_wrong_setting(name, value):
    assert complaint(**{f"KARAVAN_{name}": value}).startswith(f"KARAVAN_{name} is wrong: ")


@pytest.mark.parametrize(
    "url", ["nonsense", "nosuch://", "sqlite://", "sqlite:///{0}", "sqlite:///{0}/notes"]
)
def test_a_database_that_cannot_be_opened(tmp_path, url):
    (tmp_path / "notes").write_text("This is no database. " * 50, encoding="utf-8")
    assert complaint(KARAVAN_DATABASE_URL=url.format(tmp_path)).startswith("The database cannot be opened: ")


def test_a_database_from_a_later_release(tmp_path):
    with closing(sqlite3.connect(tmp_path / "karavan.db")) as database:
        database.executescript(
            "CREATE TABLE alembic_version (version_num TEXT); INSERT INTO alembic_version VALUES ('9999')"
        )
    assert "9999" in complaint()


@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl+C to one process")
@pytest.mark.parametrize("twice", [False, True])
@pytest.mark.slow
def test_ctrl_c_stops_it_quietly_and_tells_sockets_to_come_back(tmp_path, monkeypatch, twice):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with ServerProcess(tmp_path / "with spaces, 100% क") as server, Client(server.url) as client:
        assert ok(client.http.get("/healthz")) == {"status": "ok"}
        socket = client.open_room().connect()
        server.process.send_signal(signal.SIGINT)
        assert socket.close_code() == 1012
        if twice:
            server.process.send_signal(signal.SIGINT)
        assert (server.process.wait(PATIENCE), server.errors) == (0, "")
