from collections import Counter

import pytest

from tests.bots import matches
from tests.bots.karobar import NORMAL, at_random, passive, play, win_share
from tests.engine.karobar.table import (
    DUTY,
    FESTIVAL,
    HOLD,
    JAIPUR,
    KYOTO,
    NEW_ORLEANS,
    PORTO,
    RIO,
    A,
    B,
    Table,
)
from tests.support.client import ok
from tests.support.staging import stage


def choice(table, seat=A):
    return NORMAL(matches.sight(table.game, table.state, seat))


def take_turn(table):
    """The types of what the bot in seat A does until it has nothing more to decide."""
    taken = []
    while table.waiting_on == [A]:
        action = choice(table)
        taken.append(action.pop("type"))
        table.act(A, taken[-1], **action)
    return taken


@pytest.mark.parametrize("seats", range(2, 7))
@pytest.mark.parametrize("mode", ["quick", "standard"])
def test_it_plays_whole_games_and_is_never_refused(seats, mode):
    for seed in range(2):
        assert play([NORMAL] * seats, seed, mode)[0].winners


def test_it_uses_the_whole_game_in_a_long_one():
    taken = sum((play([NORMAL] * seats, 0, "classic", limit=1000)[1] for seats in range(2, 7)), Counter())
    assert {"buy", "bid", "build", "nudge", "fly", "borrow", "repay", "raise_money", "lift_mortgage"} <= set(
        taken
    )


@pytest.mark.parametrize("rival", [passive, at_random])
def test_it_beats_weak_players(rival):
    assert win_share(rival, seats=2, games=30) > 0.7


@pytest.mark.parametrize(("cash", "expected"), [(1500, "buy"), (190, "decline")])
def test_it_buys_what_it_can_afford(cash, expected):
    table = Table()
    table.set(A, cash=cash)
    table.land_on(JAIPUR)
    assert choice(table)["type"] == expected


def test_it_bids_more_for_the_city_that_completes_a_circuit():
    table = Table()
    table.give(B, NEW_ORLEANS, RIO)
    table.auction(JAIPUR)
    assert choice(table, B)["amount"] > choice(table, A)["amount"] > 0


def test_it_builds_and_keeps_cash_in_hand():
    table = Table()
    table.give(A, *FESTIVAL)
    table.set(A, cash=500)
    table.land_on(HOLD)
    assert "build" in take_turn(table)
    assert table.cash(A) >= 60


def test_it_raises_money_rather_than_go_bankrupt():
    table = Table()
    table.give(A, JAIPUR, KYOTO)
    table.set(A, cash=0)
    table.land_on(DUTY)
    assert take_turn(table)[0] == "raise_money"
    assert table.player(A)["out"] is None


@pytest.mark.parametrize(
    ("give", "take", "expected"),
    [
        ({"cash": 300}, {"deeds": [KYOTO]}, "accept_offer"),
        ({"cash": 1}, {}, "accept_offer"),
        ({"cash": 50}, {"deeds": [KYOTO]}, "decline_offer"),
        ({"deeds": [PORTO]}, {"cash": 900}, "decline_offer"),
        ({"cash": 220}, {"deeds": [JAIPUR]}, "decline_offer"),
    ],
    ids=["a good price", "a gift", "a poor price", "too dear", "it completes the rival's Circuit"],
)
def test_it_answers_an_offer_out_of_turn(server, client, give, take, expected):
    table = Table(2)
    table.give(A, PORTO, NEW_ORLEANS, RIO)
    table.give(B, KYOTO, JAIPUR)
    asha, _ = stage(server, client, table.state, bots=[B])
    socket = asha.connect()
    socket.act({"type": "offer", "to": B, "give": give, "take": take})
    answer = socket.until("update")["events"][0]["type"]
    assert answer == {"accept_offer": "deal", "decline_offer": "offer_closed"}[expected]


def test_one_person_can_play_a_whole_game_against_bots(client, caplog):
    host = client.open_room()
    for _ in range(2):
        ok(host.post("/bots", level="normal"))
    ok(host.post("/start"))
    socket = host.connect()
    while socket.snapshot["status"] == "playing":
        if A in socket.snapshot["waiting_on"]:
            assert socket.act(socket.snapshot["legal"][0])["type"] == "ack"
        else:
            socket.receive()
    assert {move["seat"] for move in ok(host.get("/record"))["actions"]} == {0, 1, 2}
    assert "A bot in room" not in caplog.text
