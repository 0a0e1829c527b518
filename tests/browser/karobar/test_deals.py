"""The Deal Room, and the actions that wait for a roll to be settled."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import answer
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C, Table
from tests.support.client import ok


def test_an_offer_of_a_free_passage_is_valued_sent_and_used(seated):
    table = Table(first=B)
    table.give(A, k.PARIS, k.PORTO)
    table.give(B, k.KOCHI)
    table.set(B, position=k.LOUNGE)
    asha, bela, _ = seated(table, "small-phone", dice=[3, 4])
    asha.press("Deals")
    asha.choose("Write an offer")
    asha.expect_dark("Send offer", "Put something on at least one side.")
    asha.page.get_by_label("Free Passage you give").select_option(label="Paris")
    asha.press("More: Free landings on Paris", "Kochi")
    expect(asha.sheet).to_contain_text("You give ₹52 in extras, and get ₹80")
    expect(asha.sheet).to_contain_text("Completes Harbour Towns for you")
    asha.press("Send offer")
    expect(asha.button("Withdraw")).to_be_visible()
    answer(bela, "accept_offer")
    answer(bela, "roll")
    asha.reads("A deal! You gave Bela 2 free landings on Paris for Kochi.")
    asha.reads("Bela saved ₹26 at Paris with a Free Passage, with 1 landing left.")


def test_an_offer_says_why_it_cannot_be_sent(seated):
    table = Table()
    table.give(A, *k.HARBOUR, buildings=1)
    asha, *_ = seated(table)
    asha.press("Deals")
    for cash, why in [("a lot", "Type cash as a whole number"), ("₹1,200", "more than that player has")]:
        asha.field("Cash you give").fill(cash)
        asha.expect_dark("Send offer", why)
    asha.press("Clear", "Porto")
    asha.expect_dark("Send offer", "A Circuit with buildings can only change hands whole.")


def test_a_chip_that_is_cleared_before_the_next_redraw_is_not_left_picked(seated):
    table = Table()
    table.give(A, k.PARIS)
    asha, *_ = seated(table)
    asha.press("Deals")
    both = [asha.button(name).element_handle() for name in ("Paris", "Clear")]
    asha.page.evaluate("buttons => buttons.forEach((button) => button.click())", both)
    expect(asha.button("Paris")).to_have_attribute("aria-pressed", "false")


def test_a_declined_offer_is_called_yours(seated):
    table = Table()
    table.offer(A, B, {"cash": 10}, {})
    asha, bela, _ = seated(table)
    answer(bela, "decline_offer")
    asha.reads("Bela declined your offer.")


def test_the_deal_room_tells_what_became_of_your_offer(seated):
    table = Table()
    table.offer(A, B, {"cash": 10}, {})
    asha, bela, _ = seated(table)
    asha.press("Deals")
    asha.choose("Open offers")
    answer(bela, "decline_offer")
    expect(asha.sheet).to_contain_text("Bela declined your offer. No offers are open.")


def test_a_counter_starts_from_the_offer(seated):
    table = Table()
    table.give(A, k.PARIS)
    table.offer(C, A, {"cash": 200}, {"deeds": [k.PARIS]})
    asha, *_ = seated(table)
    asha.press("Deals", "Counter")
    expect(asha.page.get_by_role("radio", name="Chand")).to_be_checked()
    expect(asha.button("Paris")).to_have_attribute("aria-pressed", "true")
    expect(asha.field("Cash you get")).to_have_value("200")
    asha.field("Cash you get").fill("३००")
    expect(asha.sheet).to_contain_text("You give ₹260, and get ₹300")
    asha.button("Send counter").dblclick()
    asha.reads("You countered, and offered Chand Paris for ₹300.")
    asha.press("Withdraw")
    expect(asha.sheet).to_contain_text("No offers are open.")
    asha.expect_no_refusal()


def test_a_lopsided_deal_is_stamped_and_asks_first(seated):
    table = Table()
    table.give(A, k.TOKYO)
    table.offer(B, A, {"cash": 10}, {"deeds": [k.TOKYO]})
    asha, bela, _ = seated(table)
    asha.press("Deals")
    expect(asha.sheet.get_by_text("Lopsided")).to_be_visible()
    asha.press("Accept")
    expect(asha.sheet).to_contain_text("(worth ₹400), and get ₹10 (worth ₹10).")
    asha.press("Think again")
    asha.expect_idle()
    assert bela.told("deal") == []
    asha.press("Accept", "Accept")
    expect(asha.tile(k.TOKYO)).to_contain_text("owned by Bela")


def test_an_offer_is_announced_and_can_be_declined_while_ones_own_roll_is_being_shown(seated):
    asha, bela, _ = seated(Table(), dice=[4, 6], animations="normal", clock=True)
    ok(bela.act({"type": "offer", "to": A, "take": {"cash": 5}}))
    expect(asha.button("Deals")).to_contain_text("1 to answer")
    expect(asha.page.get_by_role("log")).to_contain_text("Bela offered you nothing for ₹5.")
    ok(asha.seat.patch("", table={"suggestions": True}))
    asha.press("Suggest a move")
    expect(asha.dock).to_contain_text("Bela offered you nothing for ₹5. Lopsided! Decline the offer")
    asha.stop_time()
    asha.press("Roll")
    asha.pass_time_until("You roll…")
    asha.press("Deals", "Decline")
    asha.resume_time()
    asha.reads("You declined the offer from Bela.")


def send(asha):
    asha.press("Deals")
    asha.choose("Write an offer")
    asha.choose("Bela")
    asha.field("Cash you give").fill("40")
    asha.press("Send offer")


def accept(asha):
    asha.press("Deals", "Accept")


def build(asha):
    asha.press("Deeds", "Build a Shop, Porto")


QUEUED = {
    send: ("Your offer to Bela", "You offered Bela ₹40 for nothing."),
    accept: ("Accepting the offer", "A deal! Chand gave you Kyoto for ₹100."),
    build: ("Build a Shop, Porto", "You built a Shop in Porto."),
}
every_queued_action = pytest.mark.parametrize("enqueue", QUEUED)


@pytest.fixture
def mid_roll(seated):
    """Bela is deciding whether to buy Jaipur."""
    table = Table(first=B)
    table.give(A, *k.HARBOUR)
    table.give(C, k.KYOTO)
    table.offer(C, A, {"deeds": [k.KYOTO]}, {"cash": 100})
    table.land_on(k.JAIPUR)
    return seated(table)


@every_queued_action
def test_a_queued_action_waits_in_sight_can_be_cancelled_and_goes_once_the_roll_is_settled(mid_roll, enqueue):
    (asha, bela, _), (label, line) = mid_roll, QUEUED[enqueue]
    enqueue(asha)
    expect(asha.sheet).to_contain_text(f"{label} waits until the roll is settled.")
    asha.press("Cancel")
    expect(asha.page.locator(".queued-actions")).to_have_count(0)
    asha.press("Close")
    enqueue(asha)
    asha.press("Close")
    expect(asha.dock).to_contain_text(f"{label} waits until the roll is settled.")
    answer(bela, "buy")
    asha.reads(line)
    expect(asha.page.locator(".queued-actions")).to_have_count(0)
    asha.expect_no_refusal()


def test_cancelled_actions_are_never_sent(mid_roll):
    asha, bela, _ = mid_roll
    for enqueue in QUEUED:
        enqueue(asha)
        asha.press("Cancel", "Close")
    answer(bela, "buy")
    settled = bela.snapshot()["seq"]
    asha.catch_up().expect_idle()
    assert bela.snapshot()["seq"] == settled


@pytest.mark.parametrize(
    ("enqueue", "why"),
    [
        (send, "more than that player has"),
        (accept, "more than that player has"),
        (build, "do not have the cash"),
    ],
    ids=["send", "accept", "build"],
)
def test_a_queued_action_that_is_no_longer_valid_says_why(mid_roll, enqueue, why):
    asha, bela, chand = mid_roll
    enqueue(asha)
    asha.press("Close")
    answer(bela, "decline")
    answer(bela, "bid", amount=990)
    answer(chand, "pass")
    asha.field("Your bid").fill("1000")
    asha.press("Seal")
    expect(asha.toast).to_contain_text(QUEUED[enqueue][0])
    expect(asha.toast).to_contain_text(why)
    expect(asha.cash(A)).to_have_text("₹0")
    expect(asha.page.locator(".queued-actions")).to_have_count(0)


def test_a_building_ordered_while_ones_own_dice_tumble_is_not_lost(seated):
    table = Table()
    table.give(A, *k.HARBOUR)
    asha, *_ = seated(table, dice=[4, 5], animations="normal", clock=True)
    asha.stop_time()
    asha.press("Roll")
    asha.pass_time_until("You roll…")
    build(asha)
    asha.resume_time()
    expect(asha.sheet).to_contain_text("Build a Shop, Porto waits until the roll is settled.")
    asha.press("Close", "Buy for ₹120")
    asha.reads("You built a Shop in Porto.")


def test_the_deal_room_makes_way_for_an_accepted_deal(seated):
    table = Table()
    table.offer(B, A, {"cash": 100})
    asha, *_ = seated(table)
    asha.press("Deals", "Accept")
    expect(asha.page.get_by_role("dialog", name="Accept a Lopsided deal?")).to_be_visible()
    asha.press("Accept")
    asha.reads("A deal!")
    expect(asha.page.get_by_role("dialog")).to_have_count(0)


def test_a_half_written_offer_outlasts_a_reload(seated):
    asha, *_ = seated(Table())
    asha.press("Deals")
    asha.field("Cash you give").fill("₹120")
    asha.page.reload()
    asha.press("Deals")
    expect(asha.field("Cash you give")).to_have_value("₹120")
