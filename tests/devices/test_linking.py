"""Two devices become one person's by a short code, and then each opens the seats of both."""

import pytest

from app.devices import linking
from app.engine.contract import Malformed
from app.rooms.model.state import KEY_SECONDS
from tests.support.client import at_once, ok, play_out, refusal
from tests.support.devices import lobby, table
from tests.support.toy import PICK, SHOUT

DEAD = (409, "dead_link")


@pytest.mark.parametrize(
    "typed",
    [
        "CDFH-3479",
        " cdfh 3479\n",
        "c d f h – 3 4 7 9",
        "ＣＤＦＨ３４７９",
        "\u200fcdfh3479\u200e",
        "The code is CDFH-3479, be quick!",
        "Open https://games.example/#link=CDFH-3479. See you there",
    ],
)
def test_a_code_is_read_as_people_type_it(typed):
    assert linking.read_code(typed) == "CDFH3479"


@pytest.mark.parametrize("typed", ["", "CDFH-347", "CDFH-34799", "CDFH-347O", "CDFHJ-KMNPR-TWXY3-479CD"])
def test_what_cannot_be_a_code_is_refused(typed):
    with pytest.raises(Malformed, match="8 letters and digits"):
        linking.read_code(typed)


def test_a_code_shows_whose_it_is_and_links_once(server, new_devices):
    phone, laptop, late = new_devices(server, 3)
    phone.open_room("Asha")
    replaced, offer = phone.offer(), ok(phone.http.post("/api/device/link"))
    assert offer["url"].endswith(f"/#link={offer['code']}")
    assert refusal(laptop.accept(replaced)) == DEAD
    assert refusal(laptop.accept("nonsense")) == (400, "invalid_link")
    assert refusal(phone.accept(offer["code"])) == (409, "already_linked")
    preview = ok(laptop.http.post("/api/device/link/preview", json={"code": offer["code"].lower()}))
    assert (preview, laptop.linked()) == ({"label": "Device 0", "names": ["Asha"]}, {laptop.id})
    ok(laptop.accept(offer["url"]))
    assert phone.linked() == laptop.linked() == {phone.id, laptop.id}
    assert refusal(late.accept(offer["code"])) == DEAD


def test_of_two_who_use_a_code_together_one_is_linked(serve, new_devices, database_url):
    phone, *others = new_devices(serve(database_url=database_url), 3)
    code = phone.offer()
    answers = at_once(*(lambda other=other: other.accept(code).status_code for other in others))
    assert (sorted(answers), len(phone.linked())) == ([200, 409], 2)


def test_a_code_runs_out_and_guessing_is_limited(serve, new_devices):
    server = serve(wrong_guesses=3)
    phone, laptop = new_devices(server, 2)
    old = phone.offer()
    server.pass_time(KEY_SECONDS + 1)
    assert [refusal(laptop.accept(old)) for _ in range(3)] == [DEAD] * 3
    right = {"code": phone.offer()}
    for step in ("preview", "accept"):
        assert refusal(laptop.http.post(f"/api/device/link/{step}", json=right)) == (429, "rate_limited")
    server.pass_time(KEY_SECONDS + 1)
    laptop.link(phone)


def test_a_person_has_only_so_many_devices(server, new_devices, monkeypatch):
    monkeypatch.setattr(linking, "MOST_DEVICES", 2)
    phone, laptop, tablet = new_devices(server, 3)
    laptop.link(phone)
    assert refusal(tablet.accept(phone.offer())) == (409, "too_many_devices")
    ok(phone.remove(laptop))
    tablet.link(phone)


def test_two_who_each_have_devices_and_tables_become_one_for_later_tables_too(server, new_devices):
    phone, tablet, laptop, desktop, friend = new_devices(server, 5)
    tablet.link(phone)
    desktop.link(laptop)
    ours, theirs = table(phone, friend)[0].code, table(friend, laptop)[0].code
    quiet = {"start": "23:30", "end": "06:15"}
    tablet.check_in(quiet=quiet)
    desktop.link(tablet)
    later = lobby(desktop, friend)[0].code
    for device in (phone, tablet, laptop, desktop):
        yours = {code: each["yours"] for code, each in device.tables().items()}
        assert yours == {ours: [0], theirs: [1], later: [0]}
        assert device.check_in()["quiet"] == quiet
    assert friend.linked() == {friend.id}


