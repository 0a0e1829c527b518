"""Each gets a clear error, and `Table.refusal` checks that nothing changed and nothing was drawn."""

import pytest

from tests.engine.karmaka.table import A, B, C, D, Table, holding


@pytest.mark.parametrize("way", ["deed", "future", "ability"])
@pytest.mark.parametrize("card", ["spite", "crisis", "voyage", "sowing", "joker", "Peek", ""])
def test_a_card_that_is_not_in_the_hand(card, way):
    table = holding("peek", deck="spite", future="crisis", deeds="voyage")
    table.set(B, hand="sowing")
    assert table.refusal(A, "play", card=card, way=way) == "not_in_hand"


@pytest.mark.parametrize("seat", [A, C, 4, 1_000_000], ids=["oneself", "a partner", "no seat", "far off"])
def test_a_wrong_target(seat):
    table = Table(4, teams=True)
    table.set(A, hand="vengeance")
    table.use("vengeance")
    assert table.refusal_of(A, {"type": "pick_player", "seat": seat}) == "wrong_target"
    table.answer(D)


@pytest.mark.parametrize(
    "pick",
    [{"card": "voyage"}, {"card": "peek", "index": 1}, {"card": "peek", "index": 9}, {"card": "joker"}],
)
def test_a_wrong_card(pick):
    table = holding("transmigrate voyage", future="peek spite")
    table.use("transmigrate")
    assert table.refusal(A, "pick_card", **pick) == "wrong_card"


def test_a_number_too_high():
    table = holding("roulette peek")
    table.use("roulette", "peek")
    assert table.refusal(A, "pick_number", number=3) == "wrong_number"


@pytest.mark.parametrize(
    ("card", "answers"), [("crisis", [C]), ("dwindle", [C]), ("spite", [C]), ("peek", [])]
)
def test_an_answer_to_someone_elses_question(card, answers):
    table = holding(card)
    table.set(C, hand="voyage sowing", deeds="jubilee denial")
    table.use(card, *answers)
    [asked] = table.waiting_on
    codes = {table.refusal_of(seat, action) for seat in {A, B, C} - {asked} for action in table.legal(asked)}
    assert codes == {"not_your_turn"}


@pytest.mark.parametrize(
    "action",
    [
        {"type": "accept"},
        {"type": "refuse"},
        {"type": "spend_rings"},
        {"type": "keep_rings"},
        {"type": "pick_player", "seat": B},
        {"type": "pick_card", "card": "peek"},
        {"type": "pick_number", "number": 0},
    ],
)
def test_an_answer_of_another_kind(action):
    assert holding("peek").refusal_of(A, action) == "not_now"


def test_an_answer_sent_twice_does_not_answer_the_next_question_too():
    table = holding("jubilee peek peek")
    table.use("jubilee")
    [pick] = table.legal(A, "pick_card")
    table.answer(pick)
    assert table.refusal_of(A, pick) == "stale"


@pytest.mark.parametrize(
    "action",
    [
        {"type": "play", "card": "peek"},
        {"type": "play", "card": "peek", "way": "ruins"},
        {"type": "play", "card": 1, "way": "deed"},
        {"type": "play", "card": "peek" * 100, "way": "deed"},
        {"type": "play", "card": "peek", "way": "ability", "target": B},
        {"type": "pick_player", "seat": -1},
        {"type": "pick_player", "seat": True},
        {"type": "pick_card", "card": "peek", "index": -1},
        {"type": "pick_number", "number": 1.5},
        {"type": "pass", "question": "1"},
        {"card": "peek"},
        "pass",
    ],
)
def test_a_malformed_action(action):
    assert holding("peek").refusal_of(A, action) == "invalid_action"


def test_another_games_action():
    assert holding("peek").refusal(A, "roll") == "unknown_action"


def test_anything_after_the_end():
    table = Table()
    table.act(B, "resign")
    assert {table.refusal(seat, kind) for seat in (A, B) for kind in ("pass", "resign")} == {"game_over"}
