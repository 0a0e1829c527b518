"""Whatever is sent, over HTTP or the socket, gets the protocol's error and changes nothing."""

import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.engine.karobar.table import JAIPUR, Table
from tests.support.client import Client, ok, refusal
from tests.support.staging import stage
from tests.support.toy import SHOUT, Hunch


@pytest.fixture(scope="module")
def bidder(server):
    """At auction 2. Nothing in this file is accepted from it, so one room serves all."""
    table = Table()
    table.auction(JAIPUR)
    with Client(server.url) as client:
        yield stage(server, client, table.state)[0]


def refused_both_ways(seat, members):
    """The status and code for a request with these members, written as JSON text."""
    socket = seat.connect()
    before = socket.snapshot
    status, code = refusal(seat.request("POST", "/actions", content=f"{{{members}}}"))
    socket.connection.send(f'{{"type":"action",{members}}}')
    assert socket.receive()["error"]["code"] == code
    assert socket.catch_up() == seat.snapshot() == before
    socket.connection.close()
    return status, code


@pytest.mark.parametrize(
    ("members", "code"),
    [
        ('"id":"a","action":', "bad_json"),
        ('"id":"a","action":{"type":"roll"},', "bad_json"),
        ('"id":"\\ud800","action":{"type":"roll"}', "bad_json"),
        ('"id":"a","action":{"type":"\\udfff"}', "bad_json"),
        ('"id":"a","action":{"\\ud83d":1}', "bad_json"),
        ('"id":"a\x00","action":{"type":"roll"}', "bad_json"),
        ('"id":"a\\u0000","action":{"type":"roll"}', "bad_request"),
        ('"id":"a"', "bad_request"),
        ('"action":{"type":"roll"}', "bad_request"),
        ('"id":"","action":{"type":"roll"}', "bad_request"),
        (f'"id":"{"a" * 65}","action":{{"type":"roll"}}', "bad_request"),
        ('"id":7,"action":{"type":"roll"}', "bad_request"),
        ('"id":"a","action":"roll"', "bad_request"),
        ('"id":"a","action":null', "bad_request"),
        ('"id":"a","action":{"type":"roll"},"seen":-1', "bad_request"),
        ('"id":"a","action":{"type":"roll"},"seen":1.5', "bad_request"),
        ('"id":"a","action":{"type":"roll"},"seen":"1"', "bad_request"),
        ('"id":"a","action":{"type":"roll"},"seen":99999999999999999999999', "bad_request"),
        ('"id":"a","action":{}', "invalid_action"),
        ('"id":"a","action":{"type":["roll"]}', "invalid_action"),
        ('"id":"a","action":{"type":"roll","twice":true}', "invalid_action"),
        ('"id":"a","action":{"type":"cheat"}', "unknown_action"),
        ('"id":"a","action":{"type":"roll\\u0000"}', "unknown_action"),
    ],
)
def test_a_malformed_request(bidder, members, code):
    assert refused_both_ways(bidder, members) == (400, code)


@pytest.mark.parametrize(
    ("amount", "expected"),
    [
        *(
            (amount, (400, "invalid_action"))
            for amount in ("-10", "10.5", "1e2", '"10"', "true", "null", "[10]")
        ),
        (str(2**64), (400, "invalid_action")),
        ("1e300", (400, "invalid_action")),
        ("1e999", (400, "bad_json")),
        pytest.param("9" * 5000, (400, "bad_json"), id="5000 digits"),
        ("NaN", (400, "bad_json")),
        *((amount, (409, "invalid_amount")) for amount in ("0", "15", "1000000")),
    ],
)
def test_a_number_that_will_not_do(bidder, amount, expected):
    members = f'"id":"a","action":{{"type":"bid","auction":2,"amount":{amount}}}'
    assert refused_both_ways(bidder, members) == expected


@pytest.mark.parametrize("depth", [33, 500, 7000])
def test_deep_nesting(bidder, depth):
    members = f'"id":"a","action":{{"type":"roll","x":{"[" * depth}{"]" * depth}}}'
    assert refused_both_ways(bidder, members) == (400, "bad_json")


def test_nesting_just_short_of_pythons_own_limit_under_a_used_id(client):
    asha, _ = client.table(2, Hunch.id)
    ok(asha.act(SHOUT, id="a"))
    for depth in range(900, 1000):
        body = f'{{"id":"a","action":{{"x":{"[" * depth}{"]" * depth}}}}}'
        assert refusal(asha.request("POST", "/actions", content=body)) == (400, "bad_json")


def test_too_large(bidder):
    assert refused_both_ways(bidder, f'"id":"a","action":{{"type":"{"x" * 20_000}"}}') == (413, "too_large")


