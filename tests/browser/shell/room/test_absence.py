"""Someone leaves at the worst moment, and the others finish the game."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import unhurried_client
from tests.engine.karmaka import table as karmaka
from tests.engine.karobar import table as k
from tests.engine.karobar.table import A, B, C
from tests.engine.karuba import table as karuba
from tests.support.client import ok
from tests.support.servers import ServerThread, skip_ahead
from tests.support.staging import stage


def last_quarter(**options):
    """B plays first."""
    return k.Table(3, first=B, quarter=12, **options)


def a_turn():
    return last_quarter()


def an_auction():
    table = last_quarter()
    table.auction(k.JAIPUR)
    table.bid(A, 200)
    table.bid(C, None)
    return table


def a_debt():
    table = last_quarter()
    table.give(A, k.TOKYO)
    table.give(B, k.MUMBAI)
    table.set(B, cash=0)
    table.land_on(k.TOKYO)
    assert table.question["kind"] == "debt"
    return table


def the_newsroom():
    table = k.Table(3, first=B, quarter=11)
    table.go_bankrupt()
    while not table.question:
        table.idle_turn()
    assert table.question["kind"] == "newsroom"
    return table


def a_karuba_round():
    table = karuba.Table(3, round=35)
    for seat in (A, C):
        table.send(seat, table.legal(seat)[0])
    return table


def a_karmaka_offer():
    table = karmaka.Table(2)
    for seat in (A, B):
        table.set(seat, rung=karmaka.APE, rings=7, hand="", deck=0)
    table.set(A, hand="voyage")
    table.set(B, deeds="peek")
    table.begin(A)
    table.use("voyage")
    while table.question["kind"] != "offer":
        table.send(table.waiting_on[0], table.legal(table.waiting_on[0])[0])
    return table


def leave(player, witness):
    """Until the server has seen them go."""
    number = player.seat.snapshot()["you"]
    player.page.goto("about:blank")
    witness.wait_until(lambda: number + 1 not in ok(witness.seat.get("/presence"))["online"])


def play_on(seats):
    """These seats take their passive actions to the end, and the rest is the stand-in's."""
    socket = seats[0].connect()
    while not socket.catch_up()["result"]:
        mine = [now for now in (each.snapshot() for each in seats) if now["you"] in now["waiting_on"]]
        if mine:
            next(each for each in seats if each.snapshot()["you"] == mine[0]["you"]).act(mine[0]["legal"][0])
        elif not socket.snapshot["result"]:
            socket.receive()


@pytest.mark.parametrize(
    "moment", [a_turn, an_auction, a_debt, the_newsroom, a_karuba_round, a_karmaka_offer]
)
def test_the_others_finish_without_someone_who_leaves_during(server, gather, moment):
    table = moment()
    assert table.waiting_on == [B]
    seats, (asha, bela) = gather(table, [A, B])
    leave(bela, asha)
    server.pass_time(50)
    expect(asha.button("Use a stand-in")).to_have_count(0)
    server.pass_time(10)
    expect(asha.dock).to_contain_text("Bela has been gone for a while.")
    asha.press("Use a stand-in")
    asha.reads("Asha hands Bela’s seat to a stand-in.")
    play_on([seat for seat in seats if seat is not seats[B]])
    expect(asha.button("Rematch")).to_be_visible()


def test_a_player_who_returns_has_their_seat_back_and_one_who_steps_away_says_so(server, gather):
    seats, (asha, bela) = gather(k.Table(3), [A, B])
    leave(bela, asha)
    server.pass_time(60)
    ok(seats[A].post("/seats/1/stand-in"))
    expect(asha.page.get_by_role("img", name="Stand-in")).to_be_visible()
    bela.visit(seats[B]).reads("Bela is back.")

    bela.press("Menu", "Step away")
    expect(bela.dock).to_contain_text("A stand-in is playing for you.")
    bela.press("I’m back")
    expect(asha.page.get_by_role("img", name="Stand-in")).to_have_count(0)


