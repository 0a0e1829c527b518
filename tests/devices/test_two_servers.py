"""Cookies ignore ports, so one browser sends the same ones to every server on a machine."""

import re

import pytest

from app.api import cookies
from tests.support.client import Client, ok
from tests.support.devices import table
from tests.support.servers import ServerThread
from tests.support.toy import TOY, Hunch


@pytest.fixture
def other(keep, tmp_path):
    return keep(ServerThread(tmp_path, {Hunch.id: TOY}))


def language(browser, query=""):
    return re.search(r'<html lang="(\w+)"', browser.http.get(f"/{query}").text)[1]


def test_a_new_device_code_or_language_on_one_leaves_the_other_as_it_was(server, other, new_devices):
    [phone], [laptop] = new_devices(server, 1), new_devices(other, 1)
    code = phone.open_room(game=Hunch.id).code
    phone.forget(f"karavan_{code}")
    before = phone.linked(), phone.recovery_code(), language(phone, "?lang=hi")

    phone.go_to(other)
    laptop.link(phone)
    ok(laptop.remove(phone))
    there = (
        phone.linked(),
        ok(phone.http.post("/api/recovery", json={"renew": True}))["recovery"],
        language(phone, "?lang=ur"),
    )
    assert all(ours != theirs for ours, theirs in zip(before, there, strict=True))

    for place, expected in ((other, there), (server, before), (other, there), (server, before)):
        phone.go_to(place)
        assert (phone.linked(), phone.recovery_code(), language(phone)) == expected
    assert phone.seat_in(code) == phone.at(code).connect().snapshot["you"] == 0


def test_many_rooms_on_one_push_out_no_seat_that_is_only_a_cookie_on_the_other(
    server, other, new_devices, keep
):
    program = keep(Client(other.url)).open_room(game=Hunch.id)
    [phone] = new_devices(server, 1)
    phone.http.cookies.set(f"karavan_{program.code}_1", program.token, "127.0.0.1")
    codes = []
    for _ in range(cookies.KEEP_SEATS + 1):
        codes.append(phone.open_room(game=Hunch.id).code)
        phone.check_in()
    assert phone.seat_in(codes[0]) == 0
    phone.go_to(other)
    assert phone.seat_in(program.code) == 0


def test_a_seat_that_is_on_loan_keeps_its_cookie_beside_the_devices_own(server, new_devices):
    flat, phone = new_devices(server, 2)
    code = table(flat, phone)[0].code
    ok(phone.at(code).post("/recover", recovery=flat.recovery_code()))
    for _ in range(cookies.KEEP_SPARE_SEATS):
        phone.open_room(game=Hunch.id)
    phone.check_in()
    assert phone.tables()[code]["yours"] == [0, 1]
    assert [name for name in phone.http.cookies if code in name] == [f"karavan_{code}_1"]


def test_however_many_rooms_and_ports_a_browser_has_seen_its_cookies_stay_under_5_kb(server, new_devices):
    [phone] = new_devices(server, 1)
    for port in range(8000, 8000 + cookies.KEEP_SEATS + 10):
        phone.http.headers["Host"] = f"127.0.0.1:{port}"
        phone.check_in()
        for query in ("?lang=hi", "?lang=ur&tv") if port % 10 == 0 else ():
            language(phone, query)
    for _ in range(cookies.KEEP_SEATS + 10):
        phone.open_room(game=Hunch.id)
    assert 3000 < len(phone.http.get("/healthz").request.headers["Cookie"]) < 5 * 1024
