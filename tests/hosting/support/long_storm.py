"""The fault test at length."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hosting.support.faults import storm

THINK_SECONDS = 0.05
"""So that the servers which are up leave the CPU to the one that is starting."""

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="scripts/fault-test", description=__doc__)
    parser.add_argument("database", choices=["sqlite", "postgresql"])
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    servers, restarts = (1, 0) if given.database == "sqlite" else (3, given.kills // 10)
    with (
        TemporaryDirectory() as folder,
        storm(given.database, servers, Path(folder), given.seed, THINK_SECONDS) as brewing,
    ):
        tally = brewing.run(
            given.kills, restarts, lambda kills: print(f"{kills} kills", end="\r", flush=True)
        )
    for what, count in sorted(tally.items()):
        print(f"{count:>9,} {what}")
    print("Nothing was lost or done twice, every view was right, and every game verifies.")