def test_a_slow_player_is_pinged_and_then_played_for(server, gather):
    _, (asha, bela) = gather(k.Table(2), [A, B], dice=[2, 4])
    bela.press("Menu", "Who is here", "Ping")
    expect(asha.toast).to_have_text("Bela is waiting for you.")
    bela.press("Close")
    server.pass_time(60)
    bela.press("Move on")
    asha.reads("Bela moves play on for Asha.")
    expect(asha.button("Buy")).to_be_visible()


def test_when_the_host_leaves_another_player_can_start_the_game(server, client, devices):
    seats = client.lobby(2)
    asha, bela = (devices.open().enter_lobby(seat) for seat in seats)
    expect(bela.page.get_by_text("Waiting for Asha to start the game")).to_be_visible()
    leave(asha, bela)
    server.pass_time(60)
    bela.press("Start the game")
    expect(bela.table).to_be_visible()


def test_a_table_that_everyone_left_says_why_its_clock_is_stopped(server, gather):
    seats, (asha,) = gather(k.Table(2, first=B), [A], dice=[2, 4])
    ok(seats[A].patch("", table={"clock": "brisk"}))
    asha.page.goto("about:blank")
    asha.wait_until(lambda: not ok(seats[A].spectator().get("/presence"))["online"])
    server.pass_time(3600)
    asha.visit(seats[A])
    expect(asha.dock).to_contain_text("No clock runs for Bela until they are back.")
    expect(asha.dock.get_by_role("timer")).to_have_count(0)
    asha.press("Go on without them")
    expect(asha.dock.get_by_role("timer")).to_be_visible()
    server.pass_time(31)
    asha.reads("Bela runs out of time.")


def test_a_host_who_wanders_off_with_the_page_open_gets_a_stand_in(server, gather):
    _, (asha, bela) = gather(k.Table(2), [A, B])
    server.pass_time(120)
    expect(bela.dock).to_contain_text("Asha seems to have wandered off.")
    bela.press("Use a stand-in")
    bela.reads("Bela is now the host.")
    asha.press("I’m back")
    bela.reads("Asha is now the host.")


def test_a_guest_asks_to_host_and_starts_the_game_once_the_host_does_not_answer(server, client, devices):
    seats = client.lobby(2)
    asha, bela = devices.open().enter_lobby(seats[A]), devices.open()
    bela.page.clock.install()
    bela.enter_lobby(seats[B]).page.clock.fast_forward(60_000)
    expect(bela.page.get_by_text("Only Asha can start the game.")).to_be_visible()
    bela.press("Ask to host")
    asha.press("I’m here")
    bela.press("Ask to host")
    expect(bela.page.get_by_text("You become host in a minute, unless Asha answers.")).to_be_visible()
    server.pass_time(60)
    bela.press("Start the game")
    expect(bela.table).to_be_visible()


def test_a_clock_runs_across_a_restart_and_then_runs_out(tmp_path, devices):
    devices.excuse_outage()
    with ServerThread(tmp_path) as server, unhurried_client(server.url) as client:
        seats = stage(server, client, k.Table(2).state, dice=[2, 4])
        asha = devices.open(url=server.url).sit(seats[A])
        asha.press("Menu", "Table settings")
        asha.choose("Relaxed")
        asha.press("Close")
        clock = asha.dock.get_by_role("timer")
        expect(clock).to_have_text(re.compile("2:00|1:[45]"))
        server.pass_time(60)
        server.stop()
        expect(asha.offline).to_be_visible()
        skip_ahead(3600)
        server.start()
        expect(asha.offline).to_be_hidden()
        assert re.fullmatch(r"1:00|0:[345]\d", clock.text_content())
        assert seats[A].told("played_for") == []
        server.pass_time(60)
        asha.reads("Asha runs out of time.")
        expect(asha.button("Buy")).to_be_visible()
