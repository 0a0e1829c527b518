"""A real server process, killed with SIGKILL."""

import httpx
import pytest

from tests.engine.karobar.table import JAIPUR, KYOTO, A, B, C, D, Table
from tests.engine.karuba import table as karuba
from tests.support.client import Client, at_once, ok, refusal
from tests.support.servers import ServerProcess
from tests.support.staging import stage

pytestmark = pytest.mark.slow


@pytest.fixture
def server(tmp_path):
    with ServerProcess(tmp_path) as process:
        yield process
    assert process.errors == ""


def crash(server):
    server.kill()
    server.start()


def test_half_the_envelopes_stay_sealed(server, client):
    table = Table(4)
    table.auction(JAIPUR)
    seats = stage(server, client, table.state)
    everyone = [*seats, seats[A].spectator()]
    bid = {"type": "bid", "auction": table.question["id"]}
    first = ok(seats[A].act(bid | {"amount": 300}, id="mine"))
    assert seats[B].connect().act(bid | {"amount": 200})["type"] == "ack"
    before = [(each.snapshot(), each.events()) for each in everyone]

    crash(server)

    assert [(each.snapshot(), each.events()) for each in everyone] == before
    assert ok(seats[A].act(bid | {"amount": 300}, id="mine")) == first
    assert refusal(seats[A].act(bid | {"amount": 310}, id="mine")) == (409, "id_reused")
    assert refusal(seats[B].act(bid | {"amount": 400})) == (409, "already_sealed")
    for seat in (C, D):
        ok(seats[seat].act(bid | {"amount": 10}))
    opened = next(event for event in seats[D].events() if event["type"] == "envelopes_opened")
    assert (opened["winner"], opened["price"]) == (A, 210)


def test_each_pending_choice_of_a_round_is_kept(server, client):
    table = karuba.Table(4, round=7, tiles=[1, 25])
    table.at_the_gate(B, "blue")
    seats = stage(server, client, table.state)
    everyone = [*seats, seats[A].spectator()]
    for seat, choice in [(A, "A1"), (B, ("blue", "temple")), (C, None), (A, "D4")]:
        last = ok(seats[seat].act(karuba.as_action(choice, 7), id=str(choice)))
    before = [(each.snapshot(), each.events()) for each in everyone]

    crash(server)

    assert [(each.snapshot(), each.events()) for each in everyone] == before
    assert ok(seats[A].act(karuba.as_action("D4", 7), id="D4")) == last
    ok(seats[D].act(karuba.as_action("F5", 7)))
    view = seats[D].snapshot()["view"]
    assert [list(island["tiles"]) for island in view["islands"]] == [["D4"], ["C1"], [], ["F5"]]
    assert (view["islands"][B]["score"], view["round"], view["tile"]) == (5, 8, 25)


def test_an_open_offer_can_be_accepted_and_the_dice_go_on_where_they_were(server, client):
    table = Table(2)
    table.give(B, KYOTO)
    asha, bela = stage(server, client, table.state, dice=[4, 6])
    ok(asha.act({"type": "offer", "to": B, "give": {"cash": 150}, "take": {"deeds": [KYOTO]}}))
    before = bela.snapshot()

    crash(server)

    socket = bela.connect()
    assert socket.snapshot == before
    socket.act({"type": "accept_offer", "offer": before["view"]["offers"][0]["id"]})
    ok(asha.act({"type": "roll"}))
    view = socket.catch_up()["view"]
    assert (view["deeds"][str(KYOTO)]["owner"], view["dice"]) == (A, [4, 6])


def test_bots_carry_on(tmp_path):
    table = Table(3)
    table.auction(JAIPUR)
    with ServerProcess(tmp_path, bot_delay=3600) as server, Client(server.url) as client:
        asha, *_ = stage(server, client, table.state, bots=[B, C])
        ok(asha.act(asha.snapshot()["legal"][0]))
        assert asha.snapshot()["waiting_on"] == [B, C]
        server.settings["bot_delay"] = 0

        crash(server)

        socket = asha.connect()
        while socket.snapshot["waiting_on"] != [A]:
            socket.receive()
        assert socket.snapshot["view"]["deeds"][str(JAIPUR)]["owner"] in (B, C)


def test_a_kill_amid_writes_loses_nothing_that_was_answered(server, client):
    table = Table(2)
    table.set(A, balance=1000, due=6)
    payers = [stage(server, client, table.state)[A] for _ in range(4)]
    repay = {"type": "repay", "amount": 1}

    def pay_until_it_dies(seat):
        for answered in range(500):
            if seat is payers[0] and answered == 20:
                server.kill()
            try:
                ok(seat.act(repay, id=str(answered)))
            except httpx.TransportError:
                break
        return answered

    counts = at_once(*(lambda seat=seat: pay_until_it_dies(seat) for seat in payers))
    server.start()

    for seat, answered in zip(payers, counts, strict=True):
        ok(seat.act(repay, id=str(answered)))
        assert seat.snapshot()["view"]["players"][A]["balance"] == 1000 - answered - 1
