"""A device's cookie keeps its seats for as long as it is used, and serves only this server's pages."""

import json

import pytest

from app.api import cookies
from tests.hosting.support.store_games import STORED
from tests.hosting.test_stored import as_stored
from tests.support.client import Seat, ok, refusal
from tests.support.devices import table
from tests.support.toy import PICK, Hunch

ELSEWHERE = "https://elsewhere.example"


def test_a_seat_from_an_earlier_release_is_adopted_and_outlives_its_cookie(tmp_path, serve, new_devices):
    facts = json.loads((STORED / "0003-64cf2ba.json").read_bytes())["karobar auction"]
    code, token = facts["code"], facts["tokens"][1]
    phone, laptop = new_devices(serve(database_url=as_stored("0003-64cf2ba", tmp_path)), 2)
    phone.http.cookies.set(f"karavan_{code}_2", token)
    laptop.link(phone)
    phone.forget(f"karavan_{code}")
    for device in (phone, laptop):
        assert (device.seat_in(code), device.tables()[code]["yours"]) == (1, [1])
    by_token = Seat(phone, code, token).snapshot()
    phone.check_in()
    assert by_token == phone.at(code).snapshot()
    ok(laptop.at(code).act(by_token["legal"][0]))


def test_more_rooms_than_a_browser_has_cookies_for_stay_its_own(server, new_devices):
    [phone] = new_devices(server, 1)
    codes = [phone.open_room(game=Hunch.id).code for _ in range(cookies.KEEP_SEATS + 2)]
    assert not any(codes[0] in name for name in phone.http.cookies)
    assert list(phone.tables()) == codes[::-1]
    assert phone.at(codes[0]).connect().snapshot["you"] == 0


def test_checking_in_renews_the_cookies_and_no_answer_shows_the_secret(server, new_devices):
    [phone] = new_devices(server, 1)
    phone.open_room()
    secret, answer = phone.http.cookies["karavan_device"], phone.http.put("/api/device")
    renewed = {line.partition("=")[0]: line for line in answer.headers.get_list("set-cookie")}
    assert (
        sorted(name.partition("-")[0] for name in renewed)
        == ["karavan_device"] * 2 + ["karavan_recovery"] * 2
    )
    assert all("HttpOnly" in line and f"Max-Age={400 * 86400}" in line for line in renewed.values())
    assert secret in renewed["karavan_device"]
    assert secret not in answer.text


def test_a_check_in_takes_what_browsers_send(server, new_devices):
    [phone] = new_devices(server, 1)
    state = phone.check_in(label="  मेरा   फ़ोन ", time_zone="Asia/Calcutta")
    assert (state["devices"][0]["label"], state["quiet"]) == ("मेरा फ़ोन", {"start": "22:00", "end": "08:00"})
    for unknown in ("Etc/Unknown", "Asia", "../etc/passwd", "", "a\0b"):
        assert phone.check_in(time_zone=unknown)["time_zone"] == "Asia/Calcutta"
    assert refusal(phone.http.put("/api/device", json={"label": "a" * 61})) == (400, "invalid_name")
    late = {"quiet": {"start": "24:00", "end": "08:00"}}
    assert refusal(phone.http.put("/api/device", json=late)) == (400, "bad_request")


def test_another_sites_page_cannot_use_the_cookie(server, new_devices):
    phone, laptop, friend = new_devices(server, 3)
    laptop.link(phone)
    asha = laptop.at(table(phone, friend)[0].code)
    assert laptop.socket(asha.code, origin=ELSEWHERE).hello()["error"]["code"] == "foreign_origin"
    code, laptop.http.headers["Origin"] = friend.offer(), ELSEWHERE
    answers = [asha.get(), asha.act(PICK), asha.post("/move"), laptop.accept(code), laptop.remove(phone)]
    answers += [laptop.http.post(f"/api/{path}") for path in ("browser", "device/link", "recovery")]
    answers += [laptop.http.put(f"/api/device{path}") for path in ("", "/notices/push", "/notices/ntfy")]
    assert {refusal(answer) for answer in answers} == {(403, "foreign_origin")}
    assert ok(asha.get(**{"as": "spectator"}))["you"] is None


def test_a_token_speaks_for_its_own_seat_whatever_cookies_come_with_it(server, new_devices, client):
    phone, laptop = new_devices(server, 2)
    laptop.link(phone)
    code = phone.open_room(game=Hunch.id).code
    program = Seat(client, code).invite("Bela")
    ok(phone.remove(laptop))
    with_cookies = Seat(phone, code, program.token)
    assert program.snapshot()["you"] == with_cookies.snapshot()["you"] == 1
    assert with_cookies.connect().snapshot["you"] == 1
    assert refusal(with_cookies.post("/start")) == (403, "not_host")
    assert refusal(Seat(phone, code, "wrong").get()) == (401, "unauthorized")


def test_your_tables_say_who_is_waited_on_and_until_when(server, new_devices):
    phone, friend = new_devices(server, 2)
    asha, bela = table(phone, friend)

    def listed(device, code=asha.code):
        keys = ("clock", "paused", "waits_for_you", "has_offer", "deadline")
        return [device.tables()[code][key] for key in keys]

    ok(bela.request("PUT", "/you/away", {"days": 2}))
    hers, his = [each["at"] for each in ok(asha.get("/presence"))["days"]["deadlines"]]
    assert his - hers == pytest.approx(2 * 86400, abs=60)
    assert listed(phone) == ["daily", False, True, False, hers]
    assert listed(friend) == ["daily", False, True, False, his]
    ok(asha.act(PICK))
    assert listed(phone) == ["daily", False, False, False, his]
    ok(asha.patch("", table={"paused": True}))
    assert listed(friend) == ["daily", True, False, False, None]

    asha, _ = table(phone, friend, game="karobar", clock="off")
    ok(asha.act({"type": "offer", "to": 1, "give": {"cash": 10}, "take": {}}))
    assert [listed(device, asha.code)[3:] for device in (phone, friend)] == [[False, None], [True, None]]
