"""A clock that a test can move in real server processes, which read from a file how far ahead it is.

clock = SharedClock(tmp_path, database_url)
with clock.server(tmp_path) as server:
    clock.pass_time(3600)
"""

import sys
import time
from pathlib import Path

from app import times
from app.cli import cli
from app.notices import sender
from app.rooms import registry
from app.store import tables
from app.store.database import open_database
from tests.support.servers import ServerProcess


class SharedClock:
    def __init__(self, folder, database_url):
        self.database_url, self.database = database_url, open_database(database_url)
        self.ahead, self._file = 0, folder / "ahead"
        self.skip_ahead(0)

    def server(self, folder, **settings):
        server = ServerProcess(folder, database_url=self.database_url, **settings)
        server.launcher = ("-m", __name__, str(self._file))
        return server

    def now(self):
        return time.time() + self.ahead

    def skip_ahead(self, seconds):
        """As if no server had been up meanwhile."""
        self.ahead += seconds
        whole = self._file.with_suffix(".new")
        whole.write_text(str(self.ahead), encoding="utf-8")
        whole.replace(self._file)

    def pass_time(self, seconds):
        """As if a server had been up all the while."""
        with self.database.begin() as connection:
            connection.execute(tables.heartbeat.update().values(at=self.now() + seconds))
        self.skip_ahead(seconds)


if __name__ == "__main__":
    ahead = Path(sys.argv.pop(1))
    times.wall = lambda: time.time() + float(ahead.read_bytes())
    times.steady = lambda: time.monotonic() + float(ahead.read_bytes())
    # Or a test would wait a second for each step.
    registry.SWEEP_SECONDS, sender.LOOK_SECONDS = 0.1, 0.03
    cli(prog_name="karavan")
