"""Joining, leaving, and all that organisers do to members."""

import logging

import pytest

from app.rooms.model.deadline import DAY
from tests.clubs.support import names, organisers
from tests.hosting.support.command import complaint, karavan
from tests.support.client import ok, refusal
from tests.support.clubs import resign, seat_at_table, start_club, win
from tests.support.servers import skip_ahead

DEAD_KEY = (409, "dead_key")


def way_back(organiser, member):
    return ok(organiser.post(f"/members/{member}/link"))["key"]


def test_looking_joins_nothing_and_a_link_is_taken_as_it_is_pasted(three, client):
    asha, key = three[0], three[0].key
    before = asha.shown()
    for typed in (key, key.upper(), f"{key}).", f"{key[:8]}-{key[8:]}", f"{key}/tv."):
        page = client.http.get(f"/c/{typed}", follow_redirects=True)
        assert (page.status_code, f'data-key="{key}"' in page.text) == (200, True)
    assert client.http.head(f"/c/{key}").status_code == 200
    assert ok(asha.seen_by(client).put("/here"))["you"] == []
    assert asha.shown() == before
    assert refusal(client.http.get(f"/api/clubs/{before['id']}")) == (404, "unknown_club")
    assert [each["here"] for each in ok(three[1].put("/here"))["members"]] == [False, True, False]
    skip_ahead(60)
    assert not any(each["here"] for each in asha.shown()["members"])


def test_names_are_taken_as_people_type_them(three):
    asha, bela, _ = three
    for typed in ("  चाँद  बीबी ", "\u200fعائشہ", "=1+1", "<b>007</b>"):
        bela.join(typed)
    assert names(asha)[3:] == ["चाँद बीबी", "عائشہ", "=1+1", "<b>007</b>"]
    for typed in (" ASHA", "a s h a", "BeIa", "Ａsha"):
        assert refusal(bela.post("/members", name=typed)) == (409, "name_taken")
        assert refusal(asha.patch("/members/3", name=typed)) == (409, "name_taken")
    for typed in (" ", "\u200b", "a" * 25, "a\0"):
        assert refusal(bela.post("/members", name=typed)) == (400, "invalid_name")
    assert refusal(bela.post("/members", name="Dev", piece="hat")) == (400, "unknown_piece")
    changed = ok(bela.patch("/members/2", name=" BELA ", pieces={"karuba": " Frog"}, notices=False))
    assert (changed["members"][1]["name"], changed["members"][1]["pieces"]) == ("BELA", {"karuba": "frog"})
    assert changed["you"][0] == {"id": 2, "notices": False}
    assert ok(asha.patch("", name="  شبِ  جمعہ "))["name"] == "شبِ جمعہ"
    assert refusal(asha.patch("", name="a" * 41)) == (400, "invalid_name")


def test_only_organisers_run_the_club(three, client):
    asha, bela, _ = three
    win(asha, (client, "Zoya"))
    before = asha.shown()["members"], asha.games()
    for outsider in (bela, asha.seen_by(client)):
        for answer in (
            outsider.patch("", name="Mine"),
            outsider.post("/key"),
            outsider.delete(),
            outsider.patch("/members/3", name="Mine"),
            outsider.patch("/members/2", organiser=True),
            outsider.delete("/members/1", erase=True),
            outsider.post("/members/3/merge", into=2),
            outsider.post("/members/2/credit", guest="Zoya"),
            outsider.post("/members/1/link"),
            outsider.put("/games/1/strike"),
            outsider.delete("/games/1/strike"),
            outsider.post("/seasons", season=1),
        ):
            assert refusal(answer) == (403, "not_an_organiser"), answer.url
    for answer in (outsider.post("/tables"), outsider.put("/request"), bela.post("/tables", member=1)):
        assert refusal(answer) == (403, "not_a_member")
    assert (asha.shown()["members"], asha.games()) == before
    for number in (0, -1, 4, 10**30):
        assert refusal(asha.patch(f"/members/{number}", name="Dev")) == (404, "unknown_member")


def test_a_club_is_never_without_an_organiser(three):
    asha, bela, chand = three
    assert refusal(asha.patch("/members/1", organiser=False)) == (409, "last_organiser")
    ok(asha.patch("/members/3", organiser=True))
    ok(chand.patch("/members/1", organiser=False))
    assert organisers(asha) == [3]
    ok(chand.delete("/members/3"))
    assert (organisers(asha), chand.you()) == ([1], [])
    assert refusal(asha.patch("/members/3", organiser=True)) == (409, "member_left")
    ok(asha.delete("/members/2"))
    ok(asha.delete("/members/1"))
    assert organisers(bela.join("Bela")) == [4]


