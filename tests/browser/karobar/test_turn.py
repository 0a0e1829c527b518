"""Each decision of a turn, played on the page from a staged position."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import answer
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, Table


def landed_on(space, **player):
    table = Table()
    table.set(A, **player)
    table.land_on(space)
    return table


def at_auction():
    table = Table()
    table.auction(k.JAIPUR)
    return table


def test_a_nudge_marks_its_three_landings_and_says_what_each_comes_to(seated):
    table = Table(nudges=2)
    table.give(B, k.KYOTO)
    table.set(A, position=k.PORTO)
    asha, *_ = seated(table, dice=[3, 4])
    asha.press("Roll")
    expect(asha.page.locator(".board > .tile .outcome")).to_have_text(["draw a card", "buy ₹100", "pay ₹12"])
    expect(asha.button("Nudge to 6")).to_contain_text("Dispatch: draw a card")
    expect(asha.button("Keep 7")).to_contain_text("Marrakesh: buy ₹100")
    expect(asha.button("Nudge to 8")).to_contain_text("Kyoto: pay ₹12")
    asha.press("Nudge to 8")
    asha.reads("You paid Bela ₹12 rent for Kyoto.")
    expect(asha.page.locator("[data-plate='0']").get_by_role("img", name="1 Nudge")).to_be_attached()
    expect(asha.page.locator(".outcome")).to_have_count(0)


def test_buying_a_deed(seated):
    asha, *_ = seated(landed_on(k.JAIPUR), "small-phone")
    expect(asha.button("Buy for ₹180")).to_contain_text("Leaves you ₹820")
    asha.button("Buy for ₹180").tap()
    expect(asha.cash(A)).to_have_text("₹820")
    expect(asha.tile(k.JAIPUR)).to_contain_text("owned by Asha")


def test_a_deed_beyond_ones_cash_says_so_and_can_only_be_auctioned(seated):
    asha, *_ = seated(landed_on(k.JAIPUR, cash=170))
    asha.expect_dark("Buy for ₹180", "You have only ₹170")
    asha.button("Buy for ₹180").click(force=True)
    asha.press("Send to auction")
    expect(asha.status).to_have_text("Seal your bid for Jaipur")
    asha.expect_no_refusal()


def test_a_bid_is_checked_then_covered_until_the_envelopes_open(seated):
    asha, bela, chand = seated(at_auction())
    for typed in ("", "155", "1010", "-20", "1.5", "lots"):
        asha.field("Your bid").fill(typed)
        asha.press("Seal")
        expect(asha.dock).to_contain_text("Bid in steps of ₹10, from ₹10 to ₹1,000.")
    asha.press("Write ₹230")
    expect(asha.field("Your bid")).to_have_value("230")
    asha.press("Seal")
    expect(asha.dock).to_contain_text("Your envelope is sealed.")
    expect(asha.dock).not_to_contain_text("230")
    asha.press("Peek")
    expect(asha.dock).to_contain_text("You bid ₹230")
    answer(bela, "bid", amount=150)
    expect(asha.status).to_have_text("Chand to bid for Jaipur")
    answer(chand, "pass")
    asha.reads("The envelopes opened: you bid ₹230, Bela bid ₹150 and Chand passed. You won Jaipur.")
    expect(asha.cash(A)).to_have_text("₹840")


def test_the_log_says_how_a_tie_was_settled(seated):
    asha, bela, chand = seated(at_auction())
    asha.press("Write ₹230")
    asha.press("Seal")
    answer(bela, "pass")
    answer(chand, "bid", amount=230)
    asha.reads("Chand won Jaipur, the tie going to whoever comes next in turn.")


@pytest.mark.parametrize("typed", ["₹1,200", "१२००"])
def test_a_bid_may_be_written_as_people_write_money(seated, typed):
    table = at_auction()
    table.set(A, cash=2000)
    asha, *_ = seated(table)
    asha.field("Your bid").fill(typed)
    asha.field("Your bid").press("Enter")
    expect(asha.dock).to_contain_text("Your envelope is sealed.")
    assert asha.seat.snapshot()["view"]["private"]["envelope"] == 1200


def test_amounts_are_read_in_any_script_and_never_guessed_at(devices):
    amounts = {"Rs. 1 200/-": 1200, "₹1,00,000": 100000, "₹१,२००": 1200, "۱۲۰": 120, "１２": 12, "40.00": 40}
    amounts |= dict.fromkeys(["", "1,2", "12,50", "1.200", "-5", "1e3", "0x10", "9" * 20])
    page = devices.open().page
    page.goto("/")
    read = page.evaluate(
        "async (typed) => typed.map((await import('/static/shell/text/numbers.js')).readWholeNumber)",
        [*amounts],
    )
    assert dict(zip(amounts, read, strict=True)) == amounts


def test_a_flight_shows_its_fare_and_its_landing(seated):
    table = Table()
    table.give(B, k.NORTHWIND, k.EASTWIND)
    table.land_on(k.NORTHWIND)
    asha, *_ = seated(table)
    expect(asha.button("Stay here")).to_be_enabled()
    expect(asha.button("Fly to Westwind")).to_contain_text("Fare ₹50; buy ₹200")
    expect(asha.button("Fly to Eastwind")).to_contain_text("Fare ₹50; pay ₹60")
    asha.press("Fly to Eastwind")
    asha.reads("You paid Bela a fare of ₹50.")
    expect(asha.cash(A)).to_have_text("₹830")


def test_a_free_flight_costs_nothing_and_cannot_be_refused(seated):
    table = Table()
    table.draw("free-flight")
    asha, *_ = seated(table)
    expect(asha.status).to_have_text("Pick your Free Flight")
    expect(asha.dock.get_by_role("button")).to_contain_text(["No fare"] * 4)
    expect(asha.button("Stay here")).to_have_count(0)
    asha.press("Fly to Southwind")
    expect(asha.button("Buy for ₹200")).to_contain_text("Leaves you ₹800")


def test_paying_the_audit_fine(seated):
    asha, *_ = seated(landed_on(k.AUDIT))
    asha.press("Pay the fine")
    asha.reads("You paid the Audit fine of ₹100.")


def test_going_to_the_hold_for_want_of_the_fine(seated):
    asha, *_ = seated(landed_on(k.AUDIT, cash=99))
    asha.expect_dark("Pay the fine", "Needs ₹100 in hand")
    asha.press("Go to the Hold")
    asha.reads("You went into Customs Hold.")
    expect(asha.page.get_by_role("img", name="In the Hold")).to_be_attached()


@pytest.mark.parametrize(
    ("presses", "line"),
    [
        (["Pay the bond", "Roll"], "You paid the bond of ₹50.You left the Hold.You rolled 4 and 6."),
        (["Use your Pass", "Roll"], "You handed in a Customs Pass and left the Hold.You rolled 4 and 6."),
        (["Roll"], "You rolled 4 and 6.You stayed in the Hold."),
    ],
    ids=["bond", "pass", "miss"],
)
def test_the_ways_out_of_the_hold(seated, presses, line):
    table = Table()
    table.set(A, position=k.HOLD, held=True)
    table.give_pass(A)
    asha, *_ = seated(table, dice=[4, 6])
    expect(asha.status).to_have_text("You are in the Hold")
    asha.press(*presses)
    asha.reads(line)


def test_kb25_the_log_says_why_doubles_on_the_third_roll_cost_the_bond(seated):
    table = Table()
    table.set(A, position=k.HOLD, held=True, misses=2)
    asha, *_ = seated(table, dice=[2, 2])
    asha.press("Roll")
    asha.reads("You left the Hold on the third roll, which always costs the bond.You paid the bond of ₹50.")


def test_buying_at_the_exchange(seated):
    asha, *_ = seated(landed_on(k.EXCHANGE))
    asha.expect_dark("Sell a deed", "None that you can sell")
    asha.press("Buy a deed", "Buy Tokyo for ₹400")
    asha.reads("You bought Tokyo for ₹400.")
    expect(asha.sheet).to_have_count(0)
    expect(asha.dock).to_be_focused()


def test_selling_at_the_exchange(seated):
    table = Table()
    table.give(A, k.TOKYO)
    table.land_on(k.EXCHANGE)
    asha, *_ = seated(table)
    asha.press("Sell a deed", "Sell Tokyo for ₹280")
    asha.reads("You sold Tokyo to the bank for ₹280.")
    expect(asha.tile(k.TOKYO)).to_contain_text("for sale")


def test_a_double_click_on_roll_after_doubles_rolls_once(seated):
    table = Table()
    table.set(A, position=k.DUTY)
    asha, *_ = seated(table, dice=[3, 3])
    asha.double_click("Roll", meanwhile=lambda: expect(asha.status).to_have_text("Doubles! Roll again"))
    asha.expect_idle()
    assert len(asha.seat.told("rolled")) == 1
    asha.press("Roll")
    expect(asha.log.locator(".turn")).to_have_count(2)


def test_a_double_click_on_roll_rolls_once_while_the_dice_still_tumble(seated):
    table = Table()
    table.set(A, position=k.DUTY)
    asha, *_ = seated(table, dice=[3, 3], animations="normal")
    asha.button("Roll").dblclick()
    expect(asha.status).to_have_text("Doubles! Roll again")
    asha.expect_idle()
    assert len(asha.seat.told("rolled")) == 1
    asha.expect_no_refusal()


def test_a_double_click_does_not_answer_the_question_that_comes_up_under_it(seated):
    table = Table()
    table.set(A, position=k.HOLD)
    asha, *_ = seated(table, dice=[3, 5])
    asha.double_click("Roll", then_on="Buy for ₹180")
    asha.expect_idle()
    assert asha.seat.snapshot()["view"]["question"]["kind"] == "purchase"
