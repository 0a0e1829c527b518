"""Tests each figure that a decision shows beforehand, against what the engine then does."""

import random

import pytest

from app.engine.chance import HashChance
from app.engine.contract import Refusal
from tests.engine.karobar import table as k
from tests.engine.karobar.hooks import Hooks
from tests.engine.karobar.table import GAME, A, B, C, Table


class Trial(Table):
    """A trial is a copy of a position, on which one action is tried."""

    def __init__(self, state):
        self.state, self.chance = GAME.load(GAME.save(state)), HashChance(b"trial")

    def paid(self, *reasons):
        return [each for each in self.told("payment") if each["reason"] in reasons]


def positions(rules, seats, seed):
    """Yields the positions of a game played at random, with deals, loans and debts."""
    chance, hooks = HashChance(f"{seed}".encode()), Hooks(GAME, random.Random(seed), {})
    state, _ = GAME.start(seats, {"rules": rules, "mode": "standard"}, chance)
    while GAME.waiting_on(state):
        try:
            GAME.apply(state, *hooks.choose(state), chance)
        except Refusal:
            continue
        yield state


def check_work(trial, seat, action):
    shown = trial.private(seat)["deeds"][str(action["space"])][action["type"]]
    worth = trial.deed(action["space"])["worth"]
    trial.send(seat, action)
    deed = trial.deed(action["space"])
    assert (trial.payments[0][2], deed["rent"]) == (shown["amount"], shown["rent"])
    assert shown.get("paid", worth - deed["worth"]) == worth - deed["worth"]


def check_landing(trial, seat, action):
    key = "space" if action["type"] == "fly" else "by"
    [shown] = [each for each in trial.question["outcomes"] if each[key] == action.get(key, 0)]
    trial.send(seat, action)
    assert trial.told("moved")[0]["space"] == shown["space"]
    if shown["kind"] != "dispatch":
        charges = [*trial.told("debt"), *trial.paid("rent", "duty", "levy")]
        is_charged = shown["kind"] in ("rent", "duty", "levy")
        assert [each["amount"] for each in charges] == [shown["amount"]] * is_charged
        sums = [sum(each["amount"] for each in trial.paid(*kinds)) for kinds in (["fare"], MERIDIAN)]
        assert sums == [shown.get("fare", 0), shown.get("meridian", 0)]
    if shown["kind"] == "lounge":
        assert trial.told("nudge_gained")[0]["kept"] != shown.get("wasted", False)


def check_raising(trial, seat, action):
    costs, before = trial.private(seat)["plan_costs"], trial.view()["deeds"]
    trial.send(seat, action)
    drawn = [{key: each[key] for key in LOAN} for each in trial.told("borrowed")]
    assert drawn == [{key: loan[key] for key in LOAN} for loan in [costs["loan"]] if loan]
    assert costs["lifts"] == sum(
        GAME.data()["board"][each["space"]]["lift"] for each in trial.paid("mortgage")
    )
    fallen = sum(deed["worth"] - trial.deed(int(space))["worth"] for space, deed in before.items())
    assert costs["lost"] == fallen - sum(each["amount"] for each in trial.paid("mortgage", "building_sale"))


def check_declining(trial, seat, action):
    opening = trial.question["opening"]
    trial.send(seat, action)
    assert trial.told("auction")[0]["opening"] == opening


def check_accepting(trial, seat, action):
    def whole():
        circuits = GAME.data()["circuits"].items()
        owners = {key: {trial.owner(city) for city in circuit["cities"]} for key, circuit in circuits}
        return {(*held, key) for key, held in owners.items() if len(held) == 1}

    [offer], before = [each for each in trial.offers if each["id"] == action["offer"]], whole()
    trial.send(seat, action)
    assert {tuple(each.values()) for each in offer["completes"]} == whole() - before
    still_whole = {key for _, key in whole()}
    assert {tuple(each.values()) for each in offer["breaks"]} == {
        each for each in before if each[1] not in still_whole
    }


MERIDIAN = ("meridian_passing", "meridian_landing")
LOAN = ("amount", "fee", "balance", "due")
CHECKS = {
    **dict.fromkeys(("build", "sell_building", "mortgage", "lift_mortgage"), check_work),
    **dict.fromkeys(("keep", "nudge", "fly"), check_landing),
    "raise_money": check_raising,
    "decline": check_declining,
    "accept_offer": check_accepting,
}


