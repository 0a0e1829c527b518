"""A seat goes to another device only by its player's link, or with the table's approval."""

import json

import pytest

from tests.support.client import Client, Seat, at_once, ok, refusal
from tests.support.toy import PICK


def exchange(stranger, key):
    return Seat(stranger.client, stranger.code, ok(stranger.post("/handover", key=key))["token"])


@pytest.fixture
def seats(client):
    return client.table(3, "hunch")


def test_a_link_moves_the_seat_once_and_a_preview_does_not_use_it_up(client, seats):
    bela, stranger = seats[1], seats[1].spectator()
    old_socket, link = bela.connect(), ok(bela.post("/move"))
    assert link["url"].endswith(f"/r/{bela.code}#move={link['key']}")
    assert client.http.get(link["url"].partition(str(client.http.base_url.port))[2]).is_success
    assert ok(stranger.post("/handover", key=link["key"], peek=True)) == {"seat": 1, "name": "Bela"}
    assert bela.snapshot()["you"] == 1

    tries = at_once(*[lambda: stranger.post("/handover", key=link["key"])] * 2)
    won, lost = sorted(tries, key=lambda each: each.status_code)
    assert Seat(client, bela.code, ok(won)["token"]).snapshot()["you"] == 1
    assert refusal(lost) == (409, "dead_key")
    assert (refusal(bela.get()), old_socket.close_code()) == ((401, "unauthorized"), 4401)


def test_a_link_runs_out_and_a_new_one_replaces_it(server, seats):
    bela, stranger = seats[1], seats[1].spectator()
    first, second = (ok(bela.post("/move"))["key"] for _ in range(2))
    assert refusal(stranger.post("/handover", key=first)) == (409, "dead_key")
    server.pass_time(600)
    assert refusal(stranger.post("/handover", key=second)) == (409, "dead_key")
    assert refusal(stranger.post("/move")) == (401, "unauthorized")


def test_no_key_or_hash_of_one_is_shown_to_anyone_else(seats):
    socket = seats[0].connect()
    keys = [ok(seats[1].post("/move"))["key"], ok(seats[0].spectator().post("/claims", name="Chand"))["key"]]
    socket.catch_up()
    assert not any(secret in frame for frame in socket.frames for secret in (*keys, "hash"))


def test_a_claim_needs_most_of_those_who_are_there_and_ends_the_old_token(server, seats):
    asha, bela, chand = seats
    asha.connect(), bela.connect()
    server.pass_time(60)
    lost = asha.spectator()
    assert refusal(lost.post("/seats", name="Chand")) == (409, "already_started")
    claim = ok(lost.post("/claims", name=" chand "))
    path = f"/claims/{claim['id']}"
    assert asha.snapshot()["claims"] == [
        {"id": claim["id"], "seat": 2, "number": claim["number"], "approvals": []}
    ]
    assert refusal(lost.post(path, approve=True)) == (401, "unauthorized")
    for _ in range(2):
        ok(asha.post(path, approve=True))
    assert refusal(lost.post("/handover", key=claim["key"])) == (409, "not_approved")
    ok(bela.post(path, approve=True))
    assert refusal(chand.get()) == (401, "unauthorized")
    assert exchange(lost, claim["key"]).snapshot()["you"] == 2


def test_an_impostor_with_the_same_name_gets_nothing(server, seats):
    asha, _, chand = seats
    stranger = asha.spectator()
    real, false = (ok(stranger.post("/claims", name="Chand")) for _ in range(2))
    ok(asha.post(f"/claims/{false['id']}", approve=False))
    assert refusal(stranger.post("/handover", key=false["key"])) == (409, "dead_key")
    assert chand.snapshot()["you"] == 2
    server.pass_time(60)
    again = ok(stranger.post("/claims", name="Chand"))
    ok(asha.post(f"/claims/{real['id']}", approve=True))
    assert refusal(asha.post(f"/claims/{again['id']}", approve=True)) == (409, "stale")


@pytest.mark.parametrize("has_a_page_open", [True, False])
def test_a_player_who_was_just_here_gets_a_minute_to_object(server, seats, has_a_page_open):
    asha, _, chand = seats
    if has_a_page_open:
        chand.connect()
    claim = ok(asha.spectator().post("/claims", name="Chand"))
    ok(asha.post(f"/claims/{claim['id']}", approve=True))
    server.pass_time(50)
    assert chand.snapshot()["claims"][0]["approvals"] == [1]
    server.pass_time(10)
    assert refusal(chand.get()) == (401, "unauthorized")


