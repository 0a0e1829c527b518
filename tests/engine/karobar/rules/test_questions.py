"""Tests who may answer a question, and what each seat is told that it may do."""

import pytest

from app.engine.contract import Refusal
from tests.engine.karobar.table import (
    AUDIT,
    EASTWIND,
    EXCHANGE,
    GAME,
    GLOBAL,
    HOLD,
    JAIPUR,
    KOCHI,
    PORTO,
    TOKYO,
    WESTWIND,
    A,
    B,
    C,
    D,
    Table,
)

ANSWERS = {
    "keep": {},
    "nudge": {"by": 1},
    "buy": {},
    "decline": {},
    "stay": {},
    "fly": {"space": WESTWIND},
    "pay_fine": {},
    "go_to_hold": {},
    "leave_exchange": {},
    "buy_deed": {"space": PORTO},
    "sell_deed": {"space": KOCHI},
    "raise_money": {},
    "declare_bankruptcy": {},
    "pick_headline": {"headline": "heatwave"},
    "pay_bond": {},
    "use_pass": {},
}


@pytest.mark.parametrize("kind", ANSWERS)
def test_an_answer_is_refused_when_its_question_has_not_been_put(kind):
    table = Table()
    table.give(A, KOCHI)
    table.auction(JAIPUR)
    table.bid(B, None)
    assert table.refusal(A, kind, **ANSWERS[kind]) == "not_now"
    assert table.refusal(B, kind, **ANSWERS[kind]) == "not_your_turn"


@pytest.mark.parametrize("space", [HOLD, JAIPUR, EASTWIND, AUDIT, EXCHANGE])
def test_every_answer_closes_its_question(space):
    def asked():
        table = Table(nudges=1)
        table.give(A, EASTWIND)
        table.land_on(space)
        if space != HOLD:
            table.act(A, "keep")
        return table

    for answer in asked().legal(A):
        table = asked()
        GAME.apply(table.state, A, answer, table.chance)
        while table.question:
            assert table.question["id"] != answer["question"]
            seat = table.waiting_on[0]
            GAME.apply(table.state, seat, GAME.passive(table.state, seat), table.chance)
        assert table.legal(A)[0] == {"type": "end_turn"}


def test_a_seat_is_told_whom_it_may_trade_with():
    table = Table(4)
    table.act(D, "resign")
    assert [table.private(seat)["may_trade"] for seat in (A, B, D)] == [[B, C], [C, A], []]
    table.land_on(JAIPUR)
    assert table.private(A)["may_trade"] == []


def test_nothing_is_on_offer_to_a_seat_that_is_out_or_after_the_end():
    table = Table()
    table.give(A, PORTO)
    table.act(C, "resign")
    shown = [table.private(C)]
    table.act(B, "resign")
    shown.append(table.private(A))
    assert [(seen["bank"], seen["deeds"], seen["may_resign"]) for seen in shown] == [(None, {}, False)] * 2


def test_a_rivals_ruin_is_not_given_as_ones_own_reason_not_to_borrow():
    table = Table()
    table.give(B, *GLOBAL, buildings=3)
    table.land_on(TOKYO)
    assert [table.private(seat)["bank"]["why_not_borrow"] for seat in (A, B)] == ["cannot_cover", None]


def test_a_refusal_comes_with_a_sentence():
    with pytest.raises(Refusal, match=r"^It is not your turn\.$"):
        Table().act(B, "roll")


def test_a_refused_amount_gives_the_limits_written_the_indian_way():
    table = Table()
    table.set(B, cash=12_34_567)
    table.auction(JAIPUR)
    with pytest.raises(Refusal, match=r"^Bid a multiple of ₹10, from ₹10 to ₹12,34,560\.$"):
        table.bid(B, 5)
