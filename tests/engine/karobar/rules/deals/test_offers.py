"""Tests sending and answering offers, and how long they stand."""

import pytest

from tests.engine.karobar.table import (
    GLOBAL,
    GRAND,
    JAIPUR,
    LONDON,
    PARIS,
    SEOUL,
    SPECTATOR,
    TOKYO,
    A,
    B,
    C,
    Table,
)


def test_kb42_each_side_may_hold_cash_deeds_nudges_passes_and_passages():
    table = Table(nudges=1)
    table.give(A, PARIS)
    table.give(B, SEOUL, TOKYO)
    table.give_pass(B)
    take = {"deeds": [SEOUL], "passes": 1, "passages": [{"space": TOKYO, "landings": 2}]}
    table.deal(A, B, {"cash": 75, "deeds": [PARIS], "nudges": 1}, take)
    holdings = [[table.player(seat)[key] for key in ("cash", "nudges", "passes")] for seat in (A, B)]
    assert holdings == [[925, 0, 1], [1075, 2, 0]]
    assert (table.owner(PARIS), table.owner(SEOUL)) == (B, A)
    assert table.deed(TOKYO)["passages"] == {str(A): 2}


def test_kb42_cash_nudges_and_passes_are_netted_first():
    table = Table(nudges=1)
    table.offer(A, B, {"cash": 5000, "nudges": 3, "passes": 1}, {"cash": 4900, "nudges": 4, "passes": 1})
    sides = [table.offers[0][side] for side in ("give", "take")]
    assert [[side[key] for key in ("cash", "nudges", "passes")] for side in sides] == [[100, 0, 0], [0, 1, 0]]


@pytest.mark.parametrize(("give", "take", "cash"), [({"cash": 10}, {}, 990), ({}, {"cash": 10}, 1010)])
def test_kb42_one_side_may_be_empty(give, take, cash):
    table = Table()
    table.deal(A, B, give, take)
    assert table.cash(A) == cash


@pytest.mark.parametrize("side", [{}, {"cash": 10}])
def test_kb42_but_not_both_even_after_netting(side):
    assert Table().refusal(A, "offer", to=B, give=side, take=side) == "empty_offer"


@pytest.mark.parametrize("to", [A, C, 3])
def test_kb42_an_offer_goes_to_another_player_in_the_game(to):
    table = Table()
    table.act(C, "resign")
    assert table.refusal(A, "offer", to=to, give={"cash": 1}) == "no_such_rival"


@pytest.mark.parametrize(("seat", "kind"), [(B, "decline_offer"), (A, "withdraw_offer")])
def test_kb42_the_receiver_may_decline_and_the_sender_withdraw(seat, kind):
    table = Table()
    table.act(seat, kind, offer=table.offer(A, B, {"cash": 10}))
    assert (table.offers, table.cash(A)) == ([], 1000)


@pytest.mark.parametrize(("seat", "kind"), [(B, "decline_offer"), (A, "withdraw_offer")])
def test_kb42_even_while_something_is_being_settled(seat, kind):
    table = Table()
    offer = table.offer(A, B, {"cash": 10})
    table.land_on(JAIPUR)
    assert table.refusal(B, "accept_offer", offer=offer) == "settling"
    assert table.refusal(B, "counter", offer=offer, take={"cash": 20}) == "settling"
    table.act(seat, kind, offer=offer)
    assert table.offers == []


def test_kb42_nobody_else_answers_or_withdraws():
    table = Table()
    offer = table.offer(A, B, {"cash": 10})
    tries = [(seat, kind) for seat in (A, C) for kind in ("accept_offer", "decline_offer", "counter")]
    tries += [(B, "withdraw_offer"), (C, "withdraw_offer")]
    assert {table.refusal(seat, kind, offer=offer) for seat, kind in tries} == {"not_your_offer"}


def test_kb42_offers_are_public():
    table = Table()
    table.offer(A, B, {"cash": 10})
    assert all(event.is_for(SPECTATOR) for event in table.events)
    assert table.view(SPECTATOR)["offers"][0]["give"]["cash"] == 10


def ways(table):
    return [(offer["sender"], offer["receiver"], offer["give"]["cash"]) for offer in table.offers]


def test_kb45_one_open_offer_to_each_other_player():
    table = Table()
    for sender, receiver in ((A, B), (A, C), (B, A)):
        table.offer(sender, receiver, {"cash": 10})
    assert table.refusal(A, "offer", to=B, give={"cash": 20}) == "offer_open"


def test_kb45_a_counter_replaces_the_offer_and_any_open_the_other_way():
    table = Table()
    table.offer(B, A, {"cash": 5})
    table.act(B, "counter", offer=table.offer(A, B, {"cash": 10}), give={"cash": 20})
    assert ways(table) == [(B, A, 20)]


