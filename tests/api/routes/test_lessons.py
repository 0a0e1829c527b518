"""A lesson is played over HTTP, and leaves the server as it was."""

import pytest

from app.games import GAMES
from app.lessons.karobar import GOOD_BID, RIVALS_BID
from tests.lessons.moves import moves_until
from tests.support.client import ok


def play(client, game, moves, **query):
    return client.http.post(f"/api/lessons/{game}", json={"moves": moves}, params=query)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_lesson_opens_no_room(server, client, game):
    moves, store = moves_until(game), server.rooms.store
    before = server.run(store.count_rooms())
    answers = [ok(play(client, game, moves[:done])) for done in range(len(moves) + 1)]
    assert [bool(answer["task"]) for answer in answers] == [True] * answers[0]["tasks"] + [False]
    assert server.run(store.count_rooms()) == before


def test_the_last_move_comes_with_each_position_that_it_led_to(client):
    answer = ok(play(client, "karobar", moves_until("karobar", "second-price")))
    sealed, opened = answer["positions"]
    assert (sealed["waiting_on"], opened["seq"]) == ([1], sealed["seq"] + 1)
    assert "envelopes_opened" in [each["type"] for each in answer["events"] if each["seq"] == opened["seq"]]


@pytest.mark.parametrize("amount", [RIVALS_BID, "300", 300.5, [300], None])
def test_a_bid_that_would_not_win_gets_the_hint(client, amount):
    moves = moves_until("karobar", "second-price")
    refused = play(client, "karobar", [*moves[:-1], moves[-1] | {"amount": amount}])
    assert refused.status_code == 409
    assert refused.json()["error"]["code"] == "not_in_lesson"
    assert f"Try ₹{GOOD_BID}" in refused.json()["error"]["message"]


def test_the_rules_still_judge_a_move_that_the_lesson_asks_for(client):
    moves = moves_until("karobar", "second-price")
    refused = play(client, "karobar", [*moves[:-1], moves[-1] | {"amount": 90_000}])
    assert refused.status_code == 409
    assert refused.json()["error"]["code"] == "invalid_amount"


def test_a_loan_can_be_previewed(client):
    body = {"moves": moves_until("karobar", "loan"), "action": {"type": "borrow", "amount": 100}}
    assert ok(client.http.post("/api/lessons/karobar/preview", json=body))["fee"] == 5


@pytest.mark.parametrize("game", ["hunch", "chess"])
def test_a_game_without_a_lesson_is_not_found(client, game):
    assert play(client, game, []).status_code == 404


def test_a_real_room_takes_no_position_or_seed(client):
    given = {"game": "karobar", "name": "Asha", "bots": ["easy"], "seed": "00" * 32, "position": {}}
    codes = [ok(client.http.post("/api/rooms", json=given))["code"] for _ in range(2)]
    assert len({ok(client.http.get(f"/api/rooms/{code}"))["commitment"] for code in codes}) == 2
    refused = client.http.post("/api/rooms", json=given | {"options": {"lesson": "karobar"}})
    assert refused.json()["error"]["code"] == "invalid_option"
