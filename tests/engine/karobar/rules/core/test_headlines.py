"""Tests each Headline in an ordinary Quarter, and squared in the final one."""

import pytest

from tests.engine.karobar.table import (
    AIRPORTS,
    BANK,
    EASTWIND,
    FESTIVAL,
    GAME,
    GLOBAL,
    GRAND,
    HARBOUR,
    HERITAGE,
    JAIPUR,
    PARIS,
    SUNLIT,
    TECH,
    TOKYO,
    TRADE,
    UTILITIES,
    WESTWIND,
    A,
    B,
    C,
    Table,
)

DEEDS = (*HARBOUR, *HERITAGE, *SUNLIT, *FESTIVAL, *TECH, *GRAND, *TRADE, *GLOBAL, *AIRPORTS, *UTILITIES)

# For each, the deeds that it touches, and the last one's rent held alone: ordinary, then final.
RENTS = {
    "shipping-boom": (HARBOUR, 16, 32),
    "heritage-week": (HERITAGE, 24, 48),
    "endless-summer": (SUNLIT, 32, 64),
    "festival-season": (FESTIVAL, 40, 80),
    "tech-ipo": (TECH, 48, 96),
    "world-summit": (GRAND, 56, 112),
    "storm-season": (SUNLIT, 8, 4),
    "tariff-war": (TRADE, 16, 8),
    "market-jitters": (GLOBAL, 20, 10),
    "heatwave": (UTILITIES, 36, 72),
}
OTHERS = ("ash-cloud", "fuel-spike", "cement-glut", "rate-hike", "slow-news-day", "all-quiet")


def test_kb29_there_are_sixteen_headlines():
    assert sorted(GAME.data()["headlines"]) == sorted([*RENTS, *OTHERS])


@pytest.mark.parametrize("headline", RENTS)
@pytest.mark.parametrize("quarter", [11, 12])
def test_kb29_the_headlines_that_change_rent(headline, quarter):
    spaces, ordinary, final = RENTS[headline]
    table = Table(quarter=quarter, headline=headline)
    table.give(B, spaces[-1])
    table.land_on(spaces[-1])
    assert table.payments == [(A, B, final if quarter == 12 else ordinary, "rent")]


def prices(headline, quarter):
    """Returns everything that a Headline could change."""
    table = Table(quarter=quarter - 1, headline="slow-news-day" if headline == "all-quiet" else "all-quiet")
    table.give(B, *DEEDS)
    table.set(C, balance=100, due=15)
    table.next_quarter(headline)
    seen = {space: table.deed(space)["rent"] for space in DEEDS}
    seen["interest"] = table.player(C)["balance"]
    seen["building"] = table.private(B)["deeds"][str(TOKYO)]["build"]["amount"]
    table.land_on(EASTWIND)
    seen["flights"] = table.question and table.question["outcomes"][0]["fare"]
    return seen


@pytest.mark.parametrize("headline", [*RENTS, *OTHERS])
@pytest.mark.parametrize("quarter", [11, 12])
@pytest.mark.slow
def test_kb29_a_headline_touches_nothing_else(headline, quarter):
    touches = {key: spaces for key, (spaces, _, _) in RENTS.items()} | {
        "ash-cloud": ["flights"],
        "fuel-spike": ["flights"],
        "cement-glut": ["building"],
        "rate-hike": ["interest"],
    }
    plain = prices("all-quiet", 2)
    changed = {key for key, price in prices(headline, quarter).items() if price != plain[key]}
    assert changed == set(touches.get(headline, ()))


@pytest.mark.parametrize("quarter", [11, 12])
def test_kb29_under_ash_cloud_nobody_flies_but_fees_apply(quarter):
    table = Table(quarter=quarter, headline="ash-cloud")
    table.give(B, EASTWIND)
    table.land_on(EASTWIND)
    assert (table.payments, table.question) == ([(A, B, 30, "rent")], None)


@pytest.mark.parametrize(("quarter", "fare"), [(11, 100), (12, 200)])
def test_kb29_fuel_spike_doubles_fares_but_not_fees(quarter, fare):
    table = Table(quarter=quarter, headline="fuel-spike")
    table.give(B, EASTWIND, WESTWIND)
    table.land_on(EASTWIND)
    table.act(A, "fly", space=WESTWIND)
    assert table.payments == [(A, B, fare, "fare"), (A, B, 60, "rent")]


@pytest.mark.parametrize(("quarter", "cost"), [(11, 70), (12, 35)])
def test_kb29_cement_glut_halves_the_building_cost(quarter, cost):
    table = Table(quarter=quarter, headline="cement-glut")
    table.give(A, *GRAND)
    table.act(A, "build", space=PARIS)
    assert table.payments == [(A, BANK, cost, "building")]


@pytest.mark.parametrize(("quarter", "balances"), [(11, [116, 104]), (12, [132, 108])])
def test_kb29_rate_hike_doubles_both_rates(quarter, balances):
    table = Table(2, quarter=quarter - 1)
    table.set(A, cash=2000, balance=100, due=15)
    table.set(B, balance=100, due=15)
    table.next_quarter("rate-hike")
    assert [table.player(seat)["balance"] for seat in (A, B)] == balances


@pytest.mark.parametrize(
    ("mode", "quarter", "rent"), [("standard", 12, 36), ("standard", 20, 72), ("classic", 20, 36)]
)
def test_kb29_only_the_modes_own_final_quarter_squares(mode, quarter, rent):
    table = Table(mode=mode, quarter=quarter, headline="festival-season")
    table.give(B, JAIPUR)
    assert table.deed(JAIPUR)["rent"] == rent


def test_kb29_a_headline_lasts_one_quarter():
    table = Table(headline="festival-season")
    table.give(B, JAIPUR)
    table.next_quarter()
    assert table.deed(JAIPUR)["rent"] == 18


def test_kb29_all_sixteen_are_printed_before_the_discards_are_reshuffled():
    table = Table(2, "classic")
    table.chance.draws.clear()
    printed = set()
    for _ in range(16):
        assert all(draw.purpose == "die" for draw in table.chance.draws)
        printed.add(table.view()["headline"])
        table.idle_turn()
        table.idle_turn()
    assert len(printed) == 16
    assert [draw.below for draw in table.chance.draws if draw.purpose == "headlines"] == [*range(16, 1, -1)]


def test_kb29_a_headline_names_the_spaces_that_it_touches():
    printed = GAME.data()["headlines"]
    assert all(printed[headline]["spaces"] == list(spaces) for headline, (spaces, _, _) in RENTS.items())


def test_kb29_the_printed_effect_is_squared_too():
    storm = GAME.data()["headlines"]["storm-season"]
    assert (storm["effect"], storm["final"]["effect"]) == ("Sunlit Coasts rent ×½.", "Sunlit Coasts rent ×¼.")
