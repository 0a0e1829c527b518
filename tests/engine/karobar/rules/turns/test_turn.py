"""Tests rolling, Nudges, Zero Meridian, and what waits while a roll is being settled."""

import pytest

from tests.engine.karobar.table import (
    AUDIT,
    BANK,
    DUTY,
    EASTWIND,
    EXCHANGE,
    HARBOUR,
    HOLD,
    JAIPUR,
    KOCHI,
    LOUNGE,
    MERIDIAN,
    NORTHWIND,
    PARIS,
    PORTO,
    POWER_GRID,
    SEOUL,
    TOKYO,
    WESTWIND,
    A,
    B,
    C,
    D,
    Table,
)


def test_kb5_a_turn_is_roll_move_settle_and_end():
    table = Table()
    assert table.refusal(A, "end_turn") == "not_now"
    table.roll(1, 3)
    assert (table.player(A)["position"], table.cash(A)) == (4, 850)
    assert table.refusal(A, "roll") == "not_now"
    table.act(A, "end_turn")
    assert table.waiting_on == [B]


def test_kb5_only_the_current_player_rolls():
    assert Table().refusal(B, "roll") == "not_your_turn"


def test_kb5_doubles_give_a_bonus_roll_that_must_be_taken():
    table = Table()
    table.roll(5, 5)
    assert table.legal(A)[0] == {"type": "roll"}
    assert table.refusal(A, "end_turn") == "not_now"


def test_kb5_the_bonus_roll_waits_until_the_space_is_settled():
    table = Table()
    table.roll(3, 3)
    assert table.refusal(A, "roll") == "not_now"
    table.act(A, "buy")
    assert "roll" in table.may(A)


def test_kb5_doubles_on_the_bonus_roll_give_nothing():
    table = Table()
    table.roll(5, 5)
    table.roll(5, 5)
    assert table.player(A)["position"] == 20
    assert table.refusal(A, "roll") == "not_now"


def test_kb5_going_to_the_hold_cancels_the_bonus_roll():
    table = Table()
    table.land_on(AUDIT, dice=(2, 2))
    table.act(A, "go_to_hold")
    assert table.legal(A)[0] == {"type": "end_turn"}


def test_kb5_going_bankrupt_cancels_the_bonus_roll():
    table = Table()
    table.set(A, cash=0, balance=200, due=7)
    table.roll(2, 2)
    table.act(A, "declare_bankruptcy")
    assert (table.waiting_on, table.view()["stage"]) == ([B], "roll")


def test_kb6_a_nudge_is_offered_with_the_dice_showing_and_before_moving():
    table = Table(nudges=1)
    table.roll(4, 6)
    assert (table.view()["dice"], table.player(A)["position"]) == ([4, 6], 0)
    assert table.may(A) == {"keep", "nudge"}


@pytest.mark.parametrize(("by", "space"), [(-1, 9), (1, 11)])
def test_kb6_one_nudge_a_roll_moves_one_space_fewer_or_more(by, space):
    table = Table(nudges=3)
    table.roll(4, 6)
    table.act(A, "nudge", by=by)
    assert (table.player(A)["position"], table.player(A)["nudges"]) == (space, 2)
    assert table.refusal(A, "nudge", by=by) == "not_now"


def test_kb6_keeping_the_roll_spends_nothing():
    table = Table(nudges=1)
    table.roll(4, 6)
    table.act(A, "keep")
    assert (table.player(A)["position"], table.player(A)["nudges"]) == (10, 1)


def test_kb6_with_no_nudge_the_piece_moves_at_once():
    table = Table()
    table.roll(4, 6)
    assert table.player(A)["position"] == 10
    assert table.refusal(A, "nudge", by=1) == "not_now"


def test_kb6_nudged_doubles_still_give_a_bonus_roll_that_can_be_nudged_too():
    table = Table(nudges=2)
    table.set(A, position=1)
    table.roll(5, 5)
    table.act(A, "nudge", by=-1)
    table.roll(4, 5)
    table.act(A, "nudge", by=1)
    assert table.player(A)["position"] == 20


def test_kb6_a_nudge_does_not_make_doubles():
    table = Table(nudges=1)
    table.roll(4, 5)
    table.act(A, "nudge", by=1)
    assert table.legal(A)[0] == {"type": "end_turn"}


def test_kb6_utility_rent_goes_by_the_dice_not_the_nudged_distance():
    table = Table(nudges=1)
    table.give(B, POWER_GRID)
    table.roll(5, 6)
    table.act(A, "nudge", by=1)
    assert table.payments == [(A, B, 66, "rent")]


def test_kb6_a_fourth_nudge_is_lost():
    table = Table(nudges=3)
    table.land_on(LOUNGE)
    table.act(A, "keep")
    assert table.player(A)["nudges"] == 3
    assert table.told("nudge_gained")[0]["kept"] is False


def test_kb7_passing_zero_meridian_pays_200():
    table = Table()
    table.set(A, position=39)
    table.roll(5, 6)
    assert table.payments == [(BANK, A, 200, "meridian_passing")]


def test_kb7_stopping_on_it_pays_300_instead():
    table = Table()
    table.land_on(MERIDIAN)
    assert table.payments == [(BANK, A, 300, "meridian_landing")]


def test_kb7_leaving_it_pays_nothing():
    table = Table()
    table.roll(4, 6)
    assert table.payments == []


def test_kb7_the_200_arrives_before_the_space_is_settled():
    table = Table()
    table.set(A, cash=0)
    table.land_on(DUTY, dice=(3, 4))
    assert table.payments == [(BANK, A, 200, "meridian_passing"), (A, BANK, 150, "duty")]


