"""schemathesis writes requests from the OpenAPI description. They go to real rooms and clubs."""

import logging
import random
from collections import Counter, defaultdict

import requests
import schemathesis
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st

from app.devices.person import COOKIE
from app.games import GAMES
from tests.api.routes.examples import AS_DESCRIBED
from tests.hosting.support.fuzzing import SEED, TIMES
from tests.support.client import Client, ok, play_out
from tests.support.clubs import stage_club
from tests.support.devices import Device
from tests.support.servers import PATIENCE, ServerThread

EXAMPLES = 10 * TIMES
"""For each route."""


class Rooms:
    """In every status. A room that a request has changed much is replaced."""

    def __init__(self, client, rng):
        self.client, self.rng, self.hosts = client, rng, {}

    def host(self):
        game = self.rng.choice(list(GAMES))
        kind = self.rng.choice([("lobby", game), ("playing", game), ("finished", "karuba")])
        if kind not in self.hosts or not self._is_still(kind):
            seats = (self.client.lobby if "lobby" in kind else self.client.table)(2, kind[1])
            if "finished" in kind:
                play_out(seats)
            self.hosts[kind] = seats[0]
        return self.hosts[kind]

    def _is_still(self, kind):
        now = self.hosts[kind].get().json()
        return now.get("status") == kind[0]


def aim(case, host, rng):
    """Most often, put real things where a made-up one would be turned away at the door."""
    now = host.snapshot()
    real = {"code": host.code, "game": now["game"], "seat": rng.randrange(2), "level": "easy", "as": "0"}
    real["action"] = rng.choice(now["legal"] or [{"type": "resign"}])
    for part in (case.path_parameters, case.query, case.body):
        for key in sorted(real.keys() & part.keys()) if isinstance(part, dict) else ():
            if rng.random() < (0.95 if key == "code" else 0.7):
                part[key] = real[key]
    if rng.random() < 0.9:
        case.headers["Authorization"] = f"Bearer {host.token}"


def aim_at_club(case, server, rng):
    """Each request gets a club of its own, since it may delete it."""
    with Device(server.url) as organiser:
        key = stage_club(server, organiser, members=3, games=3).key
        real = {"key": key, "member": rng.randint(1, 3), "number": rng.randint(1, 3)}
        case.path_parameters |= {name: real[name] for name in case.path_parameters if rng.random() < 0.9}
        if rng.random() < 0.9:
            case.headers["Cookie"] = f"{COOKIE}={organiser.http.cookies[COOKIE]}"


def test_no_request_is_a_fault_and_every_answer_is_as_described(tmp_path, caplog):
    rng, statuses = random.Random(SEED), defaultdict(Counter)
    with (
        ServerThread(tmp_path, rate_limits=False) as server,
        Client(server.url) as client,
        requests.Session() as http,
    ):
        http.trust_env = False
        rooms = Rooms(client, rng)

        def fuzz(route):
            @seed(SEED)
            @settings(max_examples=EXAMPLES, suppress_health_check=list(HealthCheck))
            @given(st.one_of([route.as_strategy(mode) for mode in schemathesis.GenerationMode]))
            def send(case):
                aim(case, rooms.host(), rng)
                if "{key}" in route.path:
                    aim_at_club(case, server, rng)
                answer = case.call(server.url, session=http, timeout=PATIENCE)
                assert answer.status_code < 500, case.as_curl_command()
                assert answer.status_code < 400 or {"code", "message"} <= set(answer.json()["error"])
                case.validate_response(answer, checks=AS_DESCRIBED)
                statuses[route.label][answer.status_code] += 1

            send()

        for route in schemathesis.openapi.from_dict(
            ok(client.http.get("/openapi.json"))
        ).get_all_operations():
            fuzz(route.ok())

    total = sum(statuses.values(), Counter())
    print(f"{total.total()} requests to {len(statuses)} routes: {sorted(total.items())}")
    assert total[200] + total[201] > total[404], "most of it never reached a room"
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []
