"""A button says its whole cost, and an action that waits does only what its player still means."""

import pytest
from playwright.sync_api import expect

from tests.browser.support import checks
from tests.browser.support.player import answer
from tests.browser.support.wire import Wire
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C, Table
from tests.support.client import ok
from tests.support.staging import stage


def test_the_deeds_in_an_offer_show_their_state_and_open_on_a_tap(seated):
    table = Table()
    table.give(A, k.BENGALURU)
    table.give(B, k.SEOUL, k.SAN_FRANCISCO, mortgaged=True)
    table.give(B, *k.HARBOUR, buildings=1, passages={C: 2})
    table.offer(B, A, {"deeds": [k.SEOUL, k.SAN_FRANCISCO, *k.HARBOUR]}, {"cash": 300})
    asha, *_ = seated(table)
    expect(asha.page.locator(".slips")).to_contain_text("Seoul (mortgaged)")
    asha.press("Deals")
    expect(asha.sheet).to_contain_text("Completes Tech Hubs for you, with ₹253 to lift before building")
    expect(asha.button("Porto")).to_contain_text("Shop, rent ₹36; 2 free landings for Chand")
    asha.press("Seoul Mortgaged: ₹121 to lift")
    expect(asha.page.get_by_role("dialog", name="Seoul")).to_be_visible()
    asha.press("Close", "Accept Leaves you ₹700")
    expect(asha.cash(A)).to_have_text("₹700")


def test_raising_it_says_the_fee_the_rate_and_what_is_due_when(seated):
    table = Table()
    table.give(B, *k.FESTIVAL, buildings=1)
    table.set(A, cash=20)
    table.land_on(k.JAIPUR)
    asha, *_ = seated(table)
    asha.press("Raise it for me Borrow ₹100: fee ₹5, 2% a Quarter, ₹117 due in Quarter 7.")
    asha.reads("With the fee of ₹5, the loan stood at ₹105, due in Quarter 7.")


def test_a_loan_that_would_cost_the_game_is_on_the_plate_and_the_button_and_asks_first(seated):
    table = Table(first=B, quarter=6)
    table.give(A, k.BENGALURU)
    table.give(A, k.PORTO, k.KYOTO, mortgaged=True)
    table.set(A, cash=60, balance=400, due=7)
    table.idle_turn()
    table.idle_turn()
    table.land_on(k.HOLD)
    table.stack_headlines("slow-news-day")
    asha, bela, _ = seated(table, "short-phone")
    expect(asha.page.locator("[data-plate='0']")).to_contain_text("₹408 due", use_inner_text=True)
    expect(asha.page.locator("[data-plate='1']")).to_contain_text("worth ₹1,000", use_inner_text=True)
    taken = "the bank takes ₹60, Porto, Kyoto and Bengaluru, and you go bankrupt."
    expect(asha.button("End turn")).to_contain_text(f"₹408 is due next Quarter: {taken}")
    expect(asha.button("Try a deal")).to_be_visible()
    asha.page.keyboard.press("e")
    expect(asha.sheet).to_contain_text("A Rate Hike would make it ₹416.")
    asha.press("Go back")
    assert bela.told("loan_due") == []
    asha.press("End turn", "End turn")
    asha.reads("The bank called in ₹408 from you.")
    asha.reads("You went bankrupt.")


def test_build_promises_the_rent_that_the_headline_makes(seated):
    table = Table(quarter=12, headline="heritage-week")
    table.give(A, *k.HERITAGE)
    table.land_on(k.HOLD)
    asha, *_ = seated(table)
    asha.press("Build a Shop in Kyoto Pay ₹60; rent ₹288 this Quarter")
    expect(asha.tile(k.KYOTO)).to_contain_text("rent ₹288")
    expect(asha.cash(A)).to_have_text("₹940")


