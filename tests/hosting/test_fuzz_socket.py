"""Whatever is sent on a socket, it gets an answer that is no fault, and the table plays on."""

import json
import logging
import uuid
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, seed, settings
from hypothesis import strategies as st
from websockets.exceptions import ConnectionClosed

from app.games import GAMES
from tests.hosting.support.fuzzing import SEED, TIMES
from tests.support.client import Client, ok
from tests.support.servers import ServerThread

# With NUL, which PostgreSQL will not store, and halves of surrogate pairs, which UTF-8 cannot hold.
TEXT = st.text(st.characters() | st.sampled_from("\0\ud800"), max_size=70)
NUMBERS = st.integers(-2, 45) | st.integers() | st.sampled_from([2**31, 2**63, 10**400]) | st.floats()
ANYTHING = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=5,
)
KEYS = ("type", "id", "action", "seen", "token", "as", "presence", "tv", "name")
REFUSED_AT_HELLO = (4400, 4401, 4403)
DROPPED = object()
PICK = st.integers(0, 99)
CHANGES = st.lists(st.tuples(PICK, ANYTHING | st.just(DROPPED)), max_size=2)
DEEP = st.integers(0, 5000).map(lambda depth: '{"a":' * depth + "0" + "}" * depth)
# Recipes, since a strategy may not depend on how the game stands.
FRAMES = st.one_of(
    st.tuples(st.just("move"), PICK, CHANGES),
    st.tuples(st.sampled_from(["hello", "sync", "action"]), PICK, CHANGES),
    st.sampled_from([st.text(), st.binary(), ANYTHING.map(json.dumps), DEEP]).flatmap(lambda kind: kind),
)


def spoilt(message, changes, keys):
    changed = message | {keys[pick % len(keys)]: value for pick, value in changes}
    return {key: value for key, value in changed.items() if value is not DROPPED}


def frame(recipe, seat):
    if not isinstance(recipe, tuple):
        return recipe
    (kind, pick, changes), legal = recipe, seat.snapshot()["legal"] or [{"type": "pass"}]
    action = legal[pick % len(legal)]
    message = {"type": kind, "token": seat.token, "id": uuid.uuid4().hex, "action": action}
    if kind == "move":
        return json.dumps(message | {"type": "action", "action": spoilt(action, changes, list(action))})
    return json.dumps(spoilt(message, changes, KEYS))


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ServerThread(tmp_path_factory.mktemp("fuzz"), rate_limits=False) as running:
        yield running


@pytest.mark.parametrize("game", GAMES)
def test_no_frame_is_a_fault(server, client, caplog, game):
    seats, answers = client.table(2, game), Counter()

    @seed(SEED)
    @settings(max_examples=40 * TIMES, suppress_health_check=list(HealthCheck))
    @given(st.lists(FRAMES, min_size=1, max_size=6), st.sampled_from([True, True, True, False]))
    def converse(recipes, greets):
        if seats[0].snapshot()["result"]:
            seats[:] = client.table(2, game)
        seat = seats[seats[0].snapshot()["waiting_on"][0]]
        with Client(server.url) as program:
            socket = program.socket(seat.code)
            if greets:
                socket.hello(token=seat.token)
            try:
                for recipe in recipes:
                    socket.connection.send(frame(recipe, seat))
                    socket.catch_up()
            except ConnectionClosed as closed:
                code = closed.rcvd.code
                assert not greets
                assert code in REFUSED_AT_HELLO
        for message in map(json.loads, socket.frames):
            answers[message["error"]["code"] if message["type"] == "error" else message["type"]] += 1
        assert "server_error" not in answers

    converse()
    print(game, dict(answers))
    assert {"ack", "invalid_action", "bad_json"} <= set(answers)
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []
    assert ok(client.http.get("/healthz"))
