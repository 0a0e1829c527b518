"""A game of Bazaar, afterwards."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.afterwards.test_fair import PASSED, verdict
from tests.browser.support.player import unhurried_client
from tests.hosting.support.command import karavan
from tests.records.played import Played
from tests.support.client import ok


@pytest.fixture(scope="module")
def bazaar(server):
    played = Played("karobar", 3, 1, rules="bazaar")
    with unhurried_client(server.url) as client:
        host = played.in_a_room(client)[0]
        return played, host.code, ok(host.get("/record"))


def test_the_dealt_cities_and_the_lots_verify_on_the_page_and_by_the_command(devices, bazaar, tmp_path):
    (played, code, record), page = bazaar, devices.open().page
    page.goto(f"/r/{code}/fair")
    expect(verdict(page)).to_have_text(PASSED)
    for title, kind in (("The dealt cities", "dealt"), ("The Lots", "lot")):
        names = [played.game.data()["board"][event["space"]]["name"] for event in played.told(kind)]
        expect(page.locator("details", has_text=title).locator("li")).to_contain_text(names)
        assert names
    (tmp_path / "record.json").write_text(json.dumps(record), encoding="utf-8")
    assert karavan("verify", tmp_path / "record.json").exit_code == 0


def test_a_lot_that_is_not_the_one_drawn_shows(devices, bazaar):
    (_, code, _), page = bazaar, devices.open(fresh=True).page

    def with_another_lot(route):
        replay = route.fetch().json()
        lot = next(event for event in replay["steps"][0]["events"] if event["type"] == "lot")
        lot["space"] = next(city for city in lot["among"] if city != lot["space"])
        route.fulfill(json=replay)

    page.route(re.compile(r"/api/.*/replay"), with_another_lot)
    page.goto(f"/r/{code}/fair")
    expect(page.locator("main")).to_contain_text("The Lots: number 1 was shown as")


def test_the_story_tells_the_lots_and_prices_the_dealt_cities(devices, bazaar):
    (played, code, _), page = bazaar, devices.open().page
    page.goto(f"/r/{code}/story")
    lots = sum("lot" in event for event in played.told("envelopes_opened"))
    expect(page.locator("main")).to_contain_text(f"{lots} of them for the Quarter’s Lot")
    expect(page.locator(".lots").first).to_contain_text("Quarter 1’s Lot")
    expect(page.locator("main")).to_contain_text("Of the cities dealt at the start")
    assert len(played.story["dealt"]) == 6
    assert all(deed["cost"] for deed in played.story["deeds"])
