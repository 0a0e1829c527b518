import pytest

from tests.engine.karobar.table import BANK, HOLD, JAIPUR, LOUNGE, RIO, A, B, Table


def held(**fields):
    table = Table()
    table.set(A, held=True, position=HOLD, **fields)
    return table


def test_kb25_there_is_no_way_out_until_the_next_turn():
    table = Table()
    table.give_pass(A)
    table.draw("papers-not-in-order")
    assert table.refusal(A, "pay_bond") == table.refusal(A, "use_pass") == "not_now"
    table.act(A, "end_turn")
    assert table.refusal(A, "pay_bond") == "not_your_turn"
    table.next_quarter()
    assert {"roll", "pay_bond", "use_pass"} <= table.may(A)


def test_kb25_the_bond_is_50():
    table = held(cash=50)
    table.act(A, "pay_bond")
    assert (table.payments, table.player(A)["held"]) == ([(A, BANK, 50, "bond")], False)


@pytest.mark.parametrize("way", ["pay_bond", "use_pass"])
def test_kb25_an_ordinary_turn_follows_bonus_roll_and_all(way):
    table = held(misses=2)
    table.give_pass(A)
    table.act(A, way)
    table.roll(5, 5)
    assert (table.player(A)["position"], table.payments) == (LOUNGE, [])
    assert table.legal(A)[0] == {"type": "roll"}


def test_kb25_a_customs_pass_is_handed_in_and_costs_nothing():
    table = held()
    table.give_pass(A)
    table.act(A, "use_pass")
    assert (table.player(A)["held"], table.player(A)["passes"], table.cash(A)) == (False, 0, 1000)


def test_kb25_the_bond_and_the_pass_must_be_in_hand():
    table = held(cash=49)
    assert table.refusal(A, "pay_bond") == "not_enough_cash"
    assert table.refusal(A, "use_pass") == "no_pass"


def test_kb25_a_free_player_has_no_use_for_either():
    table = Table()
    table.give_pass(A)
    assert table.refusal(A, "pay_bond") == table.refusal(A, "use_pass") == "not_held"


@pytest.mark.parametrize("misses", [0, 1])
def test_kb25_doubles_free_the_piece_and_move_it_with_no_bonus_roll(misses):
    table = held(misses=misses)
    table.roll(5, 5)
    assert (table.player(A)["held"], table.player(A)["position"], table.cash(A)) == (False, LOUNGE, 1000)
    assert table.legal(A)[0] == {"type": "end_turn"}


def test_kb25_a_miss_stays_put_and_cannot_be_nudged_or_bought_off():
    table = held(nudges=1)
    table.roll(4, 6)
    assert (table.player(A)["held"], table.player(A)["position"], table.question) == (True, HOLD, None)
    assert table.refusal(A, "pay_bond") == "not_now"


def test_kb25_after_two_misses_the_next_roll_charges_the_bond_and_moves():
    table = held()
    for _ in range(2):
        table.roll(4, 6)
        table.next_quarter()
    table.roll(4, 6)
    assert table.payments == [(A, BANK, 50, "bond")]
    assert (table.player(A)["held"], table.player(A)["position"]) == (False, LOUNGE)


def test_kb25_the_third_roll_charges_even_on_doubles_and_earns_no_bonus():
    table = held(misses=2)
    table.roll(5, 5)
    assert table.payments == [(A, BANK, 50, "bond")]
    assert table.legal(A)[0] == {"type": "end_turn"}


def test_kb25_the_bond_comes_first_as_a_debt_if_need_be():
    table = held(misses=2, cash=10)
    table.roll(4, 6)
    assert (table.question["amount"], table.player(A)["position"]) == (50, HOLD)
    table.act(A, "raise_money")
    assert (table.cash(A), table.player(A)["position"]) == (60, LOUNGE)


def test_kb25_a_player_ruined_by_the_bond_never_moves_and_nor_does_the_next():
    table = held(misses=2, cash=10, balance=200, due=7)
    table.roll(4, 6)
    table.act(A, "declare_bankruptcy")
    assert (table.told("moved"), table.waiting_on) == ([], [B])


@pytest.mark.parametrize(("misses", "dice"), [(0, (5, 5)), (2, (4, 6))])
def test_kb25_a_roll_that_moves_the_piece_can_be_nudged(misses, dice):
    table = held(misses=misses, nudges=1)
    table.roll(*dice)
    table.act(A, "nudge", by=-1)
    assert table.player(A)["position"] == RIO


def test_kb25_misses_count_within_one_stay():
    table = held(misses=2)
    table.stack_dispatches("papers-not-in-order")
    table.roll(3, 4)
    table.next_quarter()
    table.roll(3, 4)
    assert (table.player(A)["held"], table.player(A)["misses"], table.payments) == (True, 1, [])


def test_kb26_a_held_player_collects_rent():
    table = Table()
    table.set(B, held=True, position=HOLD)
    table.give(B, JAIPUR)
    table.land_on(JAIPUR)
    assert table.payments == [(A, B, 18, "rent")]


def test_kb26_a_held_player_bids():
    table = Table()
    table.set(B, held=True, position=HOLD)
    table.auction(JAIPUR)
    table.seal({B: 10})
    assert table.owner(JAIPUR) == B
