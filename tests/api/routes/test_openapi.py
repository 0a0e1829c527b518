"""/openapi.json says what every route takes and gives, and the routes keep to it."""

import socket

import pytest
import schemathesis
from pydantic import TypeAdapter

from app.api import requests
from app.api.routes.handover import HandoverPreview
from app.games import GAMES
from tests.api.routes.examples import AS_DESCRIBED, EXAMPLES, ROUTES, Example, Scenes
from tests.support.client import Client, Seat, ok, play_out, refusal
from tests.support.servers import LOOPBACK, PATIENCE

WITH_A_BODY = sorted(name for name, route in ROUTES.items() if route.body_field)


@pytest.fixture(scope="module")
def described(server):
    with Client(server.url) as client:
        return ok(client.http.get("/openapi.json"))


@pytest.fixture(scope="module")
def operations(described):
    return {each["operationId"]: each for path in described["paths"].values() for each in path.values()}


@pytest.fixture(scope="module")
def check(described):
    """This sends an example, and checks that the answer fits its schema and has no undeclared key."""
    schema = schemathesis.openapi.from_dict(described)

    def send_and_check(name, example, model=None):
        route = ROUTES[name]
        answer, [method] = example.send(route), route.methods
        assert answer.is_success, answer.text
        assert answer.headers["Cache-Control"] == "no-store"
        case = schema[route.path][method].Case(path_parameters=example.path_parameters)
        case.validate_response(answer, checks=AS_DESCRIBED)
        if answer.headers["Content-Type"] == "application/json":
            shape = TypeAdapter(model or route.response_model)
            read = shape.validate_json(answer.content)
            assert shape.dump_python(read, mode="json", exclude_unset=True) == answer.json()
        return answer

    return send_and_check


def test_every_operation_has_an_example_a_description_an_answer_and_errors(operations):
    assert operations.keys() == EXAMPLES.keys() == ROUTES.keys()
    for name, operation in operations.items():
        assert operation["description"].endswith("."), name
        assert operation["responses"].keys() - {"200", "201"} == {"4XX", "500", "503"}, name
        for response in operation["responses"].values():
            assert all(content["schema"] for content in response["content"].values()), name


def test_a_token_is_optional_and_so_is_a_body_that_needs_no_key(operations):
    assert operations["get_room"]["security"] == [{"token": []}, {}]
    assert "security" not in operations["open_room"]
    assert [operations[name]["requestBody"]["required"] for name in ("open_room", "add_bot")] == [True, False]


@pytest.mark.parametrize("name", ROUTES)
def test_an_answer_is_as_described(server, client, check, name):
    answer = check(name, EXAMPLES[name](Scenes(server, client)))
    if name in ("list_drafts", "list_your_tables", "list_removed_spectators", "get_chat"):
        assert all(answer.json().values()), "an empty list would show nothing about its items"


def test_so_are_the_answers_that_give_no_token(server, client, check):
    move = Scenes(server, client).move()
    assert check("take_over_seat", move._replace(body=move.body | {"peek": True}), HandoverPreview).is_success
    assert check("open_room", move._replace(body={"game": "karuba"})).json()["token"] is None


@pytest.mark.parametrize("game", GAMES)
def test_so_is_each_game_from_its_lobby_to_its_rematch(client, check, game):
    seats = client.lobby(3, game)
    host = Example(seats[0], None, {"game": game})
    for name in ("get_game", "get_room", "start_game"):
        check(name, host)
    for seat in seats[1:]:
        ok(seat.act({"type": "resign"}))
    play_out(seats)
    for name in ("get_room", "list_events", "get_record", "get_replay", "get_story", "get_finale"):
        check(name, host)
    rematch = check("open_rematch", host._replace(body={"players": [1, 2]})).json()
    assert check("get_room", Example(Seat(client, rematch["code"], seats[0].token))).json()["bench"]


@pytest.mark.parametrize("name", WITH_A_BODY)
def test_no_value_in_a_body_is_converted(server, client, described, operations, name):
    example = EXAMPLES[name](Scenes(server, client))
    model = operations[name]["requestBody"]["content"]["application/json"]["schema"]["$ref"].split("/")[-1]
    for key, field in described["components"]["schemas"][model]["properties"].items():
        kind = field.get("anyOf", [field])[0].get("type")
        for wrong in {"integer": ["1", 1.0, True], "boolean": ["true", 1], "array": [[1, "1"]]}.get(
            kind, [1]
        ):
            answer = example.send(ROUTES[name], json=(example.body or {}) | {key: wrong})
            assert refusal(answer) == (400, "bad_request")
            assert answer.json()["error"]["message"].startswith(f"`{key}")


@pytest.mark.parametrize("table", [{"paused": 1}, {"locked": "true"}, {"x" * 5000: True}])
def test_nor_in_the_tables_settings_which_take_no_unknown_key(client, table):
    answer = client.open_room().patch("", table=table)
    assert refusal(answer) == (400, "bad_request")
    assert len(answer.text) < 400


@pytest.mark.parametrize("kind", ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data"])
def test_a_body_is_json_whatever_its_content_type(client, kind):
    sent = {"content": '{"text": "Hello", "unknown": 1}', "headers": {"Content-Type": kind}}
    assert ok(client.open_room().request("POST", "/chat", **sent)) == {"seq": 2}


@pytest.mark.parametrize("body", ["{", "[]", '{"address": 1}', " " * 20_000], ids=lambda body: body[:16])
def test_the_room_and_the_caller_are_checked_before_the_body(client, body):
    host, guest = client.lobby(2)
    callers = [Seat(client, "CCCCCC"), Seat(client, host.code, "wrong"), guest]
    codes = [refusal(caller.request("PUT", "/invite", content=body))[1] for caller in callers]
    assert codes == ["unknown_room", "unauthorized", "not_host"]


def test_a_body_that_does_not_arrive_is_given_up_on(server, monkeypatch):
    monkeypatch.setattr(requests, "BODY_SECONDS", 0.01)
    with socket.create_connection((LOOPBACK, server.port), PATIENCE) as connection:
        connection.sendall(b"POST /api/rooms HTTP/1.1\r\nHost: a\r\nContent-Length: 9\r\n\r\n{")
        assert connection.recv(12) == b"HTTP/1.1 400"
