"""Answering ahead, so that a game over days need not wait."""

import re

from playwright.sync_api import expect

from tests.browser.karmaka import scenes as karmaka
from tests.browser.karobar.scenes import bazaar_game, stopped_at
from tests.browser.support.player import answer
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B
from tests.support.client import ok

YOUR_TURN = re.compile("Your turn")


def standing(seat):
    return ok(seat.get("/you"))["standing"]


def test_a_bid_on_the_lot_is_given_ahead_and_its_player_is_not_called(devices, staged):
    table = bazaar_game()
    for seat in range(4):
        table.set(seat, nudges=0)
    for _ in range(3):
        table.idle_turn()
    table.land_on(k.HOLD)
    table.stack_headlines("world-summit")
    seat, *rivals = staged(table)
    asha = devices.open().sit(seat)

    asha.page.locator(".ribbon").click()
    asha.press("Bid ahead on the Lot")
    expect(asha.sheet).to_contain_text("Your rivals cannot see it.")
    asha.field("Your bid").fill("305")
    asha.press("Seal")
    expect(asha.sheet).to_contain_text("Bid in steps of ₹10")
    asha.field("Your bid").fill("₹ 300")
    asha.press("Seal")
    expect(asha.sheet).to_contain_text("Your bid is ready. If you win, you pay at most ₹300")
    assert standing(seat) == {"lots": [{"space": k.SEOUL, "quarter": 5, "amount": 300}]}
    asha.press("Close", "Close")

    asha.page.evaluate("""() => {
      window.titles = [];
      const observer = new MutationObserver(() => titles.push(document.title));
      observer.observe(document.head, { subtree: true, childList: true });
    }""")
    answer(rivals[-1], "end_turn")
    expect(asha.dock).to_contain_text("You have answered ahead.")
    expect(asha.dock).not_to_have_class(re.compile("yours"))
    expect(asha.page.locator(f".envelopes [data-seat='{A}']")).to_contain_text("sealed")
    assert A not in rivals[0].snapshot()["view"]["question"]["sealed"]
    expect(asha.status).not_to_contain_text("You")
    expect(asha.dock.locator(".deadline")).to_contain_text("Due")
    assert not any(map(YOUR_TURN.search, asha.page.evaluate("titles")))

    asha.press("Change", "Take back")
    expect(asha.page.locator(f".envelopes [data-seat='{A}']")).to_contain_text("writing…")
    expect(asha.page).to_have_title(YOUR_TURN)
    asha.page.get_by_role("switch", name="Pass on all").click()
    expect(asha.page).not_to_have_title(YOUR_TURN)
    asha.page.get_by_role("switch", name="Airports").click()
    expect(asha.page.get_by_role("switch", name="Pass on all")).not_to_be_checked()
    every = {each["id"] for each in ok(seat.get("/you"))["standing_choices"]["pass_on"]}
    asha.wait_until(lambda: set(standing(seat)["pass_on"]) == every - {"airports"})


def test_a_player_with_standing_answers_is_still_asked_to_end_a_turn(devices, staged):
    """The server would end it for a player who is elsewhere, and so says that it does not wait for them."""
    seats = staged(stopped_at(k.HOLD, k.Table(nudges=1)))
    ok(seats[A].request("PUT", "/you/standing", {"standing": {"pass_on": ["airports"]}}))
    asha = devices.open().sit(seats[A])
    assert not ok(seats[A].get("/you"))["waits_for_you"]
    expect(asha.page).to_have_title(YOUR_TURN)
    expect(asha.button("End turn")).to_be_enabled()


def test_karmic_offers_and_rings_are_answered_ahead(devices, staged):
    seats = staged(karmaka.late_game(actor=B))
    asha = devices.open("short-phone").sit(seats[A])
    asha.press("Answer ahead")
    for group, choice in (("Every card", "Refuse"), ("Voyage", "Take"), ("Peek", "Ask me")):
        asha.sheet.get_by_role("group", name=group, exact=True).get_by_role("radio", name=choice).click()
    asha.page.get_by_role("switch", name="Spend rings to climb").click()
    asha.wait_until(lambda: standing(seats[A]).get("spend_rings"))
    cards = ok(seats[A].get("/you"))["standing_choices"]["offers"]["cards"]
    refused = {card: "refuse" for card in cards if card != "peek"}
    assert standing(seats[A])["offers"] == refused | {"voyage": "accept"}