@pytest.mark.parametrize(
    ("deeds", "cash", "words"),
    [([k.PARIS], 740, "so more cash decides: ₹1,000 against ₹740."), ([], 1000, "so the win is shared.")],
)
def test_the_last_end_turn_says_that_it_rings_the_bell_which_explains_a_tie(seated, deeds, cash, words):
    table = Table(2, first=B, quarter=12)
    table.give(B, *deeds)
    table.set(B, cash=cash)
    table.idle_turn()
    table.land_on(k.HOLD)
    asha, _ = seated(table)
    asha.press("End turn Rings the Closing Bell")
    expect(asha.page.get_by_role("region", name="The reckoning")).to_contain_text(words)


def test_a_toast_covers_none_of_a_sheets_controls_and_no_answer_overflows_its_button(seated):
    asha, bela, _ = seated(Table(), "short-phone")
    asha.page.evaluate("document.documentElement.classList.add('large-text')")
    asha.press("Deals")
    ok(bela.act({"type": "offer", "to": A, "give": {"cash": 100}}))
    expect(asha.toast).to_contain_text("Bela made you an offer.")
    asha.choose("Open offers")
    checks.come_to_rest(asha.page)
    toast, tabs, close = (
        each.bounding_box()
        for each in (asha.page.locator(".toast"), asha.page.locator(".tabs"), asha.button("Close"))
    )
    assert 0 <= toast["y"] < toast["y"] + toast["height"] <= tabs["y"]
    assert toast["x"] + toast["width"] <= close["x"]
    assert checks.overflow(asha.page) == []


def test_a_mortgage_that_waited_asks_again_in_a_debt_and_then_asks_about_ruin(seated):
    table = Table(nudges=1)
    table.give(A, k.BENGALURU)
    table.give(B, *k.FESTIVAL, buildings=2)
    table.set(A, cash=0)
    table.land_on(k.RIO)
    asha, bela, _ = seated(table)
    asha.press("Deeds")
    expect(asha.sheet).to_contain_text("What you choose here waits until after your move")
    asha.press("Mortgage, Bengaluru", "Close", "Keep")
    expect(asha.dock).to_contain_text("Mortgage, Bengaluru? You now owe ₹360.")
    asha.press("Go ahead")
    expect(asha.sheet).to_contain_text("Borrow first?")
    asha.press("Go back", "Raise it for me")
    asha.reads("You paid Bela ₹360 rent")
    expect(asha.toast).to_contain_text("Mortgage, Bengaluru: Called off")
    assert bela.told("bankrupt") == []


@pytest.fixture
def mid_roll(seated):
    """Chand's offer is open, and Bela is deciding whether to buy Edinburgh."""
    table = Table(first=B)
    table.give(A, *k.HARBOUR, k.MARRAKESH)
    table.give(B, k.KYOTO)
    table.give(C, k.PARIS)
    table.offer(C, A, {"deeds": [k.PARIS]}, {"cash": 200})
    table.land_on(k.EDINBURGH)
    return seated(table)


def settles_with_nothing_sent(asha, bela):
    answer(bela, "buy")
    settled = bela.snapshot()["seq"]
    asha.catch_up().expect_idle()
    return bela.snapshot()["seq"] == settled


@pytest.mark.parametrize("then", ["Counter", "Decline"])
def test_a_later_answer_calls_off_an_accept_that_waits(mid_roll, then):
    asha, bela, _ = mid_roll
    asha.press("Deals", "Accept", then)
    expect(asha.toast).to_contain_text("Accepting the offer: Called off")
    asha.expect_idle()
    assert settles_with_nothing_sent(asha, bela)


def test_a_mortgage_calls_off_a_building_that_waits_in_its_circuit(mid_roll):
    asha, bela, _ = mid_roll
    asha.press("Deeds", "Build a Shop, Porto", "Mortgage, Kochi")
    expect(asha.toast).to_contain_text("Build a Shop, Porto: Called off")
    answer(bela, "buy")
    asha.reads("You mortgaged Kochi")
    assert bela.told("built") == []


def test_what_waits_outlasts_a_reload_and_asks_again(mid_roll):
    asha, bela, _ = mid_roll
    asha.press("Deeds", "Build a Shop, Porto")
    asha.page.reload()
    expect(asha.dock).to_contain_text("Build a Shop, Porto? The page was reloaded. Pay ₹50; rent ₹36.")
    assert settles_with_nothing_sent(asha, bela)
    asha.press("Go ahead")
    asha.reads("You built a Shop in Porto.")