def test_a_voter_who_never_answers_holds_a_claim_up_for_only_a_minute(server, seats):
    asha, bela, _ = seats
    asha.connect(), bela.connect()
    server.pass_time(60)
    claim = ok(asha.spectator().post("/claims", name="Chand"))
    ok(asha.post(f"/claims/{claim['id']}", approve=True))
    server.pass_time(60)
    assert exchange(asha.spectator(), claim["key"]).snapshot()["you"] == 2


def test_a_claim_that_nobody_approves_lapses_and_costs_the_holder_nothing(server, seats):
    asha, _, chand = seats
    asha.connect()
    claim = ok(asha.spectator().post("/claims", name="Chand"))
    server.pass_time(600)
    assert refusal(asha.post(f"/claims/{claim['id']}", approve=True)) == (409, "stale")
    assert chand.snapshot()["claims"] == []


def test_a_stranger_cannot_take_a_bots_seat_and_vouch_for_themselves(client):
    asha, _ = client.lobby(2, "hunch")
    ok(asha.post("/bots"))
    stranger = asha.spectator()
    assert refusal(stranger.post("/claims", name="Asha")) == (409, "not_started")
    ok(asha.post("/start"))
    assert refusal(stranger.post("/claims", name="Saffron")) == (404, "unknown_seat")
    claim = ok(stranger.post("/claims", name="Asha"))
    late = asha.invite("Dev", seat=2)
    assert refusal(late.post(f"/claims/{claim['id']}", approve=True)) == (403, "not_a_voter")


def test_claims_cannot_bury_a_table(seats):
    answers = [seats[0].spectator().post("/claims", name="Bela") for _ in range(21)]
    assert [refusal(each)[1] for each in answers[3:]] == ["too_many_claims"] * 17 + ["rate_limited"]


def test_both_players_of_a_shared_device_are_online_until_one_moves_off(server):
    with Client(server.url, cookies=True) as browser:
        asha = browser.open_room(game="hunch")
        bela = asha.invite("Bela")
        socket = asha.spectator().connect(presence=True)
        assert socket.catch_up()["you"] == 0
        assert (socket.presence["online"], socket.presence["held"]) == ([1, 2], [1, 2])
        with Client(server.url) as phone:
            exchange(Seat(phone, asha.code), ok(bela.post("/move"))["key"])
        socket.catch_up()
        assert (socket.presence["online"], socket.presence["held"]) == ([1], [1])


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/actions", {"id": "late", "action": PICK}),
        ("POST", "/chat", {"text": "Still me"}),
        ("PATCH", "", {"table": {"paused": True}}),
        ("POST", "/rematch", {}),
    ],
)
def test_a_request_that_is_under_way_as_its_seat_moves_changes_nothing(client, seats, method, path, body):
    asha, key, moved = seats[0], ok(seats[0].post("/move"))["key"], []

    def slowly():
        yield b" "
        moved.append(exchange(asha.spectator(), key).snapshot()["seq"])
        yield json.dumps(body).encode()

    headers = {"Authorization": f"Bearer {asha.token}"}
    late = client.http.request(method, f"/api/rooms/{asha.code}{path}", content=slowly(), headers=headers)
    assert (refusal(late), [seats[1].snapshot()["seq"]]) == ((401, "unauthorized"), moved)


def test_a_claim_is_withdrawn_only_with_its_key(seats):
    asha, stranger = seats[0], seats[0].spectator()
    claim = ok(stranger.post("/claims", name="Chand"))
    path = f"/claims/{claim['id']}"
    assert refusal(stranger.post(f"{path}/withdraw", key="a guess")) == (409, "stale")
    ok(stranger.post(f"{path}/withdraw", key=claim["key"]))
    assert (asha.snapshot()["claims"], len(asha.told("claim_withdrawn"))) == ([], 1)
    assert refusal(asha.post(path, approve=True)) == (409, "stale")


def test_a_locked_lobby_takes_claims_and_drops_one_whose_seat_is_removed(server, client):
    asha, bela, _ = client.lobby(3, "hunch")
    ok(asha.patch("", table={"locked": True}))
    server.pass_time(60)
    belas, _ = (ok(asha.spectator().post("/claims", name=name)) for name in ("Bela", "Chand"))
    assert [claim["seat"] for claim in ok(asha.delete("/seats/2"))["claims"]] == [1]
    ok(asha.post(f"/claims/{belas['id']}", approve=True))
    assert exchange(bela.spectator(), belas["key"]).snapshot()["you"] == 1


def test_a_key_has_nothing_that_a_chat_app_would_cut_off_its_link(seats):
    assert all(ok(seats[0].post("/move"))["key"].isalnum() for _ in range(12))