@pytest.mark.slow
def test_in_random_games_every_figure_shown_is_what_then_happens():
    checked, rng = set(), random.Random(0)
    for seed in range(6):
        for state in positions(("book", "bazaar")[seed % 2], 3 + seed // 2, seed):
            for seat in state.in_game():
                for action in GAME.legal(state, seat):
                    is_common = action["type"] in ("mortgage", "lift_mortgage", "sell_building")
                    if action["type"] in CHECKS and (not is_common or rng.random() < 0.02):
                        CHECKS[action["type"]](Trial(state), seat, action)
                        checked.add(action["type"])
    assert checked == CHECKS.keys()


def test_kb29_a_building_is_priced_with_the_headline():
    table = Table(quarter=12, headline="heritage-week")
    table.give(A, *k.HERITAGE)
    assert (table.deed(k.KYOTO)["rent"], table.private(A)["deeds"]["9"]["build"]["rent"]) == (96, 288)


def test_kb19_a_building_that_has_become_dearer_than_was_agreed_is_refused():
    table = Table(headline="cement-glut")
    table.give(A, *k.HERITAGE)
    table.act(A, "build", space=k.KYOTO, at_most=30)
    table.next_quarter()
    assert table.refusal(A, "build", space=k.EDINBURGH, at_most=30) == "dearer"


def owing(balance, cash, quarter=6):
    table = Table(quarter=quarter)
    table.give(A, k.BENGALURU)
    table.give(A, k.PORTO, k.KYOTO, mortgaged=True)
    table.give(A, *k.SUNLIT, buildings=1) if balance > 400 else None
    table.set(A, cash=cash, balance=balance, due=quarter + 1)
    return table


@pytest.mark.parametrize("quarter", [6, 11])
@pytest.mark.parametrize("headline", ["slow-news-day", "rate-hike"])
@pytest.mark.parametrize(
    ("balance", "cash"), [(100, 500), (100, 103), (200, 60), (400, 60), (450, 0), (900, 0)]
)
def test_kb35_the_warning_of_a_collection_is_what_the_bank_then_takes(balance, cash, headline, quarter):
    table = owing(balance, cash, quarter)
    shown = table.player(A)["collection"]
    hike, _ = shown.pop("rate_hike"), shown.pop("can_repay")
    table.next_quarter(headline)
    owed = table.told("loan_due")[0]["balance"]
    assert (hike if headline == "rate-hike" else shown) == {
        "owed": owed,
        "cash": min(cash, owed),
        "deeds": [each["space"] for each in table.told("deed") if each["reason"] == "seizure"],
        "buildings": len(table.told("building_sold")),
        "bankrupt": table.player(A)["out"] == "bankrupt",
    }


def test_kb35_a_loan_that_would_cost_the_game_says_so_to_everyone():
    shown = owing(400, 60).view(C)["players"][A]["collection"]
    assert (shown["owed"], shown["deeds"], shown["bankrupt"]) == (408, [k.PORTO, k.KYOTO, k.BENGALURU], True)


@pytest.mark.parametrize(("balance", "can_repay"), [(170, True), (171, False)])
def test_kb35_the_warning_says_whether_mortgages_would_do(balance, can_repay):
    assert owing(balance, 60).player(A)["collection"]["can_repay"] == can_repay


def test_kb35_there_is_no_warning_until_the_quarter_before_nor_of_a_loan_that_outlasts_the_bell():
    early = owing(400, 60)
    early.set(A, due=8)
    assert early.player(A)["collection"] is owing(400, 60, quarter=12).player(A)["collection"] is None


def test_kb35_no_rate_hike_is_foreseen_once_it_has_been_printed():
    table = owing(400, 60)
    table.set_headline("rate-hike")
    assert table.player(A)["collection"]["rate_hike"] is None


def test_kb39_the_loan_in_a_plan_comes_to_what_it_says_when_it_is_due():
    table = Table()
    table.give(B, *k.FESTIVAL, buildings=1)
    table.set(A, cash=20)
    table.land_on(k.JAIPUR)
    loan = table.private(A)["plan_costs"]["loan"]
    assert loan == {
        "amount": 100,
        "fee": 5,
        "balance": 105,
        "due": 7,
        "rate": 2,
        "owed": 117,
        "at_bell": False,
    }
    table.act(A, "raise_money")
    while table.view()["quarter"] < loan["due"]:
        table.next_quarter()
    assert table.told("loan_due")[0]["balance"] == loan["owed"]
