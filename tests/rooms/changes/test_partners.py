"""Tests choosing a partner in the lobby of a team game."""

import pytest

from tests.support.client import NAMES, ok, refusal


@pytest.fixture
def seats(client):
    return client.lobby(4, "karmaka", sides="teams")


def names(seat):
    return [each["name"] for each in seat.snapshot()["seats"]]


def test_partners_play_in_the_teams_that_the_lobby_showed(client, seats):
    asha, bela, chand, _ = seats
    socket = chand.connect()
    ok(bela.patch("/seats/1", partner=1, entropy="b0"))
    ok(chand.patch("/seats/1", entropy="c0"))
    ok(bela.patch("/seats/2", partner=1))
    assert names(asha) == [NAMES[0], NAMES[2], NAMES[1], NAMES[3]]
    assert [seat.snapshot()["you"] for seat in seats] == [0, 2, 1, 3]
    assert asha.snapshot()["entropy"] == ["c0", "b0"]

    ok(asha.post("/start"))
    [shown] = ok(client.http.get("/api/games/karmaka"))["options"]["sides"]["choices"][1]["teams"]
    assert [player["team"] for player in asha.snapshot()["view"]["players"]] == shown == [0, 1, 0, 1]
    assert socket.catch_up() == chand.snapshot()


def test_only_the_host_chooses_for_someone_else(seats):
    asha, bela, *_ = seats
    assert refusal(bela.patch("/seats/3", partner=1)) == (403, "not_host")
    ok(asha.patch("/seats/3", partner=1))
    assert names(asha) == [NAMES[0], NAMES[1], NAMES[3], NAMES[2]]


@pytest.mark.parametrize("partner", [1, 9, -1])
def test_a_partner_is_another_player(seats, partner):
    assert refusal(seats[0].patch("/seats/0", partner=partner))[1] == "unknown_seat"


@pytest.mark.parametrize(("count", "sides"), [(4, "single"), (3, "teams")])
def test_there_must_be_teams_to_choose(client, count, sides):
    asha, *_ = client.lobby(count, "karmaka", sides=sides)
    assert refusal(asha.patch("/seats/0", partner=2)) == (409, "no_teams")


def test_the_teams_are_fixed_once_the_game_has_started(seats):
    ok(seats[0].post("/start"))
    assert refusal(seats[0].patch("/seats/0", partner=2)) == (409, "already_started")
