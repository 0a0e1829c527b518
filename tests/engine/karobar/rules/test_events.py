"""Tests the shape of the events. Logs, animations and other people's bots are written against it."""

from tests.engine.karobar.table import (
    BANK,
    DISPATCH,
    GLOBAL,
    HARBOUR,
    HOLD,
    JAIPUR,
    LOUNGE,
    PARIS,
    PORTO,
    RIO,
    TOKYO,
    A,
    B,
    Table,
)


def story(table):
    """Returns the last action's events apart from payments, as (type, facts)."""
    bodies = [dict(event.body) for event in table.events if event.body["type"] != "payment"]
    return [(body.pop("type"), body) for body in bodies]


def test_a_roll_a_nudge_and_the_next_turn():
    table = Table(nudges=1)
    table.land_on(RIO)
    assert story(table) == [("rolled", {"seat": A, "dice": [1, 2], "bonus": False})]
    table.act(A, "nudge", by=1)
    assert story(table) == [
        ("nudged", {"seat": A, "by": 1}),
        ("moved", {"seat": A, "start": 16, "space": LOUNGE, "how": "forward"}),
        ("nudge_gained", {"seat": A, "kept": True}),
    ]
    table.act(A, "end_turn")
    assert story(table) == [("turn", {"seat": B})]


def test_an_auction():
    table = Table(2)
    table.auction(JAIPUR)
    about = {"auction": table.question["id"], "space": JAIPUR, "decliner": A}
    assert story(table) == [("auction", about | {"opening": 10})]
    table.seal({A: 40, B: 90})
    bids = [{"seat": A, "amount": 40}, {"seat": B, "amount": 90}]
    assert story(table)[1:] == [
        ("envelopes_opened", about | {"bids": bids, "winner": B, "second": 40, "price": 50, "commission": 5}),
        ("deed", {"space": JAIPUR, "giver": BANK, "taker": B, "reason": "auction"}),
    ]


def test_managing_a_deed():
    table = Table()
    table.give(A, *HARBOUR)
    told = []
    for kind in ("build", "sell_building", "mortgage", "lift_mortgage"):
        table.act(A, kind, space=PORTO)
        told += story(table)
    porto = {"seat": A, "space": PORTO}
    assert told == [
        ("built", porto | {"buildings": 1}),
        ("building_sold", porto | {"buildings": 0}),
        ("mortgage", porto | {"mortgaged": True}),
        ("mortgage", porto | {"mortgaged": False}),
    ]


def test_a_loan_and_a_quarters_opening():
    table = Table()
    table.act(B, "borrow", amount=100)
    assert story(table) == [("borrowed", {"seat": B, "amount": 100, "fee": 5, "balance": 105, "due": 7})]
    table.set(B, due=2)
    table.next_quarter("heatwave")
    assert story(table) == [
        ("quarter", {"quarter": 2, "final": False}),
        ("headline", {"headline": "heatwave", "quarter": 2, "final": False, "editor": None}),
        ("interest", {"seat": B, "rate": 2, "amount": 2, "balance": 107}),
        ("loan_due", {"seat": B, "balance": 107}),
        ("turn", {"seat": A}),
    ]


def test_a_stay_in_the_hold():
    table = Table()
    table.draw("papers-not-in-order")
    assert story(table)[-1] == ("moved", {"seat": A, "start": DISPATCH, "space": HOLD, "how": "hold"})
    table.next_quarter()
    table.roll(1, 2)
    assert story(table)[-1] == ("missed", {"seat": A, "misses": 1})
    table.next_quarter()
    table.act(A, "pay_bond")
    assert story(table) == [("released", {"seat": A, "how": "bond"})]


def test_a_grounded_flight():
    table = Table(headline="ash-cloud")
    table.draw("free-flight")
    assert story(table)[-1] == ("grounded", {"seat": A})


def test_a_free_passage_used_and_lapsed():
    table = Table()
    table.give(B, PARIS, passages={A: 2})
    table.land_on(PARIS)
    assert story(table)[-1] == ("passage_used", {"seat": A, "space": PARIS, "saved": 26, "left": 1})
    table.act(B, "resign")
    assert ("passage_lapsed", {"seat": A, "space": PARIS}) in story(table)


def test_a_debt_a_bankruptcy_and_the_end():
    table = Table(2)
    table.give(B, *GLOBAL, buildings=3)
    table.land_on(TOKYO)
    owed = {"seat": A, "creditors": [B]}
    assert story(table)[-1] == ("debt", owed | {"amount": 1800, "reason": "rent", "space": TOKYO})
    table.act(A, "declare_bankruptcy")
    assert story(table) == [("bankrupt", owed | {"resigned": False}), ("ended", {"reason": "last_player"})]
