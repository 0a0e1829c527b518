"""Building, mortgages, loans, debt and going out."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import answer
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C, Table
from tests.support.client import ok


def in_debt(*deeds, **player):
    """A owes B ₹108 of rent, and has ₹10."""
    table = Table()
    table.give(B, *k.FESTIVAL, buildings=1)
    table.give(A, *deeds)
    table.set(A, cash=10, **player)
    table.land_on(k.JAIPUR)
    return table


def ruined():
    return in_debt(k.PORTO, balance=400, due=5)


@pytest.mark.parametrize("first", [A, B], ids=["on turn", "off turn"])
def test_building_selling_mortgaging_and_lifting(seated, first):
    table = Table(first=first)
    table.give(A, *k.HARBOUR)
    asha, *_ = seated(table, "small-phone")
    asha.press("Deeds", "Build a Shop, Porto")
    expect(asha.cash(A)).to_have_text("₹950")
    asha.expect_dark("Build a Block, Porto", "Build on the Circuit's lower cities first.")
    asha.expect_dark("Mortgage, Kochi", "Sell every building in the Circuit first.")
    asha.press("Sell the Shop, Porto")
    expect(asha.cash(A)).to_have_text("₹975")
    asha.press("Mortgage, Kochi")
    expect(asha.cash(A)).to_have_text("₹1,015")
    expect(asha.tile(k.KOCHI)).to_contain_text("mortgaged")
    asha.press("Lift mortgage, Kochi")
    expect(asha.cash(A)).to_have_text("₹971")


def test_a_whole_circuit_leads_your_deeds(seated):
    table = Table()
    table.give(A, k.PORTO, *k.FESTIVAL)
    asha, *_ = seated(table, "small-phone")
    asha.press("Deeds")
    expect(asha.sheet.locator("section > h3").first).to_have_text("Festival Cities 3 of 3")


def test_a_space_opens_its_deed_with_its_traffic_and_can_be_built_on(seated):
    table = Table()
    table.give(A, *k.HARBOUR)
    asha, *_ = seated(table)
    asha.tile(k.PORTO).click()
    expect(asha.sheet).to_contain_text("In the long run")
    asha.button("Next space").dblclick()
    expect(asha.sheet).to_have_accessible_name("Kochi")
    asha.press("Build a Shop")
    asha.reads("You built a Shop in Kochi.")


def test_quick_taps_on_build_each_put_up_a_building(seated):
    table = Table()
    table.give(A, *k.HARBOUR)
    table.land_on(k.HOLD)
    asha, *_ = seated(table)
    build = asha.page.locator(".options .primary")
    # The second and third come before the first has been answered.
    build.evaluate("(button) => [1, 2, 3].forEach(() => button.click())")
    expect(build).to_contain_text("Build a Block in Porto")
    asha.double_click("Build a Block in Porto", then_on="Build a Tower in Kochi")
    expect(build).to_contain_text("Build a Tower in Porto")
    assert [event["buildings"] for event in asha.seat.told("built")] == [1, 1, 2, 2, 3]


def test_a_double_click_on_mortgage_does_not_lift_it_again(seated):
    table = Table()
    table.give(A, k.TOKYO)
    asha, *_ = seated(table)
    asha.press("Deeds")
    asha.double_click("Mortgage", then_on="Lift mortgage")
    asha.expect_idle()
    assert [event["mortgaged"] for event in asha.seat.told("mortgage")] == [True]


def test_orders_given_faster_than_they_are_shown_all_count_once(seated):
    table = Table()
    table.give(A, *k.HERITAGE)
    asha, *_ = seated(table, animations="normal", clock=True)
    asha.press("Deeds")
    asha.stop_time()
    for city in ("Edinburgh", "Edinburgh", "Marrakesh", "Kyoto"):
        if city == "Marrakesh":
            asha.wait_until(lambda: asha.seat.told("built"))
        asha.press(f"Build a Shop, {city}")
    asha.resume_time()
    expect(asha.cash(A)).to_have_text("₹820")
    assert [event["space"] for event in asha.seat.told("built")] == list(k.HERITAGE)
    asha.expect_no_refusal()


def test_borrowing_shows_its_cost_first_and_can_be_repaid_in_parts(seated):
    asha, *_ = seated(Table(), "small-phone")
    asha.press("Bank", "More: the loan")
    expect(asha.button("More: the loan")).to_be_disabled()
    expect(asha.sheet).to_contain_text("Fee, 5%₹10You would owe₹210Due as Quarter 7 opens")
    asha.press("Borrow ₹200")
    expect(asha.cash(A)).to_have_text("₹1,200")
    expect(asha.sheet).to_contain_text("You have borrowed all that the bank will lend you.")
    asha.field("Amount to repay").fill("some")
    asha.press("Repay")
    expect(asha.sheet).to_contain_text("Type a whole number of rupees.")
    asha.field("Amount to repay").fill("₹६०")
    asha.double_click("Repay ₹60", then_on="Repay ₹150")
    asha.expect_idle()
    expect(asha.cash(A)).to_have_text("₹1,140")
    asha.press("Repay ₹150")
    expect(asha.sheet).to_contain_text("You owe the bank nothing.")
    expect(asha.cash(A)).to_have_text("₹990")


def test_a_loan_can_be_repaid_while_ones_own_roll_is_still_being_shown(seated):
    table = Table()
    table.set(A, balance=105, due=5)
    asha, *_ = seated(table, dice=[4, 6], animations="normal", clock=True)
    asha.stop_time()
    asha.press("Roll")
    asha.pass_time_until("You roll…")
    asha.press("Bank", "Repay ₹105")
    asha.resume_time()
    expect(asha.cash(A)).to_have_text("₹895")
    asha.expect_no_refusal()


def test_raise_it_for_me_says_what_it_will_do(seated):
    asha, *_ = seated(in_debt())
    expect(asha.status).to_have_text("You owe ₹108 to Bela")
    expect(asha.button("Raise it for me")).to_contain_text("Borrow ₹100")
    asha.press("Raise it for me")
    asha.reads("You paid Bela ₹108 rent for Jaipur.")
    expect(asha.cash(A)).to_have_text("₹2")


def test_raising_a_debt_by_hand(seated):
    asha, *_ = seated(in_debt(k.PORTO, k.TOKYO))
    asha.press("Choose how")
    expect(asha.sheet).to_contain_text("You are ₹98 short")
    asha.press("Mortgage, Porto")
    expect(asha.sheet).to_contain_text("You are ₹68 short")
    asha.press("Mortgage, Tokyo")
    expect(asha.cash(A)).to_have_text("₹132")
    asha.press("Close")
    expect(asha.button("End turn")).to_be_visible()
    expect(asha.dock).to_be_focused()


def test_a_mortgage_that_would_ruin_a_debtor_asks_first(seated):
    table = Table()
    table.give(B, *k.FESTIVAL, buildings=2)
    table.give(A, k.NORTHWIND)
    table.set(A, cash=10)
    table.land_on(k.JAIPUR)
    asha, *_ = seated(table)
    asha.press("Choose how", "Mortgage, Northwind Field")
    expect(asha.sheet).to_have_accessible_name("Borrow first?")
    asha.press("Go back")
    asha.expect_idle()
    assert asha.seat.told("mortgage") == []


def test_a_debtor_can_be_saved_by_a_deal_with_the_creditor(seated):
    asha, bela, _ = seated(ruined())
    asha.press("Offer a deal", "Porto")
    asha.field("Cash you get").fill("100")
    asha.press("Send offer")
    asha.reads("You offered Bela Porto for ₹100.")
    answer(bela, "accept_offer")
    asha.reads("You paid Bela ₹108 rent for Jaipur.")


def test_bankruptcy_asks_first_and_only_the_bankrupt_sees_the_newsroom(seated, devices):
    table = ruined()
    table.stack_headlines("heatwave", "tech-ipo")
    table.set(B, position=0)
    asha, bela, chand = seated(table, dice=[4, 6, 4, 6])
    asha.press("Declare bankruptcy")
    expect(asha.sheet).to_contain_text("your deeds go to Bela")
    asha.press("Not yet")
    asha.expect_idle()
    assert bela.told("bankrupt") == []
    asha.press("Declare bankruptcy", "Declare bankruptcy")
    expect(asha.cash(A)).to_have_text("Bankrupt")

    others = [devices.open().sit(bela), asha.new_tab().visit(asha.seat, "/tv")]
    for seat in (bela, chand):
        answer(seat, "roll")
        answer(seat, "end_turn")
    expect(asha.page.locator(".newsroom .headline")).to_have_text(["Heatwave", "Tech IPO"])
    for other in others:
        expect(other.status).to_have_text("Asha to pick the next Headline")
        expect(other.page.locator("body")).not_to_contain_text("Heatwave")
    asha.press("Print Tech IPO")
    for other in others:
        other.page.reload()
        other.reads("Tech IPO, picked by Asha.")
        expect(other.page.locator("body")).not_to_contain_text("Heatwave")


def test_resigning_asks_first(seated):
    asha, bela = seated(Table(2))
    asha.press("Menu", "Resign", "Play on")
    asha.expect_idle()
    assert bela.told("bankrupt") == []
    asha.press("Resign", "Resign")
    expect(asha.sheet).to_have_count(0)
    expect(asha.table.get_by_text("Bela wins!")).to_have_count(1)
    expect(asha.page.get_by_role("region", name="The reckoning")).to_contain_text("Resigned")


def test_whoever_leaves_the_game_to_bots_is_offered_their_speed(seated):
    asha, *_ = seated(Table(), "small-phone", bots=[B, C])
    speeds = asha.dock.get_by_role("group", name="Speed")
    expect(speeds).to_have_count(0)
    ok(asha.seat.patch("", table={"paused": True}))
    ok(asha.seat.act({"type": "resign"}))
    expect(speeds).to_be_visible()


def test_nobody_resigns_in_the_middle_of_a_roll(seated):
    table = Table()
    table.land_on(k.JAIPUR)
    asha, *_ = seated(table)
    asha.press("Menu")
    asha.expect_dark("Resign", "Wait until the table has settled")
