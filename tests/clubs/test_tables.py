"""A club's tables, what their games count for, and starting a club from an evening."""

from datetime import UTC, datetime, timedelta

import pytest

from app.clubs.records import read_records
from app.store.tables import rooms
from tests.clubs.support import names, organisers
from tests.notices.conftest import push  # noqa: F401
from tests.records.played import Played
from tests.support.client import Seat, ok, play_out, refusal
from tests.support.clubs import Club, resign, seat_at_table, start_club, win
from tests.support.servers import eventually
from tests.support.staging import execute
from tests.support.toy import PICK, Hunch


def last_game(club, *keys):
    return [tuple(seat[key] for key in keys) for seat in club.games()[0]["seats"]]


def rematch(seats, **body):
    code = ok(seats[0].post("/rematch", **body))["code"]
    return [Seat(seat.client, code, seat.token) for seat in seats]


def test_a_table_has_the_usual_game_and_knows_members_by_their_devices(server, three, client):
    asha, bela, chand = three
    ok(asha.patch("", game="karuba", options={"setup": "chosen"}, clock=" Relaxed"))
    assert refusal(asha.patch("", options={"setup": "any"})) == (400, "invalid_option")
    ok(bela.patch("/members/2", pieces={"karuba": "crab"}))
    bela.join("Little Dev")
    others = (bela.device, "little dev"), (bela.device, "BELA"), (client, "Chand")
    room = seat_at_table(asha, *others)[0].snapshot()
    assert (room["game"], room["options"]["setup"], room["table"]["clock"]) == ("karuba", "chosen", "relaxed")
    chand.open_table(game="karmaka")
    first, second = bela.shown()["tables"]
    assert [(seat["member"], seat["yours"]) for seat in first["seats"]] == [
        (1, False),
        (4, True),
        (2, True),
        (None, False),
    ]
    assert (first["seats"][2]["piece"], second["game"], second["free_seats"]) == ("crab", "karmaka", 3)
    long_ago = datetime.now(UTC) - timedelta(hours=7)
    execute(server, rooms.update().where(rooms.c.code == first["code"]).values(changed_at=long_ago))
    assert [table["code"] for table in asha.shown()["tables"]] == [second["code"]]


def test_a_rematch_stays_the_clubs_and_a_guest_can_join_in_the_middle(server, three, new_devices):
    asha, [phone] = three[0], new_devices(server, 1)
    seats = rematch(win(asha, (phone, "Dev")), game="karuba")
    ok(seats[0].post("/start"))
    assert [table["code"] for table in asha.shown()["tables"]] == [seats[0].code]
    asha.seen_by(phone).join("Dev")
    resign(seats, 0)
    play_out(seats)
    standings = asha.standings()
    assert (asha.points(), asha.shown()["tables"]) == ({1: 10, 4: 10}, [])
    assert [(each["game"], each["standings"][0]["member"]) for each in standings["by_game"]] == [
        ("karmaka", 1),
        ("karuba", 4),
    ]


def test_teams_win_together_and_one_who_resigns_is_placed_as_the_game_places_them(three, client):
    asha, bela, chand = three
    ok(asha.patch("", game="karmaka", options={"sides": "teams"}))
    others = (bela.device, "Bela"), (chand.device, "Chand")
    seats = seat_at_table(asha, *others, (client, "Zoya"))
    ok(seats[0].post("/start"))
    resign(seats, 0, 2)
    assert last_game(asha, "team", "points") == [(0, 0), (1, 10), (0, 0), (1, 10)]
    assert [each["members"] for each in asha.standings()["head_to_head"]] == [[1, 2], [2, 3]]
    seats = seat_at_table(asha, *others, game="karobar")
    ok(seats[0].post("/start"))
    resign(seats, 1, 0)
    assert last_game(asha, "place", "points") == [(2, 5), (3, 0), (1, 10)]


def until_the_bots_have_picked(people):
    eventually(lambda: len(people[0].snapshot()["waiting_on"]) == len(people))