def test_an_offer_asks_again_if_the_roll_has_made_it_complete_the_rivals_circuit(mid_roll):
    asha, bela, _ = mid_roll
    asha.press("Deals")
    asha.choose("Write an offer")
    asha.choose("Bela")
    asha.field("Cash you get").fill("100")
    asha.press("Marrakesh", "Send offer")
    assert settles_with_nothing_sent(asha, bela)
    expect(asha.sheet).to_contain_text("Your offer to Bela? Its deeds, or their Circuits, have changed.")


def test_an_accept_whose_offer_is_withdrawn_says_so(mid_roll):
    asha, _, chand = mid_roll
    asha.press("Deals", "Accept")
    answer(chand, "withdraw_offer")
    expect(asha.toast).to_contain_text("Accepting the offer: Called off, since it can no longer be done.")


def test_a_building_that_a_new_headline_has_made_dearer_asks_again(seated):
    table = Table(2, first=A, headline="cement-glut")
    table.give(A, *k.HARBOUR)
    table.idle_turn()
    table.land_on(k.HOLD)
    table.stack_headlines("slow-news-day")
    asha, bela = seated(table, animations="normal", clock=True)
    asha.press("Deeds")
    asha.stop_time()
    stale = asha.button("Build a Shop, Porto Pay ₹25").element_handle()
    answer(bela, "end_turn")
    asha.pass_time_until("Slow News Day")
    stale.evaluate("(button) => button.click()")
    asha.resume_time()
    expect(asha.sheet).to_contain_text("Build a Shop, Porto? It now costs more. Pay ₹50")
    assert bela.told("built") == []


def with_a_loan_due(cash, **staging):
    table = Table(quarter=6, **staging)
    table.give(B, *k.FESTIVAL, buildings=2)
    table.give(B, k.TOKYO)
    table.give(A, *k.HARBOUR)
    table.set(A, cash=cash, balance=400, due=7)
    table.offer(B, A, {"deeds": [k.TOKYO]}, {"cash": 400})
    return table


@pytest.mark.parametrize(
    ("taps", "short"), [(["Deals", "Accept"], 358), (["Deeds", "Build a Shop, Porto"], 8)]
)
def test_spending_what_a_loan_needs_asks_first_out_of_turn_too(seated, taps, short):
    asha, bela, _ = seated(with_a_loan_due(450, first=B))
    asha.press(*taps)
    expect(asha.sheet).to_contain_text(f"this leaves you ₹{short} short of it")
    asha.press("Go back")
    asha.expect_idle()
    assert bela.told("payment") == []


def test_a_sale_that_leaves_a_loan_short_is_not_blamed_for_it(seated):
    table = Table(quarter=6, first=B)
    table.give(A, k.TOKYO, k.JAIPUR)
    table.set(A, cash=0, balance=400, due=7)
    table.offer(B, A, {"cash": 300}, {"deeds": [k.TOKYO]})
    asha, *_ = seated(table)
    asha.press("Deals", "Accept")
    expect(asha.sheet).to_contain_text("This brings in cash, but you would still be ₹108 short")
    asha.press("Go ahead")
    expect(asha.cash(A)).to_have_text("₹300")


@pytest.mark.parametrize(("cash", "warnings"), [(20, 1), (5000, 0)])
def test_a_loan_at_the_low_rate_says_when_that_would_end(seated, cash, warnings):
    table = Table()
    table.set(A, cash=cash)
    asha, *_ = seated(table)
    asha.press("Bank")
    expect(asha.button("Borrow ₹100")).to_be_visible()
    expect(asha.sheet.get_by_text("Interest rises from 2% to 8%")).to_have_count(warnings)


def test_the_last_roll_in_the_hold_says_how_it_differs_from_paying_first(seated):
    table = Table()
    table.set(A, position=k.HOLD, held=True, misses=2)
    asha, *_ = seated(table)
    expect(asha.button("Roll")).to_contain_text("Pay ₹50 and move, with no bonus roll")


