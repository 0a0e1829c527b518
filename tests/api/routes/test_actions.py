"""Exactly once, and actions that arrive together."""

from functools import partial

import pytest

from tests.engine.karobar.table import HOLD, JAIPUR, KYOTO, A, B, F, Table
from tests.engine.karuba import table as karuba
from tests.support.client import at_once, ok, refusal
from tests.support.staging import stage
from tests.support.toy import PICK, SHOUT, Hunch

ROLL = {"type": "roll"}


@pytest.fixture
def seats(client):
    return client.table(2, Hunch.id)


@pytest.mark.parametrize(
    "action", [PICK, SHOUT], ids=["the rules refuse a second", "the rules allow a second"]
)
def test_a_resend_gives_the_first_answer_and_changes_nothing(seats, action):
    asha, bela = seats
    assert ok(asha.act(action, id="one", seen=3)) == {"id": "one", "seq": 4}
    ok(bela.act(SHOUT))
    socket = asha.connect()
    before = socket.snapshot
    assert ok(asha.act(action, id="one", seen=3)) == {"id": "one", "seq": 4}
    assert socket.act(dict(reversed(action.items())) | {"vary": {}}, id="one")["seq"] == 4
    assert socket.catch_up() == asha.snapshot() == before


@pytest.mark.parametrize("other", [SHOUT, PICK | {"number": 2}, {"type": "cheat"}, {}])
def test_the_id_is_checked_before_anything_else(seats, other):
    asha, _ = seats
    ok(asha.act(PICK, id="one"))
    assert refusal(asha.act(other, id="one")) == (409, "id_reused")
    assert refusal(asha.act(other, id="one", seen=0)) == (409, "id_reused")
    assert asha.snapshot()["seq"] == 4


def test_the_action_that_ended_the_game_can_be_resent(client):
    asha, _ = client.table(2)
    first = ok(asha.act({"type": "resign"}, id="bye"))
    assert asha.snapshot()["status"] == "finished"
    assert ok(asha.act({"type": "resign"}, id="bye")) == first


def test_each_player_has_their_own_ids(seats):
    assert [ok(seat.act(SHOUT, id="क" * 64))["seq"] for seat in seats] == [4, 5]


def test_a_refused_action_does_not_use_up_its_id(seats):
    assert refusal(seats[0].act({"type": "cheat"}, id="one")) == (400, "unknown_action")
    assert ok(seats[0].act(PICK, id="one"))["seq"] == 4


def test_one_id_sent_many_times_at_once_counts_once(seats):
    asha, _ = seats
    senders = [asha, asha, asha.connect(), asha.connect()]
    answers = at_once(*(partial(sender.act, SHOUT, id="one") for sender in senders))
    assert [ok(answer)["seq"] for answer in answers[:2]] == [ack["seq"] for ack in answers[2:]] == [4, 4]
    assert asha.snapshot()["view"]["shouts"] == 1


def test_seen_minds_only_this_seats_own_actions(seats):
    asha, bela = seats
    ok(bela.act(SHOUT, seen=3))
    ok(asha.act(SHOUT, seen=3))
    assert refusal(asha.act(SHOUT, seen=4)) == (409, "stale")
    ok(asha.act(SHOUT, seen=5))


def test_a_double_tap_on_roll_after_doubles_rolls_once(server, client):
    table = Table()
    table.set(A, position=HOLD - 6)
    asha, *_ = stage(server, client, table.state, dice=[3, 3])
    answers = at_once(*[partial(asha.act, ROLL, seen=asha.snapshot()["seq"])] * 2)
    assert [refusal(answer) for answer in answers if answer.is_error] == [(409, "stale")]
    assert [event["dice"] for event in asha.events() if event["type"] == "rolled"] == [[3, 3]]
    assert asha.snapshot()["legal"][0] == ROLL


def test_six_bids_sent_at_once_all_count_once(server, client):
    table = Table(6)
    table.auction(JAIPUR)
    seats = stage(server, client, table.state)
    bids = [{"type": "bid", "auction": table.question["id"], "amount": 100 * (n + 1)} for n in range(6)]
    sends = [
        partial(seat.connect().act, bid, id="bid", seen=1) for seat, bid in zip(seats, bids, strict=True)
    ]
    assert sorted(ack["seq"] for ack in at_once(*sends)) == [2, 3, 4, 5, 6, 7]
    [opened] = [event for event in seats[A].events() if event["type"] == "envelopes_opened"]
    assert [bid["amount"] for bid in opened["bids"]] == [bid["amount"] for bid in bids]
    assert (opened["winner"], opened["price"]) == (F, 510)
    assert refusal(seats[A].act(bids[A])) == (409, "stale")


def test_eight_choices_sent_at_once_and_twice_over_count_once_and_resolve_once(client):
    seats = client.table(8, "karuba")
    before, cells = seats[A].snapshot(), karuba.CELLS[:8]
    sends = [
        partial(send, karuba.as_action(cell, 1), id="choice", seen=before["seq"])
        for seat, cell in zip(seats, cells, strict=True)
        for send in (seat.connect().act, seat.connect().act)
    ]
    acks = [ack["seq"] - before["seq"] for ack in at_once(*sends)]
    assert sorted(acks[::2]) == list(range(1, 9))
    assert acks[::2] == acks[1::2]
    told = [event["type"] for event in seats[A].events() if event["seq"] > before["seq"]]
    assert told == ["chose"] * 8 + ["placed"] * 8 + ["round"]
    islands = seats[A].snapshot()["view"]["islands"]
    assert [island["tiles"] for island in islands] == [{cell: before["view"]["tile"]} for cell in cells]


def test_a_refused_choice_leaves_the_earlier_one_in_force(server, client):
    table = karuba.Table(round=5, tiles=[2])
    table.lay(A, A2=1)
    asha, bela = stage(server, client, table.state)
    ok(asha.act(karuba.as_action("D4", 5)))
    assert refusal(asha.act(karuba.as_action("A2", 5))) == (409, "cell_taken")
    assert refusal(asha.act(karuba.as_action(("blue", "B2"), 5))) == (409, "no_route")
    assert refusal(asha.act(karuba.as_action("B2", 4))) == (409, "stale")
    ok(bela.act(karuba.as_action(None, 5)))
    assert bela.snapshot()["view"]["islands"][A]["tiles"] == {"A2": 1, "D4": 2}


def test_a_preview_answers_for_a_seat_and_changes_nothing(server, client):
    table = Table()
    table.give(B, KYOTO)
    asha, *_ = stage(server, client, table.state)
    offer = {"type": "offer", "to": B, "give": {"cash": 10}, "take": {"deeds": [KYOTO]}}
    assert ok(asha.post("/preview", action=offer))["lopsided"] is True
    assert refusal(asha.spectator().post("/preview", action=offer)) == (401, "unauthorized")
    assert refusal(client.open_room().post("/preview", action=offer)) == (409, "not_started")
    assert asha.snapshot()["seq"] == 1


def test_a_fault_in_the_rules_is_answered_and_the_room_goes_on(seats, monkeypatch, caplog):
    asha, _ = seats
    socket = asha.connect()
    with monkeypatch.context() as broken:
        broken.setattr(Hunch, "public_view", lambda *_: 1 / 0)
        assert refusal(asha.act(PICK)) == (500, "server_error")
        assert socket.act(PICK)["error"]["code"] == "server_error"
    assert socket.act(PICK)["seq"] == 4
    assert "ZeroDivisionError" in caplog.text
