"""Plays games up to each phase, and keeps the database: scripts/store-games NAME [PHASE ...]

It writes NAME.sql.gz, NAME.backup, and NAME.json with the tokens and what each player had been told.
"""

import gzip
import hashlib
import json
import random
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.hosting.support.choices import any_legal
from tests.hosting.support.command import karavan
from tests.hosting.support.phases import PHASES
from tests.support.client import Client, ok
from tests.support.servers import ServerProcess

STORED = Path(__file__).parents[1] / "stored"
CLOCK_RAN_SECONDS = 10
TRIES = 30


def digest(events):
    return hashlib.sha256(json.dumps(events, sort_keys=True).encode()).hexdigest()


def open_room(client, game, phase):
    host = client.open_room(game=game, **({"setup": "chosen"} if phase == "setup" else {}))
    if phase == "bot":
        ok(host.post("/bots", level="normal"))
    seats = [host] if phase == "bot" else [host, host.invite("बेला", entropy="b0b0")]
    if phase == "newsroom":
        seats.append(host.invite("Chand"))
    if phase != "lobby":
        ok(host.post("/start"))
    if phase == "clock":
        ok(host.patch("", table={"clock": "relaxed"}))
    elif phase == "stand-in":
        ok(seats.pop().post("/seats/1/stand-in"))
    elif phase == "chat":
        ok(host.post("/chat", text="Chai first? ☕ '); -- \\ <b>"))
        ok(seats[1].post("/chat", reaction="bravo"))
    elif phase == "offers":
        ok(host.act({"type": "offer", "to": 1, "give": {"cash": 50}, "take": {"nudges": 1}}))
        ok(seats[1].act({"type": "offer", "to": 0, "give": {"nudges": 1}, "take": {"cash": 90}}))
    return seats


def give_all_away(now, host, rival):
    """Random play hardly ever ruins anyone. False if there is nothing to give, or it is not the time."""
    own = now["view"]["players"][0]
    if (cash := min(own["cash"], own["worth"])) <= 0 or not now["view"]["private"]["may_trade"]:
        return False
    ok(host.act({"type": "offer", "to": 1, "give": {"cash": cash}}))
    return ok(rival.act({"type": "accept_offer", "offer": rival.snapshot()["view"]["offers"][0]["id"]}))


def play_until(name, seats, rng):
    """The last action, or an empty one if none was needed. None if the game ended first."""
    last, to_ruin = {}, name.endswith(("debt", "newsroom"))
    while not PHASES[name](now := seats[0].snapshot()):
        if now["result"]:
            return None
        if to_ruin and give_all_away(now, *seats[:2]):
            continue
        if people := [number for number in now["waiting_on"] if number < len(seats)]:
            number = rng.choice(people)
            action = now["legal"][0] if to_ruin and number == 0 else any_legal(seats[number].snapshot(), rng)
            sent = {"id": str(now["seq"]), "action": action}
            last = {"seat": number, "sent": sent, "answer": ok(seats[number].post("/actions", **sent))}
    return last


def stop_at(client, name, rng):
    for _ in range(TRIES):
        seats = open_room(client, *name.split())
        if (last := play_until(name, seats, rng)) is not None:
            break
    else:
        sys.exit(f"None of {TRIES} games came to this phase: {name}.")
    print(name, flush=True)
    now = seats[0].snapshot()
    facts = {
        "code": now["code"],
        "tokens": [seat.token for seat in seats],
        "snapshot": {key: now[key] for key in ("seq", "status", "commitment", "waiting_on", "result")},
        "histories": [digest(seat.events()) for seat in seats],
        "last": last,
    }
    if name.endswith("clock"):
        time.sleep(CLOCK_RAN_SECONDS)
        facts["seconds_left"] = ok(seats[0].get("/presence"))["clocks"][0]["left"]
    return facts


def dump(file, codes):
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA foreign_keys=ON")
        database.execute(f"DELETE FROM rooms WHERE code NOT IN ({','.join('?' * len(codes))})", codes)
        database.commit()
        return "\n".join(database.iterdump())


def main(name, *phases):
    if (STORED / f"{name}.json").exists():
        sys.exit(f"{name} is stored already, and later releases must open it as it is. Use a new name.")
    rng = random.Random(name)
    # The clock's room comes last, so that the server is killed with the time as noted.
    phases = sorted(phases or PHASES, key=lambda phase: phase.endswith("clock"))
    with TemporaryDirectory() as folder:
        with ServerProcess(Path(folder), rate_limits="off") as server, Client(server.url) as client:
            rooms = {phase: stop_at(client, phase, rng) for phase in phases}
        sql = dump(Path(folder, "karavan.db"), [room["code"] for room in rooms.values()])
        assert karavan("backup", STORED / f"{name}.backup", database_url=server.database_url).exit_code == 0
    (STORED / f"{name}.sql.gz").write_bytes(gzip.compress(sql.encode(), mtime=0))
    (STORED / f"{name}.json").write_text(json.dumps(rooms, indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
