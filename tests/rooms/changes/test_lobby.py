import hashlib
from functools import partial

import pytest

from tests.support.client import at_once, ok, refusal


def column(seat, key):
    return [each[key] for each in seat.snapshot()["seats"]]


def test_the_creator_hosts_a_lobby(client):
    response = client.http.post("/api/rooms", json={"game": "karobar", "name": "Asha"})
    opened = response.json()
    assert (response.status_code, set(opened), opened["seat"]) == (201, {"code", "seat", "token"}, 0)
    snapshot = ok(client.http.get(f"/api/rooms/{opened['code']}"))
    assert len(bytes.fromhex(snapshot.pop("commitment"))) == hashlib.sha256().digest_size
    asha = {"seat": 0, "player": 1, "name": "Asha", "piece": "elephant", "bot": False, "host": True}
    assert snapshot == {
        "code": opened["code"],
        "game": "karobar",
        "status": "lobby",
        "seq": 1,
        "entropy": [],
        "seed": None,
        "options": {"rules": "book", "mode": "quick"},
        "seats": [asha | {"level": None, "entropy": None, "stand_in": None, "latecomer": False}],
        "you": None,
        "waiting_on": [],
        "view": None,
        "legal": [],
        "result": None,
        "table": {"clock": "off", "paused": False, "locked": False, "suggestions": False, "speed": "normal"},
        "claims": [],
        "bench": [],
        "evening": [],
        "next": None,
        "address": None,
    }


def test_a_tv_takes_no_seat_and_the_first_to_join_hosts(client):
    tv = client.open_room(name=None)
    assert (tv.token, tv.snapshot()["seats"]) == (None, [])
    tv.invite("Asha")
    joined = tv.post("/seats", name="Bela")
    assert (joined.status_code, joined.json()["seat"]) == (201, 1)
    assert column(tv, "host") == [True, False]


def test_a_code_may_be_typed_in_any_case_and_spacing(client):
    code = client.open_room().code
    assert not set(code) & set("0O1IL2Z5S6G8BUV")
    for typed in (code.lower(), f" {code[:3]}-{code[3:].lower()} "):
        assert ok(client.http.get(f"/api/rooms/{typed}"))["code"] == code


@pytest.mark.parametrize("name", ["<b>x</b>", "आशा", "👩‍👩‍👧", 'O\'Neil "Jr" \\', "x" * 24, "{{7*7}}"])
def test_a_name_is_kept_as_typed(client, name):
    assert column(client.open_room(name), "name") == [name]


def test_a_name_loses_stray_spaces_and_direction_marks(client):
    assert column(client.open_room("  Asha \t\u202e Rao\n"), "name") == ["Asha Rao"]


@pytest.mark.parametrize("name", ["", "   ", "\u200b", "\u3164", "\u0301", "a\x00", "\x1b[2J", "x" * 25])
def test_an_empty_garbled_or_overlong_name_is_refused(client, name):
    host = client.open_room()
    assert refusal(host.post("/seats", name=name)) == (400, "invalid_name")
    assert host.snapshot()["seq"] == 1


@pytest.mark.parametrize("name", ["Asha", " asha ", "ＡＳＨＡ", "As\u200bha"])
def test_a_name_that_looks_like_another_is_refused(client, name):
    host = client.open_room("Asha")
    assert refusal(host.post("/seats", name=name)) == (409, "name_taken")
    assert host.snapshot()["seq"] == 1


def test_a_full_room_takes_no_one_else(client):
    host, *_ = client.lobby(6)
    assert refusal(host.post("/seats", name="Gul")) == (409, "room_full")
    assert refusal(host.post("/bots", level="normal")) == (409, "room_full")
    assert host.snapshot()["seq"] == 6


def test_of_many_who_join_at_once_just_enough_get_in(client):
    host = client.open_room()
    answers = at_once(*(partial(host.post, "/seats", name=f"Guest {n}") for n in range(9)))
    assert sorted(each.json()["seat"] for each in answers if each.is_success) == [1, 2, 3, 4, 5]
    assert len(set(column(host, "piece"))) == 6


