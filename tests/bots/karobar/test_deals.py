"""Tests how Karobar's bots trade: fair, polite, and not to be fleeced."""

import random

import pytest

from app.bots.karobar import ROSTER
from app.bots.matches import Match
from app.engine.contract import Refusal
from tests.bots.karobar.table import BOTS, DEALERS, BotTable
from tests.engine.karobar.table import (
    AIRPORTS,
    FESTIVAL,
    GAME,
    GRAND,
    HOLD,
    JAIPUR,
    KOCHI,
    KYOTO,
    NEW_ORLEANS,
    PARIS,
    PORTO,
    RIO,
    SUNLIT,
    TOKYO,
    A,
    B,
    C,
)
from tests.support.client import ok
from tests.support.staging import stage

VALPARAISO, CAPE_TOWN, BARCELONA = SUNLIT


def accepts(table, level, give=None, take=None):
    """Says whether the bot in seat B takes A's offer, once it has used up its one counter of the Quarter."""
    table.history.append({"type": "offer", "offer": {"sender": B, "receiver": A}})
    table.offer(A, B, give, take)
    return table.play(level, B) == "accept_offer"


def passages(*spaces, landings=5):
    return {"passages": [{"space": space, "landings": landings} for space in spaces]}


def ripe_for_a_swap(seats=4, **staging):
    """A and B each hold the city that the other lacks, and A has just moved."""
    table = BotTable(seats, **staging)
    table.give(A, NEW_ORLEANS, RIO, BARCELONA)
    table.give(B, VALPARAISO, CAPE_TOWN, JAIPUR)
    table.land_on(HOLD)
    return table


@pytest.mark.parametrize("level", DEALERS)
@pytest.mark.parametrize(
    ("give", "take", "expected"),
    [
        pytest.param({"cash": 300}, {"deeds": [KYOTO]}, True, id="a good price"),
        pytest.param({"cash": 1}, {}, True, id="a gift"),
        pytest.param({"cash": 100}, {"deeds": [KYOTO]}, False, id="under the list price"),
        pytest.param({"deeds": [PORTO]}, {"cash": 200}, False, id="too dear"),
        pytest.param({"cash": 250}, {"deeds": [JAIPUR]}, False, id="it completes the rival's Circuit"),
        pytest.param({"deeds": [TOKYO]}, {"cash": 300}, False, id="a mortgaged deed priced as a clear one"),
        pytest.param(passages(PORTO, TOKYO), {"cash": 40}, False, id="Passages that save nothing"),
        pytest.param({"cash": 100}, passages(*GRAND), False, id="Passages on a Circuit yet to be built"),
        pytest.param({"cash": 50}, {"nudges": 1}, False, id="a Nudge at its stamped value"),
    ],
)
def test_what_it_accepts(level, give, take, expected):
    table = BotTable(2)
    table.give(A, PORTO, NEW_ORLEANS, RIO)
    table.give(A, TOKYO, mortgaged=True)
    table.give(B, KYOTO, JAIPUR, *GRAND)
    table.set(B, nudges=1)
    assert accepts(table, level, give, take) == expected


@pytest.mark.parametrize("level", DEALERS)
def test_kb43_a_passage_is_priced_by_where_its_buyer_stands(level):
    def sells(position):
        table = BotTable(2, quarter=20)
        table.give(B, *FESTIVAL, buildings=3)
        table.set(A, position=position)
        return accepts(table, level, {"cash": 120}, passages(*FESTIVAL, landings=1))

    assert (sells(VALPARAISO), sells(PARIS)) == (False, True)


@pytest.mark.parametrize("level", DEALERS)
def test_in_the_last_quarter_the_leader_completes_nobodys_circuit(level):
    table = BotTable(2, quarter=20)
    table.give(A, NEW_ORLEANS, RIO)
    table.give(B, JAIPUR, TOKYO)
    table.set(B, position=PARIS)
    assert not accepts(table, level, {"cash": 400}, {"deeds": [JAIPUR]})


@pytest.mark.parametrize("level", DEALERS)
def test_kb38_it_does_not_rescue_a_debtor_whose_all_it_is_about_to_get(level):
    table = BotTable(2)
    table.give(B, *GRAND, buildings=3)
    table.give(A, TOKYO)
    table.set(A, cash=400)
    table.land_on(PARIS)
    assert not table.question["can_cover"]
    assert not accepts(table, level, {"deeds": [TOKYO]}, {"cash": 600})


@pytest.mark.parametrize("level", DEALERS)
def test_kb35_it_keeps_the_cash_for_a_loan_that_is_about_to_fall_due(level):
    table = BotTable(2, quarter=6)
    table.give(A, TOKYO, PARIS, mortgaged=True)
    table.set(B, cash=320, balance=300, due=7)
    assert not accepts(table, level, {"deeds": [TOKYO, PARIS]}, {"cash": 280})


@pytest.mark.parametrize("level", DEALERS)
def test_with_no_bell_no_cash_buys_a_winning_lead_in_circuits(level):
    table = BotTable(2, "classic", quarter=40)
    table.give(A, NEW_ORLEANS, RIO)
    table.give(B, JAIPUR)
    table.set(A, cash=9000)
    assert not accepts(table, level, {"cash": 5000}, {"deeds": [JAIPUR]})