def test_kb7_a_flight_past_it_pays_nothing():
    table = Table()
    table.give(A, WESTWIND, NORTHWIND)
    table.land_on(WESTWIND)
    table.act(A, "fly", space=NORTHWIND)
    assert table.cash(A) == 1000


def test_kb7_moving_backward_over_it_pays_nothing():
    table = Table()
    table.draw("missed-connection", at=2)
    assert table.player(A)["position"] == TOKYO
    assert table.payments == [(BANK, A, 200, "meridian_passing")]  # on the way to the card


def test_kb7_going_to_the_hold_pays_nothing():
    table = Table()
    table.draw("papers-not-in-order", at=36)
    assert (table.player(A)["position"], table.cash(A)) == (HOLD, 1000)


MANAGING = [
    ("build", {"space": PORTO}),
    ("sell_building", {"space": KOCHI}),
    ("mortgage", {"space": PARIS}),
    ("lift_mortgage", {"space": TOKYO}),
    ("borrow", {"amount": 100}),
    ("offer", {"to": C, "give": {"cash": 10}}),
]


def with_an_estate(seat):
    table = Table(4)
    table.give(seat, *HARBOUR, buildings=1)
    table.give(seat, PARIS)
    table.give(seat, TOKYO, mortgaged=True)
    return table


def nudging(table):
    table.set(A, nudges=1)
    table.roll(4, 6)


def at_an_airport(table):
    table.give(C, EASTWIND)
    table.land_on(EASTWIND)


def in_debt(table):
    table.set(A, cash=0)
    table.land_on(DUTY)


def in_the_newsroom(table):
    table.go_bankrupt()
    table.next_quarter()


def selling_an_estate(table):
    table.give(D, SEOUL)
    table.act(D, "resign")


SETTLING = {
    "nudge": nudging,
    "purchase": lambda table: table.land_on(JAIPUR),
    "auction": lambda table: table.auction(JAIPUR),
    "flight": at_an_airport,
    "audit": lambda table: table.land_on(AUDIT),
    "exchange": lambda table: table.land_on(EXCHANGE),
    "debt": in_debt,
    "opening": in_the_newsroom,
    "bankruptcy": selling_an_estate,
}
AT_REST = {
    "before the roll": lambda table: None,
    "before the bonus roll": lambda table: table.roll(5, 5),
    "after the roll": lambda table: table.roll(4, 6),
}


@pytest.mark.parametrize("moment", SETTLING)
def test_kb8_kb9_nobody_manages_while_something_is_being_settled(moment):
    table = with_an_estate(B)
    SETTLING[moment](table)
    assert [table.refusal(B, kind, **fields) for kind, fields in MANAGING] == ["settling"] * 6
    assert not table.may(B) & {kind for kind, _ in MANAGING}


@pytest.mark.parametrize(
    ("moment", "passive"),
    [
        ("nudge", "keep"),
        ("purchase", "decline"),
        ("auction", "pass"),
        ("flight", "stay"),
        ("audit", "go_to_hold"),
        ("exchange", "leave_exchange"),
        ("debt", "raise_money"),
        ("opening", "pick_headline"),
    ],
)
def test_the_passive_action_is_listed_first(moment, passive):
    table = with_an_estate(B)
    SETTLING[moment](table)
    assert table.legal(A)[0]["type"] == passive


def test_kb9_not_even_the_current_player():
    table = with_an_estate(A)
    table.land_on(JAIPUR)
    assert [table.refusal(A, kind, **fields) for kind, fields in MANAGING] == ["settling"] * 6


@pytest.mark.parametrize("seat", [A, B])
@pytest.mark.parametrize("moment", AT_REST)
def test_kb9_every_player_manages_whenever_nothing_is_being_settled(seat, moment):
    table = with_an_estate(seat)
    AT_REST[moment](table)
    for kind, fields in [*MANAGING[2:], ("build", {"space": KOCHI}), *MANAGING[:2]]:
        table.act(seat, kind, **fields)
    assert table.cash(seat) == 1000 + 130 - 220 + 100 - 50 - 50 + 25
    assert table.waiting_on == [A]


def test_kb26_a_held_player_manages_too():
    table = with_an_estate(B)
    table.set(B, held=True, position=HOLD)
    for kind, fields in [*MANAGING[2:], ("build", {"space": KOCHI}), *MANAGING[:2]]:
        table.act(B, kind, **fields)
    assert table.cash(B) == 935


def test_kb9_a_player_who_is_out_does_nothing():
    table = Table()
    table.act(B, "resign")
    assert table.legal(B) == []
    assert table.refusal(B, "borrow", amount=100) == "out_of_game"


@pytest.mark.parametrize(("moment", "stage"), list(zip(AT_REST, ["roll", "bonus", "done"], strict=True)))
def test_kb8_an_interrupted_turn_resumes(moment, stage):
    table = Table(4)
    AT_REST[moment](table)
    selling_an_estate(table)
    assert table.refusal(A, "roll") == table.refusal(A, "end_turn") == "not_now"
    table.seal()
    assert (table.waiting_on, table.view()["stage"]) == ([A], stage)


def test_kb8_a_bankrupts_own_turn_ends_after_the_auctions():
    table = Table()
    table.give(A, SEOUL)
    table.act(A, "resign")
    assert (table.current, table.question["kind"]) == (A, "auction")
    table.seal()
    assert (table.waiting_on, table.view()["stage"]) == ([B], "roll")