def test_only_the_host_runs_the_lobby(client):
    host, guest = client.lobby(2)
    for who, expected in ((guest, (403, "not_host")), (host.spectator(), (401, "unauthorized"))):
        assert refusal(who.post("/bots", level="normal")) == expected
        assert refusal(who.post("/start")) == expected
        assert refusal(who.patch("", options={"mode": "classic"})) == expected
        assert refusal(who.delete("/seats/0")) == expected
        assert refusal(who.patch("/seats/0", piece="dhow")) == expected
    assert host.snapshot()["seq"] == 2


def test_adding_a_bot(client):
    host = client.open_room("Saffron")
    assert refusal(host.post("/bots", level="divine")) == (400, "unknown_level")
    assert ok(host.post("/bots", level="Normal"))["seat"] == 1
    assert (column(host, "bot"), column(host, "name")) == ([False, True], ["Saffron", "Indigo"])


def test_options_are_chosen_at_opening_or_in_the_lobby(client):
    host, _ = client.lobby(2, mode="Classic")
    assert host.snapshot()["options"] == {"rules": "book", "mode": "classic"}
    assert refusal(host.patch("", options={"mode": 3})) == (400, "invalid_option")
    ok(host.patch("", options={"mode": "standard"}))
    assert ok(host.post("/start"))["view"]["quarters"] == 20


def test_a_piece_can_be_had_from_a_bot_but_not_from_a_person(client):
    host, guest = client.lobby(2)
    ok(host.post("/bots"))
    assert refusal(guest.patch("/seats/1", piece="elephant")) == (409, "piece_taken")
    assert refusal(guest.patch("/seats/1", piece="boot")) == (400, "unknown_piece")
    ok(guest.patch("/seats/1", piece="rickshaw"))
    assert column(host, "piece") == ["elephant", "rickshaw", "camel"]


def test_later_seats_move_down_and_tokens_follow_their_players(client):
    host, removed, last = client.lobby(3)
    ok(host.delete("/seats/1"))
    assert (column(host, "name"), last.snapshot()["you"]) == (["Asha", "Chand"], 1)
    assert refusal(removed.get()) == (401, "unauthorized")


def test_a_double_tap_removes_one_seat(client):
    host, *_ = client.lobby(3)
    ok(host.delete("/seats/1", player=2))
    assert refusal(host.delete("/seats/1", player=2)) == (409, "stale")
    assert column(host, "name") == ["Asha", "Chand"]


@pytest.mark.parametrize("seat", [-1, 2, 10**30])
def test_no_such_seat(client, seat):
    host, _ = client.lobby(2)
    assert refusal(host.delete(f"/seats/{seat}")) == (404, "unknown_seat")


def test_a_host_who_leaves_hands_over_to_a_person(client):
    host = client.open_room()
    ok(host.post("/bots"))
    guest = host.invite("Bela")
    ok(host.delete("/seats/0"))
    assert column(guest, "host") == [False, True]


def test_a_game_needs_enough_players(client):
    assert refusal(client.open_room().post("/start")) == (409, "too_few_players")


def test_after_the_start_the_lobby_is_closed_and_a_latecomer_watches(client):
    host, _ = client.table(2)
    late = host.spectator()
    for response in (
        late.post("/seats", name="Gul"),
        host.post("/start"),
        host.post("/bots"),
        host.delete("/seats/1"),
        host.patch("/seats/0", piece="dhow"),
        host.patch("", options={}),
    ):
        assert refusal(response) == (409, "already_started")
    seen = late.snapshot()
    assert (seen["status"], seen["you"], seen["legal"], seen["view"]["private"]) == (
        "playing",
        None,
        [],
        None,
    )


def test_entropy_is_public_at_once(client):
    host = client.open_room()
    host.invite("Bela", entropy="ABCD")
    assert host.spectator().snapshot()["entropy"] == ["abcd"]


@pytest.mark.parametrize("entropy", ["abc", "xyz0", "ab\n", "ab" * 65, "٠١"])
def test_entropy_must_be_hex(client, entropy):
    host, _ = client.lobby(2)
    assert refusal(host.post("/seats", name="Gul", entropy=entropy)) == (400, "invalid_entropy")
    assert refusal(host.post("/start", entropy=entropy)) == (400, "invalid_entropy")
