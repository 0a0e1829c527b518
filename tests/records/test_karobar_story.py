"""The figures of Karobar's story: worked by hand on staged tables, and reconciled over whole games."""

from statistics import fmean, stdev

import pytest

from app.engine.contract import Step
from app.engine.karobar.story.ledger import Ledger
from app.engine.karobar.story.luck import luck
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C, Table
from tests.records.played import Played, recorded


def story(table):
    """All but the first seat resign, unless the game is over."""
    while not table.result:
        table.act(table.state.in_game()[-1], "resign")
        if table.question:
            table.seal()
    return table.game.story(table.steps, table.result)


def kinds(told):
    return [(point["kind"], point["seat"], point["decisive"]) for point in told["turning_points"]]


def test_luck_sets_the_roll_against_all_36_throws():
    """From space 12, a 6 (5 throws) costs 18 at Jaipur and a 7 (6 throws) costs 20 at Rio."""
    table = recorded(Table(2))
    table.give(B, k.JAIPUR, k.RIO)
    table.land_on(k.JAIPUR, dice=(2, 4))
    rents, nothing = {"rolled": 18, "average": 6, "actual": 18}, {"rolled": 0, "average": 0, "actual": 0}
    assert round((5 * 18 + 6 * 20) / 36) == 6
    assert story(table)["luck"] == [
        {"paid": rents, "received": nothing, "luck": -12},
        {"paid": nothing, "received": rents, "luck": 12},
    ]


def test_a_nudge_is_skill_and_not_luck():
    """KB-6. A Tower's 810 on 5 throws of 36, 810 on 3 and 900 on 6 is 330."""
    table = recorded(Table(2, nudges=1))
    table.give(B, *k.FESTIVAL, buildings=3)
    table.land_on(k.NEW_ORLEANS, dice=(1, 3))
    table.act(A, "nudge", by=-1)
    table.act(A, "buy")
    table.act(A, "stay")
    assert story(table)["luck"][A]["paid"] == {"rolled": 810, "average": 330, "actual": 0}


@pytest.mark.parametrize(("misses", "average"), [(0, 3), (2, 15)])
def test_from_the_hold_only_doubles_move_until_the_third_roll(misses, average):
    """KB-25. Jaipur's Shop is 108 on 4 + 4, or later on any 8, and the Power Grid is 12 on 1 + 1."""
    table = recorded(Table(2))
    table.give(B, k.JAIPUR, buildings=1)
    table.give(B, k.NEW_ORLEANS, k.RIO, mortgaged=True)
    table.give(B, k.POWER_GRID)
    table.set(A, position=k.HOLD, held=True, misses=misses)
    table.roll(4, 6)
    throws = 5 if misses else 1
    assert story(table)["luck"][A]["paid"]["average"] == round((throws * 108 + 6 * 2) / 36) == average


def test_a_utility_costs_by_the_throw_and_a_free_passage_nothing():
    """KB-18, KB-29, KB-43. From space 5: 6 × 7 doubled on 6 throws, and Kyoto waived."""
    table = recorded(Table(2, headline="heatwave"))
    table.give(B, k.POWER_GRID)
    table.give(B, k.KYOTO, passages={A: 1})
    table.land_on(k.POWER_GRID, dice=(3, 4))
    assert story(table)["luck"][A]["paid"] == {"rolled": 84, "average": 14, "actual": 84}


def test_an_auction_and_what_its_deed_went_on_to_earn():
    table = recorded(Table(3))
    table.auction(k.JAIPUR)
    table.seal({A: 100, C: 150})
    table.act(A, "end_turn")
    table.land_on(k.JAIPUR)
    told = story(table)
    bids = [{"seat": A, "amount": 100}, {"seat": B, "amount": None}, {"seat": C, "amount": 150}]
    assert told["auctions"][0] == {
        **{"step": 5, "quarter": 1, "space": k.JAIPUR},
        **{"bids": bids, "winner": C, "price": 110, "lot": False, "earned": 18},
    }
    assert told["deeds"] == [{"space": k.JAIPUR, "owners": [C], "cost": 110, "earned": 18, "landings": 2}]


def outcomes(deal):
    return [
        (side["seat"], side["worth"], side["earned"], side["saved"], side["total"]) for side in deal["sides"]
    ]


def test_a_deal_is_credited_with_the_circuit_that_it_completed_and_the_rent_that_it_saved():
    table = recorded(Table(2))
    table.give(A, k.PORTO)
    table.give(B, k.KOCHI)
    table.deal(B, A, {"cash": 200, "passages": [{"space": k.PORTO, "landings": 1}]}, {"deeds": [k.PORTO]})
    table.land_on(k.PORTO)
    table.next_quarter()
    table.land_on(k.KOCHI)
    [deal] = story(table)["deals"]
    assert outcomes(deal) == [(B, 60, 16, 0, 76), (A, 200, 0, 12, 212)]
    assert [side["completed"] for side in deal["sides"]] == [["harbour-towns"], []]


