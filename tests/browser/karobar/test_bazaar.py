"""Choosing the rules, the Lot, ready-made offers, and the taps that a device saves."""

import pytest
from playwright.sync_api import expect

from tests.browser.karobar.scenes import bazaar_game
from tests.browser.support.player import answer
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, Table
from tests.support.client import Seat, ok


def options_of(player, client):
    player.page.wait_for_url("**/r/*")
    return Seat(client, player.page.url.partition("#")[0].rpartition("/")[2]).snapshot()["options"]


@pytest.mark.parametrize("way", ["Open a room", "Play against bots", "Watch a game"])
def test_bazaar_is_preselected_and_the_book_is_one_tap_away(devices, client, way):
    asha = devices.open()
    for taps, rules in (([], "bazaar"), (["By the book"], "book")):
        asha.page.goto("/")
        asha.field("Your name").fill("Asha")
        for label in taps:
            asha.choose(label)
        asha.press(way)
        assert options_of(asha, client) == {"rules": rules, "mode": "quick"}


def test_the_lobby_has_a_line_on_each_set_of_rules(devices, client):
    host = client.open_room(rules="bazaar")
    asha = devices.open().enter_lobby(host)
    expect(asha.page.get_by_role("radio", name="Bazaar Start with cities")).to_be_checked()
    asha.choose("By the book Start with cash")
    asha.wait_until(lambda: host.snapshot()["options"]["rules"] == "book")


def test_the_start_is_told_and_leaves_every_purse_as_the_engine_has_it(devices, client):
    host, _ = client.lobby(2, rules="bazaar")
    asha = devices.open(animations="normal").enter_lobby(host)
    asha.press("Start the game")
    expect(asha.page.locator(".dealt-start .cities > span")).to_have_count(6)
    expect(asha.cash(A)).to_have_text(f"₹{host.snapshot()['view']['players'][A]['cash']:,}")
    asha.page.keyboard.press("Escape")
    expect(asha.status).to_contain_text("The Lot: bid for")
    asha.reads("The bank dealt")
    asha.reads("as the Lot for Quarter 2.")


def test_the_next_lot_is_in_sight_and_its_auction_says_what_is_at_stake(seated):
    table = bazaar_game()
    for seat in range(4):
        table.set(seat, nudges=0)
    for _ in range(3):
        table.idle_turn()
    table.land_on(k.HOLD)
    asha, *_, last = seated(table, "short-phone")
    expect(asha.tile(k.SEOUL)).to_contain_text("the next Quarter’s Lot")
    asha.page.locator(".ribbon").click()
    expect(asha.sheet).to_contain_text("Next Quarter’s Lot: Seoul, list ₹220. Completes Tech Hubs for you.")
    asha.press("Close")
    answer(last, "end_turn")
    expect(asha.dock).to_contain_text("Completes Tech Hubs for you")
    asha.press("Write ₹330")
    expect(asha.dock).to_contain_text("₹110 over list: you may lose that in net worth")


@pytest.fixture
def within_reach(seated):
    table = Table()
    table.give(A, k.BENGALURU, k.SEOUL)
    table.give(B, k.SAN_FRANCISCO, mortgaged=True)
    table.land_on(k.HOLD)
    return seated(table, "short-phone")


def test_the_deal_room_opens_on_a_ready_made_offer_which_can_be_sent_as_it_is(within_reach):
    asha, bela, _ = within_reach
    [draft] = ok(asha.seat.get("/drafts"))["drafts"]
    asha.press("Deals")
    expect(asha.sheet).to_contain_text("Completes Tech Hubs for you, with ₹132 to lift before building")
    left = f"₹{1000 - draft['action']['give']['cash']:,}"
    asha.press(f"Send Leaves you {left}")
    expect(asha.button("Withdraw")).to_be_visible()
    answer(bela, "accept_offer")
    expect(asha.cash(A)).to_have_text(left)


def test_a_ready_made_offer_can_be_edited(within_reach):
    asha, *_ = within_reach
    asha.press("Deals", "Edit")
    asha.field("Cash you give").fill("333")
    asha.press("Send offer")
    asha.reads("You offered Bela ₹333 for San Francisco.")


