"""Tests how Karobar's bots buy, travel, build and borrow."""

import pytest

from app.bots.karobar import ROSTER
from app.bots.matches import Match
from tests.bots.karobar.table import BOTS, BotTable
from tests.engine.karobar.table import (
    AUDIT,
    DUTY,
    FESTIVAL,
    GAME,
    GRAND,
    HOLD,
    JAIPUR,
    KYOTO,
    NEW_ORLEANS,
    NORTHWIND,
    PARIS,
    PORTO,
    POWER_GRID,
    RIO,
    SUNLIT,
    TOKYO,
    WESTWIND,
    A,
    B,
    C,
    D,
)

SKILLED = ["normal", "hard"]


def bid(level, space, quarter=1, holding=()):
    table = BotTable(quarter=quarter)
    table.give(B, *holding)
    table.auction(space)
    return table.choice(level, B).get("amount", 0)


@pytest.mark.parametrize("level", SKILLED)
def test_a_bid_grows_with_the_circuit_and_with_the_quarters_left(level):
    pair = (NEW_ORLEANS, RIO)
    assert bid(level, JAIPUR, holding=pair) > bid(level, JAIPUR, quarter=17, holding=pair) >= 180
    assert bid(level, JAIPUR, holding=pair) > bid(level, JAIPUR) + 100


@pytest.mark.parametrize("level", SKILLED)
@pytest.mark.parametrize(("rivals_cash", "expected"), [(1000, "buy"), (60, "decline")])
def test_kb14_it_declines_when_the_auction_must_come_cheaper(level, rivals_cash, expected):
    table = BotTable()
    table.give(A, NEW_ORLEANS, RIO)
    for seat in (B, C, D):
        table.set(seat, cash=rivals_cash)
    table.land_on(JAIPUR)
    assert table.play(level) == expected


def test_kb16_hard_declines_for_the_commission_when_rivals_will_overpay():
    table = BotTable(quarter=16)
    table.land_on(TOKYO)
    assert (table.choice("normal")["type"], table.choice("hard")["type"]) == ("buy", "decline")


@pytest.mark.parametrize("level", SKILLED)
@pytest.mark.parametrize(("buildings", "expected"), [(0, "keep"), (3, "nudge")])
def test_kb6_a_nudge_is_kept_for_a_rent_that_matters(level, buildings, expected):
    table = BotTable(nudges=1, quarter=8)
    table.give(B, *SUNLIT, buildings=buildings)
    table.give(B, POWER_GRID)
    table.land_on(SUNLIT[0])
    assert table.play(level) == expected


@pytest.mark.parametrize("level", SKILLED)
def test_kb7_its_last_nudge_takes_it_past_zero_meridian_on_its_last_roll(level):
    table = BotTable(nudges=1, quarter=20)
    table.land_on(TOKYO)
    assert table.choice(level)["by"] == 1


@pytest.mark.parametrize("level", SKILLED)
def test_kb21_it_flies_toward_payday_but_never_away(level):
    def flight(start):
        table = BotTable(quarter=15)
        table.give(A, *(space for space, printed in enumerate(GAME.data()["board"]) if printed["price"]))
        table.land_on(start)
        return table.choice(level).get("space")

    assert (flight(NORTHWIND), flight(WESTWIND)) == (WESTWIND, None)


@pytest.mark.parametrize("level", SKILLED)
@pytest.mark.parametrize(("towers", "expected"), [(False, "pay_bond"), (True, "roll")])
def test_kb25_it_leaves_the_hold_only_while_the_board_is_safe(level, towers, expected):
    table = BotTable(quarter=3 + 12 * towers)
    table.set(A, position=HOLD, held=True)
    if towers:
        table.give(B, *FESTIVAL, *SUNLIT, *GRAND, buildings=3)
    assert table.choice(level)["type"] == expected


@pytest.mark.parametrize("level", SKILLED)
def test_kb23_on_its_last_turn_it_pays_no_fine(level):
    table = BotTable(quarter=20)
    table.land_on(AUDIT)
    assert table.play(level) == "go_to_hold"


