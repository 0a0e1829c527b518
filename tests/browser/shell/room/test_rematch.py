"""Chat, spectators, rematches, and the home page's ways in."""

import re

import pytest
from playwright.sync_api import expect

from app.games import GAMES
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C
from tests.engine.karuba import table as karuba
from tests.support.client import Seat, ok, play_out
from tests.support.servers import ServerThread
from tests.support.staging import cookie, stage


def finished(seats=2):
    table = karuba.Table(seats, round=36)
    table.play_out()
    return table


def test_chat_stays_text_and_a_half_written_message_outlives_other_peoples(gather):
    seats, (asha, bela) = gather(k.Table(2), [A, B], "phone")
    bela.press("Chat")
    bela.field("Message").fill("Half a tho")
    asha.press("Chat")
    asha.field("Message").fill("<img src=x> r a b e")
    asha.page.keyboard.press("Enter")
    expect(bela.sheet).to_contain_text("Asha: <img src=x> r a b e")
    expect(asha.field("Message")).to_have_value("")
    expect(bela.field("Message")).to_have_value("Half a tho")
    expect(bela.field("Message")).to_be_focused()

    asha.press("Well played!")
    bela.press("Send")
    expect(asha.page.locator(".bubbles")).to_contain_text("Half a tho")
    expect(asha.button("Chat, 1 unread")).to_be_visible()
    asha.visit(seats[A]).press("Chat")
    expect(asha.sheet.get_by_role("listitem")).to_have_count(3)


def test_removing_a_tv_asks_first_and_it_comes_back_by_itself_once_it_is_let_in(gather, devices):
    seats, (asha,) = gather(k.Table(2), [A])
    tv = devices.open("tv").visit(seats[A].spectator(), "/tv")
    asha.press("Menu", "Who is here", "Remove")
    expect(asha.sheet).to_contain_text("Remove the TV?")
    asha.press("Leave it")
    assert ok(seats[A].get("/removed")) == {"removed": []}
    asha.press("Remove", "Remove")
    for _ in range(2):
        expect(tv.page.get_by_text("The host has removed you from this room.")).to_be_visible()
        tv.page.reload()
    expect(tv.page.get_by_role("heading", name="You were removed")).to_be_visible()
    asha.press("Let back in")
    expect(tv.table).to_be_visible()


def test_a_player_removed_from_a_locked_lobby_cannot_sit_down_again(client, devices):
    devices.excuse_refusal(401, "/api/rooms/")
    devices.excuse_refusal(403, "/api/rooms/")
    host = client.open_room()
    asha, bela = devices.open().enter_lobby(host), devices.open("phone").enter_lobby(host.invite("Bela"))
    ok(host.patch("", table={"locked": True}))
    expect(asha.page.locator(".table-summary")).to_contain_text("ocked")
    asha.press("Remove Bela", "Remove")
    expect(bela.page.get_by_role("heading", name="This room is locked")).to_be_visible()


def test_one_tap_takes_everyone_and_the_tv_to_a_rematch_with_fresh_entropy(client, gather, devices):
    seats, (asha, bela) = gather(finished(), [A, B])
    tv = devices.open("tv").visit(seats[A], "/tv")
    bela.press("Ask for a rematch")
    expect(asha.page.locator(".bubbles")).to_contain_text("Again?")
    asha.press("Rematch")
    asha.wait_until(lambda: seats[A].snapshot()["next"])
    again = Seat(client, seats[A].snapshot()["next"], seats[B].token)
    for player, view in ((asha, ""), (bela, ""), (tv, "/tv")):
        expect(player.page).to_have_url(re.compile(f"/r/{again.code}{view}$"))
        expect(player.table).to_be_visible()
    expect(bela.page.locator(".nameplate", has_text="You")).to_be_visible()
    assert again.snapshot()["entropy"]

    bela.visit(seats[B])
    expect(bela.page.get_by_role("link", name="Go to the next game")).to_be_visible()


def test_another_game_with_fewer_seats_asks_who_watches_and_shows_the_tally(gather):
    seats, (asha, bela) = gather(finished(5), [A, B])
    for seat in seats[C:]:
        seat.connect()
    asha.press("Another game")
    asha.choose("Karmaka")
    asha.expect_dark("On to Karmaka", "Choose 1 to watch")
    asha.page.get_by_role("switch", name="Bela").click()
    asha.press("On to Karmaka")
    expect(bela.page.get_by_text("Watching this one: Bela")).to_be_visible()
    expect(bela.page.locator(".tally")).to_contain_text("Asha 1")
    asha.press("Start the game")
    expect(bela.dock).to_contain_text("You are watching this game.")


def until_here(player, seat, players):
    player.wait_until(lambda: ok(seat.get("/rematch"))["here"] == players)


def open_story(player, link="Story and replay"):
    with player.page.expect_websocket():
        player.page.get_by_role("link", name=link).click()


