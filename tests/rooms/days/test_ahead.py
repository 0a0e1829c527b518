"""Over days the server makes only answers and standing answers, and gives no secret away by it."""

import pytest

from app.rooms.model.deadline import DAY
from tests.engine.karmaka import table as karmaka
from tests.engine.karobar.table import HOLD, JAIPUR, A, B, C, Table
from tests.rooms.days.tables import MINUTE, hours_left, movers, played_for, set_table, staged, waiting_on
from tests.support.client import ok, refusal

SEED = "ab" * 32


def at_the_end_of_a_turn():
    table = Table(3)
    table.land_on(HOLD)
    return table


def before_the_lot():
    """C's turn is all that is left of the Quarter."""
    table = Table(3, rules="bazaar")
    table.state.lot = JAIPUR
    table.stack_headlines("slow-news-day")
    table.idle_turn()
    table.idle_turn()
    table.land_on(HOLD)
    return table


def answer_ahead(seat, standing):
    return seat.request("PUT", "/you/standing", {"standing": standing})


def on_the_lot(amount):
    return {"lots": [{"space": JAIPUR, "quarter": 2, "amount": amount}]}


def seal(seat, amount):
    ok(seat.act({"type": "bid", "auction": seat.snapshot()["view"]["question"]["id"], "amount": amount}))


def test_an_only_answer_is_made_a_minute_after_its_players_last_look(server, client):
    asha, *_ = staged(server, client, at_the_end_of_a_turn())
    assert not ok(asha.get("/you"))["waits_for_you"]
    server.pass_time(MINUTE / 2)
    assert waiting_on(asha) == [A]
    server.pass_time(MINUTE)
    assert (hours_left(asha), played_for(asha), ok(asha.get("/you"))["last_move"]) == ({B: 24}, [], 0)


def test_an_only_answer_waits_while_a_page_is_looked_at(server, client):
    asha, *_ = staged(server, client, at_the_end_of_a_turn())
    asha.connect(looking=False)
    socket = asha.connect()
    server.pass_time(10 * MINUTE)
    socket.send("looking", looking="no")
    assert socket.until("error")["error"]["code"] == "bad_request"
    socket.send("looking", looking=False)
    socket.catch_up()
    server.pass_time(MINUTE / 2)
    assert waiting_on(asha) == [A]
    server.pass_time(MINUTE)
    assert waiting_on(asha) == [B]


def test_an_only_answer_is_no_missed_turn_even_at_the_deadline(server, client):
    asha, *_ = staged(server, client, at_the_end_of_a_turn())
    asha.connect()
    server.pass_time(DAY + MINUTE)
    assert (waiting_on(asha), played_for(asha)) == ([B], [])


@pytest.mark.parametrize("settings", [{"paused": True}, {"clock": "off"}])
def test_no_answer_is_made_in_a_pause_or_at_another_pace(server, client, settings):
    asha, *others = staged(server, client, at_the_end_of_a_turn())
    for other in others:
        other.connect()
    set_table(asha, **settings)
    server.pass_time(2 * MINUTE)
    assert movers(server, asha) == []


def test_a_rival_gets_the_same_bytes_whatever_the_standing_answer_is(server, client):
    def seen_by_rivals(standing, code):
        asha, bela, chand = staged(server, client, before_the_lot(), seed=SEED, code=code)
        sockets = [chand.connect(), chand.spectator().connect()]
        assert ok(answer_ahead(bela, standing))["standing"] == standing
        update = sockets[0].until("update")
        assert (update["events"], [step["path"] for step in update["patch"]]) == ([], ["/seq"])
        ok(chand.act({"type": "end_turn"}, id="end"))
        server.pass_time(2 * MINUTE)
        seal(asha, 10)
        server.pass_time(2 * MINUTE)
        assert (waiting_on(asha), ok(bela.get("/you"))["waits_for_you"]) == ([B, C], False)
        assert hours_left(asha) == {B: 24, C: 24}
        for socket in sockets:
            socket.catch_up()
        pages = [chand.get(path).text for path in ("", "/you", "/record")]
        told = str([{key: event[key] for key in event if key != "at"} for event in chand.events()])
        seen = "\n".join([*sockets[0].frames, *sockets[1].frames, *pages, told]).replace(code, "")

        seal(chand, 20)
        server.pass_time(0)
        [opened] = chand.told("envelopes_opened")
        return seen, opened["winner"]

    (low, _), (high, winner), (passed, other), (on_the_set, _) = (
        seen_by_rivals(standing, f"CDFHJ{letter}")
        for standing, letter in zip(
            [on_the_lot(10), on_the_lot(770), on_the_lot(None), {"pass_on": ["festival-cities"]}],
            "HJKM",
            strict=True,
        )
    )
    assert low == high == passed == on_the_set
    assert (winner, other) == (B, C)