def test_a_nudge_says_that_a_deed_is_out_of_reach(seated):
    table = Table(2, nudges=1)
    table.set(A, cash=20)
    table.land_on(k.TOKYO, (3, 4))
    asha, _ = seated(table)
    expect(asha.button("Keep 7")).to_contain_text("Tokyo: buy ₹400, ₹380 short")


def test_an_accept_that_a_rent_has_made_ruinous_asks_again(seated):
    table = with_a_loan_due(830, nudges=1)
    table.land_on(k.JAIPUR)
    asha, bela, _ = seated(table)
    asha.press("Deals", "Accept", "Close", "Keep")
    expect(asha.dock).to_contain_text("Accepting the offer? It would leave you ₹302 short of your loan.")
    assert bela.told("deal") == []


def test_what_missed_its_moment_asks_again(devices, server, client):
    table = Table(first=B)
    table.give(A, *k.HARBOUR)
    table.land_on(k.JAIPUR)
    seat, bela, _ = stage(server, client, table.state)
    asha = devices.open(fresh=True)
    wire = Wire(asha.page)
    asha.sit(seat).press("Deeds", "Build a Shop, Porto")
    wire.lose_answers()
    answer(bela, "buy")
    answer(bela, "end_turn")
    wire.cut()
    expect(asha.sheet).to_contain_text("Build a Shop, Porto? Play has moved on.")


def test_a_buyer_who_is_short_is_told_what_to_do_and_what_passing_may_cost(seated):
    table = Table(2)
    table.set(A, cash=100)
    table.give(A, k.RIO)
    table.land_on(k.JAIPUR)
    asha, _ = seated(table, "short-phone")
    asha.expect_dark("Buy for", "You have only ₹100, and can raise no more now")
    expect(asha.button("Send to auction")).to_contain_text("a rival may get it for ₹10")
    assert asha.tile(k.JAIPUR).evaluate("(tile) => getComputedStyle(tile, '::after').borderStyle") == "dashed"
    for sheet in ("Bank", "Deals", "Deeds"):
        asha.press(sheet)
        expect(asha.sheet).to_contain_text("You can bid what you have at its auction.")
        asha.press("Close")
    asha.press("Deeds")
    asha.expect_dark("Mortgage, Rio", "Not until this is settled")
    asha.press("Close", "Send to auction")
    expect(asha.dock).to_contain_text("List ₹180 · Pass, and a rival may pay just ₹10")
    expect(asha.page.locator(".prospects")).to_contain_text("Rent ₹18 to ₹810", use_inner_text=True)
    checks.come_to_rest(asha.page)
    board, dock = asha.page.locator(".board").bounding_box(), asha.dock.bounding_box()
    assert board["y"] + board["height"] <= dock["y"]
    asha.press("Deeds")
    asha.expect_dark("Mortgage, Rio", "Not until this is settled")


def test_an_offers_figures_add_up_to_its_change_in_net_worth(seated):
    table = Table(2, nudges=1)
    table.give(A, k.PORTO)
    table.give(B, k.RIO)
    table.offer(B, A, {"deeds": [k.RIO], "nudges": 1}, {"deeds": [k.PORTO], "cash": 180})
    asha, _ = seated(table)
    asha.press("Deals")
    for words in ("(worth ₹200 + ₹50 in extras)", "(worth ₹240)", "falls by ₹40. It leaves out extras"):
        expect(asha.sheet).to_contain_text(words)


def test_a_nudge_says_why_stopping_on_the_meridian_pays_more_than_its_tile(seated):
    table = Table(2, nudges=1)
    table.land_on(k.TOKYO, (3, 4))
    asha, _ = seated(table)
    expect(asha.button("Nudge to 8")).to_contain_text("Zero Meridian: stopping pays ₹300, not ₹200")


def test_the_exchange_says_why_it_does_not_sell_the_lot(seated):
    table = Table(2, rules="bazaar")
    table.state.lot = k.JAIPUR
    table.land_on(k.EXCHANGE)
    asha, _ = seated(table)
    asha.press("Buy a deed")
    expect(asha.sheet).to_contain_text("Jaipur is the next Lot, so it is kept for auction.")