def test_a_stand_in_for_most_of_a_game_forfeits_it_and_bots_and_late_comers_take_nothing(three):
    asha, bela, chand = three
    ok(asha.patch("", game=Hunch.id, options={"rounds": "5"}))

    def play(rounds_away, arrives_after):
        host, away = seat_at_table(asha, (bela.device, "Bela"))
        ok(host.post("/bots"))
        ok(host.post("/start"))
        host.connect()
        ok(away.post("/seats/1/stand-in"))
        playing = [host]
        for number in range(5):
            until_the_bots_have_picked(playing)
            newly = []
            if number + 1 == rounds_away:
                ok(away.delete("/seats/1/stand-in"))
                newly.append(away)
            if number + 1 == arrives_after:
                newly.append(Seat(chand.device, host.code).invite("Chand", seat=2))
            for seat in playing:
                ok(seat.act(PICK))
            playing += newly
        return last_game(asha, "role", "member", "forfeit", "points")

    assert play(rounds_away=3, arrives_after=3) == [
        ("member", 1, False, 10),
        ("member", 2, True, 0),
        ("bot", None, False, None),
    ]
    counted = play(rounds_away=2, arrives_after=2)
    assert [seat[:3] for seat in counted] == [("member", member, False) for member in (1, 2, 3)]
    assert sum(seat[3] for seat in counted) == 15


def test_a_game_against_bots_alone_is_listed_and_does_not_count(three):
    asha = three[0]
    host = asha.open_table(game="karmaka")
    ok(host.post("/bots"))
    ok(host.post("/start"))
    resign([host], 0)
    assert (asha.games()[0]["counts"], asha.points()) == (False, {})
    assert refusal(asha.post("/seasons", season=1)) == (409, "empty_season")


def test_a_game_is_struck_visibly_and_a_closed_season_stays_as_it_is(three):
    asha, bela, _ = three
    for host, other in ((asha, bela), (bela, asha)):
        win(host, (other.device, "Other"))
    assert asha.points() == {1: 10, 2: 10}
    assert refusal(asha.put("/games/1/strike", reason="a" * 81)) == (400, "invalid_reason")
    assert refusal(asha.put("/games/3/strike")) == (404, "unknown_result")
    ok(asha.put("/games/2/strike", reason="  सिर्फ़  अभ्यास "))
    struck = bela.games()[0]
    assert (struck["counts"], struck["strike"]["by"], struck["strike"]["reason"]) == (False, 1, "सिर्फ़ अभ्यास")
    assert asha.points() == {1: 10, 2: 0}
    ok(asha.delete("/games/2/strike"))
    [closed] = ok(asha.post("/seasons", season=1))["closed_seasons"]
    assert (closed["champions"], closed["points"]) == ([1, 2], 10)
    assert refusal(asha.post("/seasons", season=1)) == (409, "stale")
    assert refusal(asha.put("/games/1/strike")) == (409, "season_closed")
    assert refusal(asha.get("/standings", season=3)) == (404, "unknown_season")
    win(bela, (asha.device, "Asha"))
    assert [asha.points(season=season)[2] for season in (1, 2, 0)] == [10, 10, 20]


def test_an_evening_brings_its_players_its_bench_and_its_games(server, new_devices):
    phone, shared, early, benched = new_devices(server, 4)
    host = phone.open_room(game="karmaka")
    guests = (shared, "Bela"), (shared, "Chand"), (benched, "Dev")
    seats = [host, *(Seat(device, host.code).invite(name) for device, name in guests)]
    assert refusal(host.post("/club", name="Us")) == (409, "not_finished")
    ok(host.post("/start"))
    resign(seats, 1, 2, 3)
    players = [seat["player"] for seat in host.snapshot()["seats"]]
    second = rematch(seats, game="karobar", players=players[:3])[:3]
    second.append(Seat(early, second[0].code).invite("Esha"))
    ok(second[0].post("/start"))
    resign(second, 0, 1, 2)
    third = rematch(second, game="karmaka", players=players[:3])
    ok(third[0].delete("/seats/2"))
    ok(third[0].post("/start"))
    resign(third, 0)
    assert refusal(host.post("/club", name="Us")) == (409, "moved_on")
    assert refusal(Seat(phone, third[0].code, "wrong").post("/club", name="Us")) == (401, "unauthorized")
    assert refusal(third[1].post("/club", name=" ")) == (400, "invalid_name")

    bela = Club(shared, ok(third[1].post("/club", name="Us"))["key"])

    assert refusal(third[0].post("/club", name="Us too")) == (409, "has_club")
    assert (sorted(names(bela)), organisers(bela)) == (["Asha", "Bela", "Dev", "Esha"], [2])
    assert [game["room"] for game in bela.games()] == [third[0].code, second[0].code, host.code]
    assert all(len(bela.seen_by(device).you()) == 1 for device in (phone, shared, early, benched))
    bela.join("chand")
    earned = {names(bela)[member - 1]: points for member, points in bela.points().items()}
    assert earned == {"Asha": 10, "Bela": 16.6, "chand": 10, "Dev": 3.3, "Esha": 10}
    assert (bela.you(), third[0].told("club_started")[0]["by"]) == ([2, 5], "Bela")
    fourth = rematch(third[:2], game="karuba")
    assert [table["code"] for table in bela.shown()["tables"]] == [fourth[0].code]


