"""On the smallest phones, all of the island can be seen and every choice can be tapped."""

import pytest
from playwright.sync_api import expect

from app.bots.contract import Observation
from app.bots.karuba import normal
from tests.browser.karuba.scenes import SCENES, late_game
from tests.browser.karuba.test_table import square
from tests.browser.scenes import LONG_NAMES, Viewer
from tests.browser.support import reach
from tests.engine.karuba.table import GAME, A, Table
from tests.support.client import ok
from tests.support.staging import stage

PARTS = {"html": ".table > *", ".board-frame": ".own", ".plate": ".winnings > *", ".dock": ".options"}
HIDDEN_PART = """() => {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const [island, dock] = [box(".own"), box(".dock")];
  return [
    dock.top < island.bottom - 1 && dock.left < island.right - 1 && "the dock covers the island",
    !document.querySelector(".own .bearing").checkVisibility() && "the cells have no labels",
  ].filter(Boolean);
}"""


def hidden(page):
    return reach.spilling(page, PARTS) + page.evaluate(HIDDEN_PART)


def squares(seen, action):
    """Those that are tapped for it, in order."""
    match action:
        case {"type": "pick", "beach": beach, "jungle": jungle}:
            return [f"beach {beach}", f"jungle {jungle}"]
        case {"type": "place", "cell": cell}:
            return [cell]
        case {"type": "move", "colour": colour, "to": to}:
            place = seen["view"]["islands"][A]["explorers"][colour]
            return [
                f"{colour} beach" if place == "beach" else place,
                f"{colour} temple" if to == "temple" else to,
            ]
    return []


def targets(seen):
    return {f"[data-square='{name}']" for action in seen["legal"] for name in squares(seen, action)}


def as_the_bot_would(seen):
    return normal.choose(Observation(A, True, seen["view"], seen["legal"], GAME.data()))


def faults(player, **options):
    return reach.out_of_reach_on_phones(player.page, targets(player.seat.snapshot()), also=hidden, **options)


def suggest(player):
    player.press("Suggest a move")
    expect(player.button("Do it")).to_be_visible()
    if player.seat.get("/suggestion").json()["action"]["type"] != "pass":
        expect(player.page.locator(".squares .suggested").first).to_be_visible()


def test_through_a_whole_game_of_four(devices, server, client):
    state = Table.started(4, setup="chosen").state
    seat, *_ = stage(server, client, state, names=LONG_NAMES[:4], bots=[1, 2, 3], seed="ab" * 32)
    ok(seat.patch("", table={"suggestions": True}))
    asha = devices.open("small-phone").sit(seat)
    for seen, action in reach.decisions(asha, as_the_bot_would):
        if seen["view"]["round"] % 9 == 4:
            suggest(asha)
        # Mostly with the choice drafted, when the dock has more to say.
        if seen["view"]["round"] % 3 != 1:
            for name in squares(seen, action):
                square(asha, name).dispatch_event("click")
        assert faults(asha) == []
    assert seat.told("artifact")
    assert faults(asha) == []


@pytest.mark.parametrize("scene", ["setup", "round-of-eight", "cutting-off", "chosen", "scores"])
def test_in_a_crowded_position_either_way_round(devices, server, client, scene):
    page = devices.open("small-phone").page
    SCENES[f"karuba-{scene}"](Viewer(page, server, client))
    assert reach.out_of_reach_on_phones(page, sizes=reach.SMALL_PHONES + reach.SIDEWAYS, also=hidden) == []


def test_with_three_artifacts_a_clock_and_a_suggestion(seated):
    table = late_game()
    table.state.islands[A].artifacts = {"blue": 5, "brown": 4, "purple": 3}
    asha, *_ = seated(table, "small-phone", names=LONG_NAMES[:4])
    ok(asha.seat.patch("", table={"suggestions": True, "clock": "relaxed"}))
    expect(asha.page.get_by_role("timer")).to_be_visible()
    sizes = (
        {"width": 360, "height": 640},
        {"width": 390, "height": 844},
        *reach.SMALL_PHONES,
        *reach.SIDEWAYS,
    )
    assert faults(asha, sizes=sizes) == []
    suggest(asha)
    assert faults(asha, sizes=sizes) == []
    ok(asha.seat.patch("", table={"paused": True}))
    expect(asha.button("Go on")).to_be_visible()
    assert faults(asha, sizes=sizes) == []


def test_the_squares_are_a_finger_wide_where_the_screen_is_wide_enough(seated):
    asha, *_ = seated(late_game(), "small-phone")
    asha.page.set_viewport_size(reach.SMALL_PHONES[0])
    assert asha.page.locator("[data-square='C3']").bounding_box()["height"] >= 44
