"""How long a club's page waits for the server: `python -m bench.club`. See docs/reference/performance.md."""

import argparse
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from tests.support.client import ok
from tests.support.clubs import stage_club, win
from tests.support.devices import Device
from tests.support.servers import ServerProcess

SIZES = (100, 1000, 4900)
OPENING = ("", "/standings", "/games")


def milliseconds_to_open(club: Any) -> float:
    began = time.perf_counter()
    for path in OPENING:
        ok(club.get(path))
    return 1000 * (time.perf_counter() - began)


def add_result(club: Any, guest: Any) -> None:
    before = club.shown()["games"]
    win(club, (guest, "Zoya"))
    assert club.shown()["games"] == before + 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=21)
    rounds = parser.parse_args().rounds
    with (
        TemporaryDirectory() as folder,
        ServerProcess(Path(folder), rate_limits="off") as server,
        Device(server.url) as phone,
        Device(server.url) as guest,
    ):
        # So that the first size does not pay for the server's own warming up.
        milliseconds_to_open(stage_club(server, phone))
        clubs = {size: stage_club(server, phone, members=8, games=size) for size in SIZES}
        first = {size: milliseconds_to_open(club) for size, club in clubs.items()}
        cold: dict[int, list[float]] = {size: [] for size in SIZES}
        warm: dict[int, list[float]] = {size: [] for size in SIZES}
        # The sizes take turns, so that a busy moment falls on all alike.
        for _ in range(rounds):
            for size, club in clubs.items():
                add_result(club, guest)
                cold[size].append(milliseconds_to_open(club))
                warm[size].append(milliseconds_to_open(club))
    print("| Games | First after a start, ms | Just after a result, median ms | Again, median ms |")
    print("| --- | --- | --- | --- |")
    for size in SIZES:
        print(f"| {size:,} | {first[size]:.0f} | {median(cold[size]):.0f} | {median(warm[size]):.0f} |")


if __name__ == "__main__":
    main()
