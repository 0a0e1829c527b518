"""The dock says what the goal is, what a decision is about, and what has been done to you."""

from playwright.sync_api import expect

from tests.browser.help.scenes import after_a_bad_round, beaten_to_a_temple
from tests.browser.scenes import Recorded
from tests.browser.support.player import answer
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, Table
from tests.support.client import ok
from tests.support.staging import stage


def sit(devices, server, client, table):
    seats = stage(server, client, table.state, names=None, events=table.history)
    return devices.open("short-phone").sit(seats[A]), *seats[1:]


def test_a_tip_that_has_gone_can_be_called_back_with_the_goal_and_the_words(devices, server, client):
    asha = devices.open("short-phone")
    for tips in (1, 0):
        table = Table(2)
        table.land_on(k.JAIPUR)
        asha.sit(stage(server, client, table.state)[A])
        expect(asha.dock.get_by_role("note")).to_have_count(tips)
    expect(asha.dock).to_contain_text("Richest wins in 11 more Quarters · You: joint 1st, ₹1,000")
    expect(asha.status.get_by_role("link")).to_have_text("auction")
    asha.press("Tips and game words")
    expect(asha.sheet.get_by_role("note")).to_contain_text("earns rent")
    expect(asha.sheet).to_contain_text("after Quarter 12")
    expect(asha.sheet.get_by_role("term").first).to_have_text("Auction")


def test_rent_and_a_lost_auction_stay_in_sight_with_their_reasons(devices, server, client):
    asha, *_ = sit(devices, server, client, after_a_bad_round())
    lines = asha.page.get_by_role("region", name="Since your last roll").get_by_role("listitem")
    expect(lines).to_have_count(2)
    expect(lines.first).to_contain_text("₹192 rent for Barcelona. Why: Shop, Endless Summer ×2.")
    expect(lines.last).to_contain_text("won Paris for ₹210: ₹260 beat your ₹200.")
    expect(lines.last).to_be_in_viewport()
    expect(asha.dock).to_contain_text("You: 2nd")


def test_a_rivals_new_buildings_stay_in_sight_with_a_line_for_each_city(devices, server, client):
    table = Recorded(2)
    table.give(B, k.PORTO, k.KOCHI)
    for city in (k.PORTO, k.KOCHI, k.PORTO):
        table.act(B, "build", space=city)
    asha, _ = sit(devices, server, client, table)
    lines = asha.page.get_by_role("region", name="Since your last roll").get_by_role("listitem")
    expect(lines).to_contain_text(["built a Shop in Kochi", "built a Block in Porto"])
    expect(lines).to_have_count(2)


def test_a_headline_names_your_deeds_until_you_roll(devices, server, client):
    table = Recorded(2, "classic")
    table.give(A, k.JAIPUR, k.PARIS)
    table.idle_turn()
    table.land_on(k.HOLD)
    table.stack_headlines("festival-season")
    table.set(A, position=k.HOLD - 3)
    first, rival = stage(server, client, table.state, events=table.history, dice=(1, 2))
    asha = devices.open("short-phone").sit(first)
    answer(rival, "end_turn")
    expect(asha.dock).to_contain_text("Festival Cities rent ×2. You own Jaipur.")
    expect(asha.dock).to_contain_text("Last one not bankrupt wins")
    asha.press("Roll")
    expect(asha.dock).not_to_contain_text("You own")


def test_karuba_says_what_a_rival_has_left_at_a_temple_until_you_move(devices, server, client):
    table = beaten_to_a_temple()
    asha, rival = sit(devices, server, client, table)
    expect(asha.dock).to_contain_text("artifact worth 5. The next is worth 3.")
    expect(asha.dock).to_contain_text(f"{36 - table.round} tiles left")
    for seat in (asha.seat, rival):
        ok(seat.act({"type": "pass", "round": table.round}))
    expect(asha.catch_up().dock).not_to_contain_text("The next is worth")
