"""The ways back to a seat that need nobody else: a recovery code, an ended token, and the owner's link."""

import gzip
import re

import pytest

from tests.hosting.support.command import complaint, karavan
from tests.support.client import Client, Seat, ok, play_out, refusal
from tests.support.servers import ServerThread

WRONG = "CCCCC-CCCCC-CCCCC-CCCCC"


@pytest.fixture
def new_browser(server, client):
    def introduced():
        browser = client.enter_context(Client(server.url, cookies=True))
        assert [ok(browser.http.post("/api/browser"))["keeps_cookies"] for _ in "12"] == [False, True]
        return browser

    return introduced


def code_of(browser, **body):
    return ok(browser.http.post("/api/recovery", json=body))["recovery"]


def search(browser, code):
    return browser.http.post("/api/recovery/tables", json={"recovery": code})


def tables(browser):
    return {each["code"]: each for each in ok(browser.http.get("/api/tables"))["tables"]}


def take_by_claim(server, rival, thief, name):
    server.pass_time(60)
    claim = ok(thief.post("/claims", name=name))
    ok(rival.post(f"/claims/{claim['id']}", approve=True))
    return ok(thief.post("/handover", key=claim["key"]))["token"]


@pytest.fixture
def duel(client, new_browser, request):
    """Asha at her browser, and her rival."""
    host = new_browser().open_room(game=getattr(request, "param", "hunch"))
    bela = Seat(client, host.code).invite("Bela")
    ok(host.post("/start"))
    return host.spectator(), bela


def test_one_code_brings_back_both_seats_of_a_shared_phone_and_its_later_game_against_bots(new_browser):
    phone, spare = new_browser(), new_browser()
    asha = phone.open_room(game="hunch")
    code, bela = code_of(phone), asha.invite("Bela")
    ok(asha.post("/start"))
    alone = phone.open_room()
    assert ok(search(spare, f"My code: {code.lower().replace('-', ' ')}.")) == {
        "tables": [alone.code, asha.code]
    }
    for room in (asha, alone):
        ok(Seat(spare, room.code).post("/recover", recovery=code, own=True))
    assert {room: each["yours"] for room, each in tables(spare).items()} == {
        asha.code: [0, 1],
        alone.code: [0],
    }
    assert [refusal(old.get())[0] for old in (asha, bela, alone)] == [401] * 3
    assert [each["name"] for each in Seat(spare, asha.code).told("seat_recovered")] == ["Asha", "Bela"]
    assert code_of(spare) == code


def test_a_friends_phone_keeps_its_own_code_and_has_the_seat_only_until_it_is_recovered_again(new_browser):
    phone, friends, spare = new_browser(), new_browser(), new_browser()
    room = phone.open_room(game="hunch").code
    ok(Seat(friends, room).post("/seats", name="Bela"))
    ashas, belas = code_of(phone), code_of(friends)
    ok(search(friends, ashas))
    ok(Seat(friends, room).post("/recover", recovery=ashas))
    assert (tables(friends)[room]["yours"], code_of(friends)) == ([0, 1], belas)
    ok(Seat(spare, room).post("/recover", recovery=ashas))
    assert [each["seat"] for each in ok(Seat(friends, room).post("/recover", recovery=belas))["seats"]] == [1]


@pytest.mark.parametrize("own", [True, False])
def test_only_a_players_own_device_keeps_the_code_that_is_typed_on_it(new_browser, own):
    phone, other = new_browser(), new_browser()
    room, ashas = phone.open_room().code, code_of(phone)
    ok(search(other, ashas))
    ok(Seat(other, room).post("/recover", recovery=ashas, own=own))
    later = other.open_room().code
    assert (code_of(other) == ashas, later in ok(search(phone, ashas))["tables"]) == (own, own)


def test_a_friend_who_changes_their_code_does_not_end_that_of_a_seat_that_they_mind(client, new_browser):
    phone, friends = new_browser(), new_browser()
    room, ashas = phone.open_room().code, code_of(phone)
    ok(Seat(friends, room).post("/recover", recovery=ashas))
    old = code_of(friends)
    code_of(friends, renew=True)
    assert (ok(search(client, ashas))["tables"], search(client, old).status_code) == ([room], 404)


