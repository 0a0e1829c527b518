"""On the smallest phones, every plate can be read and every choice can be tapped."""

import pytest
from playwright.sync_api import expect

from app.bots.contract import Observation
from app.bots.karmaka import normal
from tests.browser.karmaka.scenes import SCENES, late_game
from tests.browser.karmaka.test_table import pick_up, take
from tests.browser.scenes import LONG_NAMES, Viewer
from tests.browser.support import reach
from tests.engine.karmaka.table import GAME, A, Table
from tests.support.client import ok
from tests.support.staging import stage

EITHER_WAY = reach.SMALL_PHONES + reach.SIDEWAYS
PARTS = {
    "html": ".table > *",
    ".board-frame": ":scope > *",
    ".life": ".nameplate, .counts > *, .meter, .remark, .fate",
    ".veil": ".card:not(.spread *), p",
    ".dock": ".options",
}


def spilling(page):
    return reach.spilling(page, PARTS)


def held(seen, card):
    pile = ".hand" if seen["view"]["question"].get("source", "hand") == "hand" else ".spread"
    return f"{pile} .held:has(use[href$='#{card}'])"


def targets(seen):
    """Every card that can be picked, or else a button for each answer."""
    cards = {held(seen, action["card"]) for action in seen["legal"] if "card" in action}
    return cards or [f".dock .options > :nth-child({place + 1})" for place in range(len(seen["legal"]))]


def as_the_bot_would(seen):
    return normal.choose(Observation(A, True, seen["view"], seen["legal"], GAME.data()))


def faults(player, **options):
    return reach.out_of_reach_on_phones(
        player.page, targets(player.seat.snapshot()), also=spilling, **options
    )


def suggest(player):
    player.press("Suggest a move")
    expect(player.button("Do it")).to_be_visible()


def test_through_a_whole_game_of_four(devices, server, client):
    state = Table.started(4, sides="teams").state
    seat, *_ = stage(server, client, state, names=LONG_NAMES[:4], bots=[1, 2, 3], seed="ab" * 32)
    ok(seat.patch("", table={"suggestions": True}))
    asha = devices.open("small-phone").sit(seat)
    for seen, action in reach.decisions(asha, as_the_bot_would):
        if seen["view"]["question"]["id"] % 8 == 0:
            suggest(asha)
        # The dock is at its tallest with a card picked up.
        if "card" in action:
            asha.page.locator(held(seen, action["card"])).first.dispatch_event("click")
        assert faults(asha) == []
    assert seat.snapshot()["result"]["reason"] == "transcendence"
    assert reach.out_of_reach_on_phones(asha.page, also=spilling) == []


@pytest.mark.parametrize(
    "scene", ["foresight", "duel", "aiming", "destiny", "peek", "offer", "rings", "ending", "recap"]
)
def test_in_a_crowded_position_either_way_round(devices, server, client, scene):
    page = devices.open("small-phone").page
    SCENES[f"karmaka-{scene}"](Viewer(page, server, client))
    assert reach.out_of_reach_on_phones(page, sizes=EITHER_WAY, also=spilling) == []


def test_with_a_long_hand_a_clock_a_suggestion_and_four_players_to_pick_from(seated):
    table = late_game()
    table.set(A, hand="destiny embody embody jubilee longevity peek spite stolen-dreams denial sowing")
    asha, *_ = seated(table, "small-phone", names=LONG_NAMES[:4])
    ok(asha.seat.patch("", table={"suggestions": True, "clock": "relaxed"}))
    expect(asha.page.get_by_role("timer")).to_be_visible()
    pick_up(asha, "destiny")
    suggest(asha)
    assert faults(asha, sizes=EITHER_WAY) == []
    take(asha, {"type": "play", "card": "longevity", "way": "ability"})
    assert faults(asha, sizes=EITHER_WAY) == []
    suggest(asha)
    assert faults(asha, sizes=EITHER_WAY) == []


def test_the_arrow_keys_bring_a_card_of_a_long_hand_into_view(seated):
    table = Table()
    table.set(A, hand=12)
    asha, _ = seated(table, "small-phone")
    asha.page.keyboard.press("ArrowLeft")
    expect(asha.page.locator(".hand .held").last).to_be_in_viewport(ratio=0.9)
