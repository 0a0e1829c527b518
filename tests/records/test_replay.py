"""The story and the replay, as the server gives them."""

import json
import threading

import jsonpatch
import pytest
from msgspec import to_builtins

from app.engine.contract import Refusal
from app.games import GAMES
from app.records.steps import steps_of
from app.rooms.model.events import ROOM_EVENTS
from app.store.rows import LogRow
from tests.support.client import ok, play_out, refusal


def frames(replay):
    shown = replay["start"]
    for step in replay["steps"]:
        shown = jsonpatch.apply_patch(shown, step["patch"])
        yield shown


@pytest.mark.parametrize("game_id", GAMES)
@pytest.mark.slow
def test_the_replay_is_the_game_step_by_step(finished, game_id):
    played, (host, *_) = finished[game_id]
    replay = ok(host.get("/replay"))
    shown = list(frames(replay))
    assert [step["events"] for step in replay["steps"]] == [step.events for step in played.steps]
    assert [each["view"] for each in shown] == [step.view for step in played.steps]
    assert [each["result"] for each in shown[-2:]] == [None, ok(host.get("/record"))["result"]]
    assert [each["status"] for each in shown[-2:]] == ["playing", "finished"]


@pytest.mark.parametrize("game_id", GAMES)
def test_a_seats_replay_has_what_that_seat_saw(finished, game_id):
    played, (host, bela, _) = finished[game_id]
    replay = ok(host.spectator().get("/replay", seat=1))
    shown = list(frames(replay))
    heard = [event for event in bela.events() if event.pop("seq") and event["type"] not in ROOM_EVENTS]
    assert [event for step in replay["steps"] for event in step["events"]] == heard
    assert [each["view"] for each in shown] == [
        played.game.view(played.game.load(s), 1) for s in played.saved
    ]
    assert {(each["you"], len(each["legal"])) for each in shown} == {(1, 0)}


@pytest.mark.parametrize("game_id", GAMES)
def test_the_story_comes_from_the_log_off_the_event_loop(finished, game_id, server, monkeypatch):
    played, (host, *_) = finished[game_id]
    game, expected, threads = played.game, to_builtins(played.story), []
    tell = game.story
    monkeypatch.setattr(
        game, "story", lambda *given: threads.append(threading.current_thread()) or tell(*given)
    )
    monkeypatch.setattr(game, "start", None)
    monkeypatch.setattr(game, "apply", None)
    answer = ok(host.get("/story"))
    assert (answer["story"], answer["end"]["view"]) == (expected, played.steps[-1].view)
    assert threads != [server._thread]


@pytest.mark.parametrize("path", ["/story", "/finale", "/replay", "/record"])
def test_chat_stays_at_the_table(finished, path):
    host = finished["karmaka"][1][0]
    assert "Only between us" in json.dumps(host.events())
    assert "Only between us" not in json.dumps(ok(host.get(path)))


def test_nothing_is_given_away_before_the_end(client):
    host, _ = client.lobby(2)
    for _ in ("lobby", "playing"):
        for path in ("/story", "/replay", "/replay?seat=1", "/record"):
            assert refusal(client.http.get(f"/api/rooms/{host.code}{path}")) == (409, "not_finished")
        pages = {name: client.http.get(f"/r/{host.code}/{name}") for name in ("story", "replay", "fair")}
        assert [page.status_code for page in pages.values()] == [409, 409, 200]
        assert "not over yet" in pages["story"].text
        host.post("/start")


def test_a_game_without_a_story_still_has_its_result_and_replay(client):
    seats = client.table(2, "hunch")
    end = play_out(seats)
    answer = ok(seats[0].get("/story"))
    assert (answer["story"], answer["end"]["result"]) == (None, end["result"])
    assert list(frames(ok(seats[0].get("/replay", seat=0))))[-1]["view"] == end["view"]
    assert "data-story" not in client.http.get(f"/r/{end['code']}/story").text


@pytest.mark.slow
def test_a_seat_that_is_not_there(finished):
    host = finished["karuba"][1][0]
    assert {refusal(host.get("/replay", seat=seat)) for seat in (3, -1)} == {(404, "unknown_seat")}
    assert refusal(host.get("/replay", seat="mine")) == (400, "bad_request")


def test_a_code_in_any_case_keeps_its_step(finished, client):
    code = finished["karuba"][1][0].code
    page = client.http.get(f"/r/{code.lower()}/replay?step=7", follow_redirects=True)
    assert (page.status_code, page.url.raw_path.decode()) == (200, f"/r/{code}/replay?step=7")


def test_the_table_loads_nothing_of_these_pages(finished, client):
    page = client.http.get(f"/r/{finished['karobar'][1][0].code}").text
    assert ("/afterwards/" in page, "/story/" in page) == (False, False)


def log_that_patches_what_was_never_added(**version):
    def entry(seq, action, *patch):
        patches = json.dumps({"public": patch, **version})
        return LogRow("ABCDEF", seq, None, 1, 1, 0, None, action, "[]", "[]", patches)

    return [
        entry(1, None, {"op": "add", "path": "/view", "value": {"old": 1}}),
        entry(
            2,
            "{}",
            {"op": "replace", "path": "/view/new/inner", "value": 2},
            {"op": "remove", "path": "/view/newer"},
            {"op": "replace", "path": "/view/old", "value": 3},
        ),
    ]


def test_a_patch_of_no_version_that_does_not_fit_is_left_out_and_named(caplog):
    steps = steps_of(log_that_patches_what_was_never_added())
    assert [shown["view"] for _, shown in steps] == [{"old": n, "private": None} for n in (1, 3)]
    [warning] = caplog.messages
    assert warning.startswith("Room ABCDEF is replayed without a part of change 2")
    assert warning.endswith("/view/new/inner, /view/newer")


def test_a_versioned_patch_that_does_not_fit_is_damage(caplog):
    with pytest.raises(Refusal) as refused:
        list(steps_of(log_that_patches_what_was_never_added(version="1.1.1.1")))
    assert refused.value.code == "unreadable_room"
    assert "change 2 in its log: LookupError: its patch of /view/new/inner does not fit" in caplog.text


def test_a_latecomer_gives_a_bots_seat_their_name_and_a_lock_keeps_nobody_out(client):
    host = client.open_room(game="karuba")
    ok(host.post("/bots", level="random"))
    ok(host.post("/start"))
    late = host.invite("Bela", seat=1)
    ok(host.patch("", table={"locked": True}))
    assert refusal(host.spectator().get())[0] == 403
    play_out([host, late])
    stranger = host.spectator()
    replay = ok(stranger.get("/replay", seat=1))
    assert [seat["name"] for seat in replay["start"]["seats"]] == ["Asha", "Bela"]
    assert list(frames(replay))[-1]["view"] == late.snapshot()["view"]
    assert len(replay["steps"]) == len(ok(stranger.get("/record"))["actions"]) + 1
    assert ok(stranger.get("/story"))["end"]["result"] == host.snapshot()["result"]
    for name in ("story", "replay", "fair"):
        assert client.http.get(f"/r/{host.code}/{name}").status_code == 200