def test_a_shared_phones_yes_is_the_holders_whoever_gives_it(new_browser):
    shared, own = new_browser(), new_browser()
    phone = Seat(shared, shared.open_room(game="hunch").code)
    ok(phone.post("/seats", name="Bela"))
    ok(phone.post("/start"))
    claim = ok(Seat(own, phone.code).post("/claims", name="Bela"))
    ok(phone.post(f"/claims/{claim['id']}", approve=True))
    ok(Seat(own, phone.code).post("/handover", key=claim["key"]))
    assert ok(phone.get("/recover")) == {"taken": []}


@pytest.mark.parametrize("end", ["it was me", "the next game"])
def test_an_old_phones_right_to_take_a_seat_back_ends(server, client, duel, end):
    old_phone, bela = duel
    asha = Seat(client, bela.code, take_by_claim(server, bela, bela.spectator(), "Asha"))
    assert bela.told("claim_settled")[0]["by"] == ["Bela"]
    if end == "it was me":
        ok(old_phone.delete("/recover"))
    else:
        play_out([asha, bela])
        old_phone.code = asha.code = ok(asha.post("/rematch"))["code"]
        ok(asha.post("/start"))
    assert refusal(old_phone.post("/recover"))[1] == "nothing_taken"


def test_a_code_stops_opening_a_seat_that_was_moved_away_or_when_it_is_changed(client, new_browser):
    phone = new_browser()
    moved, kept = phone.open_room(), phone.open_room()
    old = code_of(phone)
    ok(Seat(client, moved.code).post("/handover", key=ok(moved.post("/move"))["key"]))
    assert ok(search(client, old)) == {"tables": [kept.code]}
    new = code_of(phone, renew=True)
    assert (refusal(search(client, old)), ok(search(client, new))) == (
        (404, "unknown_recovery"),
        {"tables": [kept.code]},
    )


def test_a_seat_from_before_there_were_codes_is_covered_once_its_code_is_shown(server, client):
    with Client(server.url, cookies=True) as browser:
        asha = browser.open_room()
        assert ok(search(client, code_of(browser))) == {"tables": [asha.code]}
        seq = asha.snapshot()["seq"]
        code_of(browser)
        assert asha.snapshot()["seq"] == seq


def test_a_code_follows_a_rematch_even_on_the_bench_of_a_locked_room(client, new_browser):
    phone, spare = new_browser(), new_browser()
    asha = client.open_room(game="hunch")
    seats = [asha, Seat(phone, asha.code).invite("Bela")]
    ok(asha.patch("", table={"locked": True}))
    ok(asha.post("/start"))
    play_out(seats)
    again = Seat(spare, ok(asha.post("/rematch", players=[1]))["code"])
    assert refusal(again.get()) == (403, "locked")
    assert ok(again.post("/recover", recovery=code_of(phone)))["seats"][0]["seat"] is None
    assert (again.snapshot()["you"], tables(spare)[again.code]["yours"]) == (None, [])


def test_wrong_codes_are_counted_and_then_even_the_right_one_waits(tmp_path):
    with (
        ServerThread(tmp_path, wrong_guesses=3, rate_limits=True) as server,
        Client(server.url, cookies=True) as phone,
    ):
        room, code = phone.open_room(), code_of(phone)
        for typed in ("", "CDFHJK", WRONG[:-1], "\u0301" * 7000):
            assert refusal(search(phone, typed)) == (400, "invalid_recovery")
        assert refusal(search(phone, WRONG)) == refusal(room.post("/recover", recovery=WRONG))
        for answer in (search(phone, code), room.post("/recover", recovery=code)):
            assert refusal(answer) == (429, "rate_limited")
        server.pass_time(600)
        ok(room.post("/recover", recovery=code))
        stored = gzip.decompress(karavan("backup", "-", database_url=server.database_url).stdout_bytes)
    assert not re.search("-?".join(code.split("-")), stored.decode())


