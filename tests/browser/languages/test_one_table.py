"""An English laptop, a Hindi phone and an Urdu phone play each game to its end at one table."""

import re

import pytest
from playwright.sync_api import expect

from app.translations.languages import LANGUAGES
from tests.browser.karmaka import test_table as karmaka
from tests.browser.karuba import test_table as karuba
from tests.browser.support import lettering
from tests.support.client import Seat

DEVICES = {"en": ("laptop", "Asha"), "hi": ("short-phone", "नानी"), "ur": ("short-phone", "دادا")}
SCRIPTS = {
    "en": "[A-Za-z]{4}",
    "hi": "[\u0900-\u097f]{3} [\u0900-\u097f]",
    "ur": "[\u0600-\u06ff]{2} [\u0600-\u06ff]",
}
LATIN_NAMES = ("Asha", "Karavan", "Safari", "Chrome", "Firefox")
BIDS = {"en": "₹20", "hi": "३०", "ur": "۴۰"}
USUAL = ("Roll", "Keep", "Buy for", "Send to auction", "Pass", "Stay here", "Fly to", "Go to the Hold")
USUAL += ("Do nothing", "Raise it for me", "Declare bankruptcy", "Print", "End turn")


def bids_made(seat):
    opened = [bid for event in seat.told("envelopes_opened") for bid in event["bids"]]
    return {bid["seat"]: bid["amount"] for bid in opened if bid["amount"]}


def play_karobar(player):
    """Bids once, in the digits of the player's own script, and otherwise takes the first usual button."""
    seen = player.catch_up().seat.snapshot()
    bid = next((action for action in seen["legal"] if action["type"] == "bid"), None)
    if bid and bid["amount"] <= 20 and not bids_made(player.seat):
        player.field("Your bid").fill(BIDS[player.language.code])
        player.press("Seal")
    else:
        usual = re.compile("|".join(player.named(words).pattern for words in USUAL))
        going_out = any(action["type"] == "declare_bankruptcy" for action in seen["legal"])
        player.dock.get_by_role("button", name=usual, disabled=False).first.click()
        if going_out:
            player.press("Declare bankruptcy")
    player.expect_no_refusal()


MOVES = {
    "karobar": play_karobar,
    "karuba": karuba.play_as_the_bot_would,
    "karmaka": karmaka.play_as_the_bot_would,
}


def gather(devices, client, game):
    """Each browser's own language chooses its page's."""
    players = [
        devices.open(screen, locale=f"{code}-IN").reading(LANGUAGES.by_code[code])
        for code, (screen, _) in DEVICES.items()
    ]
    host = players[0]
    host.page.goto(f"/?game={game}")
    host.field("Your name").fill("Asha")
    host.press("Open a room")
    host.page.locator(".seats").wait_for()
    code = host.page.url.rpartition("/")[2]
    for count, guest in enumerate(players[1:], 2):
        guest.page.goto(f"/r/{code}")
        guest.take_a_seat(DEVICES[guest.language.code][1])
        expect(guest.page.locator(".seat:not(.free)")).to_have_count(count)
    host.press("Start the game")
    for player in players:
        expect(player.table).to_be_visible()
        player.seat = Seat(client, code, player.token())
    return Seat(client, code), players


@pytest.mark.parametrize("game", MOVES)
def test_a_whole_game_in_three_languages(devices, client, game):
    room, players = gather(devices, client, game)
    while waiting_on := room.snapshot()["waiting_on"]:
        MOVES[game](players[waiting_on[0]])

    for player in players:
        code = player.catch_up().language.code
        expect(player.log).to_contain_text(re.compile(SCRIPTS[code]))
        expect(player.log).to_contain_text("Asha" if code != "en" else "नानी")
        if code != "en":
            assert lettering.untranslated(player.page, LATIN_NAMES) == []
        if game == "karuba":
            assert room.told("artifact")
            scores = sorted(room.snapshot()["result"]["scores"], reverse=True)
            totals = player.page.get_by_role("region", name=player.named("Final scores")).locator(".total")
            expect(totals).to_have_text(list(map(str, scores)))
    if game == "karobar":
        assert bids_made(room) == {0: 20, 1: 30, 2: 40}
