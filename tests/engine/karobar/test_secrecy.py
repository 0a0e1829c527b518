"""KB-48, tested by changing the secret: all that another seat can learn must stay the same."""

import copy

import msgspec
import pytest

from app.engine.contract import Refusal
from tests.engine.karobar.table import DISPATCH, GAME, JAIPUR, SPECTATOR, A, B, C, D, Scripted, Table

HEADLINES = list(GAME.data()["headlines"])


def probes(table):
    """Actions whose answers could give a secret away, legal or not."""
    asked = table.question["id"] if table.question else 0
    return [
        *({"type": "bid", "auction": asked, "amount": amount} for amount in (0, 10, 140, 150, 160, 5000)),
        *({"type": "pick_headline", "headline": headline} for headline in HEADLINES),
        *({"type": "offer", "to": seat, "take": {"cash": 900}} for seat in (A, B, C, D)),
        *({"type": kind, "amount": 100} for kind in ("borrow", "repay")),
        {"type": "pass", "auction": asked},
        {"type": "resign"},
    ]


def answer(attempt, *arguments):
    try:
        return attempt(*arguments)
    except Refusal as refusal:
        return [refusal.code, refusal.message]


def known_to(table, seat):
    def heard(events):
        return [event.body for event in events if event.is_for(seat)]

    def tried(action):
        state = copy.deepcopy(table.state)
        return heard(GAME.apply(state, seat, action, Scripted())), GAME.view(state, seat)

    known = [table.view(seat), heard(table.events), table.waiting_on, table.result]
    if seat is not SPECTATOR:
        known.append(table.legal(seat))
        for action in probes(table):
            known += [answer(GAME.preview, table.state, seat, action), answer(tried, action)]
    return msgspec.json.encode(known)


def knowers(one, other):
    """Who can tell the two tables apart."""
    return [seat for seat in (A, B, C, D, SPECTATOR) if known_to(one, seat) != known_to(other, seat)]


def with_bs_envelope(amount):
    table = Table(4)
    for seat in (B, C):
        table.act(seat, "borrow", amount=100)
    table.auction(JAIPUR)
    table.bid(B, amount)
    return table


@pytest.mark.parametrize("other", [10, 1100, None])
def test_kb13_kb48_only_the_bidder_can_tell_one_envelope_from_another(other):
    assert knowers(with_bs_envelope(150), with_bs_envelope(other)) == [B]


@pytest.mark.parametrize("other", [10, 1100, None])
def test_kb13_kb48_nor_does_sealing_after_them_tell_until_the_opening(other):
    tables = with_bs_envelope(150), with_bs_envelope(other)
    for seat in (A, C):
        for table in tables:
            table.bid(seat, 150)
    # D could open the envelopes by sealing the last, so D only looks.
    assert knowers(*tables) == [B, D]
    assert tables[0].view(D) == tables[1].view(D)
    assert tables[0].legal(D) == tables[1].legal(D)
    for table in tables:
        table.bid(D, None)
    assert knowers(*tables) == [A, B, C, D, SPECTATOR]


@pytest.mark.parametrize("deck", ["dispatches", "headlines"])
def test_kb48_nobody_can_tell_one_deck_order_from_another(deck):
    tables = Table(4, nudges=1), Table(4, nudges=1)
    getattr(tables[1].state, deck).cards.reverse()
    assert knowers(*tables) == []
    for table in tables:
        table.land_on(DISPATCH)
    assert knowers(*tables) == []


def test_kb48_a_drawn_card_tells_nothing_of_those_beneath():
    tables = Table(4), Table(4)
    tables[1].state.dispatches.cards.reverse()
    for table in tables:
        table.draw("dividend")
    assert knowers(*tables) == []


def test_kb48_dice_are_not_drawn_until_they_are_rolled():
    table = Table()
    table.roll(5, 5)
    assert [draw.value + 1 for draw in table.chance.draws if draw.purpose == "die"] == [5, 5]


def with_front_pages(*pages):
    table = Table(4)
    table.go_bankrupt()
    table.stack_headlines(*pages)
    for _ in range(3):
        table.idle_turn()
    return table


def test_kb30_kb48_only_the_bankrupt_can_tell_the_newsrooms_cards_from_others():
    tables = with_front_pages("heatwave", "rate-hike"), with_front_pages("tech-ipo", "ash-cloud")
    assert knowers(*tables) == [A]


def test_kb30_kb48_the_card_not_picked_stays_secret():
    tables = with_front_pages("heatwave", "rate-hike"), with_front_pages("ash-cloud", "heatwave")
    for table in tables:
        table.act(A, "pick_headline", headline="heatwave")
    assert knowers(*tables) == []


def test_kb48_all_else_is_public_cash_and_loans_included():
    table = Table()
    table.act(B, "borrow", amount=100)
    assert all(event.is_for(SPECTATOR) for event in table.events)
    assert [table.view(SPECTATOR)["players"][B][key] for key in ("cash", "balance", "due")] == [1100, 105, 7]
    assert table.view(B) | {"private": None} == table.view(SPECTATOR)
