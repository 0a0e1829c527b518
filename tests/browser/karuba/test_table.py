"""Karuba through the page."""

import re

import pytest
from playwright.sync_api import expect

from app.bots.contract import Observation
from app.bots.karuba import normal
from tests.browser.support.chromium import LAN_NAME
from tests.browser.support.player import answer, unhurried_client
from tests.engine.karuba.table import GAME, A, B, Table
from tests.support.client import Seat, ok
from tests.support.servers import ServerThread
from tests.support.staging import stage


def square(player, name):
    return player.page.locator(f"[data-square='{name}']")


def choice(player):
    player.expect_idle()
    return player.seat.snapshot()["view"]["private"]["choice"]


def with_a_path():
    """Blue's destinations are A2, B2 and C2, as in the rulebook's second example."""
    table = Table(2, tiles=[5])
    table.lay(A, A2=13, B2=14, C2=24, C1=17)
    return table


def drag(player, start, end):
    start.hover()
    player.page.mouse.down()
    box = end.bounding_box()
    player.page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=4)
    player.page.mouse.up()


def play_as_the_bot_would(player):
    """One pick or choice, made on the page."""
    seen = player.catch_up().seat.snapshot()
    action = normal.choose(Observation(seen["you"], True, seen["view"], seen["legal"], GAME.data()))
    match action:
        case {"type": "pick"}:
            player.choose(action["colour"])
            square(player, f"beach {action['beach']}").click()
            square(player, f"jungle {action['jungle']}").click()
        case {"type": "place"}:
            square(player, action["cell"]).click()
        case {"type": "move", "colour": colour, "to": to}:
            place = seen["view"]["islands"][seen["you"]]["explorers"][colour]
            square(player, f"{colour} beach" if place == "beach" else place).click()
            square(player, f"{colour} temple" if to == "temple" else to).click()
        case _:
            player.press("Pass")
    either = "|".join(player.named(words).pattern for words in ("Confirm", "Lay it anyway"))
    player.dock.get_by_role("button", name=re.compile(either)).click()
    player.expect_no_refusal()


def test_a_laptop_and_a_phone_set_out_an_island_and_play_on(devices, server, client):
    """tests/browser/languages plays a game to its final scores."""
    asha = devices.open()
    bela = devices.open("small-phone", url=f"http://{LAN_NAME}:{server.port}")
    asha.page.goto("/")
    asha.choose("Karuba")
    expect(asha.page.get_by_text("Rüdiger Dorn")).to_be_visible()
    asha.field("Your name").fill("Asha")
    asha.press("Open a room")
    expect(asha.page.get_by_role("note")).to_contain_text("solo game, our own addition")
    code = asha.page.url.rpartition("/")[2]
    bela.page.goto(f"/r/{code}")
    bela.take_a_seat("Bela")
    asha.choose("Chosen")
    expect(bela.page.get_by_text("Take turns to set them out")).to_be_visible()
    expect(asha.page.get_by_role("note")).to_have_count(0)
    asha.press("Start the game")
    expect(asha.status).to_have_text("Set out an explorer and its temple")

    players, room = [asha, bela], Seat(client, code)
    for player in players:
        player.seat = Seat(client, code, player.token())
    while (now := room.snapshot())["view"]["round"] < 3:
        play_as_the_bot_would(players[now["waiting_on"][0]])
    assert len(room.told("picked")) == 4


def test_a_tile_previews_is_confirmed_and_can_be_taken_back(seated):
    asha, bela = seated(Table(2, tiles=[32]), "small-phone")
    square(asha, "C3").tap()
    expect(asha.page.locator(".own .intended .tile")).to_be_visible()
    expect(asha.dock).to_contain_text("Lay it on C3. A nugget will lie there.")
    assert choice(asha) is None
    asha.press("Confirm")
    assert choice(asha)["cell"] == "C3"
    square(asha, "E3").tap()
    expect(asha.dock).to_contain_text("Until you confirm, “Lay it on C3” stands.")
    asha.press("Cancel", "Take it back")
    assert choice(asha) is None

    square(asha, "D4").tap()
    answer(bela, "pass")
    expect(asha.catch_up().dock).to_contain_text("Lay it on D4.")
    asha.press("Confirm")
    asha.reads("You laid it on D4.")
    expect(square(asha, "D4")).to_have_accessible_name("D4, tile 32, with paths north and south, a nugget")


