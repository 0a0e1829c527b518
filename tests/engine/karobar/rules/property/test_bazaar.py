"""Tests Bazaar: the dealt start and the Quarter's Lot."""

import msgspec
import pytest

from app.engine.chance import HashChance
from app.engine.karobar.content import numbers
from app.engine.karobar.content.board import BOARD, CIRCUITS
from tests.engine.karobar import table as k
from tests.engine.karobar.table import BANK, GAME, A, B, C, Table
from tests.support.tools import ROOT

EVERY_TABLE = pytest.mark.parametrize("seats", range(2, 7))


def started(seats, seed=0, mode="quick"):
    table = Table.__new__(Table)
    table.chance = HashChance(f"{seats} {seed}".encode())
    table.state, table.events = GAME.start(seats, {"rules": "bazaar", "mode": mode}, table.chance)
    return table


def announced(lot, **staging):
    table = Table(rules="bazaar", **staging)
    table.state.lot = lot
    return table


def test_kb49_programs_get_the_book_and_people_are_offered_bazaar():
    assert GAME.settle_options({})["rules"] == Table().view()["rules"] == "book"
    assert GAME.options["rules"].preselected == "bazaar"


def test_kb49_by_the_book_there_is_no_lot():
    table = Table()
    table.next_quarter()
    assert (table.question, table.view()["lot"], table.told("lot")) == (None, None, [])


@pytest.mark.parametrize("mode", ["quick", "standard", "classic"])
def test_kb49_bazaar_is_played_in_every_mode(mode):
    table = started(4, mode=mode)
    assert (table.view()["mode"], table.view()["rules"], table.question["lot"]) == (mode, "bazaar", True)


def test_kb49_a_game_keeps_the_numbers_with_which_it_started(monkeypatch):
    table = started(3)
    before, saved = table.view()["numbers"], GAME.save(table.state)
    monkeypatch.setitem(numbers.BAZAAR, 3, numbers.Numbers(worth=5_000, cities=1, nudges=3, grant=999))
    table.state, table.chance = GAME.load(saved), k.Scripted()
    table.seal()
    for seat in range(3):
        table.set(seat, nudges=0)
    table.set(A, cash=20)
    table.next_quarter()
    assert table.view()["numbers"] == before
    assert table.payments == [(BANK, A, before["grant"], "grant")]


def test_kb49_a_game_stored_before_there_was_a_choice_goes_on_by_the_book():
    table = Table(mode="standard")
    stored = msgspec.json.decode(GAME.save(table.state))
    old = {key: value for key, value in stored.items() if key not in ("rules", "numbers", "lot")}
    assert GAME.load(msgspec.json.encode(old), 1) == table.state


@EVERY_TABLE
def test_kb50_kb51_everyone_is_dealt_as_many_cities_and_is_worth_the_same(seats):
    start = GAME.data()["bazaar"][str(seats)]
    for seed in range(40):
        view = started(seats, seed).view()
        owned = {int(space): deed["owner"] for space, deed in view["deeds"].items()}
        assert sorted(owned.values()) == sorted([*range(seats)] * start["cities"]) != []
        assert {each["worth"] for each in view["players"]} == {start["worth"]}
        nudges = [view["players"][(view["first"] + place) % seats]["nudges"] for place in range(seats)]
        late = start["late_places"]
        assert nudges == [start["nudges"]] * (seats - late) + [start["nudges"] + 1] * late
        circuits = [BOARD[space].circuit for space in owned]
        assert len(set(circuits)) == len(circuits)
        assert {len(CIRCUITS[circuit].cities) for circuit in circuits} == {3}


def test_kb50_the_rulebook_has_the_engines_numbers():
    rulebook = (ROOT / "docs/playing/karobar.md").read_text(encoding="utf-8")
    for field in numbers.Numbers.__struct_fields__:
        row = " | ".join(f"{getattr(each, field):,}" for each in numbers.BAZAAR.values())
        assert f"| {row} |" in rulebook


@EVERY_TABLE
def test_kb51_kb52_each_city_is_the_one_drawn_from_the_list_that_the_table_is_told(seats):
    table = started(seats)
    for kind, purpose in (("dealt", "dealt_city"), ("lot", "lot")):
        draws = [draw for draw in table.chance.draws if draw.purpose == purpose]
        picks = zip(table.told(kind), draws, strict=True)
        assert all(
            (len(told["among"]), told["among"][draw.value]) == (draw.below, told["space"])
            for told, draw in picks
        )
        assert draws


