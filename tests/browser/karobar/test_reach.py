"""On the smallest phones, every choice in Karobar can be tapped."""

import pytest

from app.bots.contract import Observation
from app.bots.karobar import ROSTER
from app.engine.chance import HashChance
from tests.browser.karobar.scenes import SCENES
from tests.browser.scenes import LONG_NAMES, Viewer
from tests.browser.support import reach
from tests.engine.karobar.table import GAME, A
from tests.support.client import ok
from tests.support.staging import stage

PARTS = {
    "html": ".table > *",
    ".plate": ".cash, .worth > *",
    ".dock": ".options, .status, .queued-actions, .bid",
}
# The dock may lie over the foot of the board. Nothing there is a legal target: it only opens a card to read.
IGNORED = ("button.tile", "button.lot", "button.ribbon")


def faults(page):
    found = reach.out_of_reach_on_phones(page, also=lambda page: reach.spilling(page, PARTS))
    return [line for line in found if not any(f"a tap on {each}" in line for each in IGNORED)]


def as_the_bot_would(seen):
    return ROSTER.advise(Observation(A, True, seen["view"], seen["legal"], GAME.data())).action


def test_through_a_whole_game_of_six(devices, server, client):
    state, _ = GAME.start(6, {"rules": "bazaar", "mode": "quick"}, HashChance(b"reach"))
    seat, *_ = stage(server, client, state, names=LONG_NAMES[:6], bots=range(1, 6), seed="ab" * 32)
    ok(seat.patch("", table={"suggestions": True}))
    asha = devices.open("short-phone").sit(seat)
    for _ in reach.decisions(asha, as_the_bot_would):
        assert asha.dock.locator(".options .button, .bid .button").count()
        assert faults(asha.page) == []
    assert faults(asha.page) == []


@pytest.mark.parametrize(
    "scene",
    ["flight", "debt", "lot", "loan-due", "queued-in-doubt", "mortgaged-offer", "ready-made", "deal-room"],
)
def test_in_a_crowded_position(devices, server, client, scene):
    page = devices.open("short-phone").page
    SCENES[scene](Viewer(page, server, client))
    assert faults(page) == []
