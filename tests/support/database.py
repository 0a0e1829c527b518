"""A store on a real database, whose commits a test can count, hold up and break."""

import asyncio
import threading
from contextlib import asynccontextmanager

from sqlalchemy import event

from app.store.database import open_database
from app.store.migrate import migrate
from app.store.store import Store
from tests.support.servers import PATIENCE


class Database:
    def __init__(self, url):
        self.engine = open_database(url)
        migrate(self.engine)
        self.store = Store(self.engine)
        self.commits = 0
        self.away = False
        """While set, every statement fails."""
        self.lose_next = None
        """Either "commit", which then does not happen, or "answer", which fails after it has."""
        self._reached, self._gate = threading.Event(), threading.Event()
        self._gate.set()
        self._failure = self.engine.dialect.loaded_dbapi.OperationalError
        self.engine.dialect.do_commit = self._commit
        event.listen(self.engine, "do_execute", self._execute)

    def _execute(self, *_):
        if self.away:
            raise self._failure("the database is away")

    def _commit(self, connection):
        self._reached.set()
        self._gate.wait(PATIENCE)
        lost, self.lose_next = self.lose_next, None
        if lost == "commit":
            connection.rollback()
        else:
            connection.commit()
            self.commits += 1
        if lost:
            raise self._failure("disk I/O error")

    @asynccontextmanager
    async def holding(self, coroutine):
        """Run it up to its commit, which waits until the block ends. Gives its task."""
        self._reached.clear()
        self._gate.clear()
        task = asyncio.ensure_future(coroutine)
        await asyncio.to_thread(self._reached.wait, PATIENCE)
        try:
            yield task
        finally:
            self._gate.set()