@pytest.fixture
def about_to_roll(seated):
    """Asha's 4 and 6 will land her on Customs Hold, with nothing to choose. The page's time stands still."""

    def sit(nudges=0, stage=lambda table: None, **device):
        table = Table(nudges=nudges)
        stage(table)
        asha, bela, _ = seated(table, dice=[4, 6], clock=True, **{"automatic": True} | device)
        asha.stop_time()
        asha.page.keyboard.press("r")
        asha.pass_time_until("You rolled|end your turn")
        return asha, bela

    return sit


def has_waited(asha, bela):
    """Whether the table is still where it was, long after any countdown."""
    seq = bela.snapshot()["seq"]
    asha.pass_time(3_500)
    asha.expect_idle()
    return bela.snapshot()["seq"] == seq


def test_an_empty_turn_keeps_its_roll_and_ends_by_itself_after_a_countdown_each(about_to_roll):
    asha, bela = about_to_roll(nudges=1)
    expect(asha.button("Nudge to")).to_have_count(0)
    expect(asha.status).to_have_text("You rolled 10. Moving in 2…")
    asha.pass_time(2_000)
    asha.pass_time_until("end your turn")
    expect(asha.button("End turn")).to_contain_text("By itself in 3")
    expect(asha.dock).to_contain_text("Your Nudge was saved, since it would have gained little.")
    asha.pass_time(2_500)
    assert bela.snapshot()["waiting_on"] == [A]
    asha.pass_time(600)
    asha.pass_time_until("Bela to roll")


def test_a_tap_that_comes_just_too_late_does_not_answer_the_next_decision(about_to_roll):
    asha, bela = about_to_roll(nudges=1, stage=lambda table: table.set(A, position=8))
    asha.pass_time(2_000)
    asha.pass_time_until("Buy Jaipur")
    asha.button("Send to auction").dispatch_event("click")
    assert has_waited(asha, bela)
    asha.button("Send to auction").dispatch_event("click")
    asha.pass_time_until("Seal your bid")


@pytest.mark.parametrize("stop", [lambda page: page.mouse.click(5, 5), lambda page: page.keyboard.press("x")])
def test_any_tap_or_key_stops_the_countdown(about_to_roll, stop):
    asha, bela = about_to_roll()
    expect(asha.page.locator(".countdown")).to_be_attached()
    stop(asha.page)
    assert has_waited(asha, bela)


def test_a_nudge_that_does_not_matter_can_be_called_for(about_to_roll):
    asha, bela = about_to_roll(nudges=1)
    asha.page.get_by_role("button", name="Nudge…").dispatch_event("click")
    assert has_waited(asha, bela)
    asha.resume_time()
    asha.press("Nudge to 9")
    asha.reads("You landed on Kyoto.")


def test_a_turn_in_which_one_could_build_waits(about_to_roll):
    assert has_waited(*about_to_roll(stage=lambda table: table.give(A, *k.HARBOUR)))


def test_a_turn_waits_to_show_a_deal_that_has_come_within_reach(about_to_roll):
    def a_swap(table):
        table.give(A, k.BENGALURU, k.SEOUL, k.RIO)
        table.give(B, k.SAN_FRANCISCO, k.JAIPUR, k.NEW_ORLEANS)

    asha, bela = about_to_roll(stage=a_swap)
    asha.wait_until(lambda: asha.pass_time(1) or asha.button("See a deal").count())
    assert has_waited(asha, bela)
    asha.resume_time()
    circuit = asha.button("See a deal").locator("small").text_content().removeprefix("Complete ")
    asha.press("See a deal")
    expect(asha.page.locator(".offer").first).to_contain_text(f"Completes {circuit} for you")


def test_both_can_be_switched_off_in_the_menu(seated):
    asha, *_ = seated(Table(nudges=1), dice=[4, 6], automatic=True)
    asha.press("Menu")
    for label in ("End my turn", "Ask about a Nudge only"):
        asha.page.get_by_role("switch", name=label).uncheck()
    asha.page.reload()
    asha.press("Roll")
    expect(asha.button("Nudge to 9")).to_be_visible()
    asha.press("Keep")
    expect(asha.button("End turn")).to_be_visible()
    expect(asha.page.locator(".countdown")).to_have_count(0)


def test_karobar_as_the_evenings_next_game_is_bazaar_too(devices, client):
    host = client.open_room(game="karuba")
    ok(host.post("/start"))
    ok(host.act({"type": "resign"}))
    asha = devices.open().sit(host)
    asha.press("Another game", "On to Karobar")
    expect(asha.page.get_by_role("radio", name="Bazaar")).to_be_checked()