def test_the_owner_of_a_seat_that_the_rival_took_is_told_and_takes_it_back_for_good(server, duel):
    asha, bela = duel
    ok(asha.patch("", table={"locked": True}))
    for _ in range(7):
        stolen = Seat(bela.client, bela.code, take_by_claim(server, bela, bela.spectator(), "Asha"))
    stolen.token = ok(bela.spectator().post("/handover", key=ok(stolen.post("/move"))["key"]))["token"]

    table = tables(asha.client)[asha.code]
    assert (table["yours"], table["taken"], ok(asha.get("/recover"))) == ([], [0], {"taken": [0]})
    assert (asha.snapshot()["you"], refusal(asha.get(**{"as": 0}))) == (None, (401, "unauthorized"))
    ok(asha.post("/recover"))
    assert (asha.snapshot()["you"], tables(asha.client)[asha.code]["taken"]) == (0, [])
    for other in (stolen, bela, bela.spectator()):
        assert refusal(other.post("/recover")) == (409, "nothing_taken")


def test_a_seat_that_was_taken_comes_back_by_its_code_or_in_the_rematch(server, duel, new_browser):
    asha, bela = duel
    code = code_of(asha.client)
    stolen = Seat(bela.client, bela.code, take_by_claim(server, bela, bela.spectator(), "Asha"))
    play_out([stolen, bela])
    again = Seat(asha.client, ok(stolen.post("/rematch"))["code"])
    assert refusal(asha.post("/recover")) == (409, "moved_on")
    asha.client.http.get(f"/r/{again.code}")
    ok(again.post("/recover"))
    asha.client.http.get(f"/r/{again.code}")
    assert again.snapshot()["you"] == 0
    assert ok(Seat(new_browser(), asha.code).post("/recover", recovery=code))["next"] == again.code


def test_a_holder_who_approves_a_request_cannot_take_the_seat_back(duel):
    asha, bela = duel
    claim = ok(bela.spectator().post("/claims", name="Asha"))
    ok(asha.post(f"/claims/{claim['id']}", approve=True))
    assert refusal(asha.post("/recover")) == (409, "nothing_taken")
    assert asha.get().json()["error"]["message"] == "This device no longer holds that seat."


def owners_key(server, *arguments):
    printed = karavan("seat", *arguments, database_url=server.database_url, public_url="https://a.example")
    return re.fullmatch(r"https://a.example/r/\w{6}#move=(\w+)", printed.stdout.splitlines()[-1])[1]


@pytest.mark.parametrize("duel", ["karuba"], indirect=True)
def test_the_owners_link_settles_whose_seat_it_is_while_the_server_runs(server, duel):
    asha, bela = duel
    take_by_claim(server, bela, bela.spectator(), "Asha")
    socket, key = bela.connect(), owners_key(server, asha.code.lower(), "asha")
    server.pass_time(3600)
    assert ok(bela.spectator().post("/handover", key=key))["seat"] == 0
    assert refusal(asha.post("/recover")) == (409, "nothing_taken")
    assert socket.catch_up() == bela.snapshot()


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_a_move_just_after_the_owners_command_is_kept_and_so_is_the_link(tmp_path, request, database):
    url = {"database_url": request.getfixturevalue("postgres").new_database()} if database != "sqlite" else {}
    with ServerThread(tmp_path, **url) as server, Client(server.url) as client:
        asha, bela = seats = client.table(2, "karuba")
        socket, key = asha.connect(), owners_key(server, asha.code, "Bela")
        now = asha.snapshot()
        mover = seats[now["waiting_on"][0]]
        assert ok(mover.act(mover.snapshot()["legal"][0]))["seq"] == socket.snapshot["seq"] + 2
        assert ok(bela.spectator().post("/handover", key=key))["seat"] == 1
        assert socket.catch_up() == asha.snapshot()


def test_the_owners_command_lists_rooms_and_says_what_is_wrong(tmp_path):
    with ServerThread(tmp_path) as server, Client(server.url) as client:
        code, here = client.table(2)[0].code, {"database_url": server.database_url}
    for arguments in ([], [code]):
        assert re.fullmatch(
            f"{code} .* Karobar +playing +Asha, Bela\n", karavan("seat", *arguments, **here).stdout
        )
    assert "It has Asha, Bela." in complaint(karavan("seat", code, "Little", "Chand", **here))
    assert "room" in complaint(karavan("seat", "CCCCCC", "Asha", **here))
    assert "KARAVAN_DATABASE_URL" in complaint(karavan("seat", database_url=f"sqlite:///{tmp_path}/no.db"))
    assert not (tmp_path / "no.db").exists()
