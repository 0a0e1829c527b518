"""Tests actions that are malformed, or that come too late."""

import pytest

from app.engine.contract import Malformed
from tests.engine.karobar.table import GAME, JAIPUR, PORTO, TOKYO, A, B, C, Table

NOT_COUNTS = [-1, 1.5, 10.0, 10**10, 10**30, True, "10", [10], {}, float("nan")]
NOT_COUNTS.append(pytest.param(10**5000, id="thousands-of-digits"))


def malformed(action):
    table = Table()
    before = GAME.save(table.state)
    with pytest.raises(Malformed) as refused:
        GAME.apply(table.state, A, action, table.chance)
    with pytest.raises(Malformed):
        GAME.preview(table.state, A, action)
    assert GAME.save(table.state) == before
    assert len(refused.value.message.encode()) < 400
    return refused.value.code


@pytest.mark.parametrize("kind", ["teleport", "", "ROLL", "x" * 10_000, "\ud800"], ids=lambda k: ascii(k[:9]))
def test_an_unknown_action(kind):
    assert malformed({"type": kind}) == "unknown_action"


@pytest.mark.parametrize(
    "action",
    [
        None,
        "roll",
        ["roll"],
        {},
        {"type": None},
        {"type": ["roll"]},
        {"type": "roll", "dice": [6, 6]},
        {"type": "roll", "x" * 10_000: 1},
        {"type": "roll", "\ud800": 1},
        {"type": "borrow"},
        {"type": "borrow", "amount": None},
        {"type": "bid", "amount": 10},
        {"type": "build", "space": 40},
        {"type": "nudge", "by": 0},
        {"type": "nudge", "by": 2},
        {"type": "pick_headline", "headline": 1},
        {"type": "offer", "to": B, "give": None},
        {"type": "offer", "to": B, "give": {"cahs": 10}},
        {"type": "offer", "to": B, "give": {"\ud800": 10}},
        {"type": "offer", "to": B, "give": {"deeds": "13"}},
        {"type": "offer", "to": B, "give": {"deeds": [PORTO] * 41}},
        {"type": "offer", "to": B, "give": {"passages": [{"space": PORTO}]}},
    ],
    ids=lambda action: ascii(action)[:60],
)
def test_an_action_of_the_wrong_shape(action):
    assert malformed(action) == "invalid_action"


@pytest.mark.parametrize("bad", NOT_COUNTS)
def test_a_number_that_is_negative_fractional_huge_or_no_number(bad):
    actions = [
        {"type": "borrow", "amount": bad},
        {"type": "repay", "amount": bad},
        {"type": "bid", "auction": 1, "amount": bad},
        {"type": "pass", "auction": bad},
        {"type": "buy", "question": bad},
        {"type": "build", "space": bad},
        {"type": "accept_offer", "offer": bad},
        {"type": "offer", "to": bad},
        *({"type": "offer", "to": B, "take": {key: bad}} for key in ("cash", "nudges", "passes")),
        {"type": "offer", "to": B, "take": {"deeds": [bad]}},
        {"type": "offer", "to": B, "take": {"passages": [{"space": PORTO, "landings": bad}]}},
    ]
    assert {malformed(action) for action in actions} == {"invalid_action"}


@pytest.mark.parametrize("bad", NOT_COUNTS[1:])
def test_a_nudge_by_anything_but_one(bad):
    assert malformed({"type": "nudge", "by": bad}) == "invalid_action"


def test_vary_is_ignored_on_the_way_back():
    table = Table()
    assert table.refusal(A, "borrow", amount=900, vary={"amount": {"max": 900}}) == "invalid_amount"
    table.act(A, "borrow", amount=100, vary="anything")
    assert table.cash(A) == 1100


def test_an_answer_sent_twice_is_stale():
    table = Table()
    table.land_on(JAIPUR)
    question = table.question["id"]
    table.act(A, "buy", question=question)
    assert table.refusal(A, "buy", question=question) == "stale"


def test_a_late_answer_does_not_answer_the_next_question_of_its_kind():
    table = Table()
    table.land_on(JAIPUR, dice=(2, 2))
    question = table.question["id"]
    table.act(A, "buy", question=question)
    table.land_on(TOKYO)
    assert table.refusal(A, "buy", question=question) == "stale"


def test_a_late_envelope_does_not_go_into_the_next_auction():
    table = Table()
    table.give(C, PORTO, TOKYO)
    table.act(C, "resign")
    auction = table.question["id"]
    table.seal()
    assert table.refusal(A, "bid", auction=auction, amount=10) == "stale"
    assert table.refusal(A, "pass", auction=auction) == "stale"


@pytest.mark.parametrize("kind", ["accept_offer", "decline_offer", "counter"])
def test_a_late_answer_does_not_reach_the_offer_sent_in_its_place(kind):
    table = Table()
    offer = table.offer(A, B, {"cash": 100})
    table.act(A, "withdraw_offer", offer=offer)
    table.offer(A, B, take={"cash": 100})
    assert table.refusal(B, kind, offer=offer) == "stale"


def test_an_answer_of_another_kind_is_not_now():
    table = Table()
    table.land_on(JAIPUR)
    assert table.refusal(A, "pay_fine", question=table.question["id"]) == "not_now"