def builder(cash, rivals_at=HOLD, **staging):
    """A has a Circuit, and has just moved."""
    table = BotTable(**staging)
    table.give(A, *FESTIVAL)
    table.set(A, cash=cash)
    for seat in (B, C, D):
        table.set(seat, position=rivals_at)
    table.land_on(HOLD)
    return table


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "stand_in"])
def test_kb19_it_builds_and_keeps_cash_in_hand(level):
    table = builder(600)
    assert "build" in table.take_turn(level)
    assert table.cash(A) >= 30


def test_hard_builds_when_rivals_are_coming_and_waits_when_they_have_passed():
    assert "build" in builder(600).take_turn("hard")
    assert "build" not in builder(600, rivals_at=PARIS).take_turn("hard")


@pytest.mark.parametrize(("rivals_cash", "borrows"), [(3000, True), (100, False)])
def test_kb34_normal_borrows_to_build_only_at_the_low_rate(rivals_cash, borrows):
    table = builder(50, quarter=15)
    for seat in (B, C, D):
        table.set(seat, cash=rivals_cash)
    assert ("borrow" in table.take_turn("normal")) == borrows


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "stand_in"])
def test_kb35_it_meets_a_loan_before_the_bank_takes_its_deeds(level):
    table = BotTable(quarter=6)
    table.give(A, TOKYO)
    table.set(A, cash=50, balance=210, due=7)
    table.land_on(HOLD)
    assert table.take_turn(level)[:2] == ["mortgage", "repay"]
    assert table.player(A)["balance"] == 0


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "stand_in"])
def test_kb38_a_debt_is_paid_with_odd_deeds_before_a_loan(level):
    table = BotTable()
    table.give(A, JAIPUR, KYOTO, PORTO)
    table.set(A, cash=0)
    table.land_on(DUTY)
    assert "raise_money" not in table.take_turn(level)
    assert (table.player(A)["out"], table.player(A)["balance"]) == (None, 0)


@pytest.mark.parametrize(
    ("level", "cash", "expected"),
    [
        ("normal", 500, "resign"),
        ("normal", 5000, "end_turn"),
        ("stand_in", 500, "end_turn"),
    ],
)
def test_in_a_classic_stalemate_the_poorest_bot_resigns(level, cash, expected):
    table = BotTable(mode="classic", quarter=100)
    table.set(A, cash=cash)
    table.land_on(HOLD)
    assert table.play(level) == expected


def test_a_classic_game_between_bots_ends():
    match = Match(GAME, [BOTS["normal"], BOTS["easy"]], 0, {"mode": "classic"}, ROSTER.cues).play()
    assert GAME.result(match.state).reason == "last_player"
    assert [bot_seat.refused for bot_seat in match.seats] == [0, 0]


def test_a_stand_in_never_trades_and_borrows_only_for_a_debt():
    taken = set()

    def stand_in(seen):
        action = BOTS["stand_in"](seen)
        taken.add(action and action["type"])
        return action

    for seed in range(2):
        Match(GAME, [stand_in, BOTS["hard"], stand_in], seed, {"mode": "standard"}, ROSTER.cues).play()
    assert {"buy", "bid", "build"} <= taken
    assert not taken & {"offer", "counter", "accept_offer", "borrow", "resign", "sell_deed"}


def test_a_stand_in_turns_down_even_a_gift():
    table = BotTable()
    table.offer(A, B, {"cash": 500})
    assert table.play("stand_in", B) == "decline_offer"


def test_advice_names_the_move_and_its_reason():
    table = BotTable(nudges=1)
    table.give(B, *SUNLIT, buildings=3)
    table.give(B, POWER_GRID)
    table.land_on(SUNLIT[0])
    assert (
        ROSTER.advise(table.observation()).reason == "Nudge to Customs Hold: Valparaíso would cost you ₹630."
    )
    assert ROSTER.advise(builder(600).observation()).reason.startswith("Build a Shop in ")
