"""The story as it is read."""

import re

import pytest
from msgspec import to_builtins
from playwright.sync_api import expect

from app.games import GAMES
from tests.records.played import Played
from tests.support.client import ok


def open_story(page, room):
    page.goto(f"/r/{room.code}/story")
    page.locator(".podium").wait_for()


def test_karobars_has_every_deed_auction_and_deal_and_leads_to_the_replay(devices, finished):
    room, page = finished["karobar"], devices.open().page
    story = room.played.story
    open_story(page, room)
    for selector, part in {
        ".returns": "deeds",
        ".lots": "auctions",
        ".bargains": "deals",
        ".turns": "turning_points",
    }.items():
        assert story[part]
        expect(page.locator(f"{selector} > li")).to_have_count(len(story[part]))
    bids = sum(len(auction["bids"]) for auction in story["auctions"])
    expect(page.locator(".lots .gauges > li")).to_have_count(bids)
    worths = sorted(room.record["result"]["scores"], reverse=True)
    expect(page.locator(".tabled tbody tr").last.locator("td")).to_have_text(
        [f"₹{worth:,}" for worth in worths]
    )
    expect(page.locator(".podium")).to_contain_text("<b>Didi</b>")

    page.get_by_role("link", name="Watch turning point 1").click()
    page.wait_for_function(
        "(step) => document.querySelector('main.table')?.dataset.seq > step",
        arg=story["turning_points"][0]["step"],
    )


def test_karubas_has_every_island_and_karmakas_every_life(devices, finished):
    page = devices.open().page
    open_story(page, finished["karuba"])
    islands = finished["karuba"].played.steps[-1].view["islands"]
    expect(page.locator(".isles .island")).to_have_count(len(islands))
    expect(page.locator(".isles .laid")).to_have_count(sum(len(island["tiles"]) for island in islands))
    open_story(page, finished["karmaka"])
    players = finished["karmaka"].played.steps[-1].view["players"]
    expect(page.locator(".incarnations > li")).to_have_count(sum(player["life"] for player in players))


def resign(game, state):
    return game.waiting_on(state)[0], {"type": "resign"}


def drift(game, state):
    seat = game.waiting_on(state)[0]
    return seat, game.passive(state, seat)


ODD_GAMES = {
    "karobar": [(2, resign, {}), (3, drift, {}), (2, None, {"mode": "classic"})],
    "karuba": [(1, drift, {}), (2, resign, {}), (3, drift, {})],
    "karmaka": [(2, resign, {}), (3, None, {"sides": "teams"})],
}


@pytest.mark.parametrize("game_id", GAMES)
def test_an_odd_game_still_reads_as_a_story(devices, finished, client, game_id):
    """Each takes the place of the room's own, which is quicker than playing it there."""
    room, page = finished[game_id], devices.open(fresh=True).page
    served = ok(client.http.get(f"/api/rooms/{room.code}/story"))
    page.route("**/api/**/story", lambda route: route.fulfill(json=served))
    for seats, choose, options in ODD_GAMES[game_id]:
        played = Played(game_id, seats, 1, choose, **options)
        named = [
            {"seat": at, "name": piece.name, "piece": piece.id} for at, piece in enumerate(played.game.pieces)
        ]
        served["story"] = played.story
        served["end"] |= {
            "seats": named[:seats],
            "view": played.steps[-1].view,
            "result": to_builtins(played.result),
        }
        open_story(page, room)
        assert not re.search(r"undefined|NaN|Infinity|null|\[object", page.locator("main").inner_html())