def test_kb45_a_counter_that_is_refused_leaves_the_offer_open():
    table = Table()
    offer = table.offer(A, B, {"cash": 10})
    assert table.refusal(B, "counter", offer=offer, give={"cash": 2000}) == "cannot_deliver"


@pytest.mark.parametrize(("kind", "fields"), [("decline_offer", {}), ("counter", {"take": {"cash": 99}})])
def test_kb45_terms_declined_or_countered_cannot_be_sent_again_however_spelt(kind, fields):
    table = Table()
    table.give(B, PARIS, SEOUL)
    table.act(B, kind, offer=table.offer(A, B, {"cash": 10}, {"deeds": [PARIS, SEOUL]}), **fields)
    respelt = {"give": {"cash": 15}, "take": {"cash": 5, "deeds": [SEOUL, PARIS, SEOUL]}}
    assert table.refusal(A, "offer", to=B, **respelt) == "already_declined"


def test_kb45_nor_as_a_counter():
    table = Table()
    table.act(B, "counter", offer=table.offer(A, B, {"cash": 10}), take={"cash": 99})
    assert table.refusal(A, "counter", offer=table.offers[0]["id"], give={"cash": 10}) == "already_declined"


def test_kb45_other_terms_or_another_player_may_be_tried():
    table = Table()
    table.act(B, "decline_offer", offer=table.offer(A, B, {"cash": 10}))
    table.offer(A, B, {"cash": 11})
    table.offer(A, C, {"cash": 10})
    assert ways(table) == [(A, B, 11), (A, C, 10)]


def test_kb45_declined_terms_may_be_sent_again_next_quarter():
    table = Table()
    table.act(B, "decline_offer", offer=table.offer(A, B, {"cash": 10}))
    table.next_quarter()
    table.offer(A, B, {"cash": 10})
    assert ways(table) == [(A, B, 10)]


def test_kb45_withdrawn_terms_may_be_sent_again_at_once():
    table = Table()
    table.act(A, "withdraw_offer", offer=table.offer(A, B, {"cash": 10}))
    table.offer(A, B, {"cash": 10})
    assert ways(table) == [(A, B, 10)]


def test_kb45_so_may_terms_that_lapsed():
    table = Table()
    table.give(B, PARIS)
    table.offer(A, B, {"cash": 10}, {"deeds": [PARIS]})
    table.act(B, "mortgage", space=PARIS)
    table.offer(A, B, {"cash": 10}, {"deeds": [PARIS]})
    assert ways(table) == [(A, B, 10)]


def test_kb46_an_offer_stays_open_across_turns():
    table = Table()
    offer = table.offer(A, B, {"cash": 10})
    table.next_quarter()
    table.act(B, "accept_offer", offer=offer)
    assert table.payments == [(A, B, 10, "deal")]


PARIS_ITSELF = {"deeds": [PARIS]}
PASSAGE_ON_PARIS = {"passages": [{"space": PARIS, "landings": 1}]}
CHANGES = {
    "owner": lambda table: table.deal(A, C, {"deeds": [PARIS]}),
    "mortgage": lambda table: table.act(A, "mortgage", space=PARIS),
    "buildings": lambda table: table.act(A, "build", space=PARIS),
    "passage": lambda table: table.deal(A, C, PASSAGE_ON_PARIS),
}


@pytest.mark.parametrize("change", CHANGES)
@pytest.mark.parametrize("side", [PARIS_ITSELF, PASSAGE_ON_PARIS])
def test_kb46_an_offer_lapses_when_one_of_its_deeds_changes(change, side):
    table = Table()
    table.give(A, *GRAND)
    offer = table.offer(B, A, take=side)
    CHANGES[change](table)
    assert [(closed["offer"], closed["outcome"]) for closed in table.told("offer_closed")] == [
        (offer, "lapsed")
    ]
    assert table.refusal(A, "accept_offer", offer=offer) == "stale"


@pytest.mark.parametrize(("kind", "space"), [("lift_mortgage", PARIS), ("sell_building", TOKYO)])
def test_kb46_or_changes_back(kind, space):
    table = Table()
    table.give(A, PARIS, mortgaged=True)
    table.give(A, *GLOBAL, buildings=1)
    table.offer(A, B, {"deeds": [PARIS, *GLOBAL]})
    table.act(A, kind, space=space)
    assert table.offers == []


def test_kb46_a_change_to_another_deed_leaves_it_open():
    table = Table()
    table.give(A, *GRAND)
    table.offer(A, B, PARIS_ITSELF)
    table.act(A, "mortgage", space=LONDON)
    assert len(table.offers) == 1