def test_out_of_turn(client):
    seats = client.table(2)
    idle = seats[1 - seats[0].snapshot()["waiting_on"][0]]
    assert refused_both_ways(idle, '"id":"a","action":{"type":"roll"}') == (409, "not_your_turn")


def test_a_spectator_cannot_act(bidder):
    assert refused_both_ways(bidder.spectator(), '"id":"a","action":{"type":"roll"}') == (401, "unauthorized")


def test_acting_in_the_lobby(client):
    assert refused_both_ways(client.open_room(), '"id":"a","action":{"type":"roll"}') == (409, "not_started")


BODIES = [
    (b"{", "bad_json"),
    (b"\xff\xfe", "bad_json"),
    (b'{"name":"\xed\xa0\x80"}', "bad_json"),
    (b"\x00", "bad_json"),
    (b"[]", "bad_request"),
    (b"null", "bad_request"),
    (b'{"game":1,"name":1,"level":1,"entropy":1,"options":1,"piece":1,"action":1}', "bad_request"),
]


@pytest.mark.parametrize(
    "route",
    [
        "PATCH ",
        "POST /seats",
        "PATCH /seats/0",
        "POST /bots",
        "POST /start",
        "POST /actions",
        "POST /preview",
    ],
)
def test_every_route_refuses_a_body_that_it_cannot_read(client, route):
    host, _ = client.lobby(2)
    before = host.snapshot()
    for body, code in BODIES:
        assert refusal(host.request(*route.split(" "), content=body)) == (400, code)
    assert host.snapshot() == before


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        *((body, (400, code)) for body, code in BODIES),
        (b"", (400, "bad_request")),
        (b'{"game":"chess"}', (404, "unknown_game")),
        (b'{"game":"karobar","name":""}', (400, "invalid_name")),
        (b'{"game":"karobar","options":{"mode":"endless"}}', (400, "invalid_option")),
        (b'{"game":"karobar","options":{"mode":["quick"]}}', (400, "invalid_option")),
        (b'{"game":"karobar","options":{"speed":"quick"}}', (400, "invalid_option")),
    ],
)
def test_opening_a_room_badly(client, body, expected):
    assert refusal(client.http.post("/api/rooms", content=body)) == expected


@pytest.mark.parametrize(
    ("request_line", "expected"),
    [
        ("GET /api/rooms/CCCCCC", (404, "unknown_room")),
        ("GET /api/rooms/%00%ff", (404, "unknown_room")),
        ("POST /api/rooms/nowhere/seats", (404, "unknown_room")),
        ("GET /api/games/%00", (404, "unknown_game")),
        ("GET /api/nothing", (404, "not_found")),
        ("GET /static/%00", (404, "not_found")),
        ("GET /static/%2e%2e/pyproject.toml", (404, "not_found")),
        pytest.param(f"GET /static/{'x' * 5000}", (404, "not_found"), id="long file name"),
        ("PUT /api/rooms", (405, "method_not_allowed")),
        ("GET /api/rooms/{code}?as=everyone", (400, "bad_request")),
        ("GET /api/rooms/{code}/events?after=-1", (400, "bad_request")),
        ("GET /api/rooms/{code}/events?after=1.5", (400, "bad_request")),
        ("GET /api/rooms/{code}/events?after=99999999999999999999999", (400, "bad_request")),
        ("GET /api/rooms/{code}/qr.svg?link=99999999999999999999999", (404, "not_found")),
        ("DELETE /api/rooms/{code}/seats/first", (400, "bad_request")),
    ],
)
def test_a_bad_address(client, bidder, request_line, expected):
    method, path = request_line.format(code=bidder.code).split()
    assert refusal(client.http.request(method, path)) == expected


@pytest.mark.parametrize(
    "host", ["[", "a:b", "[::1", "localhost:99999", "", "x" * 4000], ids=lambda host: host[:16]
)
@pytest.mark.parametrize("path", ["/invite", "/qr.svg", "/nothing"])
def test_a_strange_host_header_is_no_fault_of_the_server(bidder, host, path):
    response = bidder.request("GET", path, headers={"Host": host, "Accept": "text/html"})
    assert response.status_code == 200 or refusal(response)[0] < 500


KEYS = st.sampled_from(
    ["auction", "amount", "space", "to", "give", "take", "cash", "deeds", "offer", "vary", "by"]
)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=150, suppress_health_check=[HealthCheck.too_slow])
@given(st.sampled_from(["roll", "build", "borrow", "offer", "counter", "nudge"]), st.dictionaries(KEYS, JSON))
@pytest.mark.slow
def test_arbitrary_fields(bidder, kind, fields):
    action = json.dumps({"type": kind, **fields})
    assert refused_both_ways(bidder, f'"id":"a","action":{action}')[0] in (400, 409)
    assert bidder.request("POST", "/preview", content=f'{{"action":{action}}}').status_code in (200, 400, 409)
