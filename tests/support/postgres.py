"""A PostgreSQL server of the tests' own, on a free loopback port.

with Postgres() as postgres:
    url = postgres.new_database()
    postgres.restart("immediate")
"""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psycopg

from tests.support.servers import LOOPBACK, PATIENCE
from tests.support.tools import give_up

PASSWORD = "for-tests-only"


def _programs():
    """Debian keeps them off the PATH."""
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"), key=lambda path: float(path.parts[-3]))
    initdb = shutil.which("initdb") or (debians and debians[-1])
    if not initdb:
        give_up("This test needs PostgreSQL's server: `apt install postgresql`.")
    return Path(initdb).resolve().parent


class Postgres:
    """Keywords are its settings. It syncs nothing by default, which only a power cut could tell."""

    def __init__(self, **settings):
        self._settings = {"fsync": "off", "shared_buffers": "32MB", "unix_socket_directories": ""} | settings
        self._numbers = count()
        # It refuses to run as root.
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self.process = None

    def __enter__(self):
        self._programs = _programs()
        # Not in pytest's folder, which no other user can enter.
        self.folder = Path(tempfile.mkdtemp(prefix="karavan-postgres-"))
        (self.folder / "password").write_text(PASSWORD, encoding="utf-8")
        if self._user:
            shutil.chown(self.folder, self._user)
        options = ["-U", "karavan", "--pwfile=password", "-A", "password", "-E", "UTF8", "--no-locale", "-N"]
        assert self._run("initdb", *options).wait(PATIENCE * 4) == 0, self.log
        with socket.create_server((LOOPBACK, 0)) as free:
            self.port = free.getsockname()[1]
        self.start()
        return self

    def __exit__(self, *_):
        self.stop("immediate")
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        with (self.folder / "log").open("ab") as log:
            command = [self._programs / program, "-D", "data", *arguments]
            return subprocess.Popen(command, cwd=self.folder, user=self._user, stdout=log, stderr=log)

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8", errors="replace")

    def url(self, name="postgres"):
        return f"postgresql://karavan:{PASSWORD}@{LOOPBACK}:{self.port}/{name}"

    def start(self):
        """On the same port as before. It returns once the server answers."""
        settings = self._settings | {"listen_addresses": LOOPBACK, "port": self.port}
        self.process = self._run("postgres", *(f"--{name}={value}" for name, value in settings.items()))
        deadline = time.monotonic() + PATIENCE
        while self.process.poll() is None and time.monotonic() < deadline:
            try:
                return psycopg.connect(self.url()).close()
            except psycopg.OperationalError:
                time.sleep(0.05)
        self.stop("immediate")
        raise AssertionError(f"PostgreSQL did not start:\n{self.log}")

    def stop(self, mode="fast"):
        """`immediate` is a crash, from which the next start must recover."""
        self.process.send_signal({"fast": signal.SIGINT, "immediate": signal.SIGQUIT}[mode])
        self.process.wait(PATIENCE)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def execute(self, statement):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self):
        """The URL of an empty one."""
        name = f"test_{next(self._numbers)}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def new_schema(self):
        """The URL of an empty one, which is as good as a database and several hundred files smaller."""
        name = f"test_{next(self._numbers)}"
        self.execute(f"CREATE SCHEMA {name}")
        return f"{self.url()}?options=-csearch_path%3D{name}"
