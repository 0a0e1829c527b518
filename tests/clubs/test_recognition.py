"""A result goes to the member who played, however people come and go between games."""

from tests.support.client import Seat, ok, refusal
from tests.support.clubs import Club, resign, seat_at_table, start_club, win


def rematch(seats, **choices):
    code = ok(seats[0].post("/rematch", **choices))["code"]
    return [Seat(seat.client, code, seat.token) for seat in seats]


def host_wins(seats):
    ok(seats[0].post("/start"))
    resign(seats, *range(1, len(seats)))
    return seats


def players(seat):
    return [each["player"] for each in seat.snapshot()["seats"]]


def members_by_game(club):
    return [[seat["member"] for seat in game["seats"]] for game in reversed(club.games())]


def test_a_guest_who_joins_between_two_games_is_a_member_in_the_rematch(server, new_devices):
    own, guests = new_devices(server, 2)
    [asha] = start_club(own)
    seats = win(asha, (guests, "Zoya"))
    asha.seen_by(guests).join("zoya")
    host_wins(rematch(seats))
    assert members_by_game(asha) == [[1, 2], [1, 2]]


def test_someone_who_was_removed_adds_no_more_games(server, new_devices):
    own, theirs = new_devices(server, 2)
    asha, bela = start_club(own, theirs)
    seats = win(bela, (theirs, "Other"))
    ok(asha.delete("/members/2"))
    host_wins(rematch(seats))
    assert members_by_game(asha) == [[2, None]]


def test_a_lost_phone_is_a_guest_in_the_rematch(server, new_devices):
    own, lost, new = new_devices(server, 3)
    asha, bela = start_club(own, lost)
    seats = win(bela, (own, "Asha"))
    ok(asha.seen_by(new).post("/return", key=ok(asha.post("/members/2/link"))["key"]))
    host_wins(rematch(seats))
    assert members_by_game(asha) == [[2, 1], [None, 1]]


def test_on_a_shared_device_the_name_decides(server, new_devices):
    own, shared, tablet = new_devices(server, 3)
    asha, _ = start_club(own, shared)
    win(asha, (shared, "Nani"), (shared, "Bela"), (tablet, "Zoya"))
    asha.seen_by(tablet).join("Farid")
    assert members_by_game(asha) == [[1, None, 2, None]]


def test_an_evening_keeps_the_games_of_someone_who_sat_down_again(server, new_devices):
    own, second, third = new_devices(server, 3)
    host = own.open_room(game="karmaka")
    seats = host_wins([host, second.at(host.code).invite("Bela"), third.at(host.code).invite("Chand")])
    seats = rematch(seats, players=players(host)[:2])
    seats[2] = third.at(seats[0].code).invite("Chand")
    host_wins(seats)
    assert members_by_game(Club(own, ok(seats[0].post("/club", name="Fridays"))["key"])) == [[1, 2, 3]] * 2


def test_a_name_is_taken_off_the_games_that_were_sat_out_or_are_under_way(server, new_devices):
    devices = new_devices(server, 3)
    asha, bela, _ = start_club(*devices)
    played = seat_at_table(asha, (devices[1], "Bela"), (devices[2], "Chand"), game="karmaka")
    ok(played[0].post("/start"))
    resign(played, 0, 2)
    sat_out = host_wins(rematch(played, players=players(played[0])[::2])[::2])
    under_way = seat_at_table(asha, (devices[1], "Bela"), game="karmaka")
    ok(under_way[0].post("/start"))

    ok(bela.delete("/members/2", erase=True))
    resign(under_way, 1)
    for seats in (played, sat_out, under_way):
        pages = [seats[0].spectator().get(path).text for path in ("", "/story", "/replay", "/record")]
        assert [("Asha" in page, "Bela" in page) for page in pages] == [(True, False)] * 4


def test_lobbies_that_were_left_hide_no_game(server, new_devices):
    own, theirs = new_devices(server, 2)
    asha, bela = start_club(own, theirs)
    seats = seat_at_table(asha, (theirs, "Bela"), game="karmaka")
    for _ in range(12):
        ok(bela.open_table().delete("/seats/0"))
    assert [table["code"] for table in asha.shown()["tables"]] == [seats[0].code]


def test_someone_who_has_never_played_cannot_ask_to_organise(server, new_devices):
    own, theirs, strangers = new_devices(server, 3)
    asha, bela, stranger = start_club(own, theirs, strangers)
    win(asha, (theirs, "Bela"))
    assert refusal(stranger.put("/request")) == (409, "never_played")
    assert ok(bela.put("/request"))["request"]["member"] == 2


def test_a_lobby_seat_follows_a_member_who_is_let_back_in_and_goes_with_their_name(server, new_devices):
    own, lost, new = new_devices(server, 3)
    asha, _ = start_club(own, lost)
    host, on_lost_phone = seat_at_table(asha, (lost, "Bela"))
    bela = asha.seen_by(new)
    ok(bela.post("/return", key=ok(asha.post("/members/2/link"))["key"]))
    assert (new.seat_in(host.code), refusal(on_lost_phone.get())) == (1, (401, "unauthorized"))

    ok(bela.delete("/members/2", erase=True))
    assert [seat["name"] for seat in host.snapshot()["seats"]] == ["Asha"]