def test_a_rematch_does_not_deal_in_someone_who_has_just_gone_home_but_does_one_at_the_story(client, devices):
    play_out(seats := client.table(3, "karuba"))
    asha, bela, chand = (devices.open().sit(seat) for seat in seats)
    open_story(bela)
    chand.page.goto("/")
    until_here(asha, seats[A], [1, 2])
    asha.press("Rematch")
    expect(asha.page.get_by_role("switch", name="Chand (not here)")).not_to_be_checked()
    asha.press("On to Karuba")
    expect(asha.page.get_by_text("Watching this one: Chand")).to_be_visible()
    expect(bela.page.locator(".seat", has_text="Bela")).to_contain_text("You")


def test_a_locked_rematch_takes_along_a_benched_player_at_the_story_and_a_tv_at_the_replay(client, devices):
    asha, bela, chand = seats = client.table(3, "karuba")
    play_out(seats)
    benched, tv = devices.open().sit(chand), devices.open("tv").visit(asha.spectator(), "/tv")
    ok(asha.patch("", table={"locked": True}))
    code = ok(asha.post("/rematch", players=[1, 2]))["code"]
    asha, bela = seats = [Seat(client, code, seat.token) for seat in (asha, bela)]
    for player in (benched, tv):
        expect(player.page.get_by_text("Watching this one: Chand")).to_be_visible()
    ok(asha.post("/start"))
    play_out(seats)
    open_story(tv, "Watch the replay")
    # Not by the table's link, so only its cookie says that it belongs.
    benched.page.goto("about:blank")
    until_here(benched, asha, [])
    benched.page.goto(f"/r/{code}/story")
    until_here(benched, asha, [3])
    tv.wait_until(lambda: ok(asha.get("/presence"))["tv"])
    ok(asha.post("/rematch"))
    expect(benched.page.locator(".seat", has_text="Chand")).to_contain_text("You")
    expect(tv.page.locator(".seat", has_text="Chand")).to_be_visible()


def test_a_shared_phone_has_the_hosts_rematch_whoever_holds_it(server, client, devices):
    seats = stage(server, client, finished().state)
    ok(seats[A].post("/seats/1/host"))
    phone = devices.open("phone")
    phone.page.context.add_cookies([cookie(seat, server.url) for seat in seats])
    phone.visit(seats[A]).press("Rematch")
    expect(phone.page.get_by_role("heading", name="Pass it to")).to_be_visible()
    again = Seat(client, seats[A].snapshot()["next"]).snapshot()
    assert all(seat["entropy"] for seat in again["seats"])


def test_a_table_is_picked_up_from_the_home_page(server, gather):
    seats, (asha,) = gather(k.Table(2), [A])
    asha.page.goto("/")
    server.pass_time(3 * 24 * 3600)
    asha.page.get_by_role("link", name=re.compile(f"Karobar · Your turn With Bela {seats[A].code}")).click()
    expect(asha.button("Roll")).to_be_enabled()


@pytest.mark.parametrize("game", GAMES)
def test_an_invite_unfurls_with_the_games_name_and_a_picture(client, devices, game):
    page = devices.open().page
    page.goto(f"/r/{client.open_room(game=game).code}")
    title, image = (page.get_attribute(f"[property='og:{key}']", "content") for key in ("title", "image"))
    picture = client.http.get(image)
    assert (GAMES[game].game.title in title, picture.headers["content-type"]) == (True, "image/jpeg")


@pytest.mark.parametrize("game", GAMES)
def test_one_click_plays_against_bots_and_a_suggested_move_can_be_followed(client, devices, game):
    guest = devices.open("phone")
    guest.page.goto(f"/?game={game}")
    guest.press("Play against bots")
    expect(guest.page.locator(".dock.yours")).to_be_visible()
    watcher = Seat(client, guest.page.url.rpartition("/")[2])
    before = watcher.snapshot()["seq"]
    guest.press("Suggest a move", "Do it")
    guest.expect_no_refusal()
    assert watcher.snapshot()["seq"] > before


def test_a_watched_game_is_sped_to_its_ending_and_its_story(tmp_path, devices):
    with ServerThread(tmp_path, bot_delay=None) as server:
        watcher = devices.open(url=server.url, animations="normal")
        watcher.page.goto("/?game=karuba")
        watcher.press("Watch a game")
        watcher.choose("Fastest")
        watcher.page.get_by_role("link", name="Story and replay").click(timeout=120_000)
        expect(watcher.page).to_have_url(re.compile("/story$"))


def test_a_server_in_a_container_asks_for_its_address_and_for_its_password(tmp_path, devices):
    devices.excuse_refusal(403, "/api/rooms")
    with ServerThread(tmp_path, container=True, room_password="open sesame") as server:
        host = devices.open(url=server.url)
        host.page.goto("/")
        host.field("Your name").fill("Asha")
        host.press("Open a room")
        expect(host.page.get_by_label("This server’s password")).to_be_focused()
        host.page.get_by_label("This server’s password").fill("open sesame")
        host.press("Open a room")
        host.field("This computer’s address").fill(" 192.168.1.20 ")
        host.press("Use it")
        expect(host.field("Room link")).to_have_value(re.compile(f"^http://192.168.1.20:{server.port}/r/"))
