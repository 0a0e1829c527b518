"""Each limit is met, and then refuses clearly."""

from app.clubs import founding, members, registry
from tests.clubs.support import set_column
from tests.support.client import ok, refusal
from tests.support.clubs import resign, seat_at_table, stage_club, start_club

NEW = {"name": "Us", "member": "Asha"}


def refused(answer, most):
    assert str(most) in answer.json()["error"]["message"].replace(",", "")
    return refusal(answer)


def test_members(server, new_devices, monkeypatch):
    club = stage_club(server, *new_devices(server, 1), members=members.MOST_MEMBERS - 1, games=0).join("Last")
    assert refused(club.post("/members", name="Zoya"), 50) == (409, "club_full")
    monkeypatch.setattr(members, "MOST_EVER", 51)
    ok(club.delete("/members/2"))
    ok(club.join("Zoya").delete("/members/3"))
    assert refused(club.post("/members", name="Yash"), 51) == (409, "club_full")


def test_games_stop_new_tables_but_not_one_that_is_under_way(server, three):
    asha, bela, _ = three
    set_column(server, asha, games=registry.MOST_GAMES - 1)
    playing = [seat_at_table(asha, (bela.device, "Bela"), game="karmaka") for _ in range(2)]
    for seats in playing:
        ok(seats[0].post("/start"))
        resign(seats, 1)
        for answer in (asha.post("/tables"), seats[0].post("/rematch")):
            assert refused(answer, 5000) == (409, "club_history_full")
    assert asha.points() == {1: 20, 2: 0}


def test_one_persons_clubs(server, three, new_devices):
    [phone] = new_devices(server, 1)
    own = [start_club(phone)[0] for _ in range(founding.MOST_FOR_ONE_PERSON)]
    for answer in (
        phone.http.post("/api/clubs", json=NEW),
        three[0].seen_by(phone).post("/members", name="Z"),
    ):
        assert refused(answer, 20) == (409, "too_many_clubs")
    own[0].join("A child")
    ok(own[1].delete("/members/1"))
    assert three[0].seen_by(phone).join("Zoya").you() == [4]


def test_the_servers_password_and_its_limits_on_clubs_tables_and_changes(serve, new_devices):
    [phone] = new_devices(serve(room_password="sesame", max_clubs=1, rooms_per_hour=30), 1)
    assert refusal(phone.http.post("/api/clubs", json=NEW)) == (403, "password_needed")
    started, *more = (phone.http.post("/api/clubs", json=NEW | {"password": "sesame"}) for _ in range(4))
    assert [refusal(answer)[1] for answer in more] == ["server_full", "server_full", "rate_limited"]
    address = f"/api/clubs/{ok(started)['key']}"
    assert [phone.http.post(f"{address}/tables").status_code for _ in range(21)] == [201] * 20 + [429]
    assert len(ok(phone.http.get(address))["tables"]) == 12
    guesses = [phone.http.post(f"{address}/return/preview", json={"key": "a"}) for _ in range(121)]
    assert [answer.status_code for answer in guesses] == [409] * 120 + [429]


def test_a_long_season_comes_a_page_at_a_time_and_its_chart_stays_small(server, new_devices):
    club, listed, asked = stage_club(server, *new_devices(server, 1), games=100), [], {}
    while asked is not None:
        page = ok(club.get("/games", **asked))
        listed, asked = listed + page["games"], page["next"] and {"before": page["next"]}
    assert [game["number"] for game in listed] == list(range(100, 0, -1))
    chart = club.standings()["chart"]
    assert len(chart["after"]) == 40
    for line in chart["lines"]:
        own = [
            (game["number"], s["points"])
            for game in listed
            for s in game["seats"]
            if s["member"] == line["member"]
        ]
        sums = [sum(points for number, points in own if number <= step["number"]) for step in chart["after"]]
        assert line["points"] == [round(each, 1) for each in sums]
