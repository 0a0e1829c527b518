import pytest

from tests.bots.karmaka import GAME, NORMAL, at_random, collector, lengths
from tests.bots.matches import play, sight, win_share
from tests.engine.karmaka.table import APE, A, B, C, Table, holding
from tests.support.client import ok


def choice(table):
    return NORMAL(sight(GAME, table.state, table.asked[0]))


def finish_turn(table):
    while table.view()["actor"] == A and table.asked[1] != "offer":
        table.answer(choice(table))


def test_it_beats_a_random_player():
    assert win_share(GAME, NORMAL, at_random, seats=2, games=12) > 0.8


def test_it_beats_a_player_who_only_collects():
    assert win_share(GAME, NORMAL, collector, seats=2, games=16) > 0.6


def test_two_bots_use_abilities_and_finish_in_few_lives():
    game = lengths(seats=2, games=5)
    assert game["abilities"] > 5
    assert game["lives"] < 7


@pytest.mark.parametrize(("seats", "sides"), [(3, "teams"), (4, "teams"), (4, "single")])
def test_a_table_of_bots_finishes(seats, sides):
    state, _ = play(GAME, [NORMAL] * seats, 0, {"sides": sides})
    assert GAME.result(state).reason == "transcendence"


def test_it_does_nothing_unless_it_is_waited_on():
    assert NORMAL(sight(GAME, holding("peek").state, B)) is None


def test_it_scores_one_colour_and_saves_another():
    table = holding("spite jubilee salvage", deeds="crisis")
    for _ in range(3):
        table.to_play(A)
        table.set(B, deck=2)
        finish_turn(table)
    assert (table.cards(A, "deeds"), sorted(table.private(A)["future"])) == (
        "crisis spite",
        ["jubilee", "salvage"],
    )


def test_it_does_not_hand_over_a_strong_card_for_nothing():
    assert choice(holding("vengeance", deeds="voyage jubilee"))["way"] != "ability"


@pytest.mark.parametrize("card", ["vengeance", "thievery", "crisis"])
def test_it_stops_a_rival_who_is_about_to_transcend(card):
    table = holding(card, deeds="panic peek")
    table.set(B, deeds="voyage salvage")
    table.set(C, rung=APE, deeds="jubilee sowing sowing", deck="")
    finish_turn(table)
    assert table.player(C)["score"] < 7


def test_it_gives_up_the_deed_that_it_needs_least():
    table = holding("crisis")
    table.set(C, deeds="spite peek vengeance")
    table.use("crisis", C)
    assert choice(table)["card"] == "peek"


@pytest.mark.parametrize(
    ("future", "answer"), [("crisis", "accept"), ("voyage jubilee " * 2 + "sowing " * 2, "refuse")]
)
def test_it_accepts_only_a_card_that_helps_its_next_life(future, answer):
    table = Table()
    table.set(A, hand="vengeance")
    table.set(B, future=future)
    table.use("vengeance")
    assert choice(table)["type"] == answer


def test_it_spends_rings():
    table = holding("", deeds="spite", rings=1)
    table.begin(A)
    assert choice(table)["type"] == "spend_rings"


def test_one_person_can_play_a_whole_game_against_bots(client, caplog):
    host = client.open_room(game="karmaka")
    ok(host.post("/bots"))
    ok(host.post("/start"))
    socket = host.connect()
    while socket.snapshot["status"] == "playing":
        if A in socket.snapshot["waiting_on"]:
            assert socket.act(socket.snapshot["legal"][0])["type"] == "ack"
        else:
            socket.receive()
    assert socket.snapshot["result"]["reason"] == "transcendence"
    assert "A bot in room" not in caplog.text
