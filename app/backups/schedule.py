"""Starts a backup whenever the newest is old enough. It remembers nothing, so a restart changes nothing."""

import asyncio
import logging
import os
import subprocess
import sys
from collections import Counter
from datetime import UTC, datetime, timedelta
from pathlib import Path

from msgspec import json

from app.backups import folder as files
from app.backups.job import Job, Outcome, Report
from app.store.rows import Unavailable
from app.store.store import Store

logger = logging.getLogger(__name__)

LOOK_SECONDS = 60.0
"""No wait is longer, since a laptop's timers stand still while it sleeps."""
SHORTEST_WAIT_SECONDS = 1.0
RETRY_SECONDS = 300.0
MOST_SECONDS = 3 * 3600.0
"""A backup that takes longer has hung."""
TIDYING_SECONDS = 2.0
NICENESS = 10


class BackupSchedule:
    def __init__(self, store: Store, database_url: str, folder: Path | None, hours: float, keep: int) -> None:
        self.is_on = bool(folder and hours)
        self.outcomes = Counter[Outcome]()
        self.last_at: datetime | None = None
        """The newest scheduled backup of this database is from then, whichever server made it."""
        self._store, self._database_url = store, database_url
        self._folder, self._every, self._keep = folder or Path(), timedelta(hours=hours), keep
        self._task: asyncio.Task[None] | None = None

    def start(self) -> None:
        if self.is_on:
            logger.info("Backups go to %s, every %g hours", self._folder, self._every / timedelta(hours=1))
            self._task = asyncio.create_task(self._look_for_ever())

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _look_for_ever(self) -> None:
        while True:
            wait = await self.look()
            await asyncio.sleep(max(SHORTEST_WAIT_SECONDS, wait))

    async def look(self) -> float:
        """Makes a backup if one is due, and gives the seconds until it is worth looking again."""
        longest = min(LOOK_SECONDS, self._every.total_seconds())
        try:
            database = await self._store.identity()
            if (left := await self._seconds_left(database)) > 0:
                return min(longest, left)
            # Its backup would be the newest in the folder, just when someone is looking for one to restore.
            if await self._store.is_empty():
                return longest
            report = await _in_own_process(
                Job(self._database_url, database, str(self._folder), self._every, self._keep)
            )
            await self._seconds_left(database)
        except Unavailable:
            if self.last_at and datetime.now(UTC) < self.last_at + self._every:
                return longest
            report = Report("failed", "the database does not answer")
        except Exception as error:
            report = Report("failed", str(error) or type(error).__name__)
        return self._note(report)

    async def _seconds_left(self, database: str) -> float:
        last = await asyncio.to_thread(files.last_scheduled, self._folder, database, self._every)
        self.last_at = last.at if last else None
        return (last.at + self._every - datetime.now(UTC)).total_seconds() if last else 0

    def _note(self, report: Report) -> float:
        self.outcomes[report.outcome] += 1
        if report.outcome == "left":
            return min(LOOK_SECONDS, self._every.total_seconds())
        if report.outcome == "failed":
            wait = min(RETRY_SECONDS, self._every.total_seconds())
            logger.error("The backup failed, and is tried again in %.0f seconds: %s", wait, report.said)
            return wait
        logger.info("Backed up %s", report.said)
        for warning in report.warnings:
            logger.warning("%s", warning)
        return 0


async def _in_own_process(job: Job) -> Report:
    """It waits on a thread, since not every event loop can run a process."""
    process = subprocess.Popen(  # noqa: ASYNC220
        [sys.executable, "-P", "-m", Job.__module__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        # Ctrl+C is left to the server, which then ends it.
        start_new_session=True,
    )
    if sys.platform != "win32":
        # From here, since loading its code is most of a small backup's work.
        os.setpriority(os.PRIO_PROCESS, process.pid, os.nice(0) + NICENESS)
    talking = asyncio.ensure_future(asyncio.to_thread(process.communicate, json.encode(job)))
    try:
        done, _ = await asyncio.wait([talking], timeout=MOST_SECONDS)
    finally:
        for end in (process.terminate, process.kill):
            if not talking.done():
                end()
                await asyncio.wait([talking], timeout=TIDYING_SECONDS)
    if not done:
        return Report("failed", f"it had not finished after {MOST_SECONDS / 3600:g} hours")
    if process.returncode:
        return Report("failed", f"its process ended with status {process.returncode}")
    return json.decode(talking.result()[0], type=Report)
