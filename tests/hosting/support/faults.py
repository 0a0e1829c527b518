"""Tables play every game while servers are killed and PostgreSQL restarts. Then the books are checked."""

import json
import random
import threading
import time
from collections import Counter
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager

from app.games import GAMES
from tests.hosting.support.club_nights import ClubNights
from tests.hosting.support.command import karavan
from tests.hosting.support.forked import ForkedServer
from tests.hosting.support.persistent import STALL_SECONDS, Persistent, body_of, persist
from tests.support.client import NAMES, Client
from tests.support.devices import Device
from tests.support.postgres import Postgres
from tests.support.push import PushService

PEOPLE = 2
"""At each table, with one bot."""


def in_background(job, *arguments):
    """Unlike a pool's, its thread does not keep a failed run from ending."""
    outcome = Future()

    def run():
        try:
            outcome.set_result(job(*arguments))
        except BaseException as failure:
            outcome.set_exception(failure)

    threading.Thread(target=run, daemon=True).start()
    return outcome


@contextmanager
def storm(database, servers, folder, seed, think=0.0):
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres()) if database == "postgresql" else None
        url = postgres and postgres.new_database()
        ntfy = stack.enter_context(PushService(folder, tls=False))
        processes = [
            stack.enter_context(ForkedServer(folder / str(number), database_url=url, ntfy_url=ntfy.url))
            for number in range(servers)
        ]
        members = [stack.enter_context(Device(processes[0].url)) for _ in range(PEOPLE)]
        club = ClubNights(processes, members, ntfy, random.Random(seed))
        yield Storm(processes, postgres, club, folder, seed, think)


class Storm:
    def __init__(self, servers, postgres, club, folder, seed, think):
        """`postgres` is None on SQLite. A player waits `think` seconds before each move."""
        self.servers, self.postgres, self.folder, self.think = servers, postgres, folder, think
        self.club, self.rng = club, random.Random(seed)
        self._people, self._jobs, self._tallies, self._finished = [], [], [], []
        self._calm = threading.Event()

    def run(self, kills, restarts, report=lambda kills: None):
        """Gives a tally of what was done. Whatever went wrong is raised."""
        tally = Counter()
        self._jobs += [in_background(self._keep_table, game, self.rng.random()) for game in GAMES]
        self._jobs.append(nights := in_background(self.club.play, self._calm))
        tables = list(self._jobs)
        faults = ["kills"] * kills + ["PostgreSQL restarts"] * restarts
        self.rng.shuffle(faults)
        try:
            for fault in faults:
                self._wait_for_moves(self.rng.randint(1, 30))
                if fault == "kills":
                    victim = self.rng.choice(self.servers)
                    victim.kill()
                    victim.start()
                else:
                    self.postgres.restart(self.rng.choice(["immediate", "fast"]))
                tally[fault] += 1
                report(tally["kills"])
        finally:
            self._calm.set()
        while not all(table.done() for table in tables):
            self._raise_failures()
            time.sleep(0.05)
        self._raise_failures()
        for record, commitment in self._finished + nights.result():
            file = self.folder / f"{record['code']}.json"
            file.write_text(json.dumps(record), encoding="utf-8")
            verdict = karavan("verify", file, "--commitment", commitment)
            assert verdict.exit_code == 0, verdict.output
        tally = sum((self.club.tally, *self._tallies, *(person.tally for person in self._people)), tally)
        for server in self.servers:
            before, found, after = server.errors.partition("Traceback")
            assert not found, f"After {tally}, a server had logged: {before[-500:]}{after[:3000]}"
        return tally

    def _raise_failures(self):
        for job in list(self._jobs):
            if job.done():
                job.result()

    def _wait_for_moves(self, more):
        """So that each fault strikes amid play, and play is seen to resume after the last."""

        def moves():
            return sum(len(person.acknowledged) for person in list(self._people))

        wanted, give_up = moves() + more, time.monotonic() + STALL_SECONDS
        while moves() < wanted:
            self._raise_failures()
            assert time.monotonic() < give_up, "play has stopped"
            time.sleep(0.005)

    def _keep_table(self, game, seed):
        rng, tally = random.Random(seed), Counter()
        self._tallies.append(tally)
        with ExitStack() as stack:
            clients = [stack.enter_context(Client(server.url)) for server in self.servers]
            while not (self._calm.is_set() and tally[f"games of {game}"]):
                # Opening and joining carry no id, so after a lost answer the table opens another room.
                code, tokens, commitment = persist(lambda: _open(game, clients, rng), tally)
                people = [
                    Persistent(clients, code, token, random.Random(rng.random()), self.think)
                    for token in tokens
                ]
                self._people += people
                self._jobs += (jobs := [in_background(person.play) for person in people])
                for job in jobs:
                    job.result()
                self._audit(people, commitment, tally)
                tally[f"games of {game}"] += 1

    def _audit(self, people, commitment, tally):
        def fetch(seat, path=""):
            return persist(lambda: body_of(seat.get(path)), tally)

        record = fetch(people[0].seats[0], "/record")
        for person in people:
            view = person.socket.snapshot
            recorded = [
                (each["seq"], each["action"]) for each in record["actions"] if each["seat"] == view["you"]
            ]
            acknowledged = [(seq, sent["action"]) for sent, seq in person.acknowledged]
            assert recorded == acknowledged, f"an action in {record['code']} was lost, or applied twice"
            for seat in person.seats:
                assert fetch(seat) == view, f"a view of {record['code']} is wrong"
            person.hang_up()
            tally["actions acknowledged"] += len(acknowledged)
        self._finished.append((record, commitment))


def _open(game, clients, rng):
    def post(path, token=None, **body):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        answer = body_of(rng.choice(clients).http.post(f"/api/rooms{path}", json=body, headers=headers))
        assert "error" not in answer, answer
        return answer

    host = post("", game=game, name=NAMES[0], bots=["normal"])
    room = f"/{host['code']}"
    guests = [post(f"{room}/seats", name=name, entropy=rng.randbytes(8).hex()) for name in NAMES[1:PEOPLE]]
    started = post(f"{room}/start", host["token"])
    return host["code"], [each["token"] for each in (host, *guests)], started["commitment"]
