"""`karavan serve` in a real process that starts quickly, being forked from one that has done the imports."""

import multiprocessing
import os
import re
import sys
from pathlib import Path

from app.cli import cli
from app.commands import serve
from tests.hosting.support.club_nights import shorten_waits
from tests.support.servers import LOOPBACK, PATIENCE, ServerProcess, environment


def _serve(folder, variables, port, banner):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(variables)
    sys.stdout = os.fdopen(banner.fileno(), "w", buffering=1, encoding="utf-8")
    sys.stderr = Path("errors.log").open("a", buffering=1, encoding="utf-8")  # noqa: SIM115
    shorten_waits()
    serve.warm_up = lambda: None  # No page is asked for, so it would only slow each restart.
    cli(["serve", "--host", LOOPBACK, "--port", str(port)])


class ForkedServer(ServerProcess):
    def start(self):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload([__name__, "psycopg", "pywebpush", "tests.hosting.support.faults"])
        self._banner, sending = context.Pipe(duplex=False)
        with sending:
            place = (self.folder, environment(**self.settings), self.port, sending)
            self.process = context.Process(target=_serve, args=place)
            self.process.start()
        with open(self._banner.fileno(), encoding="utf-8", closefd=False) as lines:
            found = next(
                filter(None, (re.search(r"On this computer: .*:(\d+)", line) for line in lines)), None
            )
        assert found, f"The server did not start:\n{self.errors}"
        self.port = int(found[1])

    def kill(self):
        self.process.kill()
        self.process.join(PATIENCE)
        self._banner.close()

    stop = kill
