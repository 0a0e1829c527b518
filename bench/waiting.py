"""What games that wait cost a server: `python -m bench.waiting`. See docs/reference/performance.md."""

import argparse
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

import psutil
from sqlalchemy import Engine, func, select, text

from app.rooms.model.deadline import DAY, Deadline
from app.rooms.model.draft import as_text
from app.rooms.model.state import load_room_state
from app.store.database import open_database
from app.store.tables import rooms
from bench.server.stored import free_codes
from tests.support.client import Client, Seat, ok
from tests.support.postgres import Postgres
from tests.support.servers import ServerProcess

SETTLE_SECONDS = 3
QUIET_SECONDS = 10
MOVES_A_SECOND = 10
LONGEST_BACKLOG_SECONDS = 1800


def store_games(database: Engine, model: str, games: int, due_at: float) -> None:
    """Copies a room, with its deadline at this moment."""
    with database.begin() as connection:
        row = connection.execute(select(rooms).where(rooms.c.code == model)).mappings().one()
        state = load_room_state(row["room_state"], row["room_format"])
        for seat in state.seats:
            seat.deadline = seat.deadline and Deadline(due_at, time.time())
        copy = {**row, "room_state": as_text(state), "due_at": due_at}
        codes = free_codes(connection, games)
        connection.execute(rooms.insert(), [copy | {"code": code} for code in codes])
        connection.execute(text("ANALYZE"))


def count_due(database: Engine) -> int:
    with database.connect() as connection:
        return connection.execute(select(func.count()).where(rooms.c.due_at <= time.time())).scalar_one()


def cpu_seconds(process: psutil.Process) -> float:
    return float(sum(sum(each.cpu_times()[:4]) for each in [process, *process.children(recursive=True)]))


def idle_shares(processes: dict[str, psutil.Process], seconds: float) -> str:
    time.sleep(SETTLE_SECONDS)
    before = {name: cpu_seconds(process) for name, process in processes.items()}
    time.sleep(seconds)
    used = {name: cpu_seconds(process) - before[name] for name, process in processes.items()}
    return ", ".join(f"{name} {each / seconds:.2%}" for name, each in used.items())


def timed_moves(client: Client) -> Iterator[float]:
    """Plays live tables passively, one after another, and yields the milliseconds that each move takes."""
    while True:
        seats: list[Seat] = client.table(2)
        while waiting_on := seats[0].snapshot()["waiting_on"]:
            seat = seats[waiting_on[0]]
            action, began = seat.snapshot()["legal"][0], time.perf_counter()
            ok(seat.act(action))
            yield (time.perf_counter() - began) * 1000
            time.sleep(1 / MOVES_A_SECOND)


def move_times(moves: Iterator[float], goes_on: Callable[[], bool]) -> str:
    taken = [next(moves), next(moves)]
    while goes_on():
        taken += [next(moves) for _ in range(MOVES_A_SECOND)]
    return (
        f"median {median(taken):.0f} ms, p95 {quantiles(taken, n=20)[-1]:.0f} ms, worst {max(taken):.0f} ms"
    )


def measure(kind: str, games: int, backlog: int, seconds: float) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(Postgres(fsync="on")) if kind == "postgresql" else None
        server = stack.enter_context(ServerProcess(folder, database_url=postgres and postgres.new_database()))
        client, database = stack.enter_context(Client(server.url)), open_database(server.database_url)
        stack.callback(database.dispose)
        host = client.table(3)[0]
        ok(host.patch("", table={"clock": "daily"}))
        store_games(database, host.code, games - 1, time.time() + DAY)
        server.restart()

        processes = {"server": psutil.Process(server.process.pid)}
        if postgres:
            processes["database"] = psutil.Process(postgres.process.pid)
        print(f"{kind}, idle with {games:,} waiting games: {idle_shares(processes, seconds)}")

        moves, began = timed_moves(client), time.monotonic()
        print(f"  a move: {move_times(moves, lambda: time.monotonic() - began < QUIET_SECONDS)}")
        store_games(database, host.code, backlog, time.time())
        began = time.monotonic()
        during = move_times(
            moves, lambda: count_due(database) > 0 and time.monotonic() - began < LONGEST_BACKLOG_SECONDS
        )
        left = count_due(database)
        print(f"  {backlog:,} due at once: {left} left after {time.monotonic() - began:.0f} s")
        print(f"  a move meanwhile: {during}")
        print(server.errors, end="")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--backlog", type=int, default=1_000)
    parser.add_argument("--seconds", type=float, default=60, help="for how long the idle server is watched")
    parser.add_argument("--database", choices=("sqlite", "postgresql"))
    chosen = parser.parse_args()
    for kind in [chosen.database] if chosen.database else ["sqlite", "postgresql"]:
        measure(kind, chosen.games, chosen.backlog, chosen.seconds)


if __name__ == "__main__":
    main()
