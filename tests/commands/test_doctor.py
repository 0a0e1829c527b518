import os
import re
import shutil
import socket
import sqlite3
import threading
from contextlib import closing
from datetime import timedelta
from types import SimpleNamespace

import pytest

from app.backups import folder as files
from app.commands.checks import address, finding
from app.store.database import open_database
from app.store.migrate import known_revisions, migrate
from tests.hosting.support import proxies
from tests.hosting.support.command import complaint, karavan
from tests.support.client import Client
from tests.support.postgres import PASSWORD
from tests.support.servers import LOOPBACK, ServerThread

NGINX = "location / { proxy_pass http://127.0.0.1:8000; proxy_http_version 1.1; %s }"
UPGRADE = "proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;"
PROTO = "proxy_set_header X-Forwarded-Proto $scheme;"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with (
        ServerThread(tmp_path_factory.mktemp("seen"), metrics=True) as running,
        Client(running.url) as client,
    ):
        client.open_room()
        yield running


@pytest.fixture
def doctor(server, tmp_path, monkeypatch):
    """Gives what it printed, once its exit status has been found to agree with that."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "1000")

    def run(*arguments, port=server.port, **settings):
        result = karavan(
            "doctor", "--port", port, *arguments, **{"database_url": server.database_url} | settings
        )
        assert result.exit_code == ("FAIL" in result.stdout), result.output
        assert not re.search(r"^(warn|FAIL).*\n(?! {16}\w)", result.stdout, re.MULTILINE), "each has advice"
        return result.stdout

    return run


@pytest.fixture
def silent(keep):
    """The port of something that takes connections, and never answers."""
    return keep(socket.create_server((LOOPBACK, 0))).getsockname()[1]


@pytest.fixture
def closed(keep):
    taken = keep(socket.socket())
    taken.bind((LOOPBACK, 0))
    return taken.getsockname()[1]


def says(printed, verdict, words):
    return any(line.startswith(verdict) and words in line for line in printed.splitlines())


def test_a_sound_server_is_well_on_either_database(doctor, serve, database_url):
    server = serve(database_url=database_url)
    with Client(server.url) as client:
        client.open_room()
    settings = {"database_url": database_url, "backup_folder": "backups"}
    karavan("backup", **settings)
    printed = doctor(port=server.port, **settings)
    assert says(printed, "ok", "has 1 room and 0 clubs")
    assert says(printed, "ok", "is this server")
    assert says(printed, "ok", "Sockets get through")
    assert says(printed, "ok", "reads to its end")
    assert says(printed, "ok", "No public one is set")
    assert "FAIL" not in printed
    assert PASSWORD not in printed


def test_nothing_is_made_migrated_or_left_behind(doctor, tmp_path, closed):
    printed = doctor(port=closed, database_url="sqlite:///new/karavan.db", backup_folder="backups")
    assert says(printed, "FAIL", "No server has used")
    assert says(printed, "FAIL", "No server answers")
    assert list(tmp_path.iterdir()) == []
    engine = open_database("sqlite:///old.db")
    migrate(engine, "0003")
    engine.dispose()
    before = (tmp_path / "old.db").read_bytes()
    assert says(doctor(database_url="sqlite:///old.db"), "warn", "An earlier release")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


def test_a_database_that_will_not_do(doctor, server, tmp_path, monkeypatch):
    with (
        closing(sqlite3.connect(server.folder / "karavan.db")) as live,
        closing(sqlite3.connect("copy.db")) as copy,
    ):
        live.backup(copy)
        [(page, size)] = copy.execute(
            "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'log'"
        )
    sound = (tmp_path / "copy.db").read_bytes()
    spoilt = {
        "is damaged": sound[: (page - 1) * size] + bytes(size) + sound[page * size :],
        "not a database": b"Dear diary" * 100,
        "later release": sound.replace(max(known_revisions()).encode(), b"9999"),
    }
    for words, content in spoilt.items():
        (tmp_path / "bad.db").write_bytes(content)
        assert says(doctor(database_url="sqlite:///bad.db"), "FAIL", words)
    for url in ("mysql://asha:hunter2@db/x", "sqlite://"):
        assert says(printed := doctor(database_url=url), "FAIL", "cannot be opened")
        assert "hunter2" not in printed
    monkeypatch.setattr(os, "access", lambda _, mode: not mode & os.W_OK)
    assert doctor(backup_folder="backups").count("cannot be written to") == 2


def test_what_hangs_is_left_behind_and_no_secret_is_printed(doctor, silent, monkeypatch):
    monkeypatch.setattr(finding, "MOST_SECONDS", 0.2)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: threading.Event().wait())
    monkeypatch.setattr(address, "WAIT_SECONDS", 0.01)
    url = f"postgresql://asha:hunter2@{LOOPBACK}:{silent}/games?sslpassword=hunter2"
    secrets = {
        "database_url": url,
        "room_password": "hunter2",
        "metrics_token": "hunter2",
        "room_pasword": "hunter2",
    }
    printed = doctor(
        port=silent, public_url=f"http://{LOOPBACK}:{silent}", backup_folder="backups", **secrets
    )
    for subject in ("Database", "Disk", "Address", "Server"):
        assert says(printed, "FAIL", subject)
    assert says(printed, "warn", "Did you mean KARAVAN_ROOM_PASSWORD?")
    assert "hunter2" not in printed


@pytest.mark.parametrize(("free", "verdict"), [(5e7, "FAIL"), (5e8, "warn"), (5e9, "ok")])
def test_the_disk(doctor, monkeypatch, free, verdict):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))
    assert says(doctor(), verdict, "is free for the database")


def test_the_last_backup(doctor, server, tmp_path):
    folder = tmp_path / "backups"
    assert says(doctor(), "warn", "None are scheduled")
    assert says(doctor(backup_folder="backups"), "warn", "has none of this database")
    folder.mkdir()
    file = (
        folder
        / files.Saved(files.now() - timedelta(hours=30), server.run(server.rooms.store.identity())).name
    )
    karavan("backup", file, database_url=server.database_url)
    assert says(doctor(backup_folder="backups"), "FAIL", "overdue")
    assert says(doctor(backup_folder="backups", backup_hours="48"), "ok", file.name)
    assert f"karavan restore {file.name}" in doctor(backup_folder="backups", database_url="sqlite:///gone.db")
    assert says(doctor(backup_folder=str(file / "inside")), "FAIL", "is not a folder")
    shutil.copy(file, folder / files.Saved(files.now() + timedelta(days=400)).name)
    assert says(doctor(backup_folder="backups"), "FAIL", "overdue")
    file.write_bytes(file.read_bytes()[:-9])
    assert says(doctor(backup_folder="backups"), "FAIL", "cut short")


def test_an_address_that_leads_elsewhere(doctor, serve, server, closed):
    assert says(doctor("--url", serve().url), "FAIL", "another database")
    assert says(doctor("--url", f"{server.url}/games/"), "FAIL", "answers 404")
    assert says(doctor("--url", f"{LOOPBACK}:{server.port}"), "FAIL", "does not set up HTTPS")
    printed = doctor(public_url=f"http://{LOOPBACK}:{closed}")
    assert says(printed, "FAIL", "connection refused")
    assert says(printed, "ok", "is this server")
    assert "--url is wrong" in complaint(karavan("doctor", "--url", "ftp://a b"))


@pytest.mark.parametrize("host", [LOOPBACK, "localhost"])
def test_no_proxy_is_blamed_for_a_server_that_is_slow_itself(doctor, server, monkeypatch, host):
    async def too_slow(_):
        raise TimeoutError

    monkeypatch.setattr(address, "_ping", too_slow)
    printed = doctor("--url", f"http://{host}:{server.port}").partition("Anyone can read")[0]
    assert says(printed, "FAIL", "they get no answer")
    assert "If this machine is busy" in printed
    assert "proxy" not in printed


@pytest.mark.slow
@pytest.mark.parametrize(
    ("snippet", "verdict", "words"),
    [
        (proxies.SNIPPETS["nginx"], "ok", "Sockets get through"),
        (NGINX % PROTO, "FAIL", "drops their Upgrade header"),
        (NGINX % UPGRADE, "FAIL", "does not hear or trust the proxy"),
        (NGINX % (PROTO + UPGRADE), "warn", "Anyone can read /metrics"),
        (NGINX % PROTO + "location /ws { return 444; }", "FAIL", "cut off. They do at"),
        ("return 502;", "FAIL", "cannot reach the server"),
        ("return 401;", "warn", "asks for a login"),
        ("return 301 /elsewhere$request_uri?key=1;", "FAIL", "/elsewhere."),
        ("return 200 Welcome;", "FAIL", "not as Karavan does"),
    ],
    ids=lambda value: value[:12],
)
def test_through_nginx(doctor, server, tmp_path, monkeypatch, snippet, verdict, words):
    monkeypatch.setattr(proxies, "LAN_NAME", "localhost")
    with proxies.proxy("nginx", server, tmp_path / "nginx", snippet=snippet) as url:
        assert says(doctor("--url", url), "FAIL", "certificate")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "nginx" / "certificate.pem"))
        printed = doctor("--url", url)
    assert says(printed, verdict, words)
    assert printed.count("FAIL") == (verdict == "FAIL")
