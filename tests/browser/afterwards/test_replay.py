"""A finished game, played again on the real table."""

import json
import re

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.shell.test_screens import faults
from tests.records.played import Played
from tests.support.client import NAMES, ok


def open_replay(devices, room, query="", **device):
    viewer = devices.open(**device)
    viewer.page.goto(f"/r/{room.code}/replay{query}")
    viewer.table.wait_for()
    return viewer


def expect_step(viewer, step):
    expect(viewer.table).to_have_attribute("data-seq", str(step + 1))
    expect(viewer.page.get_by_role("slider", name="Step")).to_have_value(str(step))


def expect_result(viewer, room):
    expect_step(viewer, len(room.record["actions"]))
    headline = viewer.page.locator("main.table h2", has_text="win")
    for winner in room.record["result"]["winners"][:2]:
        expect(headline).to_contain_text(room.record["seats"][winner]["name"])
    expect(viewer.status).to_have_text("This game is over.")


SHOWN_SCORES = {
    "karobar": lambda score: f"₹{score:,}",
    "karuba": str,
    "karmaka": lambda rung: GAMES["karmaka"].game.data()["ladder"][rung]["name"],
}


@pytest.mark.parametrize("game_id", GAMES)
def test_every_step_of_a_replay_leads_to_the_recorded_result(devices, finished, game_id):
    room = finished[game_id]
    viewer = open_replay(devices, room)
    sockets = []
    viewer.page.once("websocket", sockets.append)
    expect_step(viewer, 0)
    viewer.page.evaluate(
        """async (steps) => {
          for (let step = 1; step <= steps; step++) {
            dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
            if (step % 30 === 0) await new Promise(requestAnimationFrame);
          }
        }""",
        len(room.record["actions"]),
    )
    expect_result(viewer, room)
    result = room.record["result"]
    for seat in result["winners"]:
        expect(viewer.page.locator(".board-frame")).to_contain_text(
            SHOWN_SCORES[game_id](result["scores"][seat])
        )
    stepped = viewer.log.inner_text()
    viewer.page.keyboard.press("Home")
    expect_step(viewer, 0)
    viewer.page.keyboard.press("End")
    expect_result(viewer, room)
    assert viewer.log.inner_text()[-300:] == stepped[-300:], "a leap gives the same log"
    assert not sockets


def test_it_plays_by_itself_with_animations_and_stops_at_the_end(devices, finished):
    room = finished["karuba"]
    last = len(room.record["actions"])
    viewer = open_replay(devices, room, f"?step={last - 3}", animations="normal")
    viewer.press("4×", "Play")
    expect_result(viewer, room)
    expect(viewer.button("Play")).to_be_visible()
    expect(viewer.page).to_have_url(re.compile(rf"\?step={last}$"))


def test_a_tv_replays_in_its_own_shape_and_still_follows_a_rematch(devices, client):
    host, *_ = Played("karuba", 3, 1).in_a_room(client, NAMES)
    tv = devices.open("tv").visit(host, "/tv")
    tv.page.get_by_role("link", name="Watch the replay").click()
    tv.press("Pause")
    tv.wait_until(lambda: ok(host.get("/presence"))["tv"])
    expect(tv.page.locator(".tv .archipelago .island")).to_have_count(3)
    assert not faults(tv.page, ["tv"])
    ok(host.post("/rematch"))
    expect(tv.page).to_have_url(f"/r/{host.snapshot()['next']}/tv")


def test_a_link_names_a_step_and_the_slider_and_buttons_move_from_it(devices, finished):
    room = finished["karobar"]
    viewer = open_replay(devices, room, "?step=150")

    def expect_cash(step):
        expect_step(viewer, step)
        for seat, player in enumerate(room.played.steps[step].view["players"]):
            expect(viewer.cash(seat)).to_have_text(
                player["out"].title() if player["out"] else f"₹{player['cash']:,}"
            )

    expect_cash(150)
    viewer.page.get_by_role("slider").fill("60")
    expect_cash(60)
    viewer.press("Step back")
    expect_cash(59)
    viewer.press("Step on", "Step on")
    expect_cash(61)
    viewer.press("Menu")
    expect(viewer.field("Link to this step")).to_have_value(re.compile(rf"/r/{room.code}/replay\?step=61$"))
    with viewer.page.expect_download() as download:
        viewer.page.get_by_role("link", name="Download the record").click()
    assert json.loads(download.value.path().read_bytes()) == room.record


def test_a_seats_hand_is_shown_only_through_its_eyes(devices, finished):
    room = finished["karmaka"]
    game, viewer = room.played.game, open_replay(devices, room, "?step=3")
    hand = game.private_view(game.load(room.played.saved[3]), 0)["hand"]
    cards = viewer.page.locator(".hand .card .title")
    expect(cards).to_have_count(0)
    viewer.press("Menu")
    viewer.choose("Nani")
    expect(cards).to_have_text([game.data()["cards"][card]["name"] for card in hand])
    expect(viewer.page).to_have_url(re.compile(r"\?step=3&seat=0$"))


@pytest.mark.parametrize(("query", "at_the_end"), [("?step=99999", True), ("?step=-1&seat=me", False)])
def test_a_mangled_link_still_opens(devices, finished, query, at_the_end):
    room = finished["karuba"]
    expect_step(open_replay(devices, room, query), len(room.record["actions"]) * at_the_end)
