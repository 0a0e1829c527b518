"""Playing with no pointer, by roles and accessible names alone."""

import re

from playwright.sync_api import expect

from tests.browser.support.player import starting
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, Table
from tests.support.client import Seat

KEYS = {"Roll": "r", "Keep": " ", "Buy for": "b", "Send to auction": "a", "End turn": "e"}
BY_TAB = ("Pass", "Stay", "Fly", "Go to the Hold", "Do nothing", "Raise it", "Declare bankruptcy", "Print")
EVERY_KEY = (" ", "r", "ArrowLeft", "ArrowRight", "b", "a", "e", "Enter")


def tab_to(page, target):
    expect(target).to_be_visible()
    for _ in range(40):
        if target.evaluate("(target) => target === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reaches {target}")


def enter_on(page, target):
    tab_to(page, target)
    page.keyboard.press("Enter")


def decide(asha):
    """Makes the next decision and gives its name, or None at the end of the game."""
    page, dock = asha.page, asha.dock
    asha.expect_idle()
    decision = dock.get_by_role(
        "button", name=re.compile(f"^({'|'.join([*KEYS, *BY_TAB, 'See the board'])})")
    )
    expect(decision.first).to_be_visible()
    names = re.findall(r'button "(.*)"(?!.*disabled)', dock.aria_snapshot())
    name = next((known for known in [*KEYS, *BY_TAB] for name in names if name.startswith(known)), None)
    if name in KEYS:
        page.keyboard.press(KEYS[name])
    elif name:
        enter_on(page, dock.get_by_role("button", name=starting(name)).first)
    if name == "Declare bankruptcy":
        enter_on(page, page.get_by_role("dialog").get_by_role("button", name=name))
        expect(page.get_by_role("log")).to_contain_text("You went bankrupt.")
    return name


def test_a_whole_game_by_keyboard_against_a_bot(devices, client):
    asha = devices.open()
    page = asha.page
    page.goto("/")
    tab_to(page, asha.field("Your name"))
    page.keyboard.type("Asha\n")
    enter_on(page, page.get_by_role("button", name="Add a bot", exact=True))
    enter_on(page, page.get_by_role("button", name="Start the game", disabled=False))
    expect(asha.dock).to_be_focused()

    decisions = []
    while decision := decide(asha):
        decisions.append(decision)
        assert page.evaluate("document.activeElement !== document.body"), f"{decision} lost the focus"

    room = Seat(client, page.url.rpartition("/")[2])
    result = room.snapshot()["result"]
    assert decisions.count("Roll") == sum(event["seat"] == A for event in room.told("rolled")) > 0
    winner = page.get_by_role("region", name="The reckoning").get_by_role("heading")
    expect(winner).to_contain_text("You" if A in result["winners"] else "wins!")
    expect(page.get_by_role("log", name="Announcements")).to_contain_text(winner.text_content())


def test_the_keys_roll_nudge_buy_and_send_to_auction(seated):
    table = Table(nudges=3)
    table.set(A, position=k.HOLD)
    asha, *_ = seated(table, dice=[4, 4, 1, 2])
    for key, line in [
        (" ", "You rolled 4 and 4"),
        ("ArrowRight", "You landed on Rio de Janeiro."),
        ("B", "You bought Rio de Janeiro"),
        ("r", "You rolled 1 and 2"),
        ("ArrowLeft", "You landed on Bengaluru."),
        ("a", "You sent Bengaluru to auction."),
    ]:
        asha.page.keyboard.press(key)
        asha.reads(line)
        asha.expect_idle()


def test_space_keeps_the_roll_and_enter_or_e_ends_the_turn(seated):
    for key in ("Enter", "e"):
        table = Table(nudges=1)
        table.land_on(k.HOLD)
        asha, *_ = seated(table)
        asha.page.keyboard.press(" ")
        expect(asha.button("End turn")).to_be_visible()
        asha.page.keyboard.press(key)
        expect(asha.status).to_have_text("Bela to roll")


def test_a_key_that_is_held_down_acts_once(seated):
    table = Table()
    table.set(A, position=k.DUTY)
    asha, *_ = seated(table, dice=[3, 3])
    tab_to(asha.page, asha.button("Roll"))
    asha.page.keyboard.down("Enter")
    expect(asha.status).to_have_text("Doubles! Roll again")
    asha.expect_idle()
    asha.page.keyboard.down("Enter")
    asha.page.keyboard.up("Enter")
    asha.expect_idle()
    assert len(asha.seat.told("rolled")) == 1


def test_no_key_fires_while_typing(seated):
    asha, *_ = seated(Table(nudges=1), dice=[4, 5])
    for decision in ("Roll", "Keep", "Buy for", "End turn"):
        expect(asha.button(decision)).to_be_visible()
        before = asha.seat.snapshot()["seq"]
        asha.press("Deals")
        asha.field("Cash you give").fill("")
        for key in EVERY_KEY:
            asha.page.keyboard.press(key)
        expect(asha.field("Cash you give")).to_have_value(" rbae")
        asha.expect_idle()
        assert asha.seat.snapshot()["seq"] == before
        asha.press("Close", decision)


def test_the_keys_do_not_take_letters_or_the_caret_from_a_bid(seated):
    table = Table()
    table.auction(k.JAIPUR)
    asha, *_ = seated(table)
    tab_to(asha.page, asha.field("Your bid"))
    asha.page.keyboard.type("Rs 1 00")
    expect(asha.field("Your bid")).to_have_value("Rs 1 00")


def test_the_keys_can_be_switched_off(seated):
    asha, *_ = seated(Table())
    asha.press("Menu")
    asha.page.get_by_role("switch", name="Keyboard shortcuts").click()
    asha.press("Close")
    expect(asha.dock.locator("kbd")).to_have_count(0)
    asha.page.keyboard.press("r")
    asha.expect_idle()
    assert asha.seat.told("rolled") == []


def test_space_still_rolls_after_a_sheet_was_opened_with_the_mouse(seated):
    asha, *_ = seated(Table(), dice=[4, 6])
    asha.press("Bank", "Close")
    expect(asha.dock).to_be_focused()
    asha.page.keyboard.press(" ")
    asha.reads("You rolled 4 and 6")
