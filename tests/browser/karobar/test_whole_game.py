"""Three friends and a TV, from the home page to the Closing Bell, with nothing staged."""

import re

from playwright.sync_api import expect

from tests.browser.support.chromium import LAN_NAME
from tests.support.client import NAMES, Seat

USUAL = re.compile(
    "^(Roll|Keep|Buy for|Send to auction|Pass|Stay here|Fly to|Go to the Hold|Do nothing|Raise it for me"
    "|Declare bankruptcy|Print|End turn)"
)


def gather(devices, server, client):
    # The host is on the home network's name too, so that her link leads there.
    lan = f"http://{LAN_NAME}:{server.port}"
    asha, bela = devices.open(url=lan, animations="normal"), devices.open()
    chand = devices.open("small-phone", url=lan)
    asha.page.goto("/")
    asha.field("Your name").fill("Asha")
    asha.choose("By the book")
    asha.press("Open a room")
    expect(asha.field("Room link")).not_to_have_value("")
    link = asha.field("Room link").input_value()
    room = Seat(client, link.rpartition("/")[2])
    assert link == f"{lan}/r/{room.code}"
    for friend, name, address in [(bela, "Bela", f"/r/{room.code}"), (chand, "Chand", link)]:
        friend.page.goto(address)
        friend.take_a_seat(name)
        expect(friend.button("Leave your seat")).to_be_visible()
    assert chand.page.evaluate("isSecureContext") is False

    tv = devices.open("tv")
    tv.page.goto(f"/r/{room.code}/tv")
    expect(tv.page.locator(".seat")).to_contain_text(list(NAMES[:3]))
    asha.press("Start the game")
    for player in (asha, bela, chand, tv):
        player.seat = room
        expect(player.table).to_be_visible()
    return room, [asha, bela, chand], tv


def haggle_over_a_nudge(asha, chand):
    asha.press("Deals")
    asha.choose("Chand")
    asha.field("Cash you give").fill("30")
    asha.press("More: Nudges you get", "Send offer", "Close")
    expect(chand.button("Deals")).to_contain_text("1 to answer")
    chand.press("Deals", "Counter")
    chand.field("Cash you get").fill("45")
    expect(chand.sheet).to_contain_text("You give ₹50 in extras, and get ₹45")
    chand.press("Send counter", "Close")
    asha.reads("Chand countered, and offered you 1 Nudge for ₹45.")
    asha.catch_up().press("Deals", "Accept")
    expect(asha.sheet).to_have_count(0)
    chand.reads("A deal! You gave Asha 1 Nudge for ₹45.")
    expect(asha.cash(0)).to_have_text("₹955")


def borrow(bela):
    bela.press("Bank")
    expect(bela.sheet).to_contain_text("You would owe₹105")
    bela.press("Borrow ₹100", "Close")
    expect(bela.cash(1)).to_have_text("₹1,100")


def auction(players, decliner):
    players[decliner].press("Send to auction")
    for player, bid in zip(players, ("30", "50", "₹120"), strict=True):
        player.field("Your bid").fill(bid)
        player.press("Seal")
    for player in players:
        player.reads("bid ₹120")


def decide(player):
    choice = player.dock.get_by_role("button", name=USUAL, disabled=False)
    stay = player.button("Stay here")
    button = stay if stay.count() else choice.first
    label, asks_first = button.evaluate("(it) => [it.textContent, it.classList.contains('danger')]")
    button.click()
    if asks_first:
        expect(player.sheet).to_be_visible()
        player.press(USUAL.match(label)[0])
    if label.startswith("Declare bankruptcy"):
        player.reads("You went bankrupt.")
    player.expect_idle()


def test_a_quick_game_through_the_page(devices, server, client):
    room, players, tv = gather(devices, server, client)
    asha, bela, chand = players
    haggle_over_a_nudge(asha, chand)
    borrow(bela)

    auctioned, animated = None, True
    while (now := room.snapshot())["waiting_on"]:
        seat, question = now["waiting_on"][0], now["view"]["question"] or {}
        if animated and now["view"]["quarter"] > 1:
            asha.press("Menu")
            asha.choose("Off")
            asha.press("Close")
            animated = False
        players[seat].catch_up()
        # At list price the small bids below would not do.
        if question.get("kind") == "purchase" and auctioned is None and now["view"]["headline"] != "tech-ipo":
            auctioned = question["space"]
            auction(players, seat)
        else:
            decide(players[seat])

    sale = next(event for event in room.told("envelopes_opened") if event["space"] == auctioned)
    assert (sale["winner"], sale["price"]) == (2, 60)
    assert [event["counter"] for event in room.told("offer")] == [False, True]
    assert [event["offer"]["take"]["cash"] for event in room.told("deal")] == [45]
    assert (room.told("borrowed")[0]["seat"], room.told("borrowed")[0]["amount"]) == (1, 100)

    result = now["result"]
    assert (result["reason"], now["view"]["quarter"]) == ("closing_bell", 12)
    ranked = sorted(range(3), key=result["places"].__getitem__)
    totals = ["Bankrupt" if now["view"]["players"][s]["out"] else f"₹{result['scores'][s]:,}" for s in ranked]
    tv.press("See the table")
    for seat, screen in [*enumerate(players), (None, tv)]:
        reckoning = screen.page.get_by_role("region", name="The reckoning")
        expect(reckoning.locator(".who")).to_have_text(["You" if s == seat else NAMES[s] for s in ranked])
        expect(reckoning.locator(".total")).to_have_text(totals)
        screen.reads("The Closing Bell rang.")