def test_a_deed_stops_earning_for_a_deal_once_it_is_traded_on():
    table = recorded(Table(2))
    table.give(A, k.JAIPUR)
    table.deal(A, B, {"deeds": [k.JAIPUR]}, {"cash": 100})
    table.deal(A, B, {"cash": 150}, {"deeds": [k.JAIPUR]})
    table.deal(A, B, {"deeds": [k.JAIPUR]}, {"cash": 170})
    table.land_on(k.JAIPUR)
    assert [outcomes(deal)[1][2] for deal in story(table)["deals"]] == [0, 0, 18]


def test_net_worth_is_taken_before_the_next_quarters_grant():
    """KB-31."""
    table = recorded(Table(2))
    table.land_on(k.DUTY)
    table.next_quarter()
    assert story(table)["worths"] == [[1000, 1000], [850, 1000], [900, 0]]


def test_a_ruinous_rent_is_a_turning_point_and_its_last_cash_counts_for_the_deed():
    table = recorded(Table(2))
    table.give(B, *k.GLOBAL, buildings=3)
    table.set(A, cash=70)
    table.land_on(k.TOKYO)
    table.act(A, "declare_bankruptcy")
    told = story(table)
    [out] = told["turning_points"]
    assert (out["kind"], out["seat"], out["rent"]) == ("out", A, {"space": k.TOKYO, "amount": 1800})
    assert told["luck"][A]["paid"] == {"rolled": 1800, "average": 100, "actual": 70}


def test_the_move_that_took_the_lead_for_good_is_marked():
    table = recorded(Table(2))
    table.land_on(k.DUTY)
    table.deal(B, A, {"cash": 400})
    table.deal(A, B, {"cash": 10})
    told = story(table)
    assert kinds(told) == [("deal", A, True), ("out", B, False)]
    assert told["turning_points"][0]["step"] == 3


@pytest.fixture(scope="module")
def games():
    return [Played("karobar", 2 + number % 5, number, mode="standard") for number in range(20)]


@pytest.mark.slow
def test_the_sums_reconcile_over_whole_games(games):
    for played in games:
        told, paid = played.story, played.told("payment")

        def total(*reasons):
            return sum(payment["amount"] for payment in paid if payment["reason"] in reasons)  # noqa: B023

        assert told["worths"][0] == [1000] * played.seats
        assert told["worths"][-1] == played.result.scores
        assert len(told["worths"]) == played.state.quarter + 1
        assert sum(deed["cost"] for deed in told["deeds"]) == total("purchase", "auction", "building")
        assert sum(auction["price"] for auction in told["auctions"]) == total("auction")
        assert len(told["deals"]) == len(played.told("deal"))
        saved = sum(side["saved"] for deal in told["deals"] for side in deal["sides"])
        assert saved == sum(used["saved"] for used in played.told("passage_used"))

        rents = {way: [seat[way]["actual"] for seat in told["luck"]] for way in ("paid", "received")}
        fares = sum(each["amount"] for each in paid if each["reason"] == "fare" and each["payee"] is not None)
        assert sum(rents["paid"]) == sum(rents["received"]) == sum(d["earned"] for d in told["deeds"]) - fares
        assert total("rent") <= sum(rents["paid"]) <= total("rent", "bankruptcy")
        assert abs(sum(seat["luck"] for seat in told["luck"])) <= played.seats, "but for rounding"

        points = told["turning_points"]
        assert [point["seat"] for point in points if point["kind"] == "out"] == played.state.out
        assert sum(point["decisive"] for point in points) <= 1
        assert all(p["event"] in played.steps[p["step"]].events for p in points if p["kind"] != "circuit")
    assert all(any(played.story[part] for played in games) for part in ("deals", "auctions"))


def test_where_nobody_steers_the_rent_rolled_is_the_rent_charged(games):
    """So the story's reading of the view agrees with the engine's own rent."""
    compared = 0
    for played in games:
        for before, step in zip(played.steps, played.steps[1:], strict=False):
            types = [event["type"] for event in step.events]
            if (
                types[:1] == ["rolled"]
                and not {"dispatch", "debt"} & set(types)
                and not step.view["question"]
            ):
                paid = luck(Ledger([Step([], before.view), step]))[step.events[0]["seat"]]["paid"]
                charged = sum(e["amount"] for e in step.events if e.get("reason") == "rent")
                assert paid["rolled"] == charged
                compared += charged > 0
    assert compared > 100


@pytest.mark.slow
def test_fair_dice_favour_nobody_in_the_long_run(games):
    excess = [
        sum(seat["paid"]["rolled"] - seat["paid"]["average"] for seat in g.story["luck"]) for g in games
    ]
    assert abs(fmean(excess)) < 3 * stdev(excess) / len(excess) ** 0.5
