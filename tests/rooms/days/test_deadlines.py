"""A deadline counts real time, and all that can be done about an absent player waits for it."""

import pytest

from app import times
from app.rooms.model.deadline import DAY, HOUR
from tests.engine.karmaka import table as karmaka
from tests.engine.karobar import table as karobar
from tests.engine.karobar.table import A, B, C
from tests.engine.karuba import table as karuba
from tests.rooms.days.tables import (
    MINUTE,
    hours_left,
    movers,
    played_for,
    presence,
    set_table,
    staged,
    toy_table,
    waiting_on,
)
from tests.support.client import Seat, ok, refusal
from tests.support.toy import PICK, SHOUT


def go_away(seat, days):
    return seat.request("PUT", "/you/away", {"days": days})


def host_of(seat):
    return next(each["seat"] for each in seat.spectator().snapshot()["seats"] if each["host"])


@pytest.mark.parametrize(("clock", "hours"), [("daily", 24), ("leisurely", 72)])
def test_a_deadline_falls_due_once_with_no_page_open(server, client, clock, hours):
    asha, bela = toy_table(client, clock=clock)
    assert hours_left(asha) == {A: hours, B: hours}
    ok(asha.act(PICK))

    server.pass_time(hours * HOUR - MINUTE)
    assert (movers(server, asha), server.rooms.open_count) == ([A], 0)
    server.pass_time(2 * MINUTE)
    assert movers(server, asha) == [A, B]
    server.pass_time(HOUR)

    assert (played_for(bela), hours_left(bela)) == ([B], {A: hours - 1, B: hours - 1})


def test_nothing_but_a_decision_buys_time(server, client):
    asha, bela = toy_table(client)
    server.pass_time(10 * HOUR)
    ok(bela.act(SHOUT))
    ok(bela.post("/chat", text="Soon"))
    ok(asha.act(PICK))
    assert hours_left(asha) == {B: 14}


def test_a_missed_turn_of_karobar_is_played_out_through_its_doubles(server, client):
    table = karobar.Table(3)
    table.give(A, karobar.EDINBURGH, karobar.KYOTO)
    asha, *_ = staged(server, client, table, dice=[3, 3, 1, 2])
    server.pass_time(DAY + MINUTE)
    assert asha.snapshot()["view"]["players"][A]["position"] == karobar.KYOTO
    assert (set(movers(server, asha)), played_for(asha), hours_left(asha)) == ({A}, [A], {B: 24})


def test_the_clock_stops_at_an_auction_that_its_own_move_opens(server, client):
    asha, *_ = staged(server, client, karobar.Table(3), dice=[2, 4])
    server.pass_time(DAY + MINUTE)
    assert asha.snapshot()["view"]["question"]["space"] == karobar.EDINBURGH
    assert hours_left(asha) == {A: 24, B: 24, C: 24}


@pytest.mark.parametrize(("seats", "resigned"), [(3, []), (1, []), (2, [B])])
def test_a_missed_deadline_costs_one_round_of_karuba(server, client, seats, resigned):
    table = staged(server, client, karuba.Table(seats))
    for seat in resigned:
        ok(table[seat].act({"type": "resign"}))
    server.pass_time(DAY + MINUTE)
    assert table[A].snapshot()["view"]["round"] == 2
    assert hours_left(table[A]) == {seat: 24 for seat in range(seats) if seat not in resigned}


def test_a_missed_deadline_costs_one_turn_of_karmaka(server, client):
    asha, *_ = staged(server, client, karmaka.Table.started(3))
    [late] = waiting_on(asha)
    server.pass_time(DAY + MINUTE)
    assert (set(movers(server, asha)), played_for(asha)) == ({late}, [late])
    assert hours_left(asha) == {(late + 1) % 3: 24}


def test_a_pause_ends_the_deadlines_and_going_on_gives_the_whole_time(server, client):
    asha, bela = toy_table(client)
    server.pass_time(23 * HOUR)
    set_table(asha, paused=True)
    server.pass_time(30 * DAY)
    assert (hours_left(asha), played_for(asha)) == ({}, [])
    set_table(bela, paused=False)
    assert hours_left(asha) == {A: 24, B: 24}