def test_rivals_are_linked_only_after_their_game(server, new_devices):
    phone, rival = new_devices(server, 2)
    seats, code = table(phone, rival), phone.offer()
    assert refusal(rival.accept(code)) == (409, "rivals")
    play_out(seats)
    ok(rival.accept(code))


def test_both_play_at_once_in_a_locked_room_and_go_on_to_its_rematch(server, new_devices):
    phone, laptop, friend = new_devices(server, 3)
    asha, bela = table(phone, friend)
    ok(asha.patch("", table={"locked": True}))
    assert refusal(laptop.at(asha.code).get()) == (403, "locked")
    laptop.link(phone)
    also_asha = laptop.at(asha.code)
    sockets = [asha.connect(), also_asha.connect()]
    assert sockets[1].act(PICK)["type"] == sockets[0].act(SHOUT)["type"] == "ack"
    assert refusal(asha.act(PICK)) == (409, "not_your_turn")
    ok(also_asha.act(SHOUT))
    assert sockets[0].catch_up() == sockets[1].catch_up() == asha.snapshot()
    assert asha.snapshot()["view"]["private"] == {"pick": 1}
    play_out([also_asha, bela])
    rematch = ok(also_asha.post("/rematch"))["code"]
    assert [device.seat_in(rematch) for device in (phone, laptop, friend)] == [0, 0, 1]
    assert laptop.tables()[rematch]["yours"] == [0]


def test_a_claim_takes_the_seat_from_both_and_either_takes_it_back(server, new_devices):
    phone, laptop, friend, stranger = new_devices(server, 4)
    laptop.link(phone)
    asha, bela = table(phone, friend, clock="off")
    claimant = stranger.at(asha.code)
    claim = ok(claimant.post("/claims", name="Asha"))
    ok(bela.post(f"/claims/{claim['id']}", approve=True))
    server.pass_time(61)
    ok(claimant.post("/handover", key=claim["key"]))
    for device in (phone, laptop):
        listed = device.tables()[asha.code]
        assert (listed["yours"], listed["taken"]) == ([], [0])
        assert refusal(device.at(asha.code).act(PICK)) == (401, "unauthorized")
    ok(laptop.at(asha.code).post("/recover"))
    assert phone.seat_in(asha.code) == laptop.seat_in(asha.code) == 0
    assert (refusal(claimant.act(PICK)), stranger.tables()) == ((401, "unauthorized"), {})


def test_a_seat_that_is_moved_leaves_both_and_takes_no_other_along(server, new_devices):
    phone, laptop, friend, borrowed = new_devices(server, 4)
    laptop.link(phone)
    moved, kept = table(phone, friend)[0], table(phone, friend)[0]
    sockets = [moved.connect(), laptop.at(moved.code).connect()]
    key = ok(laptop.at(moved.code).post("/move"))["key"]
    ok(borrowed.at(moved.code).post("/handover", key=key))
    assert [socket.close_code() for socket in sockets] == [4401, 4401]
    assert [set(each.tables()) for each in (phone, laptop, borrowed)] == [{kept.code}] * 2 + [{moved.code}]


def test_a_recovery_code_opens_its_devices_seats_and_once_shown_all_of_the_persons(server, new_devices):
    phone, laptop = new_devices(server, 2)
    laptop.link(phone)
    first, second = phone.open_room().code, laptop.open_room().code

    def opened_by(device):
        typed = {"recovery": device.http.cookies["karavan_recovery"]}
        return set(ok(device.http.post("/api/recovery/tables", json=typed))["tables"])

    assert (opened_by(phone), opened_by(laptop)) == ({first}, {second})
    laptop.recovery_code()
    assert (opened_by(phone), opened_by(laptop)) == ({first}, {first, second})
