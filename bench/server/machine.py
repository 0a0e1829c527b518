"""The benchmark needs two cores, a real disk, the peers and PostgreSQL."""

import hashlib
import os
import platform
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any
from unittest import mock

import psutil
import pytest

from app.engine.contract import Json
from tests.support.postgres import Postgres

ROOT = Path(__file__).parents[2]
PEERS = ROOT / "bench" / "peers"


class Missing(Exception):
    """A tool is missing, so whatever needs it is skipped."""


def say(words: str) -> None:
    print(words, file=sys.stderr, flush=True)


def pin(cores: set[int] | None) -> None:
    if cores and sys.platform == "linux":
        os.sched_setaffinity(0, cores)


def file_system(folder: Path) -> str:
    mounts = [mount for mount in psutil.disk_partitions(all=True) if folder.is_relative_to(mount.mountpoint)]
    return max(reversed(mounts), key=lambda mount: len(mount.mountpoint)).fstype


class Machine:
    def __init__(
        self, folder: Path, server_core: set[int] | None = None, profiles: Path | None = None
    ) -> None:
        self.folder = folder
        self.server_core = server_core
        self.profiles = profiles
        self.cleanup = ExitStack()

    def new_folder(self) -> "tempfile.TemporaryDirectory[str]":
        return tempfile.TemporaryDirectory(prefix="karavan-bench-", dir=self.folder)

    @cached_property
    def node(self) -> str:
        """Gives Node, with the peers installed."""
        node, npm = shutil.which("node"), shutil.which("npm")
        if not (node and npm):
            raise Missing("it needs `node` and `npm` on PATH")
        wanted = hashlib.sha256((PEERS / "package-lock.json").read_bytes()).hexdigest()
        stamp = PEERS / "node_modules" / f".installed-{wanted}"
        if not stamp.exists():
            say("Installing the peers into bench/peers. This happens once.")
            install = [npm, "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
            if subprocess.call(install, cwd=PEERS, stdout=sys.stderr):
                raise Missing("`npm ci` failed in bench/peers")
            stamp.touch()
        return node

    @cached_property
    def postgres(self) -> Any:
        """Gives PostgreSQL, as durable as it comes and on our own core."""
        try:
            with mock.patch.object(tempfile, "tempdir", str(self.folder)):
                return self.cleanup.enter_context(Postgres(fsync="on", shared_buffers="128MB"))
        except (pytest.skip.Exception, pytest.fail.Exception):
            raise Missing("it needs PostgreSQL's server: `apt install postgresql`") from None

    def facts(self) -> Json:
        return {
            "system": f"{platform.system()} {platform.machine()}",
            "cores": psutil.cpu_count(),
            "pinned": bool(self.server_core),
            "file_system": file_system(self.folder),
            "python": platform.python_version(),
        }


@contextmanager
def prepared(folder: Path, profiles: Path | None) -> Iterator[Machine]:
    """Moves this process to one core, and keeps another for the servers."""
    cores = sorted(os.sched_getaffinity(0)) if sys.platform == "linux" else []
    machine = Machine(folder, {cores[-1]} if len(cores) > 1 else None, profiles)
    if machine.server_core:
        pin({cores[0]})
    else:
        say("Nothing is pinned: that needs Linux and two cores.")
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 10_240 if most_files == resource.RLIM_INFINITY else most_files
    resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most_files))
    with machine.cleanup:
        yield machine
