"""Tests what the bots make of the Quarter's Lot, and the ready-made offers that they write for people."""

import pytest

from app.bots.karobar import ROSTER
from app.bots.matches import Match, observation
from tests.bots.karobar.table import DEALERS, BotTable
from tests.engine.karobar import table as k
from tests.engine.karobar.table import GAME, A, B, C


def needing_the_lot(cash):
    table = BotTable(rules="bazaar", quarter=3)
    table.give(A, k.BENGALURU, k.SAN_FRANCISCO)
    table.set(A, cash=cash)
    table.state.lot = k.SEOUL
    return table


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_bot_raises_cash_for_a_lot_that_completes_its_circuit(level):
    table = needing_the_lot(150)
    table.give(A, k.PARIS)
    table.land_on(k.HOLD)
    assert table.take_turn(level) == ["mortgage", "borrow", "end_turn"]
    assert (table.cash(A) >= 440, table.deed(k.PARIS)["mortgaged"]) == (True, True)


@pytest.mark.parametrize("level", ["normal", "hard", "stand_in"])
def test_a_bot_does_not_spend_what_it_needs_for_the_lot(level):
    table = needing_the_lot(500)
    table.land_on(k.PARIS)
    assert table.play(level) == "decline"
    assert table.choice(level).get("amount", 0) <= 60


@pytest.mark.parametrize("level", DEALERS)
def test_a_bot_bids_over_list_price_for_a_lot_that_completes_its_circuit(level):
    table = needing_the_lot(1000)
    table.next_quarter()
    assert table.choice(level)["amount"] > 220


def test_the_cautious_player_never_bids_list_price():
    match = Match(GAME, [ROSTER.players["cautious"]] * 3, 0, {"rules": "bazaar"}, ROSTER.cues).play()
    opened = [event for event in match.seats[0].history if event["type"] == "envelopes_opened"]
    parts = [
        (bid["amount"] or 0) / GAME.data()["board"][each["space"]]["price"]
        for each in opened
        for bid in each["bids"]
    ]
    assert 0.5 < max(parts) < 1


def test_a_suggestion_explains_the_lot():
    table = needing_the_lot(300)
    table.land_on(k.HOLD)
    assert ROSTER.advise(table.observation()).reason == (
        "Borrow ₹200, for ₹10 and 2% a Quarter: "
        "you need cash to bid for Seoul, the next Lot, which completes your Circuit."
    )


def test_a_suggested_building_gives_its_rent_under_the_headline():
    table = BotTable(mode="quick", quarter=12, headline="heritage-week")
    table.give(A, *k.HERITAGE)
    table.land_on(k.HOLD)
    assert (
        ROSTER.advise(table.observation()).reason == "Build a Shop in Kyoto for ₹60: its rent rises to ₹288."
    )


def test_a_ready_made_swap_completes_a_circuit_for_each_and_is_accepted():
    table = BotTable()
    table.give(A, k.BENGALURU, k.SEOUL, k.RIO)
    table.give(B, k.SAN_FRANCISCO, k.JAIPUR, k.NEW_ORLEANS)
    best = ROSTER.drafts(table.observation())[0].action
    assert (best["give"]["deeds"], best["take"]["deeds"]) in [
        ([k.RIO], [k.SAN_FRANCISCO]),
        ([k.BENGALURU, k.SEOUL], [k.NEW_ORLEANS, k.JAIPUR]),
    ]
    table.send(A, best)
    assert table.play("normal", B) == "accept_offer"


@pytest.mark.parametrize("holders", [(B, C), (B, None)])
def test_there_is_no_ready_made_offer_unless_one_rival_holds_the_rest(holders):
    table = BotTable()
    for seat, city in zip((A, *holders), k.TECH, strict=True):
        if seat is not None:
            table.give(seat, city)
    assert ROSTER.drafts(table.observation()) == []


@pytest.mark.parametrize("seats", [2, 4])
def test_in_play_every_ready_made_offer_completes_a_circuit_and_a_bot_takes_all_but_long_shots(seats):
    match, offered = Match(GAME, [ROSTER.levels["easy"]] * seats, 1, {"rules": "bazaar"}, ROSTER.cues), 0
    while match.step():
        seat = match.state.current
        for draft in ROSTER.drafts(match.observation(seat)) if match.actions % 10 == 0 else []:
            action = draft.action
            preview = GAME.preview(match.state, seat, action)
            completed, (given, taken) = {each["seat"] for each in preview["completes"]}, preview["values"]
            assert (seat in completed, preview["lopsided"]) == (True, False)
            assert action["to"] in completed or given >= 1.25 * taken
            assert preview["why_not"] in (None, "offer_open", "already_declined")
            if not (preview["why_not"] or match.state.question or match.state.offers):
                trial = GAME.load(GAME.save(match.state))
                GAME.apply(trial, seat, action, k.Scripted())
                answer = ROSTER.levels["normal"](observation(GAME, trial, action["to"]))
                assert (answer["type"] == "accept_offer") != draft.is_long_shot
                offered += 1
    assert offered
