"""Coming back to games over days: which tables wait, what was missed, and on to the next."""

import re

from playwright.sync_api import expect

from tests.browser.days.scenes import second_seat_to_roll
from tests.browser.karmaka import scenes as karmaka
from tests.browser.karuba import scenes as karuba
from tests.browser.support.player import answer
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, Table
from tests.support.client import ok
from tests.support.staging import cookie

DAY = 24 * 60 * 60
RECORD_BADGE = "navigator.setAppBadge = async (count) => { window.badge = count; };"
SHOW_AGAIN = "document.dispatchEvent(new Event('visibilitychange'))"


def test_the_tables_that_wait_come_first_and_lead_to_one_another(devices, server, staged):
    sooner = staged(Table())
    server.pass_time(3600)
    later, resting = staged(karuba.late_game()), staged(second_seat_to_roll())
    asha = devices.open(fresh=True)
    asha.page.add_init_script(RECORD_BADGE)
    asha.page.context.add_cookies([cookie(seats[A], server.url) for seats in (sooner, later, resting)])
    asha.page.goto("/")
    rows = asha.page.locator(".tables li")
    expect(rows).to_contain_text([sooner[A].code, later[A].code, resting[A].code])
    expect(rows).to_contain_text(["Move by", "Move by", "Bela has until"])
    expect(asha.page).to_have_title(re.compile(r"^\(2\) "))

    ok(resting[B].act({"type": "offer", "to": A, "give": {"cash": 200}, "take": {"deeds": [k.PORTO]}}))
    asha.page.evaluate(SHOW_AGAIN)
    expect(rows.last).to_contain_text("An offer for you")
    expect(asha.page).to_have_title(re.compile(r"^\(3\) "))
    assert asha.page.evaluate("badge") == 3

    asha.visit(later[A])
    asha.page.wait_for_function("() => window.badge === 3")
    next_table = asha.page.get_by_role("link", name="Next table")
    expect(next_table).to_have_count(0)
    answer(later[A], "pass")
    expect(next_table).to_contain_text("2 are waiting")
    expect(next_table).to_have_attribute("href", f"/r/{sooner[A].code}")
    assert asha.page.evaluate("badge") == 2


def test_what_was_missed_is_told_once_and_not_on_a_reload(devices, staged):
    table = Table()
    table.give(B, k.PORTO)
    seat, bela, _ = staged(table)
    ok(bela.post("/chat", text="Old news"))
    offer = {"type": "offer", "to": B, "give": {"cash": 300}, "take": {"deeds": [k.PORTO]}}
    ok(seat.act(offer))
    answer(bela, "accept_offer")
    ok(bela.act({"type": "offer", "to": A, "give": {"cash": 50}, "take": {"deeds": [k.PORTO]}}))
    ok(bela.post("/chat", text="<b>Sell</b> it back?"))

    asha = devices.open().sit(seat)
    cash = table.cash(A)
    expect(asha.sheet.get_by_role("listitem")).to_contain_text(
        [
            "A deal!",
            "Bela offers you ₹50 for Porto.",
            f"Your cash went from ₹{cash:,} to ₹{cash - 300:,}.",
            "You got Porto.",
            "Bela: <b>Sell</b> it back?",
        ]
    )
    expect(asha.sheet).not_to_contain_text("Old news")

    asha.page.reload(wait_until="networkidle")
    asha.catch_up()
    expect(asha.page.get_by_role("dialog")).to_have_count(0)
    ok(bela.post("/chat", text="Seen at the table"))
    asha.catch_up().page.goto("about:blank")
    ok(bela.post("/chat", text="Missed"))
    asha.visit(seat)
    expect(asha.sheet.get_by_role("listitem")).to_have_text(["Bela: Missed"])

    # One message came while she was at the table, and she has not opened the chat.
    asha.press("To the table")
    expect(asha.button("Chat")).to_contain_text("2")
    asha.press("Chat", "Close")
    asha.page.goto("about:blank")
    ok(bela.post("/chat", text="Read in the summary"))
    asha.visit(seat).press("To the table")
    expect(asha.button("Chat")).to_have_text("Chat")

    asha.press("Menu", "Step away")
    expect(asha.sheet).to_contain_text("Let a bot play for you?")
    assert not seat.snapshot()["seats"][A]["stand_in"]
    asha.press("Use a stand-in")
    expect(asha.dock).to_contain_text("A stand-in is playing for you.")


def test_a_player_is_told_what_a_missed_deadline_cost(devices, server, staged):
    table = Table()
    table.land_on(k.PORTO)
    karobar, bela, chand = staged(table)
    island, cards = staged(karuba.late_game())[A], staged(karmaka.late_game(actor=A))[A]
    server.pass_time(DAY + 60)
    asha = devices.open()
    for seat, cost in (
        (island, "You passed in 1 round, and lost its tile."),
        (cards, "You passed."),
        (karobar, "You sent Porto to auction."),
    ):
        expect(asha.sit(seat).sheet.get_by_role("listitem")).to_contain_text(["Your time ran out", cost])

    asha.page.goto("about:blank")
    for seat, amount in ((karobar, 20), (bela, 40), (chand, 50)):
        answer(seat, "bid", amount=amount)
    asha.visit(karobar)
    expect(asha.sheet).to_contain_text("you bid ₹20")
    expect(asha.sheet.get_by_role("listitem").filter(has_text="won Porto")).to_have_count(1)
    expect(asha.sheet).not_to_contain_text("got Porto")