def test_a_change_of_clock_starts_afresh_and_a_short_one_waits_for_those_who_are_elsewhere(server, client):
    asha, _ = toy_table(client, clock="brisk")
    assert presence(asha)["days"] is None
    set_table(asha, clock="daily")
    server.pass_time(HOUR)
    assert (hours_left(asha), presence(asha)["clocks"], presence(asha)["overdue"]) == ({A: 23, B: 23}, [], [])
    set_table(asha, clock="leisurely")
    assert hours_left(asha) == {A: 72, B: 72}

    ok(asha.act(PICK))
    asha.connect(presence=True)
    # Or the host could claim her seat a minute later.
    assert refusal(asha.patch("", table={"clock": "off"})) == (409, "not_here")
    server.pass_time(3 * DAY + HOUR)
    ok(asha.act(PICK))
    set_table(asha, clock="brisk")
    server.pass_time(4 * DAY)
    assert (presence(asha)["days"], presence(asha)["stopped"], played_for(asha)) == (None, [B], [B])


def test_a_game_in_which_nobody_has_moved_for_a_month_pauses_until_someone_is_back(server, client):
    asha, bela = staged(server, client, karobar.Table(2, mode="classic"))
    for _ in range(31):
        server.pass_time(DAY + MINUTE)
    assert (asha.snapshot()["table"]["paused"], hours_left(asha)) == (True, {})

    missed = len(played_for(asha))
    set_table(bela, paused=False)
    server.pass_time(DAY + MINUTE)
    assert len(played_for(asha)) > missed


def test_the_clock_of_a_player_who_is_away_starts_when_they_are_back(server, client):
    asha, bela = toy_table(client)
    own = ok(go_away(bela, 5))
    assert own["away_until"] == pytest.approx(times.wall() + 5 * DAY, abs=MINUTE)
    assert presence(asha)["days"]["away"] == [{"seat": B, "until": own["away_until"]}]
    assert [(event["seat"], event["until"]) for event in asha.told("away")] == [(B, own["away_until"])]
    ok(asha.act(PICK))

    server.pass_time(6 * DAY - HOUR)
    assert (hours_left(asha), presence(asha)["days"]["away"]) == ({B: 1}, [])
    server.pass_time(2 * HOUR)
    assert played_for(asha) == [B]


def test_a_player_has_fourteen_days_away_in_all(server, client):
    asha, bela = toy_table(client)
    ok(bela.act(PICK))
    ok(go_away(bela, 14))
    server.pass_time(HOUR)
    assert ok(go_away(bela, 0))["away_days_left"] == 13
    assert refusal(go_away(bela, 14)) == (409, "too_long_away")

    # However they are taken, they put a deadline off by no more than their number.
    for left in range(14, 0, -1):
        assert ok(go_away(asha, 1))["away_days_left"] == left
        server.pass_time(DAY)
    assert refusal(go_away(asha, 1)) == (409, "too_long_away")
    assert hours_left(asha) == {A: 23}


def test_playing_for_someone_and_a_stand_in_wait_for_the_clock(server, client):
    asha, bela = toy_table(client)
    ok(asha.act(PICK))
    asha.connect(presence=True)
    server.pass_time(23 * HOUR)
    assert [presence(asha)[key] for key in ("absent", "overdue", "idle")] == [[], [], []]
    assert refusal(asha.post("/seats/1/passive")) == (409, "too_soon")
    assert refusal(asha.post("/seats/1/stand-in")) == (409, "too_soon")

    server.pass_time(2 * HOUR)
    assert presence(asha)["absent"] == [2]
    assert refusal(asha.post("/seats/1/passive")) == (409, "too_soon")
    assert ok(asha.post("/seats/1/stand-in"))["seats"][B]["stand_in"] == "absent"

    bela.connect()
    server.pass_time(0)
    assert bela.snapshot()["seats"][B]["stand_in"] is None
    assert refusal(asha.post("/seats/1/stand-in")) == (409, "too_soon")