def test_an_explorer_lights_every_place_that_it_can_reach(seated):
    asha, bela = seated(with_a_path())
    square(asha, "blue beach").click()
    expect(asha.page.locator(".squares .lit")).to_have_count(3)
    expect(asha.page.get_by_role("button", name="within reach")).to_have_count(3)
    square(asha, "B2").click()
    expect(asha.dock).to_contain_text("Walk blue to B2. Pick up the nugget: 2 points.")
    asha.press("Confirm")
    answer(bela, "pass")
    expect(asha.page.locator(f"[data-score='{A}']")).to_have_text("2 points")


def test_an_explorer_with_nowhere_to_go_says_why(seated):
    asha, _ = seated(with_a_path())
    square(asha, "brown beach").click()
    expect(asha.toast).to_have_text("The brown explorer has no free path to step onto.")


def test_a_mouse_previews_the_tile_and_can_drag_it_or_an_explorer(seated):
    asha, _ = seated(with_a_path())
    square(asha, "D4").hover()
    expect(asha.page.locator(".own .faint .tile")).to_be_visible()
    asha.status.hover()
    expect(asha.page.locator(".own .intended")).to_have_count(0)
    drag(asha, asha.page.locator(".round-tile .tile"), square(asha, "E3"))
    expect(asha.dock).to_contain_text("Lay it on E3.")
    drag(asha, square(asha, "blue beach"), square(asha, "C2"))
    expect(asha.dock).to_contain_text("Walk blue to C2.")
    assert choice(asha) is None


def test_a_tile_that_cuts_an_explorer_off_warns_and_no_second_tap_confirms_it(seated):
    asha, _ = seated(Table(2, tiles=[17]), "small-phone")
    for _tap in range(2):
        square(asha, "A2").tap()
        expect(asha.dock).to_contain_text("On A2 it cuts blue off from its temple for good.")
    expect(asha.page.locator(".own [data-colour=blue] .cross")).to_have_count(2)
    assert choice(asha) is None
    asha.press("Lay it anyway")
    assert choice(asha)["cell"] == "A2"


def test_a_round_by_keyboard(seated):
    asha, _ = seated(with_a_path())
    for keys, expected in [
        (["p", "c"], {"type": "pass"}),
        (["ArrowDown", "ArrowDown", "ArrowRight", "Enter", "Enter"], {"type": "place", "cell": "D4"}),
        (
            ["1", "ArrowUp", "ArrowUp", "ArrowLeft", "Enter", "c"],
            {"type": "move", "colour": "blue", "to": "C2"},
        ),
    ]:
        for key in keys:
            asha.page.keyboard.press(key)
        assert choice(asha) == expected | {"round": 1}
    asha.page.keyboard.press("x")
    assert choice(asha) is None


def test_a_tv_shows_every_island_and_no_pending_choice(seated):
    asha, *_ = seated(Table(5))
    square(asha, "C3").click()
    asha.press("Confirm")
    assert choice(asha)
    tv = asha.new_tab().visit(asha.seat, "/tv")
    expect(tv.page.locator(".island")).to_have_count(5)
    expect(tv.page.get_by_text("Has chosen")).to_have_count(1)
    expect(tv.page.locator(".intended, .laid")).to_have_count(0)


def test_a_solo_game_can_be_played_again_or_sent_as_a_challenge(devices, seated, client):
    table = Table.started(1)
    table.give(A, nugget=3)
    first_tile, layout = table.view()["tile"], table.view()["layout"]
    table.play_out()
    (asha,) = seated(table)
    expect(asha.page.get_by_text("Your best solo score on this device is 6.")).to_be_visible()
    expect(asha.page.locator(".scores .gems > span[aria-hidden]")).to_have_text(["0", "6"])
    asha.press("Challenge a friend")
    link = asha.field("Challenge link").input_value()
    asha.press("Close", "Same island again")

    bela = devices.open("phone")
    bela.page.goto(f"/?{link.partition('?')[2]}")
    bela.field("Your name").fill("Bela")
    bela.press("Open a room")
    expect(bela.page.get_by_role("note")).to_contain_text("with 6 to beat")
    bela.press("Start the game")
    for player in (asha, bela):
        expect(player.dock).to_contain_text("Round 1 of 36 · 6 to beat")
        view = Seat(client, player.page.url.rpartition("/")[2]).snapshot()["view"]
        assert (view["tile"], view["layout"]) == (first_tile, layout)