def test_a_member_who_asks_becomes_an_organiser_unless_one_refuses(three):
    asha, bela, chand = three
    assert refusal(asha.put("/request")) == (409, "stale")
    ok(bela.put("/request"))
    assert refusal(chand.put("/request")) == (409, "request_open")
    assert refusal(chand.delete("/request")) == (403, "not_an_organiser")
    assert ok(asha.delete("/request"))["request"] is None
    ok(chand.put("/request"))
    skip_ahead(13 * DAY)
    ok(chand.put("/request"))
    assert organisers(asha) == [1]
    skip_ahead(DAY)
    assert (organisers(asha), asha.shown()["request"]) == ([1, 3], None)
    assert way_back(chand, 1)


def test_a_lost_member_comes_back_once_and_the_lost_device_is_out(server, three, new_devices):
    asha, lost, _ = three
    new, laptop = map(asha.seen_by, new_devices(server, 2))
    replaced, key = way_back(asha, 2), way_back(asha, 2)
    assert refusal(new.post("/return", key=replaced)) == DEAD_KEY
    assert (ok(new.post("/return/preview", key=key)), new.you()) == ({"id": 2, "name": "Bela"}, [])
    ok(new.post("/return", key=f" {key.upper()})."))
    laptop.device.link(new.device)
    assert (new.you(), laptop.you(), lost.you()) == ([2], [2], [])
    assert ok(lost.device.http.get("/api/clubs")) == {"clubs": []}
    assert refusal(lost.post("/return", key=key)) == refusal(lost.post("/return", key="")) == DEAD_KEY
    key = way_back(asha, 3)
    skip_ahead(7 * DAY)
    assert refusal(new.post("/return", key=key)) == DEAD_KEY


def test_a_link_ends_with_the_device_or_the_role_that_may_know_it(server, three, new_devices):
    asha, bela, chand = three
    thief, tablet = map(asha.seen_by, new_devices(server, 2))
    thief.device.link(asha.device)
    tablet.device.link(chand.device)
    ok(asha.patch("/members/2", organiser=True))
    stolen, for_asha, for_chand = way_back(thief, 2), way_back(bela, 1), way_back(bela, 3)
    ok(asha.device.remove(thief.device))
    assert [refusal(bela.post("/return/preview", key=key)) for key in (stolen, for_asha)] == [DEAD_KEY] * 2
    assert (thief.you(), ok(tablet.post("/return/preview", key=for_chand))["id"]) == ([], 3)
    ok(asha.patch("/members/2", organiser=False))
    assert refusal(bela.post("/return", key=for_chand)) == DEAD_KEY
    made_by_the_lost = way_back(asha, 3)
    ok(tablet.post("/return", key=way_back(asha, 1)))
    assert refusal(bela.post("/return", key=made_by_the_lost)) == DEAD_KEY


def test_a_guests_games_are_credited_by_device_or_by_name(server, three, client, new_devices):
    asha, [phone] = three[0], new_devices(server, 1)
    win(asha, (phone, "Dev"), (client, "ज़ोया"))
    assert asha.points() == {1: 10}
    asha.seen_by(phone).join(" dev")
    assert asha.points() == {1: 10, 4: 2.5}
    for member, guest in ((1, "ज़ोया"), (2, "Nobody"), (2, "Dev"), (2, "")):
        assert refusal(asha.post(f"/members/{member}/credit", guest=guest)) == (404, "unknown_guest")
    ok(asha.post("/members/2/credit", guest=" \u095bोया "))
    assert (asha.points(), asha.standings()["guests"]) == ({1: 10, 4: 2.5, 2: 2.5}, [])


def test_a_merge_joins_games_devices_and_titles_but_not_of_two_who_have_met(three, client):
    asha, bela, chand = three
    win(bela, (asha.device, "Asha"))
    win(chand, (client, "Zoya"))
    ok(asha.post("/seasons", season=1))
    assert asha.points(season=0) == {2: 10, 3: 10, 1: 0}
    assert refusal(asha.post("/members/2/merge", into=1)) == (409, "rivals")
    assert refusal(asha.post("/members/2/merge", into=2)) == (409, "same_member")
    seats = seat_at_table(bela, (chand.device, "Chand"), game="karmaka")
    ok(seats[0].post("/start"))
    merged = ok(asha.post("/members/3/merge", into=2))
    assert (merged["closed_seasons"][0]["champions"], names(asha), chand.you()) == (
        [2],
        ["Asha", "Bela"],
        [2],
    )
    assert asha.points(season=0) == {2: 20, 1: 0}
    assert refusal(asha.post("/members/3/merge", into=1)) == (404, "unknown_member")
    resign(seats, 1)
    assert [row["games"] for row in asha.standings()["overall"]] == [1]


