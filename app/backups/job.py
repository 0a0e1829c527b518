"""Makes one scheduled backup. It runs as a process of its own, so that no table waits for the interpreter.

It reads a `Job` from standard input, where no other user can see its password, and prints a `Report`.
"""

import signal
import sys
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal

from msgspec import Struct, json

from app.backups import folder as files
from app.records.damage import Damage
from app.store.backups import backup, turns
from app.store.database import cause_of, open_database, without_password

Outcome = Literal["made", "damaged", "failed", "left"]
"""It is `left` to another server, which is making it or just has."""


class Job(Struct):
    database_url: str
    database: str
    folder: str
    every: timedelta
    keep: int


class Report(Struct):
    outcome: Outcome
    said: str = ""
    warnings: list[str] = []


def run(job: Job) -> Report:
    folder, engine = Path(job.folder), open_database(job.database_url)
    try:
        with turns.turn_to_back_up(engine, job.database) as is_ours:
            last = files.last_scheduled(folder, job.database, job.every)
            if not is_ours or (last and datetime.now(UTC) < last.at + job.every):
                return Report("left")
            files.create(folder)
            # First, since they may be what has filled the disk.
            files.remove_abandoned_parts(folder)
            damage, begun = Damage(), files.Saved(files.now(), job.database)

            def saved() -> files.Saved:
                return begun._replace(is_damaged=bool(damage.found))

            with files.writing_whole(folder / begun.name, lambda: folder / saved().name) as file:
                contents = backup.back_up(engine, file, damage.look_through)
    finally:
        engine.dispose()
    warnings = [f"{name} is damaged: {fault}" for name, fault in sorted(damage.found.items())]
    try:
        files.prune(folder, saved(), job.keep)
    except OSError as error:
        warnings.append(f"An old backup cannot be deleted: {error}")
    return Report("damaged" if damage.found else "made", f"{contents} to {folder / saved().name}", warnings)


def main() -> None:
    # It then unwinds, and takes its part of a file with it.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    job = json.decode(sys.stdin.buffer.read(), type=Job)
    try:
        report = run(job)
    except Exception as error:
        report = Report("failed", without_password(cause_of(error), job.database_url))
    sys.stdout.buffer.write(json.encode(report))


if __name__ == "__main__":
    main()
