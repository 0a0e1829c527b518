"""Tests what Karobar answers for a player, and what a player may answer ahead."""

import pytest

from app.engine.contract import Refusal
from tests.engine.karobar.table import (
    AUDIT,
    EXCHANGE,
    FESTIVAL,
    GAME,
    HOLD,
    JAIPUR,
    TOKYO,
    A,
    B,
    C,
    Table,
)

DAYS = GAME.over_days


def announced(quarter=1):
    table = Table(rules="bazaar", quarter=quarter)
    table.state.lot = JAIPUR
    return table


def on_the_lot(amount, quarter=2):
    return {"lots": [{"space": JAIPUR, "quarter": quarter, "amount": amount}]}


def only(table, seat=A):
    return (DAYS.only_answer(table.state, seat) or {}).get("type")


@pytest.mark.parametrize(
    ("space", "answer"), [(JAIPUR, "decline"), (AUDIT, "go_to_hold"), (EXCHANGE, "leave_exchange")]
)
def test_a_question_has_an_only_answer_for_a_player_without_the_cash(space, answer):
    table = Table()
    table.land_on(space)
    assert only(table) is None
    table.set(A, cash=0)
    assert (only(table), only(table, B)) == (answer, None)


def test_a_roll_a_debt_and_a_bankruptcy_are_left_to_the_player():
    table = Table()
    table.set(A, cash=0, balance=200, due=7)
    assert (table.may(A), only(table)) == ({"roll"}, None)
    table.land_on(4)
    assert (table.may(A), only(table)) == ({"declare_bankruptcy"}, None)
    table.set(A, balance=0, due=None)
    table.give(A, TOKYO)
    assert ("raise_money" in table.may(A), only(table)) == (True, None)


def test_a_turn_ends_after_its_auction_unless_there_is_something_to_think_about():
    table = Table()
    table.auction(TOKYO)
    table.seal({B: 100})
    assert only(table) == "end_turn"
    offer = table.offer(C, A, give={"cash": 10})
    assert (only(table), DAYS.open_offers(table.state)) == (None, {offer: A})
    table.act(A, "decline_offer", offer=offer)
    assert (only(table), DAYS.open_offers(table.state)) == ("end_turn", {})
    table.give(A, *FESTIVAL)
    assert only(table) is None


def test_a_standing_bid_is_made_on_its_lot_and_is_then_used_up():
    table = announced()
    assert DAYS.standing_choices(table.state, B)["lots"] == [
        {"space": JAIPUR, "quarter": 2, "amount": {"min": 10, "max": table.cash(B), "step": 10}}
    ]
    standing = DAYS.read_standing(table.state, B, on_the_lot(200) | {"pass_on": ["festival-cities"]})
    table.next_quarter()
    assert [lot["quarter"] for lot in DAYS.standing_choices(table.state, B)["lots"]] == [2, 3]
    assert DAYS.still_standing(table.state, B, standing) == standing
    table.send(B, DAYS.standing_answer(table.state, B, standing))
    assert table.private(B)["envelope"] == 200
    assert DAYS.still_standing(table.state, B, standing) == {"pass_on": ["festival-cities"]}


def test_a_standing_bid_never_applies_to_a_later_auction_of_the_same_city():
    table = announced(quarter=3)
    table.next_quarter()
    assert DAYS.standing_answer(table.state, B, on_the_lot(200, quarter=4))["amount"] == 200
    assert DAYS.standing_answer(table.state, B, on_the_lot(200, quarter=2)) is None
    table.seal()
    table.auction(JAIPUR)
    assert DAYS.standing_answer(table.state, B, on_the_lot(200, quarter=4)) is None


def test_a_player_whose_cash_fell_below_their_bid_is_asked_although_they_pass_on_its_circuit():
    table = announced()
    standing = DAYS.read_standing(table.state, B, on_the_lot(500) | {"pass_on": ["festival-cities"]})
    table.set(B, cash=300)
    table.next_quarter()
    assert DAYS.standing_answer(table.state, B, DAYS.still_standing(table.state, B, standing)) is None
    assert DAYS.standing_answer(table.state, B, on_the_lot(None))["type"] == "pass"


def test_the_last_lot_takes_bids_from_its_list_price():
    table = announced(quarter=11)
    [lot] = DAYS.standing_choices(table.state, B)["lots"]
    table.set(C, cash=10)
    assert DAYS.standing_choices(table.state, C)["lots"] == [lot | {"amount": None}]
    table.next_quarter()
    assert lot["amount"]["min"] == table.question["opening"] > 10


def test_a_pass_on_a_set_holds_for_its_auctions_but_not_for_whoever_declined_the_deed():
    table = Table()
    table.auction(JAIPUR)
    standing = {"pass_on": ["festival-cities"]}
    assert DAYS.standing_answer(table.state, B, standing) == table.legal(B, "pass")[0]
    assert DAYS.standing_answer(table.state, A, standing) is None
    assert DAYS.standing_answer(table.state, B, {"pass_on": ["airports"]}) is None


@pytest.mark.parametrize(
    ("sent", "code"),
    [
        (on_the_lot(15), "invalid_amount"),
        (on_the_lot(0), "invalid_amount"),
        (on_the_lot(9_000), "invalid_amount"),
        (on_the_lot(100, quarter=1), "stale"),
        (on_the_lot("100"), "invalid_standing"),
        ({"lots": on_the_lot(100)["lots"] * 2}, "invalid_standing"),
        ({"pass_on": ["moon"]}, "invalid_standing"),
        ({"pass_on": ["airports"] * 11}, "invalid_standing"),
        ({"bid": 100}, "invalid_standing"),
    ],
)
def test_bad_standing_answers_are_refused(sent, code):
    with pytest.raises(Refusal) as refused:
        DAYS.read_standing(announced().state, B, sent)
    assert refused.value.code == code


def test_nothing_stands_for_a_player_who_is_out():
    table = Table()
    table.land_on(HOLD)
    table.act(B, "resign")
    assert DAYS.standing_choices(table.state, B) is None
    assert DAYS.still_standing(table.state, B, {"pass_on": ["airports"]}) == {}
