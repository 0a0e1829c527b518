import pytest

from app.rooms.changes import lobby
from app.rooms.model.names import read_the_same
from app.rooms.model.state import RoomState
from tests.support.client import Seat, ok, play_out, refusal
from tests.support.toy import Hunch

TWINS = ("Asha", "Asha\ufe0f")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        TWINS,
        ("Asha", "As\u034fha"),
        ("Asha", "Asha\U000e0100"),
        ("Asha", "Asha\u180b\u17b4"),
        ("Asha", "\u0410sh\u0430"),
        ("Asha", "\u0391SH\u0391"),
        ("Asha", "𝐀𝐬𝐡𝐚"),
        ("Bela", "BeIa"),
        ("Tom", "T\u043e\u217f"),
        ("José", "Jose\u034f\u0301"),
        ("O'Neil", "O’Neil"),
        ("❤", "❤\ufe0f"),
    ],
)
def test_two_names_that_read_the_same_cannot_share_a_table(client, one, other):
    host = client.open_room(one)
    assert refusal(host.post("/seats", name=other)) == (409, "name_taken")
    assert refusal(host.spectator().post("/chat", name=other, text="Hi")) == (409, "name_taken")


@pytest.mark.parametrize(
    "pair",
    [
        "Amie Arnie",
        "Ali All",
        "Lia Ila",
        "José Jose",
        "मीना मिना",
        "राम रमा",
        "Вера Vera",
        "👍 👍🏽",
        "李 季",
    ],
)
def test_names_that_people_can_tell_apart_are_apart(pair):
    assert not read_the_same(*pair.split())


@pytest.mark.parametrize(
    "name",
    ["\ufe0f", "\u034f\u200d", "\u2800 \u2800", "\ufffc", "\U0001d159", "\u2065", "\U000e0fff", "\ufff0"],
)
def test_a_name_that_shows_nothing_is_refused(client, name):
    assert refusal(client.open_room().post("/seats", name=name)) == (400, "invalid_name")


@pytest.mark.parametrize(
    "name", ["علی\u200cرضا", "ශ්\u200dරී", "क्\u200dषमा", "🏳\ufe0f\u200d🌈", "1\ufe0f\u20e3", "🇮🇳"]
)
def test_joiners_and_emoji_are_kept(client, name):
    assert client.open_room(name).snapshot()["seats"][0]["name"] == name


def test_a_stored_room_with_such_a_pair_and_a_blank_name_plays_on(server, client, monkeypatch):
    with monkeypatch.context() as as_before:
        as_before.setattr(RoomState, "has_name", lambda *_: False)
        as_before.setattr(lobby, "clean_name", str)
        host = client.open_room(TWINS[0], Hunch.id)
        seats = [host, host.invite(TWINS[1]), host.invite("\ufffc")]
    ok(host.post("/start"))
    server.pass_time(301)
    for name in TWINS:
        ok(host.spectator().post("/claims", name=name))
    assert [claim["seat"] for claim in host.snapshot()["claims"]] == [0, 1]
    play_out(seats)
    again = Seat(client, ok(host.post("/rematch", players=[1, 3]))["code"], host.token)
    ok(again.post("/handover", key=ok(again.post("/move"))["key"]))
    assert [each["name"] for each in again.spectator().snapshot()["bench"]] == [TWINS[1]]