def test_those_who_want_notices_are_told_of_a_table_and_organisers_of_a_request(
    serve,
    push,  # noqa: F811
    new_devices,
):
    server = serve(push_hosts=push.host)
    asha, bela, chand, dev, esha = club = start_club(*new_devices(server, 5))
    inboxes = [push.subscribe(each.device.http) for each in club]
    bela.join("Little one")
    ok(chand.patch("/members/3", notices=False))
    host, _ = seat_at_table(asha, (dev.device, "Dev"), game="karuba")
    ok(esha.put("/request"))
    server.send_notices()
    told = [[(each["title"], each["body"], each["path"]) for each in inbox.drain()] for inbox in inboxes]
    table = ("Friday night", "Asha has opened a table for Karuba.", f"r/{host.code}")
    request = ("Friday night", "Esha is asking to be an organiser.", f"#club={asha.shown()['id']}")
    assert told == [[request], [table], [], [], [table]]
    win(asha, (dev.device, "Dev"))
    server.send_notices()
    assert inboxes[1].drain() == []


@pytest.mark.parametrize("number", range(2))
def test_a_games_records_are_the_figures_of_its_story(number):
    def bests(played):
        return played.game.records(played.steps, played.result)

    karobar = Played("karobar", 3, number, mode="quick")
    found, story = bests(karobar), karobar.story
    rents = [point["event"]["amount"] for point in story["turning_points"] if point["kind"] == "rent"]
    assert max(found["rent"]) == max(rents)
    assert found["auction"] == [
        max((each["price"] for each in story["auctions"] if each["winner"] == seat), default=0)
        for seat in range(3)
    ]
    assert found["worth"] == story["worths"][-1]
    karuba = Played("karuba", 3, number)
    assert bests(karuba) == {"score": karuba.story["scores"][-1]}
    karmaka = Played("karmaka", 2, number)
    ended = [
        [life["score"] for life in lives if life["end"] != "unfinished"] for lives in karmaka.story["lives"]
    ]
    assert bests(karmaka) == {"life": [max(scores, default=0) for scores in ended]}


def test_a_record_follows_its_result_into_the_standings(quick_records, serve, new_devices):
    asha, bela = start_club(*new_devices(serve(), 2))
    seats = seat_at_table(asha, (bela.device, "Bela"))
    ok(seats[0].post("/start"))
    resign(seats, 0)
    [record] = eventually(lambda: [each for each in asha.standings()["records"] if each["kind"] == "worth"])
    worth = ok(seats[0].get("/story"))["end"]["result"]["scores"][1]
    assert (record["value"], record["member"], record["room"]) == (worth, 2, seats[0].code)
    assert (record["label"], record["money"]) == ("Greatest net worth", True)


def test_a_record_counts_though_its_result_is_read_before_the_room_has_finished(server, new_devices):
    asha, bela = start_club(*new_devices(server, 2))
    seats = seat_at_table(asha, (bela.device, "Bela"))
    ok(seats[0].post("/start"))
    server.before_rooms_swap_in(lambda: read_records(server.clubs))
    resign(seats, 0)
    assert "worth" in [each["kind"] for each in asha.standings()["records"]]
