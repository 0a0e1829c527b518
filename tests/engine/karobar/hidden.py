"""Holds Karobar's part of the secrecy suites (KB-48)."""

from tests.engine.karobar.table import DISPATCH, GAME, HOLD, JAIPUR, A, B, C, D, Table
from tests.engine.secrecy import Secret

AUCTION = 2


def probes(table):
    """Returns actions whose answers could give a secret away, legal or not."""
    asked = table.question["id"] if table.question else 0
    return [
        *({"type": "bid", "auction": asked, "amount": amount} for amount in (0, 10, 15, 140, 150, 160, 5000)),
        *({"type": "pick_headline", "headline": headline} for headline in GAME.data()["headlines"]),
        *({"type": "offer", "to": seat, "take": {"cash": 900}} for seat in (A, B, C, D)),
        {"type": "offer", "to": B, "take": {"cash": 1400}, "give": {"deeds": [JAIPUR]}},
        *({"type": kind, "amount": amount} for kind in ("borrow", "repay") for amount in (100, 150)),
        {"type": "pass", "auction": asked},
        {"type": "roll"},
        {"type": "resign"},
    ]


def envelope(amount):
    return {"auction": AUCTION} | ({"type": "bid", "amount": amount} if amount else {"type": "pass"})


def first_envelope(amount):
    table = Table(4)
    for seat in (B, C):
        table.act(seat, "borrow", amount=100)
    table.auction(JAIPUR)
    return table, [(B, envelope(amount))]


def all_but_one_envelope(amount):
    table, moves = first_envelope(amount)
    return table, [*moves, (C, envelope(150)), (A, envelope(None))]


def with_decks(step, **staging):
    table = Table(4, **staging)
    for deck in (table.state.dispatches, table.state.headlines):
        deck.cards = deck.cards[::step]
    return table


def a_roll(step):
    return with_decks(step), [(A, {"type": "roll"})]


def a_nudge_near_a_dispatch(step):
    table = with_decks(step, nudges=1)
    table.land_on(DISPATCH)
    return table, []


def a_drawn_card(step):
    table = with_decks(step)
    table.draw("dividend")
    return table, []


def the_newsroom(pages):
    table = Table(4)
    table.go_bankrupt()
    table.stack_headlines(*pages)
    for _ in range(2):
        table.idle_turn()
    table.land_on(HOLD)
    return table, [(D, {"type": "end_turn"})]


def a_picked_front_page(pages):
    table, [move] = the_newsroom(pages)
    table.send(*move)
    table.act(A, "pick_headline", headline="heatwave")
    return table, []


BIDS, ORDERS, PAGES = [150, 10, 1100, None], [1, -1], ("heatwave", "rate-hike")
SECRETS = [
    Secret("kb13_kb48_an_envelope", BIDS, first_envelope, [B]),
    Secret("kb13_kb48_until_the_opening", BIDS, all_but_one_envelope, [B], telling=(D, envelope(None))),
    Secret("kb48_the_order_of_the_decks", ORDERS, a_roll, dice=[4, 6]),
    Secret("kb48_the_card_that_a_nudge_would_avoid", ORDERS, a_nudge_near_a_dispatch),
    Secret("kb48_the_cards_beneath_a_drawn_one", ORDERS, a_drawn_card),
    Secret("kb30_kb48_the_front_pages", [PAGES, ("tech-ipo", "ash-cloud")], the_newsroom, [A]),
    Secret("kb30_kb48_the_page_not_picked", [PAGES, ("ash-cloud", "heatwave")], a_picked_front_page),
]