def test_all_islands_play_at_once(seated):
    asha, bela = seated(with_a_path(), animations="normal", clock=True)
    answer(bela, "place", cell="F5")
    asha.catch_up().stop_time()
    ok(asha.seat.act({"type": "move", "round": 1, "colour": "blue", "to": "B2"}))
    asha.pass_time_until("The islands play")
    expect(asha.page.locator(".plates .laid")).to_have_count(1)
    assert asha.page.locator(f"[data-score='{A}']").text_content() == "0 points"
    asha.resume_time()
    expect(asha.page.locator(f"[data-score='{A}']")).to_have_text("2 points")


def test_a_drag_that_outlasts_its_round_drafts_nothing_in_the_next(seated):
    asha, bela = seated(Table(2, tiles=[32, 5]))
    asha.page.locator(".round-tile .tile").hover()
    asha.page.mouse.down()
    square(asha, "E3").hover()
    expect(asha.dock).to_contain_text("Lay it on E3.")
    for seat in (asha.seat, bela):
        answer(seat, "pass")
    expect(asha.status).to_have_text("Lay tile 5")
    square(asha, "D3").hover()
    asha.page.mouse.up()
    expect(asha.page.locator(".own .faint")).to_be_visible()
    expect(asha.dock.get_by_role("button")).to_have_text(["PassP", "?"])


def test_a_draft_ends_with_its_round(seated):
    asha, bela = seated(with_a_path())
    square(asha, "blue beach").click()
    square(asha, "B2").click()
    expect(asha.button("Confirm")).to_be_visible()
    for seat in (asha.seat, bela):
        answer(seat, "pass")
    expect(asha.dock).to_contain_text("Round 2 of 36")
    expect(asha.page.locator(".squares .lit")).to_have_count(0)
    expect(asha.dock.get_by_role("button")).to_have_text(["PassP", "?"])


@pytest.mark.parametrize(
    ("to_beat", "verdict"),
    [
        (3, "You and Bela beat the challenge of 3!"),
        (4, "Bela beat the challenge of 4!"),
        (6, "Bela tied with the challenge of 6."),
        (7, "Nobody beat the challenge of 7."),
    ],
)
def test_a_table_of_several_is_told_whether_it_beat_the_challenge(seated, to_beat, verdict):
    table = Table.started(2)
    table.state.to_beat = to_beat
    table.give(A, nugget=2)
    table.give(B, nugget=3)
    table.play_out()
    asha, _ = seated(table)
    expect(asha.page.get_by_role("region", name="Final scores")).to_contain_text(verdict)


def finished_alone():
    table = Table.started(1)
    table.play_out()
    return table


def test_a_challenge_link_that_friends_cannot_open_says_so_and_can_be_mended(tmp_path, devices):
    with ServerThread(tmp_path, container=True) as server, unhurried_client(server.url) as client:
        asha = devices.open(url=server.url).sit(*stage(server, client, finished_alone().state))
        asha.press("Challenge a friend")
        expect(asha.sheet).to_contain_text("This link works only on this computer.")
        asha.field("This computer’s address").fill("192.168.1.20")
        asha.press("Use it")
        mended = re.compile(rf"^http://192\.168\.1\.20:{server.port}/\?game=karuba&challenge=0-\w{{44}}$")
        expect(asha.field("Challenge link")).to_have_value(mended)
        expect(asha.sheet).not_to_contain_text("only on this computer")
        asha.page.goto("about:blank")


def test_playing_again_asks_for_the_password_of_a_server_that_has_one(tmp_path, devices):
    devices.excuse_refusal(403, "/api/rooms")
    with ServerThread(tmp_path, room_password="mango") as server, unhurried_client(server.url) as client:
        asha = devices.open(url=server.url).sit(*stage(server, client, finished_alone().state))
        asha.press("Same island again")
        password = asha.page.get_by_label("This server’s password")
        password.fill("papaya")
        asha.press("Play")
        expect(asha.sheet).to_contain_text("That is not this server's password.")
        password.fill("mango")
        asha.press("Play")
        expect(asha.dock).to_contain_text("Round 1 of 36 · 0 to beat")
        asha.page.goto("about:blank")


def test_a_spectator_is_told_whose_island_is_the_large_one(devices, seated):
    asha, _ = seated(Table(2))
    watcher = devices.open("small-phone").visit(asha.seat)
    expect(watcher.page.locator(".board-frame")).to_contain_text("Asha’s island")
    expect(asha.page.locator(".whose")).to_have_count(0)