def test_kb52_the_first_quarter_opens_on_a_lot_and_names_the_next():
    table = started(4)
    first, second = table.told("lot")
    assert (first["quarter"], first["space"]) == (1, table.question["space"])
    assert (second["quarter"], second["space"]) == (2, table.view()["lot"])
    assert (table.waiting_on, first["space"] != second["space"]) == ([0, 1, 2, 3], True)


def test_kb52_the_lot_comes_from_the_circuits_of_which_the_bank_holds_fewest():
    table = announced(k.JAIPUR)
    table.give(A, k.BENGALURU, k.SEOUL, k.PORTO, *k.GLOBAL)
    table.give(B, k.LONDON)
    table.next_quarter()
    assert table.told("lot")[0]["among"] == [k.KOCHI, k.SAN_FRANCISCO]


def test_kb52_the_lot_on_sale_counts_as_the_banks_and_is_not_named_again():
    table = announced(k.JAIPUR)
    table.give(A, k.RIO)
    table.next_quarter()
    assert table.told("lot")[0]["among"] == [*k.HARBOUR, k.NEW_ORLEANS, *k.GLOBAL]


def test_kb52_with_no_city_left_there_is_no_lot_until_the_bank_gets_one_back():
    table = announced(None)
    table.give(A, *(city for circuit in CIRCUITS.values() for city in circuit.cities))
    table.next_quarter()
    assert (table.question, table.view()["lot"]) == (None, None)
    table.land_on(k.EXCHANGE)
    table.act(A, "sell_deed", space=k.PARIS)
    table.next_quarter()
    assert (table.question["space"], table.view()["lot"]) == (k.PARIS, None)


def test_kb53_example_10_a_lot_goes_by_the_usual_rules_with_no_commission():
    table = announced(k.SEOUL)
    table.next_quarter()
    assert (table.question["opening"], table.question["decliner"]) == (10, None)
    table.seal({A: 400, B: 250})
    assert table.payments == [(A, BANK, 260, "auction")]
    assert (table.owner(k.SEOUL), table.current, table.view()["stage"]) == (A, A, "roll")


def test_kb53_the_lot_comes_after_the_loans_and_the_grant():
    table = announced(k.SEOUL)
    table.set(B, balance=100, due=2)
    table.next_quarter()
    kinds = [event.body.get("reason", event.body["type"]) for event in table.events]
    assert kinds == ["quarter", "headline", "interest", "loan_due", "collection", "grant", "lot", "auction"]


@pytest.mark.parametrize(("poorer", "winner"), [([A], A), ([B], B), ([A, B], B), ([], C)])
def test_kb53_a_tie_for_a_lot_goes_to_whoever_is_worth_least_and_then_plays_latest(poorer, winner):
    table = announced(k.SEOUL)
    for seat in poorer:
        table.set(seat, cash=500)
    table.next_quarter()
    table.seal({A: 200, B: 200, C: 200})
    assert table.owner(k.SEOUL) == winner


def test_kb53_kb12_the_last_lot_opens_at_list_price_and_names_no_other():
    table = announced(k.SEOUL, quarter=11)
    table.next_quarter()
    assert (table.question["opening"], table.view()["lot"]) == (220, None)


def test_kb53_a_lot_that_nobody_bids_for_is_for_sale_again():
    table = announced(k.SEOUL)
    table.next_quarter()
    table.seal()
    table.land_on(k.SEOUL)
    assert table.question["kind"] == "purchase"


def test_kb53_no_money_is_raised_once_the_bidding_opens():
    table = announced(k.SEOUL)
    table.next_quarter()
    assert table.refusal(A, "borrow", amount=100) == "settling"


def test_kb53_a_loans_forecast_does_not_count_this_quarters_interest_twice():
    table = announced(k.SEOUL)
    table.act(A, "borrow", amount=200)
    table.next_quarter()
    during = table.private(A)["bank"]["forecast"]
    table.seal()
    assert table.private(A)["bank"]["forecast"] == during


def test_kb54_the_announced_lot_cannot_be_bought_on_landing_or_at_the_exchange():
    table = announced(k.SEOUL)
    table.land_on(k.SEOUL)
    assert (table.question, table.told("lot_visited")[0]["space"]) == (None, k.SEOUL)
    table.act(A, "end_turn")
    table.land_on(k.EXCHANGE)
    assert table.refusal(B, "buy_deed", space=k.SEOUL) == "kept_for_auction"
    assert k.SEOUL not in [action["space"] for action in table.legal(B, "buy_deed")]


def test_kb54_a_nudge_says_that_a_landing_is_the_lot():
    table = announced(k.SEOUL, nudges=1)
    table.land_on(k.SEOUL)
    assert table.question["outcomes"][1]["kind"] == "lot"