@pytest.mark.parametrize(("mode", "quarter"), [("standard", 4), ("standard", 20), ("classic", 30)])
@pytest.mark.slow
def test_no_run_of_small_deals_that_ends_where_it_began_takes_its_money(mode, quarter):
    table, rng = BotTable(3, mode, quarter=quarter, nudges=2), random.Random(quarter)
    table.give(A, PORTO, NEW_ORLEANS, AIRPORTS[0])
    table.give(B, JAIPUR, AIRPORTS[1])
    table.give(C, RIO)
    table.set(A, cash=5000)
    cash_by_holding, returns = {}, 0
    for _ in range(60):
        holding = tuple(table.state.deeds_of(B)), table.player(B)["nudges"]
        returns += table.cash(B) != cash_by_holding.setdefault(holding, table.cash(B))
        assert table.cash(B) >= cash_by_holding[holding]
        cash_by_holding[holding] = table.cash(B)
        space = rng.choice([PORTO, NEW_ORLEANS, JAIPUR, *AIRPORTS[:2], None])
        goods = {"deeds": [space]} if space else {"nudges": 1}
        sells = table.owner(space) == A if space else rng.random() < 0.5
        # The price that favours A most is tried first, and then worse ones.
        for price in range(700, 0, -70) if sells else range(20, 720, 70):
            terms = (goods, {"cash": price}) if sells else ({"cash": price}, goods)
            table.state.declined.clear()
            try:
                if accepts(table, "normal", *terms):
                    break
            except Refusal:
                continue
    assert returns


@pytest.mark.parametrize("level", DEALERS)
def test_it_proposes_a_deal_that_the_other_side_would_take(level):
    table = ripe_for_a_swap()
    assert table.play(level) == "offer"
    [offer] = table.offers
    assert offer["completes"]
    assert not offer["lopsided"]
    assert table.play("normal", B) == "accept_offer"


@pytest.mark.parametrize("level", DEALERS)
def test_kb45_it_counters_a_low_offer_once_a_quarter(level):
    table = BotTable()
    table.give(B, KYOTO)
    table.offer(A, B, {"cash": 80}, {"deeds": [KYOTO]})
    assert table.play(level, B) == "counter"
    [counter] = table.offers
    assert (counter["give"]["deeds"], 120 < counter["take"]["cash"] <= 300) == ([KYOTO], True)
    table.act(A, "counter", offer=counter["id"], give={"cash": 90}, take={"deeds": [KYOTO]})
    assert table.play(level, B) == "decline_offer"


def test_it_asks_less_and_less_often_of_someone_who_never_answers():
    table, asked = ripe_for_a_swap(mode="classic"), []
    for quarter in range(1, 15):
        taken = table.take_turn("normal")
        assert taken.count("offer") == taken.count("withdraw_offer") <= 1
        asked += [quarter] * taken.count("offer")
        table.next_quarter()
        table.land_on(HOLD)
    assert asked == [1, 3, 7]


def test_it_withdraws_an_offer_that_it_would_no_longer_make():
    table = BotTable()
    table.give(B, KOCHI)
    table.offer(B, C, {"deeds": [KOCHI]}, {"cash": 30})
    assert table.choice("normal", B)["type"] == "withdraw_offer"
    assert ROSTER.patience(table.observation(B), table.choice("normal", B)) == 0


def test_it_waits_for_an_answer_and_leaves_time_to_deal_and_build_before_a_roll():
    def wait(table):
        return ROSTER.patience(table.observation(), table.choice("normal"))

    table = BotTable()
    plain = wait(table)
    table.give(B, *FESTIVAL)
    for_a_builder = wait(table)
    table.offer(B, C, {"cash": 10})
    offering = ripe_for_a_swap()
    offering.play("normal")
    assert 0 < plain < for_a_builder < wait(table) < wait(offering)


def test_asking_bots_only_at_their_cues_gives_the_game_that_asking_always_does():
    class Always:
        def __contains__(self, _):
            return True

    bots = [BOTS[level] for level in ("hard", "normal", "easy", "normal")]
    cued, always = (
        Match(GAME, bots, 2, {"mode": "standard"}, cues).play(300) for cues in (ROSTER.cues, Always())
    )
    assert any(event["type"] == "deal" for event in cued.seats[A].history)
    assert cued.seats[A].history == always.seats[A].history


def test_a_bot_in_a_room_answers_an_offer_out_of_turn(server, client):
    table = BotTable(2)
    table.give(B, KYOTO)
    asha, _ = stage(server, client, table.state, bots=[B])
    socket = asha.connect()
    socket.act({"type": "offer", "to": B, "give": {"cash": 300}, "take": {"deeds": [KYOTO]}})
    assert socket.until("update")["events"][0]["type"] == "deal"


def test_one_person_can_play_a_whole_game_against_bots(client, caplog):
    host = client.open_room()
    for level in ("easy", "normal"):
        ok(host.post("/bots", level=level))
    ok(host.post("/start"))
    host.connect().play_passively()
    assert {move["seat"] for move in ok(host.get("/record"))["actions"]} == {0, 1, 2}
    assert "A bot in room" not in caplog.text
