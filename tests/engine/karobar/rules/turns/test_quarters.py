"""Tests a Quarter's opening: its order, the Newsroom and the Underdog Grant."""

import pytest

from tests.engine.karobar.table import DUTY, GAME, TOKYO, A, B, C, D, Scripted, Table


def test_kb28_headline_then_interest_then_due_loans_then_the_grant():
    table = Table()
    table.set(B, balance=100, due=2)
    table.next_quarter()
    steps = [event.body.get("reason", event.body["type"]) for event in table.events]
    assert steps == ["quarter", "headline", "interest", "loan_due", "collection", "grant", "turn"]


def in_the_newsroom(seats=3):
    table = Table(seats)
    table.go_bankrupt()
    table.stack_headlines("heatwave", "rate-hike")
    for _ in range(seats - 1):
        table.idle_turn()
    return table


def test_kb30_the_bankrupt_is_shown_the_top_two_headlines():
    table = in_the_newsroom()
    assert table.waiting_on == [A]
    assert table.private(A)["front_pages"] == ["heatwave", "rate-hike"]
    assert [action["headline"] for action in table.legal(A)] == ["heatwave", "rate-hike"]


def test_kb30_privately():
    table = in_the_newsroom()
    [shown] = [event for event in table.events if event.body["type"] == "front_pages"]
    assert shown.audience == (A,)
    assert table.private(B)["front_pages"] is None


@pytest.mark.parametrize(("picked", "other"), [("heatwave", "rate-hike"), ("rate-hike", "heatwave")])
def test_kb30_one_is_printed_and_the_other_goes_under_the_deck(picked, other):
    table = in_the_newsroom()
    table.act(A, "pick_headline", headline=picked)
    assert (table.view()["headline"], table.waiting_on) == (picked, [B])
    assert table.state.headlines.cards[-1] == other


def test_kb30_only_the_bankrupt_picks_and_only_from_those_two():
    table = in_the_newsroom()
    assert table.refusal(B, "pick_headline", headline="heatwave") == "not_your_turn"
    assert table.refusal(A, "pick_headline", headline="tech-ipo") == "no_such_headline"


def test_kb28_kb30_interest_waits_for_the_pick():
    table = in_the_newsroom()
    table.set(B, balance=100, due=7)
    table.act(A, "pick_headline", headline="rate-hike")
    assert table.player(B)["balance"] == 104


def test_kb30_the_latest_to_go_out_picks_at_each_new_quarter():
    table = in_the_newsroom(4)
    table.act(A, "pick_headline", headline="heatwave")
    table.go_bankrupt()
    for _ in range(2):
        table.next_quarter()
        assert table.waiting_on == [B]
        table.act(B, "pick_headline", headline=table.private(B)["front_pages"][0])


@pytest.mark.parametrize("left", [0, 1, 2])
def test_kb30_with_fewer_than_two_the_discards_are_shuffled_in_beneath(left):
    table = Table()
    table.go_bankrupt()
    deck = table.state.headlines
    remaining = deck.cards[15 - left :]
    deck.cards, deck.discards = list(remaining), deck.cards[: 15 - left]
    table.idle_turn()
    table.idle_turn()
    pages = table.private(A)["front_pages"]
    assert (len(set(pages)), pages[:left]) == (2, remaining)
    assert len(deck.cards) == (2 if left == 2 else 16)


def test_kb30_a_player_who_resigned_does_not_count():
    table = Table()
    table.act(C, "resign")
    table.next_quarter()
    assert (table.question, table.waiting_on) == (None, [A])


def test_kb30_a_later_resignation_leaves_the_newsroom_with_the_bankrupt():
    table = Table(4)
    table.go_bankrupt()
    table.act(D, "resign")
    table.next_quarter()
    assert table.waiting_on == [A]


def test_kb30_a_debtor_who_resigns_does_not_count_even_if_ruined():
    table = Table()
    table.set(A, cash=0, balance=200, due=7)
    table.land_on(DUTY)
    table.act(A, "resign")
    table.next_quarter()
    assert table.question is None


def test_kb30_one_ruined_by_a_due_loan_first_picks_at_the_next_quarter():
    table = Table()
    table.set(C, cash=0, balance=100, due=2)
    table.next_quarter()
    assert table.waiting_on == [A]
    table.next_quarter()
    assert table.waiting_on == [C]


def grants(table):
    table.next_quarter()
    return [(payee, amount) for _, payee, amount, reason in table.payments if reason == "grant"]


def test_kb31_there_is_no_grant_in_the_first_quarter():
    _, events = GAME.start(3, {"mode": "quick"}, Scripted())
    assert [event.body["type"] for event in events] == ["began", "quarter", "headline", "turn"]


def test_kb31_the_least_net_worth_gets_50_not_the_least_cash():
    table = Table()
    table.give(A, TOKYO)
    table.set(A, cash=700)
    table.set(B, cash=999)
    assert grants(table) == [(B, 50)]
    assert table.view()["underdogs"] == [B]


def test_kb31_those_tied_for_last_each_get_it():
    table = Table()
    table.set(B, cash=1001)
    assert grants(table) == [(A, 50), (C, 50)]


def test_kb31_nobody_gets_it_if_all_still_in_the_game_are_equal():
    table = Table()
    table.act(C, "resign")
    assert grants(table) == []


def test_kb31_worth_is_counted_after_loans_are_collected():
    table = Table()
    table.give(B, TOKYO)
    table.set(A, cash=250)
    table.set(B, cash=0, balance=100, due=2)
    # B is worth 298 until the bank takes Tokyo at 280.
    assert grants(table) == [(B, 50)]