def test_the_host_keeps_the_role_until_they_miss_a_deadline(server, client):
    asha, bela = toy_table(client)
    ok(bela.act(PICK))
    bela.connect(presence=True)
    server.pass_time(23 * HOUR)
    assert host_of(asha) == A
    server.pass_time(2 * HOUR)
    server.pass_time(0)
    assert host_of(asha) == B


@pytest.mark.parametrize(("answers", "host"), [(False, B), (True, A)])
def test_a_host_who_is_asked_for_the_role_has_the_clocks_time(server, client, answers, host):
    asha, bela = client.lobby(2)
    set_table(asha, clock="daily")
    ok(bela.post("/seats/1/host"))
    assert presence(asha)["days"]["host_answers_by"] == pytest.approx(times.wall() + DAY, abs=MINUTE)
    server.pass_time(23 * HOUR)
    assert host_of(asha) == A
    if answers:
        ok(asha.post("/seats/0/host"))
    server.pass_time(2 * HOUR)
    assert (host_of(asha), presence(asha)["days"]["host_answers_by"]) == (host, None)


class TestAClaim:
    @pytest.fixture
    def table(self, client):
        asha, bela = toy_table(client)
        return asha, bela, ok(asha.spectator().post("/claims", name="Bela"))

    def answer(self, seat, claim, approve=True):
        return seat.post(f"/claims/{claim['id']}", approve=approve)

    def take(self, seat, claim):
        return seat.spectator().post("/handover", key=claim["key"])

    def test_waits_for_the_clock_and_then_its_key_lasts_as_long(self, server, client, table):
        asha, bela, claim = table
        ok(self.answer(asha, claim))
        server.pass_time(23 * HOUR)
        assert refusal(self.take(asha, claim))[1] == "not_approved"
        server.pass_time(2 * HOUR)
        server.pass_time(23 * HOUR)
        assert Seat(client, asha.code, ok(self.take(asha, claim))["token"]).snapshot()["you"] == B
        assert not bela.act(PICK).is_success

    def test_goes_through_at_once_if_the_holder_approves(self, table):
        _, bela, claim = table
        ok(self.answer(bela, claim))
        assert ok(self.take(bela, claim))["seat"] == B

    def test_can_be_refused_until_the_last_hour(self, server, table):
        asha, bela, claim = table
        ok(self.answer(asha, claim))
        server.pass_time(23 * HOUR)
        ok(self.answer(bela, claim, approve=False))
        server.pass_time(2 * HOUR)
        assert (refusal(self.take(asha, claim))[1], bela.snapshot()["you"]) == ("dead_key", B)

    def test_that_nobody_approves_lapses_a_clock_later(self, server, table):
        asha, _, _ = table
        server.pass_time(47 * HOUR)
        assert len(asha.snapshot()["claims"]) == 1
        server.pass_time(2 * HOUR)
        assert [event["approved"] for event in asha.told("claim_settled")] == [False]


def test_the_routes_refuse_what_makes_no_sense(client):
    asha, bela = toy_table(client)
    seq = asha.snapshot()["seq"]
    for days in (-1, 15, 1.5, "soon", None, [1], 10**30):
        assert refusal(go_away(asha, days)) == (400, "bad_request")
    for standing in (None, [], "pass", 1):
        assert refusal(asha.request("PUT", "/you/standing", {"standing": standing})) == (400, "bad_request")
    assert refusal(asha.request("PUT", "/you/standing", {"standing": {"a": 1}}))[1] == "no_standing_answers"
    for answer in (go_away(asha.spectator(), 1), asha.spectator().get("/you")):
        assert refusal(answer) == (401, "unauthorized")
    assert ok(go_away(asha, 0))["away_until"] is None
    assert (asha.snapshot()["seq"], ok(asha.get("/estimate"))) == (
        seq,
        dict.fromkeys(("days", "minutes", "rounds")),
    )

    bela.connect()
    set_table(asha, clock="off")
    assert refusal(go_away(bela, 1)) == (409, "not_over_days")
    host = client.open_room()
    set_table(host, clock=" Daily ")
    assert refusal(go_away(host, 1)) == (409, "not_started")
    assert ok(host.get("/you"))["standing_choices"] is None
    assert ok(host.spectator().get("/estimate"))["days"] > 1
