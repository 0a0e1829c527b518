"""The fair-play page, over plain HTTP."""

import copy
import hashlib
import hmac
import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.browser.support.chromium import LAN_NAME
from tests.project.test_docs import blocks
from tests.records.test_verification import change, flipped
from tests.support.client import ok, play_out
from tests.support.servers import LOOPBACK

PASSED, FAILED = "Every draw checks out", "This game does not check out"


@pytest.fixture
def page(devices, server):
    return devices.open(url=server.url.replace(LOOPBACK, LAN_NAME)).page


def verdict(page):
    return page.get_by_role("heading", level=1)


def findings(page):
    return page.locator(".checks > li").evaluate_all("(all) => all.map((each) => each.dataset.finding)")


def test_the_browsers_own_hashes_and_draws_are_the_standard_ones(page):
    page.goto("/")
    messages = [list(range(length)) for length in (0, 1, 55, 56, 63, 64, 65, 119, 120, 200)]
    hashes = page.evaluate(
        """async (messages) => {
          const { sha256, hmac } = await import("/static/afterwards/fair/sha256.js");
          return messages.map((message) => [sha256(message), hmac([1, 2, 255], message)]);
        }""",
        messages,
    )
    assert hashes == [
        [list(hashlib.sha256(bytes(each)).digest()), list(hmac.digest(b"\1\2\xff", bytes(each), "sha256"))]
        for each in messages
    ]
    for vector in json.loads(blocks("json", "reference/chance")[-1]):
        # As text, since the numbers are too large for JavaScript's own.
        vector |= {"below": str(vector["below"]), "draws": list(map(str, vector["draws"]))}
        worked_out = page.evaluate(
            """async ({ seed, entropy, below, draws }) => {
              const module = await import("/static/afterwards/fair/stream.js");
              const { Stream, commitmentOf, shuffled, toHex } = module;
              const [one, other] = [1, 2].map(() => new Stream(seed, entropy));
              return {
                seed, entropy, below, commitment: commitmentOf(seed), key: toHex(one.key),
                draws: draws.map(() => String(one.draw(BigInt(below)))),
                shuffle: shuffled([..."abcde"], [5n, 4n, 3n, 2n].map((n) => Number(other.draw(n)))).join(""),
              };
            }""",
            vector,
        )
        assert worked_out == vector
    chances = page.evaluate(
        "import('/static/afterwards/fair/dice.js').then((dice) => [9.342, 18.307].map(dice.chanceOfStraying))"
    )
    assert chances == pytest.approx([0.5, 0.05], abs=1e-4), "from any table of chi-squared"


@pytest.mark.parametrize("game_id", GAMES)
def test_a_true_game_passes_without_the_browsers_cryptography(page, finished, game_id):
    room = finished[game_id]
    page.goto(f"/r/{room.code}/fair")
    expect(verdict(page)).to_have_text(PASSED)
    assert page.evaluate("[isSecureContext, 'subtle' in crypto]") == [False, False]
    assert findings(page) == ["holds", "unknown", "holds", "holds"]
    expect(page.locator(".checks")).to_contain_text(f"all {len(room.record['draws'])} draws")
    totals = Counter(sum(roll["dice"]) for roll in room.played.told("rolled"))
    expect(page.locator(".counted")).to_have_text([str(totals[total]) for total in range(2, 13) if totals])


def test_tampering_shows(page, finished):
    room = finished["karobar"]
    served = {}
    page.route(re.compile(r"/record\?"), lambda route: route.fulfill(json=served))
    tamperings = [
        (change("seed", to=flipped), "The seed does not match the commitment"),
        (change("commitment", to=flipped), "The seed does not match the commitment"),
        (change("entropy", 0, to=flipped), "not what the players gave"),
        (change("entropy", 1, to=flipped), "but the seed gives"),
        (change("draws", 60, "value", to=lambda value: (value + 1) % 6), "Draw 61 is recorded as"),
        (change("draws", 60, "purpose", to="other"), "The dice: number"),
        (change("draws", 3, "purpose", to="other"), "no shuffle of the whole pack"),
        (change("draws", to=lambda draws: draws[:-2]), "but the seed gives nothing"),
        (change("seed", to="junk"), "cannot be read"),
        (change("draws", 0, "below", to=0), "cannot be read"),
    ]
    for tamper, words in tamperings:
        served |= copy.deepcopy(room.record)
        tamper(served)
        page.goto(f"/r/{room.code}/fair")
        expect(page.locator(".finding")).to_have_attribute("data-finding", "fails")
        expect(page.locator("main")).to_contain_text(words)

    served |= copy.deepcopy(room.record) | {"rules_versions": [0]}
    page.reload()
    expect(verdict(page)).to_have_text(PASSED)
    assert findings(page) == ["holds", "unknown", "holds", "unknown"]


def test_dice_that_the_table_showed_but_the_seed_did_not_give(page, finished, client):
    room = finished["karobar"]
    replay = ok(client.http.get(f"/api/rooms/{room.code}/replay"))
    roll = next(event for step in replay["steps"] for event in step["events"] if event["type"] == "rolled")
    true, roll["dice"][1] = roll["dice"][1], roll["dice"][1] % 6 + 1
    page.route("**/replay", lambda route: route.fulfill(json=replay))
    page.goto(f"/r/{room.code}/fair")
    expect(verdict(page)).to_have_text(FAILED)
    expect(page.locator(".checks")).to_contain_text(f"shown as {roll['dice'][1]}, but the seed gives {true}")


def test_a_pasted_commitment_and_a_kept_one(page, finished):
    room = finished["karuba"]
    true, field = room.record["commitment"], page.get_by_label("Paste a commitment")
    page.goto(f"/r/{room.code}/fair")
    field.fill(true[:20])
    expect(page.get_by_text("A commitment is 64 characters")).to_be_visible()
    field.fill(flipped(true))
    expect(verdict(page)).to_have_text(FAILED)
    field.fill(f" {true[:32]} {true[32:].upper()} ")
    expect(verdict(page)).to_have_text(PASSED)
    assert findings(page)[1] == "holds"
    page.evaluate(
        "(kept) => localStorage.karavan = JSON.stringify({ commitments: kept })", {room.code: flipped(true)}
    )
    page.reload()
    expect(verdict(page)).to_have_text(FAILED)


def test_from_the_lobby_to_the_end(page, client):
    host = client.open_room(game="karuba")
    bela = host.invite("Bela", entropy="b0b0")
    page.goto(f"/r/{host.code}")
    page.wait_for_function("(code) => localStorage.karavan.includes(code)", arg=host.code)
    page.goto(f"/r/{host.code}/fair")
    expect(page.locator(".episode > .hex")).to_have_text(host.snapshot()["commitment"])
    expect(page.locator(".values")).to_have_text("Belab0b0")
    ok(host.post("/start"))
    play_out([host, bela], lambda _: {"type": "resign"})
    expect(verdict(page)).to_have_text(PASSED)
    assert findings(page) == ["holds"] * 4
