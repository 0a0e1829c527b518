"""A room with one seat, and playing its game again in another."""

from tests.engine.karuba.table import CODE
from tests.support.client import ok, play_out, refusal


def test_a_solo_room_starts_with_one_seat_and_its_game_can_be_played_again(client):
    first = play_out(client.table(1, "karuba"))
    assert (first["status"], first["result"]["winners"]) == ("finished", [0])
    again = play_out(client.table(1, "karuba", challenge=first["view"]["challenge"].upper()))
    assert again["options"] == {"challenge": first["view"]["challenge"]}
    assert again["view"] == first["view"] | {"to_beat": 0}


def test_a_broken_challenge_opens_no_room(client):
    body = {"game": "karuba", "name": "Asha", "options": {"challenge": CODE[:-1]}}
    assert refusal(client.http.post("/api/rooms", json=body)) == (400, "invalid_option")


def test_a_challenge_stands_until_the_host_calls_it_off(client):
    host = client.open_room(game="karuba", challenge=CODE)
    assert ok(host.patch("", options={"setup": "chosen"}))["options"] == {"challenge": CODE}
    assert ok(host.patch("", options={"setup": "chosen", "challenge": None}))["options"] == {
        "setup": "chosen"
    }


def test_the_ninth_player_finds_the_room_full(client):
    host, *_ = client.lobby(8, "karuba")
    assert refusal(host.spectator().post("/seats", name="Indra")) == (409, "room_full")