def test_a_standing_bid_outlasts_a_restart_goes_in_at_the_deadline_and_is_used_up(server, client):
    asha, bela, chand = staged(server, client, before_the_lot())
    ok(answer_ahead(bela, on_the_lot(300)))
    ok(chand.act({"type": "end_turn"}))
    server.restart()
    server.pass_time(DAY + MINUTE)
    assert ([event["winner"] for event in asha.told("envelopes_opened")], played_for(asha)) == ([B], [A, C])
    assert ok(bela.get("/you"))["standing"] == {}


def test_a_standing_answer_can_be_withdrawn_and_a_wrong_one_changes_nothing(server, client):
    asha, bela, chand = staged(server, client, before_the_lot())
    ok(answer_ahead(bela, on_the_lot(300)))
    for wrong, code in [
        (on_the_lot(305), "invalid_amount"),
        (on_the_lot(10**30), "invalid_standing"),
        (on_the_lot("300"), "invalid_standing"),
        ({"pass_on": ["<b>"]}, "invalid_standing"),
        ({"offers": {}}, "invalid_standing"),
        ({"lots": [{"space": JAIPUR, "quarter": 9, "amount": 10}]}, "stale"),
    ]:
        assert refusal(answer_ahead(bela, wrong))[1] == code
    assert ok(bela.get("/you"))["standing"] == on_the_lot(300)
    assert ok(answer_ahead(bela, {}))["standing"] == {}

    ok(answer_ahead(bela, on_the_lot(300)))
    bela.connect()
    chand.connect()
    set_table(asha, clock="off")
    assert ok(bela.get("/you"))["standing"] == {}


def test_a_missed_auction_does_not_cost_the_turn_that_follows(server, client):
    asha, bela, chand = staged(server, client, before_the_lot())
    ok(chand.act({"type": "end_turn"}))
    seal(bela, 20)
    seal(chand, 30)
    made = len(movers(server, asha))
    server.pass_time(DAY + MINUTE)
    assert (movers(server, asha)[made:], hours_left(asha)) == ([A], {A: 24})


def test_a_karmic_offer_is_answered_ahead(server, client):
    asha, bela, _ = staged(server, client, karmaka.holding("voyage peek"))
    ok(answer_ahead(bela, {"offers": {"voyage": "refuse"}}))
    ok(
        asha.act(
            {
                "type": "play",
                "card": "voyage",
                "way": "ability",
                "question": asha.snapshot()["legal"][0]["question"],
            }
        )
    )
    while waiting_on(asha) == [A]:
        ok(asha.act(asha.snapshot()["legal"][0]))
    server.pass_time(0)
    assert (B in movers(server, asha), played_for(asha)) == (True, [])


def test_a_stand_in_keeps_to_a_standing_bid(server, client):
    asha, bela, chand = staged(server, client, before_the_lot())
    ok(answer_ahead(bela, on_the_lot(10)))
    ok(bela.post("/seats/1/stand-in"))
    socket = chand.connect()
    socket.act({"type": "end_turn"})
    while socket.snapshot["waiting_on"] != [A, C]:
        socket.receive()
    assert bela.snapshot()["view"]["private"]["envelope"] == 10
    assert asha.snapshot()["view"]["private"]["envelope"] is None