def test_a_member_leaves_with_or_without_their_name(three):
    asha, bela, chand = three
    seats = win(bela, (chand.device, "Chand"), (asha.device, "Asha"))
    ok(chand.delete("/members/3"))
    ok(bela.delete("/members/2", erase=True))
    assert [seat["name"] for seat in asha.games()[0]["seats"]] == [None, "Chand", "Asha"]
    assert asha.points() == {2: 10, 1: 2.5, 3: 2.5}
    of_room = [seats[2].get(path) for path in ("", "/story", "/record")]
    for answer in [*map(asha.get, ("", "/games", "/standings", "/results.csv")), *of_room]:
        assert (answer.status_code, "Bela" in answer.text) == (200, False), answer.url
    ok(asha.delete("/members/3", erase=True))
    assert "Chand" not in asha.get("/results.csv").text


def test_a_link_is_replaced_and_a_club_is_deleted(three, client):
    asha, bela, _ = three
    seats = seat_at_table(asha, (bela.device, "Bela"), game="karmaka")
    asha.key = ok(asha.post("/key"))["key"]
    assert refusal(bela.get()) == refusal(bela.post("/members", name="Dev")) == (404, "unknown_club")
    assert [club["key"] for club in ok(bela.device.http.get("/api/clubs"))["clubs"]] == [asha.key]
    ok(asha.delete())
    assert refusal(asha.get()) == (404, "unknown_club")
    ok(seats[0].post("/start"))
    resign(seats, 1)
    assert (seats[0].snapshot()["status"], ok(seats[0].get("/club"))) == ("finished", {"club": None})


def test_the_key_reaches_no_spectator_guest_or_log(server, new_devices, client, caplog):
    caplog.set_level(logging.DEBUG, "app")
    phone, guest = new_devices(server, 2)
    [asha] = start_club(phone)
    seats = win(asha, (guest, "Zoya"))
    key = way_back(asha, 1)
    refusal(asha.seen_by(guest).delete())
    code, socket = seats[0].code, client.socket(seats[0].code)
    socket.hello()
    paths = [f"/api/rooms/{code}{path}" for path in ("", "/club", "/events", "/record", "/replay", "/invite")]
    paths += [f"/r/{code}{path}" for path in ("", "/tv", "/story")] + ["/api/clubs", "/api/tables"]
    seen = [each.http.get(path).raise_for_status().text for each in (client, guest) for path in paths]
    logged = [record.getMessage() for record in caplog.records if record.name.startswith("app")]
    assert any("Club" in line for line in logged)
    assert [text for text in seen + socket.frames + logged if asha.key in text or key in text] == []
    assert ok(seats[0].spectator().get("/club"))["club"]["key"] == asha.key


@pytest.mark.slow
def test_the_servers_owner_lets_an_organiser_back_in(serve, new_devices, database_url):
    server = serve(database_url=database_url)

    def member(*arguments):
        return karavan("member", *arguments, database_url=database_url, public_url="https://games.example")

    assert member().output == "There are no clubs.\n"
    lost, friend, new = new_devices(server, 3)
    asha, _ = start_club(lost, friend)
    ok(asha.patch("/members/1", name="आशा Rao"))
    line, link = (
        f"{asha.shown()['id']}  members: 2   games: 0     Friday night",
        f"https://games.example/c/{asha.key}",
    )
    assert member().output == f"{line}\n"
    for typed in (line[:16].upper(), " friday NIGHT", f"{link}."):
        assert member(typed).output.splitlines() == [line, link, "  आशा Rao (organiser)", "  Bela"]
    assert "no such club" in complaint(member("Monday"))
    assert "The club has: आशा Rao, Bela." in complaint(member(link, "Zoya"))
    start_club(friend)
    assert line[:16] in complaint(member("Friday night", "Bela"))
    given, _, key = member(line[:16], "आशा", "rao").output.splitlines()[1].partition("#member=")
    back = asha.seen_by(new)
    ok(back.post("/return", key=key))
    assert (given, back.you(), organisers(back), asha.you()) == (link, [1], [1], [])
